/* Keeps a sheet worked out as its text changes. The work is done in a thread, so typing never waits for it.
 */
#pragma once

#include <gio/gio.h>

#include "physics/sheet/sheet.h"

#define KL_TYPE_SHEET_WORKER (kl_sheet_worker_get_type ())
G_DECLARE_FINAL_TYPE (KlSheetWorker, kl_sheet_worker, KL, SHEET_WORKER, GObject)

/* Emits "finished" after each run. A request that is still waiting gives way to a later one. */
KlSheetWorker *kl_sheet_worker_new (void);
void kl_sheet_worker_request (KlSheetWorker *self, const char *text, KlNotation notation);
gboolean kl_sheet_worker_is_busy (KlSheetWorker *self);
/* Of the last run; at most one of the two is not NULL. */
KlSheet *kl_sheet_worker_get_sheet (KlSheetWorker *self);
const char *kl_sheet_worker_get_failure (KlSheetWorker *self);
