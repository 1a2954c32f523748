/* Thin lines are most of what a moving scene costs: Cairo turns each into a polygon and scans that. A line
 * with round ends and joins is just the points near its path, which can be inked directly. */
#pragma once

#include "draw/canvas.h"

/* An opaque image that kl_canvas_stroke () can write into. Other surfaces are left to Cairo. */
cairo_surface_t *kl_stroke_new_image (int width, int height);
/* As cairo_stroke (), and labels know of the line. */
void kl_canvas_stroke (KlCanvas *canvas);
/* In the present ink. A disc is such a line, of no length. */
void kl_canvas_fill_disc (KlCanvas *canvas, KlPoint centre, double radius);
