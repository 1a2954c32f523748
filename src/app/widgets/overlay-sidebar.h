/* A sidebar stands beside the content where there is room, and over it in a narrow window. libadwaita's
 * widget for this is deprecated since 1.4, and its successor is not in 1.2. */
#pragma once

#include <gtk/gtk.h>

/* The first child of @row is the content, and the last the sidebar. */
void kl_row_let_sidebar_overlap (GtkWidget *row);
