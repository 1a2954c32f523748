/* From the parameters to a set-up that moves, and the track that it has to move on. */
#pragma once

#include "lessons/incline/settings.h"
#include "physics/systems/incline/sliding.h"

/* As shares of the track's length: a block's, and how far one may slide over the block beneath. */
#define KL_INCLINE_BLOCK_SHARE 0.16
#define KL_INCLINE_STACK_ROOM 0.3

/* The window's slide: what the scene uses, on a track with two ends. */
KlSliding kl_incline_get_sliding (const KlParams *params);
/* The command line's, on a track with no end. The scenes of one ramp combine all their parameters. */
KlSliding kl_incline_get_endless_sliding (const KlParams *params);
/* Refuses what no single field can, and what kl_sliding_check () does. */
gboolean kl_incline_check (const KlParams *params, const KlSliding *sliding, GError **error);
/* How far the block can move from the foot. */
double kl_incline_get_room (const KlParams *params);
/* Sizes the track and places the block so that a displacement of @travel fills most of it. */
void kl_incline_fit_track (KlParams *params, double travel);
double kl_incline_round (double value);
