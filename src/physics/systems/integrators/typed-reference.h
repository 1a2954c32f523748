/* The exact motion under a typed acceleration, as far as there is one that can be found in good time. */
#pragma once

#include "physics/motion/dynamics.h"
#include "physics/systems/integrators/typed-force.h"

/* Effort is counted in evaluations of a short formula. This much takes some tens of milliseconds. */
#define KL_BRIEF_EFFORT 1.5e6

typedef struct
{
  double t, a;
} KlTrailPoint;

/* What is carried from one step to the next. */
typedef struct
{
  double tolerance, size; /* relative; and the size of x and v below which it is absolute */
  double effort_left, effort_a_step;
  double stride; /* of the adaptive method; 0 at first */
  GArray *trail; /* or NULL. Gets a KlTrailPoint for each stride */
} KlTypedReference;

/* For a motion from @x0 and @v0, with brief effort. */
KlTypedReference kl_typed_reference_start (const KlTypedForce *force, double x0, double v0);
/* Moves *@t and @phase on by @dt, or up to where it has to stop. */
KlStop kl_typed_reference_step (KlTypedReference *reference, const KlTypedForce *force, double *t, double dt,
                                KlPhase *phase);
