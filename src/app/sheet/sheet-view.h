/* A sheet's text, with line numbers before it and each line's result beside it. Only the lines in sight have
 * widgets. */
#pragma once

#include <gtk/gtk.h>

#include "physics/sheet/sheet.h"

#define KL_TYPE_SHEET_VIEW (kl_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (KlSheetView, kl_sheet_view, KL, SHEET_VIEW, GtkWidget)

GtkWidget *kl_sheet_view_new (void);
GtkTextView *kl_sheet_view_get_text_view (KlSheetView *self);
/* From 0. */
int kl_sheet_view_get_caret_line (KlSheetView *self);
/* @sheet may be NULL. */
void kl_sheet_view_show (KlSheetView *self, KlSheet *sheet, KlNotation notation);
