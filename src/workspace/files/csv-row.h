/* Writes text for a spreadsheet to open. */
#pragma once

#include <glib.h>

/* Appends @cells, which ends with NULL, as one line. A cell that a spreadsheet would take for a formula gets
 * an apostrophe in front, so that it stays text. */
void kl_csv_append_row (GString *csv, const char *const *cells, char separator);
/* To six figures and with a point, whatever the locale. */
char *kl_csv_dup_number (double number);
