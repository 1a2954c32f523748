/* Thin lines are most of what a moving scene costs: Cairo turns each into a polygon and scans that. A line
 * with round ends and joins is just the points near its path, which can be inked directly. */
#pragma once

#include "draw/canvas.h"

/* Lets kl_canvas_stroke () write into the image that the canvas draws on. Other surfaces are left to Cairo.
 */
void kl_canvas_allow_direct_strokes (KlCanvas *canvas);
/* As cairo_stroke (). */
void kl_canvas_stroke (KlCanvas *canvas);
