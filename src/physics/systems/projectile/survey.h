/* What one launch speed can do over every angle. Gravity must not be zero. */
#pragma once

#include "physics/systems/projectile/shot.h"

#define KL_ENVELOPE_LEVELS 40
#define KL_ENVELOPE_POINTS (2 * KL_ENVELOPE_LEVELS + 1)
#define KL_SWEEP_POINTS 91

/* The edge of all that can be reached, from the ground on the left over the top to the ground on the right.
 * With no air it is the parabola y = y0 + v0²/2g − g x²/2v0². */
typedef struct
{
  double x[KL_ENVELOPE_POINTS], y[KL_ENVELOPE_POINTS];
} KlEnvelope;

typedef struct
{
  double angle[KL_SWEEP_POINTS], range[KL_SWEEP_POINTS];
} KlSweep;

/* From a fan of flights, so it is good for drawing but not for deciding: aim.h does that. */
void kl_envelope_init (KlEnvelope *envelope, const KlShot *shot);
void kl_sweep_init (KlSweep *sweep, const KlShot *shot, double first_angle, double last_angle);
