/* Layouts for boxes in a panel that may be narrow or wide. */
#pragma once

#include <gtk/gtk.h>

/* The style of a child that has a row to itself. */
#define KL_SPANS_COLUMNS "spans-columns"

/* The children of @box stand in pairs where there is room, and otherwise one below another. */
void kl_box_use_two_columns (GtkWidget *box);
/* @row holds a switcher, which keeps its size in a wide panel, and then an adaptive bin, which gets the rest.
 */
void kl_row_serve_switcher_first (GtkWidget *row);
/* The last child of @box is a short note. It stands beside the first visible child where there is room, and
 * otherwise below it. */
void kl_box_use_side_note (GtkWidget *box);
