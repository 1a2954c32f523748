/* A hand that holds one node and carries it after the pointer. */
#pragma once

#include "physics/systems/rope/rope.h"

void kl_rope_grab (const KlRope *rope, KlRopeState *state, int node, KlVector pointer);
void kl_rope_aim (KlRopeState *state, KlVector pointer);
/* The node flies on as it was moving; an anchor stays where it is. */
void kl_rope_let_go (const KlRope *rope, KlRopeState *state);
/* Gives the held node its velocity for the next @dt. */
void kl_rope_steer (const KlRope *rope, KlRopeState *state, double dt);
