/* The ways in which a rope is moved on by @dt. Each keeps the state's account of work and losses. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/systems/rope/rope.h"

/* The longest sub-step that keeps RK4 accurate on a rope of one link. */
double kl_rope_get_bob_substep (const KlRope *rope);
/* One link, by RK4, stopping wherever it goes slack or taut. */
void kl_rope_step_bob (const KlRope *rope, KlRopeState *state, double dt);
/* One link, by exactly one step of @method. */
void kl_rope_step_bob_by (const KlRope *rope, KlRopeState *state, KlMethod method, double dt);

/* Any rope, however stiff, by BDF2. */
void kl_rope_step_chain (const KlRope *rope, KlRopeState *state, double dt);
/* Any rope, by exactly one step of backward Euler. FALSE where its equations could not be solved. */
gboolean kl_rope_step_chain_backward (const KlRope *rope, KlRopeState *state, double dt);
/* Any rope that no hand holds, by exactly one step of an explicit @method. */
void kl_rope_step_chain_by (const KlRope *rope, KlRopeState *state, KlMethod method, double dt);
