/* Turns a line drawn by hand into the pieces of a sketch, so that what is judged is what the learner sees. */
#pragma once

#include "physics/sketch/graph-line.h"

typedef struct
{
  double t, height;
} KlFreehandPoint;

/* Whether the stroke goes both ways in time, as no graph can. */
gboolean kl_freehand_doubles_back (const KlFreehandPoint *points, int n_points, double duration);
/* Replaces each piece of @sketch whose part the stroke mostly covers. FALSE where there is none. */
gboolean kl_freehand_apply (const KlFreehandPoint *points, int n_points, KlGraphLine *sketch);
