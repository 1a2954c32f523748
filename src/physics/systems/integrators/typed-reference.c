/* GSL's rk8pd, taken a stride at a time, since any formula may be typed: the strides are counted, and where
 * they shrink to nothing the last trials tell why. */
#include "physics/systems/integrators/typed-reference.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_odeiv2.h>
#include <math.h>

#define TOLERANCE 1e-13
/* At a jump in the acceleration, the error is the jump times the spacing of the doubles around t. */
#define TOLERANCE_AT_JUMP 1e-10
#define INSTRUCTIONS_AN_EFFORT 10.0
/* An acceleration that has grown this many times in one step, and cannot be followed, is on its way to a
 * pole. */
#define SURGE 1e3

typedef struct
{
  const KlTypedForce *force;
  int n_evaluations;
  KlStop stop; /* of the last trial that had no value */
} Trials;

static int
get_rate (double t, const double *state, double *rate, void *data)
{
  Trials *trials = data;

  trials->n_evaluations++;
  rate[0] = state[1];
  rate[1] = kl_typed_force_get (trials->force, t, state[0], state[1]);
  if (isfinite (state[0]) && isfinite (rate[0]) && isfinite (rate[1]))
    return GSL_SUCCESS;
  trials->stop = kl_typed_force_find_stop (trials->force, t, state[0], state[1]);
  return GSL_EDOM;
}

KlTypedReference
kl_typed_reference_start (const KlTypedForce *force, double x0, double v0)
{
  double size = fabs (x0) + fabs (v0);

  /* From rest at the origin, only the push can give a scale. */
  for (int i = 0; i < 4 && x0 == 0 && v0 == 0; i++)
    size = fmax (size, fabs (kl_typed_force_get (force, i / G_E, 0, 0)));
  return (KlTypedReference){ TOLERANCE, size > 0 ? CLAMP (size, 1e-30, 1) : 1, KL_BRIEF_EFFORT, 50 };
}

static int
take_stride (gsl_odeiv2_evolve *evolve, gsl_odeiv2_step *method, const gsl_odeiv2_system *system,
             KlTypedReference *reference, double tolerance, double *t, double end, double *state)
{
  gsl_odeiv2_control *control = gsl_odeiv2_control_y_new (tolerance * reference->size / 10, tolerance);
  double from = *t, trial[] = { state[0], state[1] };
  int status = gsl_odeiv2_evolve_apply (evolve, control, method, system, t, end, &reference->stride, trial);

  gsl_odeiv2_control_free (control);
  if (status == GSL_SUCCESS && *t > from)
    {
      memcpy (state, trial, sizeof trial);
      return GSL_SUCCESS;
    }
  *t = from;
  reference->stride = end - from;
  gsl_odeiv2_evolve_reset (evolve);
  return GSL_FAILURE;
}

KlStop
kl_typed_reference_step (KlTypedReference *reference, const KlTypedForce *force, double *t, double dt,
                         KlPhase *phase)
{
  double start = *t, end = *t + dt, state[] = { phase->x[0], phase->v[0] };
  Trials trials = { force };
  gsl_odeiv2_system system = { get_rate, NULL, G_N_ELEMENTS (state), &trials };
  gsl_odeiv2_step *method = gsl_odeiv2_step_alloc (gsl_odeiv2_step_rk8pd, system.dimension);
  gsl_odeiv2_evolve *evolve = gsl_odeiv2_evolve_alloc (system.dimension);
  double weight = 1 + force->program.length / INSTRUCTIONS_AN_EFFORT;
  KlStop stop = KL_STOP_NONE;

  reference->effort_left += reference->effort_a_step * weight;
  reference->stride = reference->stride > 0 ? reference->stride : dt;
  while (*t < end && stop == KL_STOP_NONE)
    {
      trials = (Trials){ force };
      if (take_stride (evolve, method, &system, reference, reference->tolerance, t, end, state)
          != GSL_SUCCESS)
        {
          KlStop cause = trials.stop != KL_STOP_NONE ? trials.stop : KL_STOP_ABRUPT;

          if (take_stride (evolve, method, &system, reference, TOLERANCE_AT_JUMP, t, end, state)
              != GSL_SUCCESS)
            stop = cause;
        }
      reference->effort_left -= weight * trials.n_evaluations;
      if (reference->effort_left < 0 && stop == KL_STOP_NONE)
        stop = KL_STOP_STIFF;
      if (reference->trail != NULL && stop == KL_STOP_NONE)
        g_array_append_vals (reference->trail,
                             &(KlTrailPoint){ *t, kl_typed_force_get (force, *t, state[0], state[1]) }, 1);
    }
  if ((stop == KL_STOP_ABRUPT || stop == KL_STOP_STIFF)
      && fabs (kl_typed_force_get (force, *t, state[0], state[1]))
             > SURGE * fabs (kl_typed_force_get (force, start, phase->x[0], phase->v[0])) + SURGE * SURGE)
    stop = KL_STOP_UNBOUNDED;

  phase->x[0] = state[0];
  phase->v[0] = state[1];
  gsl_odeiv2_evolve_free (evolve);
  gsl_odeiv2_step_free (method);
  return stop;
}
