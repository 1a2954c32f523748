/* Runs a sheet again with one thing changed, as the checker does for every slip. */
#pragma once

#include "physics/sheet/sheet.h"

/* As kl_sheet_run (). @kept has an entry for each line: NULL, or that line of an earlier run, whose value is
 * then taken without reading it again. Such a line must be unchanged, exact, and use no name. */
KlSheet *kl_sheet_rerun (const char *text, const KlSheetOptions *options, const KlSheetLine *const *kept,
                         GError **error);
