/* A column whose fields and formulas all change at once. GTK repaints the whole window if a frame's changes
 * make more than 30 boxes, so this has it repaint one box for each column of fields, and one for the
 * formulas. */
#pragma once

#include <gtk/gtk.h>

#define KL_TYPE_NUMBERS_COLUMN (kl_numbers_column_get_type ())
G_DECLARE_FINAL_TYPE (KlNumbersColumn, kl_numbers_column, KL, NUMBERS_COLUMN, GtkBox)

GtkWidget *kl_numbers_column_new (int spacing);
/* Call when the numbers have changed. */
void kl_numbers_column_repaint (KlNumbersColumn *self);
