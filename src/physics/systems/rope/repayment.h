/* Gives a rope back the energy that an implicit step has damped away. */
#pragma once

#include "physics/systems/rope/rope.h"

/* After a step of @dt: moves as much of the state's @owed into its velocities as they can take, and returns
 * that. */
double kl_rope_repay (const KlRope *rope, KlRopeState *state, double dt);
