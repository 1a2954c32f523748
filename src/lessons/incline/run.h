/* A run of the incline, and what is true of it at the moment of a frame. */
#pragma once

#include "lessons/incline/track.h"
#include "lessons/lesson.h"

#define KL_INCLINE_N_ANGLES 91

/* The model of the window's motion. */
typedef struct
{
  KlSliding sliding;
  KlSlidingState outcome;
  KlBounds rooms[KL_MAX_BODIES]; /* that each body's forces take, in newtons */
  KlPoint friction_law[4];       /* friction against the pull, from rest */
  KlPoint pulls[KL_INCLINE_N_ANGLES], grips[KL_INCLINE_N_ANGLES]; /* against the angle */
} KlInclineRun;

typedef struct
{
  const KlInclineRun *run;
  KlSlidingState state;
  KlAssembly assembly;
  KlNetForces forces;
} KlInclineInstant;

gboolean kl_incline_build (const KlParams *params, KlMotion *motion, GError **error);
gboolean kl_incline_simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion,
                              GError **error);
/* Exact between two steps too, where the frame's row would blend static friction with kinetic. */
KlInclineInstant kl_incline_get_instant (const KlFrame *frame);
/* The forces on the first group of @assembly at its start, if it were in @mode. */
KlGroupForces kl_incline_get_group_forces (const KlAssembly *assembly, KlSlideMode mode);
/* The steepest slope on which the block holds under its weight alone. */
double kl_incline_get_slip_angle (const KlInclineRun *run);
/* The applied force on the first body; 0 where there is none. */
double kl_incline_get_applied (const KlAssembly *assembly);
