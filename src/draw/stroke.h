/* Lines are most of what a moving scene costs: Cairo turns each into a polygon and scans that. A line with
 * round ends and joins is just the points near its path, which can be inked directly. */
#pragma once

#include "draw/display-list.h"

/* Paints the @segments of a KL_STEP_LINES on an opaque @image, within the whole pixels of @area. */
void kl_stroke_paint (cairo_surface_t *image, KlRect area, const KlPaintStep *step,
                      const KlSegment *segments);
