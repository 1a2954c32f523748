#include "lessons/incline/run.h"

/* In seconds: how long a block that never moves is watched, and when one that barely does is given up on. */
#define STILL_RUN 2.0
#define LONGEST_RUN 1e9

static void
tabulate_friction (KlRampRun *run)
{
  KlBlock block = run->slide.block;
  KlBlockForces forces = kl_block_get_forces (&block, KL_BLOCK_SLIDES_DOWN);
  double farthest = fmax (1.7 * forces.grip, 1.15 * fabs (forces.pull));

  run->friction_law[1] = kl_point (forces.grip, forces.grip);
  run->friction_law[2] = kl_point (forces.grip, forces.friction);
  run->friction_law[3] = kl_point (farthest > 0 ? farthest : forces.weight, forces.friction);
  for (int i = 0; i < KL_RAMP_N_ANGLES; i++)
    {
      block.angle = G_PI_2 * i / (KL_RAMP_N_ANGLES - 1);
      forces = kl_block_get_forces (&block, KL_BLOCK_STUCK);
      run->pulls[i] = kl_point (block.angle, fabs (forces.pull));
      run->grips[i] = kl_point (block.angle, forces.grip);
    }
}

/* A block that has come to rest is watched a little longer, to show that it stays. */
static double
choose_duration (const KlRampRun *run)
{
  const KlSlideState *outcome = &run->outcome;

  if (outcome->ending != KL_SLIDE_GOES_ON || outcome->mode != KL_BLOCK_STUCK)
    return outcome->t;

  double duration = fmax (1.5 * outcome->mode_since, kl_slide_get_steady_time (&run->slide, outcome));
  return duration > 0 ? fmin (duration, LONGEST_RUN) : STILL_RUN;
}

gboolean
kl_ramp_build (const KlParams *params, KlMotion *motion, GError **error)
{
  KlSlide slide = kl_ramp_get_slide (params);
  gboolean is_timed = params->value[KL_RAMP_TIMED] != 0;

  if (!kl_slide_check (&slide, error))
    return FALSE;

  KlRampRun *run = g_new0 (KlRampRun, 1);
  run->slide = slide;
  run->outcome = kl_slide_foresee (&slide, is_timed ? params->value[KL_RAMP_T] : LONGEST_RUN);
  tabulate_friction (run);

  gboolean ends_itself = run->outcome.ending != KL_SLIDE_GOES_ON;
  double duration = is_timed && !ends_itself ? params->value[KL_RAMP_T] : choose_duration (run);
  *motion = kl_slide_new_motion (&run->slide);
  motion->ends = TRUE;
  motion->step = kl_motion_choose_step (duration);
  /* The spare step lets the run meet its own ending, wherever rounding puts it. */
  motion->end = ends_itself ? duration + motion->step : duration;
  return TRUE;
}

gboolean
kl_ramp_simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlSlide slide = kl_ramp_get_endless_slide (params);

  slide.has_method = options->has_method;
  slide.method = options->method;
  if (!kl_slide_check (&slide, error))
    return FALSE;
  *motion = kl_slide_new_motion (g_memdup2 (&slide, sizeof slide));
  return TRUE;
}

KlRampMoment
kl_ramp_get_moment (const KlFrame *frame)
{
  KlRampMoment moment = { frame->model, *(const KlSlideState *) frame->state };

  if (frame->blend > 0)
    kl_slide_advance (&moment.run->slide, &moment.state, frame->t - moment.state.t);
  moment.block = kl_slide_get_block (&moment.run->slide, &moment.state);
  moment.forces = kl_block_get_forces (&moment.block, moment.state.mode);
  moment.forces.normal = fmax (moment.forces.normal, 0);
  moment.forces.tension = fmax (moment.forces.tension, 0);
  return moment;
}
