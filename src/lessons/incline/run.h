/* A run of the incline, and what is true of it at the moment of a frame. */
#pragma once

#include "lessons/incline/settings.h"
#include "lessons/lesson.h"

#define KL_INCLINE_N_ANGLES 91

/* The model of the window's motion. */
typedef struct
{
  KlSliding sliding;
  KlSlidingState outcome;
  KlPoint friction_law[4];                                        /* friction against the pull, from rest */
  KlPoint pulls[KL_INCLINE_N_ANGLES], grips[KL_INCLINE_N_ANGLES]; /* against the angle */
} KlInclineRun;

typedef struct
{
  const KlInclineRun *run;
  KlSlidingState state;
  KlBlock block;
  KlBlockForces forces;
} KlInclineInstant;

gboolean kl_incline_build (const KlParams *params, KlMotion *motion, GError **error);
gboolean kl_incline_simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion,
                              GError **error);
/* Exact between two steps too, where the frame's row would blend static friction with kinetic. */
KlInclineInstant kl_incline_get_instant (const KlFrame *frame);
