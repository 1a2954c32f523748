#pragma once

#include "physics/sheet/sheet.h"
#include "physics/sketch/graph-task.h"

/* @stage is what follows the colon in a sheet, such as "free-fall v0 = 9.8; t = 2". */
static inline gboolean
kl_test_read_graph_task (const char *stage, KlGraphKind shown, KlGraphKind sketched, KlGraphTask *task,
                         GError **error)
{
  g_autofree char *text = g_strconcat ("body: ", stage, NULL);
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);
  const KlSheetStage *solved = kl_sheet_get_line (sheet, 0)->stage;

  g_assert_cmpstr (solved != NULL ? NULL : kl_sheet_get_line (sheet, 0)->cause, ==, NULL);
  g_assert_nonnull (solved);
  return kl_graph_task_init (task, solved->answer, solved->solution, shown, sketched, error);
}

static inline KlGraphTask
kl_test_make_graph_task (const char *stage, KlGraphKind shown, KlGraphKind sketched)
{
  g_autoptr (GError) error = NULL;
  KlGraphTask task = { 0 };

  kl_test_read_graph_task (stage, shown, sketched, &task, &error);
  g_assert_no_error (error);
  return task;
}
