/* Cairo holds a canvas's paths, colours and matrices, but every mark is made through these. On most surfaces
 * they are Cairo's own calls. For a KlKeptImage they are noted, to be painted only where the picture changed.
 */
#pragma once

#include <pango/pangocairo.h>

#include "draw/camera.h"

/* As cairo_fill () and cairo_fill_preserve (), in a plain colour. */
void kl_paint_fill (cairo_t *cr);
void kl_paint_fill_preserve (cairo_t *cr);
/* As cairo_stroke (), for the round ends and joins that pens have. */
/* Fills every pixel that an upright @box touches. Cairo is much faster with no edge to smooth. */
void kl_paint_whole_pixels (cairo_t *cr, KlRect box);
void kl_paint_stroke (cairo_t *cr);
void kl_paint_disc (cairo_t *cr, KlPoint centre, double radius);
/* With its top left corner at @corner. @layout must not change afterwards. */
void kl_paint_layout (cairo_t *cr, PangoLayout *layout, KlPoint corner);

/* Each pair saves and restores Cairo's state too. A clip uses up the path. */
void kl_paint_begin_clip (cairo_t *cr);
void kl_paint_end_clip (cairo_t *cr);
/* What is painted between these is faded as a whole, so its parts do not show through one another. */
void kl_paint_begin_fade (cairo_t *cr);
void kl_paint_end_fade (cairo_t *cr, double opacity);
