/* A problem's figure: its givens where they belong in the scene, and its unknowns as question marks.
 * Quantities go by their names in the model, so that one scene can be the figure of several models. */
#pragma once

#include "lessons/frame.h"

/* Whether the frame is a figure, and its problem gives or asks for the quantity. */
gboolean kl_frame_states (const KlFrame *frame, const char *name);
/* "v₀ = 20 m/s" or "v₀ = ?", at the place and side of @label. FALSE, with nothing drawn, where it is not
 * stated.
 */
gboolean kl_draw_stated (const KlFrame *frame, KlCanvas *canvas, const char *name, KlLabel label);
/* The same beside the middle of a double arrow. */
gboolean kl_draw_stated_length (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint from,
                                KlPoint to, KlPoint side);
/* The same outside an arc, as for kl_draw_angle (). */
gboolean kl_draw_stated_angle (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint vertex,
                               double radius, double start, double sweep);
/* Lists in a corner whatever the scene found no place for. */
void kl_draw_other_stated (const KlFrame *frame, KlCanvas *canvas);
