/* Tells GTK which parts of an image to paint again. GTK repaints where a node is new, so each cell of a grid
 * has an empty one, which is replaced when the cell changes. */
#pragma once

#include <gtk/gtk.h>

typedef struct KlDamageGrid KlDamageGrid;

/* For an image of this many pixels, of which @scale make one of the window's units. */
KlDamageGrid *kl_damage_grid_new (int width, int height, double scale);
void kl_damage_grid_free (KlDamageGrid *grid);

/* Appends the cells, with new ones that cover the pixels in @changed. GTK gives up and repaints a whole
 * container once its changes make more than 30 boxes, counted in bands across the window. So as few more
 * cells are renewed as will bring them down to @most_boxes. */
void kl_damage_grid_append (KlDamageGrid *grid, const cairo_region_t *changed, int most_boxes,
                            GtkSnapshot *snapshot);
