#include "workspace/learn/page-stage.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

const KlSheetStage *
kl_page_find_stage (const KlSheet *sheet, const char *name, GError **error)
{
  const KlSheetLine *line = kl_sheet_find_line (sheet, name);

  if (line == NULL || line->kind != KL_SHEET_STAGE || line->open_results != NULL)
    return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” names no stage of the sheet."), name);
  return line->stage;
}

gboolean
kl_page_read_diagram (const KlSheet *sheet, const char *name, KlDiagramKey *key, GError **error)
{
  const KlSheetStage *stage = kl_page_find_stage (sheet, name, error);

  return stage != NULL
         && (kl_diagram_key_init (key, stage->answer, stage->solution)
             || kl_fail (error, KL_ERROR_RANGE, _ ("The stage “%s” has no free-body diagram."), name));
}

gboolean
kl_page_read_graph (const KlSheet *sheet, const char *text, gboolean is_sketched, KlGraphTask *task,
                    GError **error)
{
  g_autofree char *name = g_strndup (text, strcspn (text, "."));
  const KlSheetStage *stage = kl_page_find_stage (sheet, name, error);
  const char *dot = strchr (text, '.');
  KlGraphKind kind;

  return stage != NULL && kl_graph_kind_read (dot != NULL ? dot + 1 : "", &kind, error)
         && kl_graph_task_init (task, stage->answer, stage->solution, is_sketched ? KL_GRAPH_NONE : kind,
                                is_sketched ? kind : KL_GRAPH_NONE, error);
}
