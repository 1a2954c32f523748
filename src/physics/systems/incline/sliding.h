/* The motion of a block on a slope: stuck or sliding, with every stop and slip located. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/incline/block.h"

typedef enum
{
  KL_SLIDE_T,
  KL_SLIDE_X,
  KL_SLIDE_V,
  KL_SLIDE_A,
  KL_SLIDE_NORMAL,
  KL_SLIDE_FRICTION,
  KL_SLIDE_ANGLE,
  KL_SLIDE_F,
  KL_SLIDE_NET,
  KL_SLIDE_KINETIC,
  KL_SLIDE_POTENTIAL,
  KL_SLIDE_ENERGY,
  KL_SLIDE_LOST,
  KL_SLIDE_WORK,
  KL_SLIDE_TOTAL,
  KL_SLIDE_FRICTION_SIZE,
  KL_SLIDE_TENSION, /* only with a hanging mass */
} KlSlideColumn;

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
} KlSlide;

typedef enum
{
  KL_SLIDE_GOES_ON,
  KL_SLIDE_AT_FOOT,
  KL_SLIDE_AT_TOP,
  KL_SLIDE_LIFTS_OFF,
  KL_SLIDE_GOES_SLACK,
} KlSlideEnding;

/* The first time that something happened. */
typedef struct
{
  gboolean has_happened;
  double t, x;
  KlBlock block;
  KlBlockMode next;
} KlSlideMilestone;

typedef struct
{
  double t, x, v;
  double lost; /* to friction */
  double work; /* by the applied force and by whatever tilts the ramp */
  KlBlockMode mode;
  double tilt_end;   /* the time at which the ramp stops */
  double mode_since; /* the time of the last stop or slip */
  KlSlideEnding ending;
  KlSlideMilestone slip, stop;
} KlSlideState;

/* Refuses a block that lifts off, or a string that is slack, from the start. */
gboolean kl_slide_check (const KlSlide *slide, GError **error);
KlSlideState kl_slide_start (const KlSlide *slide);
/* Moves on by @dt, or to the ending if that comes first, and returns the time taken. */
double kl_slide_advance (const KlSlide *slide, KlSlideState *state, double dt);
/* The state at the ending, once nothing more can happen, or at @until: whichever comes first. */
KlSlideState kl_slide_foresee (const KlSlide *slide, double until);
/* With the angle and the force that it has at the time of @state. */
KlBlock kl_slide_get_block (const KlSlide *slide, const KlSlideState *state);
/* The time after which neither the angle nor the force changes. */
double kl_slide_get_steady_time (const KlSlide *slide, const KlSlideState *state);

/* Takes @slide, which must be from g_malloc () and may be the first member of something larger. */
KlMotion kl_slide_new_motion (KlSlide *slide);
