/* What the figures of the kinematics problems share. Sizes are in pixels. */
#pragma once

#include "lessons/kinematics/views.h"
#include "lessons/stated-problem.h"

/* From one line of labels to the next. */
#define FIGURE_LINE 27.0
/* Of a body that stands where the problem ends. */
#define FIGURE_FADE 0.62

/* The stated velocity or acceleration @name, with an arrow where it is given and not zero. @forward is the
 * way in which a positive value points, and the label goes to the @side. FALSE where it is not stated. */
gboolean kl_figure_draw_rate (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint centre,
                              KlPoint forward, KlPoint side);
/* Those of the space-separated @names that are stated, in a column that grows from @at towards @way. Each is
 * to the @side of its point. Returns where the next line would be. */
KlPoint kl_figure_draw_column (const KlFrame *frame, KlCanvas *canvas, const char *names, KlPoint at,
                               KlPoint way, KlPoint side);
/* Standing on the way at the pixel column @x. Returns the point above its top. */
KlPoint kl_figure_draw_body (const KlFrame *frame, KlCanvas *canvas, int body, double x, double fade);
/* Of a level way. */
void kl_figure_draw_axis (KlCanvas *canvas);
