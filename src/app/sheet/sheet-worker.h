/* Keeps a sheet worked out as its text changes. The work is done in a thread, so typing never waits for it.
 */
#pragma once

#include <gio/gio.h>

#include "physics/sheet/sheet.h"

#define KL_TYPE_SHEET_RUNNER (kl_sheet_runner_get_type ())
G_DECLARE_FINAL_TYPE (KlSheetRunner, kl_sheet_runner, KL, SHEET_RUNNER, GObject)

/* Emits "finished" after each run. A request that is still waiting gives way to a later one. */
KlSheetRunner *kl_sheet_runner_new (void);
void kl_sheet_runner_request (KlSheetRunner *self, const char *text, KlNotation notation);
gboolean kl_sheet_runner_is_busy (KlSheetRunner *self);
/* Of the last run; at most one of the two is not NULL. */
KlSheet *kl_sheet_runner_get_sheet (KlSheetRunner *self);
const char *kl_sheet_runner_get_failure (KlSheetRunner *self);
