/* One step that stops early at the first event inside it. */
#pragma once

#include "physics/motion/integrator.h"

#define KL_NO_EVENT (-1)

typedef struct
{
  double elapsed;
  int event; /* or KL_NO_EVENT */
} KlAdvance;

/* The event is located on the method's own path, by shortening the step, and the state is left just past it.
 * A gap that starts at zero has its event at once, unless it opens first. */
KlAdvance kl_advance (const KlDynamics *dynamics, KlMethod method, double t, double dt, KlPhase *phase);
