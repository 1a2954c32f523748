/* The motion of a block on a slope: stuck or sliding, with every stop and slip located. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/incline/block.h"

typedef enum
{
  KL_SLIDING_T,
  KL_SLIDING_X,
  KL_SLIDING_V,
  KL_SLIDING_A,
  KL_SLIDING_NORMAL,
  KL_SLIDING_FRICTION,
  KL_SLIDING_ANGLE,
  KL_SLIDING_F,
  KL_SLIDING_NET,
  KL_SLIDING_KINETIC,
  KL_SLIDING_POTENTIAL,
  KL_SLIDING_ENERGY,
  KL_SLIDING_LOST,
  KL_SLIDING_WORK,
  KL_SLIDING_TOTAL,
  KL_SLIDING_FRICTION_SIZE,
  KL_SLIDING_TENSION, /* only with a hanging mass */
} KlSlidingColumn;

typedef struct
{
  KlBlock block; /* at the start, but with the applied force fully grown */
  double v0;
  double tilt_rate;
  gboolean keeps_tilting; /* otherwise the ramp stops where the block slips */
  double F_time;          /* the force grows steadily from zero for this long; 0 for a constant force */
  double foot, top;       /* the displacements at which the track ends; infinite for none */
  gboolean has_method;    /* otherwise the result is exact, or sub-stepped until it is as good as exact */
  KlMethod method;
} KlSliding;

typedef enum
{
  KL_SLIDING_GOES_ON,
  KL_SLIDING_AT_FOOT,
  KL_SLIDING_AT_TOP,
  KL_SLIDING_LIFTS_OFF,
  KL_SLIDING_GOES_SLACK,
} KlSlidingEnding;

/* The first time that something happened. */
typedef struct
{
  gboolean has_happened;
  double t, x;
  KlBlock block;
  KlBlockMode next;
} KlSlidingMilestone;

typedef struct
{
  double t, x, v;
  double lost; /* to friction */
  double work; /* by the applied force and by whatever tilts the ramp */
  KlBlockMode mode;
  double tilt_end;   /* the time at which the ramp stops */
  double mode_since; /* the time of the last stop or slip */
  KlSlidingEnding ending;
  KlSlidingMilestone slip, stop;
} KlSlidingState;

/* Refuses a block that lifts off, or a string that is slack, from the start. */
gboolean kl_sliding_check (const KlSliding *sliding, GError **error);
KlSlidingState kl_sliding_start (const KlSliding *sliding);
/* Moves on by @dt, or to the ending if that comes first, and returns the time taken. */
double kl_sliding_advance (const KlSliding *sliding, KlSlidingState *state, double dt);
/* The state at the ending, once nothing more can happen, or at @until: whichever comes first. */
KlSlidingState kl_sliding_foresee (const KlSliding *sliding, double until);
/* With the angle and the force that it has at the time of @state. */
KlBlock kl_sliding_get_block (const KlSliding *sliding, const KlSlidingState *state);
/* The time after which neither the angle nor the force changes. */
double kl_sliding_get_steady_time (const KlSliding *sliding, const KlSlidingState *state);

/* Takes @sliding, which must be from g_malloc () and may be the first member of something larger. */
KlMotion kl_sliding_new_motion (KlSliding *sliding);
