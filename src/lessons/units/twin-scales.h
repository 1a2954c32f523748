/* Two rulers edge to edge, one in each unit, with a marker that reads the same amount on both. The camera's x
 * is the number in the first unit. */
#pragma once

#include "lessons/units/layout.h"
#include "physics/units/rewriting.h"

/* FALSE for numbers too extreme to mark off. */
gboolean kl_twin_scales_can_show (const KlRewriting *rewriting);
KlBounds kl_twin_scales_frame (const KlRewriting *rewriting);
/* The second reading appears with @opacity. */
void kl_twin_scales_draw (KlUnitsLayout *layout, const KlRewriting *rewriting, double opacity);
KlPoint kl_twin_scales_get_marker (const KlRewriting *rewriting);
/* The first amount as text, with the marker dragged. */
char *kl_twin_scales_dup_dragged (const KlRewriting *rewriting, const KlDrag *drag);
