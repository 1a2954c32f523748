/* Lines are most of what a moving scene costs: Cairo turns each into a polygon and scans that. A line with
 * round ends and joins is just the points near its path, which can be inked directly. */
#pragma once

#include "draw/display-list.h"

typedef struct KlStroker KlStroker;

/* For an opaque @image, which must outlast it. */
KlStroker *kl_stroker_new (cairo_surface_t *image);
void kl_stroker_free (KlStroker *stroker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlStroker, kl_stroker_free)

/* Paints the @segments of a KL_STEP_LINES, within the whole pixels of @area. */
void kl_stroker_paint (KlStroker *stroker, KlRect area, const KlPaintStep *step, const KlSegment *segments);
