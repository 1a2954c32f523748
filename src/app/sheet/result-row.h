/* What stands beside one line of a sheet. Its button activates "sheet.open-line" with the line's index.
 */
#pragma once

#include <gtk/gtk.h>

#include "physics/sheet/sheet.h"

typedef struct
{
  GtkWidget *box, *result, *notes, *button;
} KlResultRow;

/* Whether to mark it in red. */
gboolean kl_sheet_line_is_at_fault (const KlSheetLine *line);
KlResultRow kl_result_row_new (void);
/* While a line @is_unfinished, what is wrong with it is told quietly. */
void kl_result_row_show (const KlResultRow *row, const KlSheetLine *line, KlNotation notation,
                         gboolean is_unfinished);
