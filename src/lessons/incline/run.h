/* A run of the incline, and what is true of it at the moment of a frame. */
#pragma once

#include "lessons/incline/settings.h"
#include "lessons/lesson.h"

#define KL_RAMP_N_ANGLES 91

/* The model of the window's motion. */
typedef struct
{
  KlSlide slide;
  KlSlideState outcome;
  KlPoint friction_law[4];                                  /* friction against the pull, from rest */
  KlPoint pulls[KL_RAMP_N_ANGLES], grips[KL_RAMP_N_ANGLES]; /* against the angle */
} KlRampRun;

typedef struct
{
  const KlRampRun *run;
  KlSlideState state;
  KlBlock block;
  KlBlockForces forces;
} KlRampMoment;

gboolean kl_ramp_build (const KlParams *params, KlMotion *motion, GError **error);
gboolean kl_ramp_simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion,
                           GError **error);
/* Exact between two steps too, where the frame's row would blend static friction with kinetic. */
KlRampMoment kl_ramp_get_moment (const KlFrame *frame);
