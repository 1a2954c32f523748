#include "lessons/incline/run.h"

#include "lessons/free-body.h"

/* In seconds: how long a block that never moves is watched, and when one that barely does is given up on. */
#define STILL_RUN 2.0
#define LONGEST_RUN 1e9

KlGroupForces
kl_incline_get_group_forces (const KlAssembly *assembly, KlSlideMode mode)
{
  return kl_assembly_get_forces (assembly, &(KlAssemblyState){ .modes = { mode } }).groups[0];
}

double
kl_incline_get_slip_angle (const KlInclineRun *run)
{
  return atan (fmax (run->sliding.assembly.surfaces[0].mu_s, run->sliding.assembly.surfaces[0].mu_k));
}

double
kl_incline_get_applied (const KlAssembly *assembly)
{
  return assembly->forces[0].kind == KL_FORCE_APPLIED ? assembly->forces[0].size : 0;
}

static void
tabulate_friction (KlInclineRun *run)
{
  KlAssembly assembly = run->sliding.assembly;
  KlGroupForces forces = kl_incline_get_group_forces (&assembly, KL_SLIDES_DOWN);
  double farthest = fmax (1.7 * forces.grip, 1.15 * fabs (forces.pull));

  run->friction_law[1] = kl_point (forces.grip, forces.grip);
  run->friction_law[2] = kl_point (forces.grip, forces.friction);
  run->friction_law[3] = kl_point (farthest, forces.friction);
  for (int i = 0; i < KL_INCLINE_N_ANGLES; i++)
    {
      assembly.bodies[0].slope = G_PI_2 * i / (KL_INCLINE_N_ANGLES - 1);
      forces = kl_incline_get_group_forces (&assembly, KL_STUCK);
      run->pulls[i] = kl_point (assembly.bodies[0].slope, fabs (forces.pull));
      run->grips[i] = kl_point (assembly.bodies[0].slope, forces.grip);
    }
}

/* The forces are greatest at the start, at the end or at a slip. */
static void
measure_rooms (KlInclineRun *run)
{
  KlSlidingState states[] = { kl_sliding_start (&run->sliding), run->outcome,
                              kl_sliding_start (&run->sliding) };

  states[2].t = run->outcome.slip.t;
  states[2].tilt_end = run->outcome.tilt_end;
  for (const KlSlidingState *state = states; state < states + G_N_ELEMENTS (states); state++)
    {
      KlAssembly assembly = kl_sliding_get_assembly (&run->sliding, state, state->t);
      KlNetForces forces = kl_assembly_get_forces (&assembly, &state->at);

      for (int body = 0; body < assembly.setup->n_bodies; body++)
        {
          KlBodyForces list = kl_assembly_list_forces (&assembly, &state->at, &forces, body);

          kl_body_forces_include (&list, &run->rooms[body]);
        }
    }
}

/* A block that has come to rest is watched a little longer, to show that it stays. */
static double
choose_duration (const KlInclineRun *run)
{
  const KlSlidingState *outcome = &run->outcome;

  if (outcome->ending != KL_SLIDING_GOES_ON || !kl_sliding_state_is_still (outcome))
    return outcome->t;

  double duration = fmax (1.5 * outcome->mode_since, kl_sliding_get_steady_time (&run->sliding, outcome));
  return duration > 0 ? fmin (duration, LONGEST_RUN) : STILL_RUN;
}

gboolean
kl_incline_build (const KlParams *params, KlMotion *motion, GError **error)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  gboolean is_timed = params->value[KL_INCLINE_PARAM_TIMED] != 0;

  if (!kl_incline_check (params, &sliding, error))
    return FALSE;

  KlInclineRun *run = g_new0 (KlInclineRun, 1);
  run->sliding = sliding;
  run->outcome = kl_sliding_foresee (&sliding, is_timed ? params->value[KL_INCLINE_PARAM_T] : LONGEST_RUN);
  tabulate_friction (run);
  measure_rooms (run);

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
  if (!kl_incline_check (params, &sliding, error))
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
  instant.assembly = kl_sliding_get_assembly (&instant.run->sliding, &instant.state, instant.state.t);
  instant.forces = kl_assembly_get_forces (&instant.assembly, &instant.state.at);
  instant.forces.normals[0] = fmax (instant.forces.normals[0], 0);
  for (int i = 0; i < instant.assembly.setup->n_forces; i++)
    if (instant.assembly.setup->forces[i].by != KL_OUTSIDE)
      instant.forces.sizes[i] = fmax (instant.forces.sizes[i], 0);
  return instant;
}
