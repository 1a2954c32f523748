/* The periods that formulas give for small motions of a rope about its rest. */
#pragma once

#include "physics/systems/rope/rope.h"

/* These are for a rope that hangs from one anchor, and are 0 where there is no such motion.
 * For one ball on a light rope they are 2π√(L/g), with L the hanging length, and 2π√(m/k). */
double kl_rope_get_swing_period (const KlRope *rope);
double kl_rope_get_bounce_period (const KlRope *rope);
/* How many times longer a rigid pendulum takes when it swings out to @amplitude. */
double kl_pendulum_get_lengthening (double amplitude);
