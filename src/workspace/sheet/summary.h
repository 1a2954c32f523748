/* What a line of a sheet came to, in words. The window and the command line show the same. */
#pragma once

#include "physics/sheet/sheet.h"

/* "236 ft", "t = 3.97 s, dx = 55.1 m" or a failure's cause. NULL for a blank line. */
char *kl_sheet_line_dup_summary (const KlSheetLine *line, KlNotation notation);
/* "assumes y0 = 0 m", or NULL. */
char *kl_sheet_line_dup_assumptions (const KlSheetLine *line, KlNotation notation);
/* All that was found, to ten figures, with each solution of a stage on a line of its own; then the notes. */
char *kl_sheet_line_dup_details (const KlSheetLine *line, KlNotation notation);
