/* The motion of a set-up's bodies: stuck or sliding, with every stop and slip located. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/setups/net-forces.h"

/* Displacement, velocity and acceleration are those of the first body, and N and f of the first surface. */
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
  /* A set-up may have one of these three kinds after them. */
  KL_SLIDING_TENSION, /* one for each joint */
  KL_SLIDING_ELASTIC = KL_SLIDING_TENSION,
  KL_SLIDING_UPPER_X = KL_SLIDING_TENSION, /* of a body that lies on the first, over the ground */
  KL_SLIDING_UPPER_V,
  KL_SLIDING_UPPER_A,
} KlSlidingColumn;

typedef struct
{
  double foot, top; /* the displacements at which a group's track ends; infinite for none */
} KlSlideRange;

#define KL_ENDLESS_SLIDE ((KlSlideRange){ -INFINITY, INFINITY })

typedef struct
{
  KlAssembly assembly; /* at the start, but with its first force fully grown */
  KlSlideRange tracks[KL_MAX_GROUPS];
  double v0;
  double tilt_rate;       /* of the first body's slope */
  gboolean keeps_tilting; /* otherwise the ramp stops where the block slips */
  double F_time;          /* the first force grows steadily from zero for this long; 0 for a constant force */
  gboolean has_method;    /* otherwise the result is exact, or sub-stepped until it is as good as exact */
  KlMethod method;
} KlSliding;

typedef enum
{
  KL_SLIDING_GOES_ON,
  KL_SLIDING_AT_FOOT,
  KL_SLIDING_AT_TOP,
  KL_SLIDING_AT_EDGE, /* of the body that it lies on */
  KL_SLIDING_LIFTS_OFF,
  KL_SLIDING_GOES_SLACK,
  KL_SLIDING_LAUNCH_ENDS, /* a spring's launch is followed as far as the first stop */
} KlSlidingEnding;

/* The first time that something happened. */
typedef struct
{
  gboolean has_happened;
  double t, x, v;
  KlSlideMode next;
} KlSlidingMilestone;

typedef struct
{
  double t;
  KlAssemblyState at;
  double v[KL_MAX_GROUPS];
  double lost;       /* to friction */
  double work;       /* by applied forces, by driven wheels and by whatever tilts the ramp */
  double tilt_end;   /* the time at which the ramp stops */
  double mode_since; /* the time of the last stop or slip */
  KlSlidingEnding ending;
  KlSlidingMilestone slip, stop, release; /* the last is where it leaves a spring */
} KlSlidingState;

/* Refuses a block that lifts off, or a string that is slack, from the start. */
gboolean kl_sliding_check (const KlSliding *sliding, GError **error);
KlSlidingState kl_sliding_start (const KlSliding *sliding);
/* Moves on by @dt, or to the ending if that comes first, and returns the time taken. */
double kl_sliding_advance (const KlSliding *sliding, KlSlidingState *state, double dt);
/* The state at the ending, once nothing more can happen, or at @until: whichever comes first. */
KlSlidingState kl_sliding_foresee (const KlSliding *sliding, double until);
/* With the angle and the force that it has at time @t of the run that @state belongs to. */
KlAssembly kl_sliding_get_assembly (const KlSliding *sliding, const KlSlidingState *state, double t);
/* The time after which neither the angle nor the force changes. */
double kl_sliding_get_steady_time (const KlSliding *sliding, const KlSlidingState *state);
/* The displacement at which a launched body first stops; 0 where it is not launched, and infinite where it
 * never stops. */
double kl_sliding_get_reach (const KlSliding *sliding);

static inline gboolean
kl_sliding_state_is_still (const KlSlidingState *state)
{
  return state->at.modes[0] == KL_STUCK && state->at.modes[1] == KL_STUCK;
}

/* Takes @sliding, which must be from g_malloc () and may be the first member of something larger. */
KlMotion kl_sliding_new_motion (KlSliding *sliding);
