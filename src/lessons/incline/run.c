#include "lessons/incline/run.h"

/* In seconds: how long a block that never moves is watched, and when one that barely does is given up on. */
#define STILL_RUN 2.0
#define LONGEST_RUN 1e9

static void
tabulate_friction (KlInclineRun *run)
{
  KlBlock block = run->sliding.block;
  KlBlockForces forces = kl_block_get_forces (&block, KL_BLOCK_SLIDES_DOWN);
  double farthest = fmax (1.7 * forces.grip, 1.15 * fabs (forces.pull));

  run->friction_law[1] = kl_point (forces.grip, forces.grip);
  run->friction_law[2] = kl_point (forces.grip, forces.friction);
  run->friction_law[3] = kl_point (farthest > 0 ? farthest : forces.weight, forces.friction);
  for (int i = 0; i < KL_INCLINE_N_ANGLES; i++)
    {
      block.angle = G_PI_2 * i / (KL_INCLINE_N_ANGLES - 1);
      forces = kl_block_get_forces (&block, KL_BLOCK_STUCK);
      run->pulls[i] = kl_point (block.angle, fabs (forces.pull));
      run->grips[i] = kl_point (block.angle, forces.grip);
    }
}

/* A block that has come to rest is watched a little longer, to show that it stays. */
static double
choose_duration (const KlInclineRun *run)
{
  const KlSlidingState *outcome = &run->outcome;

  if (outcome->ending != KL_SLIDING_GOES_ON || outcome->mode != KL_BLOCK_STUCK)
    return outcome->t;

  double duration = fmax (1.5 * outcome->mode_since, kl_sliding_get_steady_time (&run->sliding, outcome));
  return duration > 0 ? fmin (duration, LONGEST_RUN) : STILL_RUN;
}

gboolean
kl_incline_build (const KlParams *params, KlMotion *motion, GError **error)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  gboolean is_timed = params->value[KL_INCLINE_PARAM_TIMED] != 0;

  if (!kl_sliding_check (&sliding, error))
    return FALSE;

  KlInclineRun *run = g_new0 (KlInclineRun, 1);
  run->sliding = sliding;
  run->outcome = kl_sliding_foresee (&sliding, is_timed ? params->value[KL_INCLINE_PARAM_T] : LONGEST_RUN);
  tabulate_friction (run);

  gboolean ends_itself = run->outcome.ending != KL_SLIDING_GOES_ON;
  double duration = is_timed && !ends_itself ? params->value[KL_INCLINE_PARAM_T] : choose_duration (run);
  *motion = kl_sliding_new_motion (&run->sliding);
  motion->ends = TRUE;
  motion->step = kl_motion_choose_step (duration);
  /* The spare step lets the run meet its own ending, wherever rounding puts it. */
  motion->end = ends_itself ? duration + motion->step : duration;
  return TRUE;
}

gboolean
kl_incline_simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlSliding sliding = kl_incline_get_endless_sliding (params);

  sliding.has_method = options->has_method;
  sliding.method = options->method;
  if (!kl_sliding_check (&sliding, error))
    return FALSE;
  *motion = kl_sliding_new_motion (g_memdup2 (&sliding, sizeof sliding));
  return TRUE;
}

KlInclineInstant
kl_incline_get_instant (const KlFrame *frame)
{
  KlInclineInstant instant = { frame->model, *(const KlSlidingState *) frame->state };

  if (frame->blend > 0)
    kl_sliding_advance (&instant.run->sliding, &instant.state, frame->t - instant.state.t);
  instant.block = kl_sliding_get_block (&instant.run->sliding, &instant.state);
  instant.forces = kl_block_get_forces (&instant.block, instant.state.mode);
  instant.forces.normal = fmax (instant.forces.normal, 0);
  instant.forces.tension = fmax (instant.forces.tension, 0);
  return instant;
}
