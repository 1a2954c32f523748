#include "physics/systems/integrators/comparison.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

/* A run has diverged once it is this many times further out than the exact motion ever goes. */
#define HOPELESS 20
#define ROUNDING 1e-11
#define MOST_CYCLES 300
/* The adaptive solution takes a step or so for each decay time m/b. */
#define MOST_DECAYS 2e4
#define SAMPLES_A_CYCLE 60
#define FEWEST_SAMPLES 400

static KlSample
take_sample (const KlTestSystem *system, const KlStepper *stepper, double t)
{
  const KlPhase *phase = &stepper->phase;
  double kinetic = kl_test_system_get_kinetic (system, phase),
         potential = kl_test_system_get_potential (system, phase);

  return (KlSample){ {
      [KL_SAMPLE_T] = t,
      [KL_SAMPLE_X] = phase->x[0],
      [KL_SAMPLE_Y] = phase->x[1],
      [KL_SAMPLE_VX] = phase->v[0],
      [KL_SAMPLE_VY] = phase->v[1],
      [KL_SAMPLE_KINETIC] = kinetic,
      [KL_SAMPLE_POTENTIAL] = potential,
      [KL_SAMPLE_ENERGY] = kinetic + potential,
      [KL_SAMPLE_LOST] = stepper->lost,
      [KL_SAMPLE_TOTAL] = kinetic + potential + stepper->lost,
      [KL_SAMPLE_LOG_ERROR] = NAN,
      [KL_SAMPLE_BOUNCES] = (double) stepper->n_bounces,
  } };
}

static double
get_distance (const double *sample)
{
  return hypot (sample[KL_SAMPLE_X], sample[KL_SAMPLE_Y]);
}

static double
get_energy_made (const double *first, const double *now)
{
  double made = now[KL_SAMPLE_TOTAL] - first[KL_SAMPLE_TOTAL];
  double size = now[KL_SAMPLE_KINETIC] + fabs (now[KL_SAMPLE_POTENTIAL]) + fabs (now[KL_SAMPLE_LOST]);

  return fabs (made) > ROUNDING * size ? made : 0;
}

static KlRun
record (const KlComparison *self, KlScheme scheme, double step, double furthest)
{
  const KlTestSystem *system = &self->system;
  KlDynamics dynamics = kl_test_system_get_dynamics (system);
  KlStepper stepper = kl_stepper_start (system);
  int n_steps = MAX ((int) ceil (self->duration / step - 1e-7), 1);
  KlRun run = { scheme, step, g_new (KlSample, n_steps + 1), 1, .diverged_at = INFINITY };

  run.samples[0] = take_sample (system, &stepper, 0);
  for (int i = 0; i < n_steps && stepper.status != KL_STEPPER_LANDED; i++)
    {
      double t = i * step, next = i + 1 < n_steps ? (i + 1) * step : self->duration;
      double taken =
          kl_stepper_step (&stepper, system, &dynamics, scheme, t, i + 1 < n_steps ? step : next - t);
      KlSample sample =
          take_sample (system, &stepper, stepper.status == KL_STEPPER_LANDED ? t + taken : next);

      if (stepper.status == KL_STEPPER_DIVERGED || get_distance (sample.of) > furthest
          || !isfinite (sample.of[KL_SAMPLE_TOTAL]))
        {
          stepper.status = KL_STEPPER_DIVERGED;
          run.diverged_at = next;
          break;
        }
      sample.of[KL_SAMPLE_MADE] =
          scheme.method == KL_METHOD_REFERENCE ? 0 : get_energy_made (run.samples[0].of, sample.of);
      run.samples[run.n_samples++] = sample;
    }
  run.status = stepper.status;
  return run;
}

KlComparison *
kl_comparison_new (const KlTestSystem *system, double duration, double tick, GError **error)
{
  g_autoptr (KlComparison) self = g_new0 (KlComparison, 1);
  double n_ticks = duration / tick, n_cycles = duration / kl_test_system_get_time_scale (system);

  if (!(n_ticks <= KL_MAX_COMPARED_STEPS))
    g_set_error (error, KL_ERROR, KL_ERROR_LIMIT,
                 _ ("The run would take more than %d steps. Lengthen the step or shorten the run."),
                 KL_MAX_COMPARED_STEPS);
  else if (!(n_cycles <= MOST_CYCLES))
    g_set_error (error, KL_ERROR, KL_ERROR_LIMIT,
                 _ ("The motion would repeat more than %d times. Slow it down or shorten the run."),
                 MOST_CYCLES);
  else if (system->kind == KL_TEST_SYSTEM_PENDULUM && system->b / system->m * duration > MOST_DECAYS)
    g_set_error (
        error, KL_ERROR, KL_ERROR_LIMIT,
        _ ("The drag is too strong for this mass: the exact motion would take too long to compute."));
  else if (kl_stepper_check_step (system, MIN (tick, duration), error))
    {
      double wanted = MAX (FEWEST_SAMPLES, SAMPLES_A_CYCLE * n_cycles);

      self->system = *system;
      self->duration = duration;
      self->exact =
          record (self, (KlScheme){ KL_METHOD_REFERENCE }, tick / ceil (wanted / n_ticks), INFINITY);
      for (int i = 0; i < self->exact.n_samples; i++)
        self->reach = MAX (self->reach, get_distance (self->exact.samples[i].of));
      if (self->exact.status != KL_STEPPER_DIVERGED)
        return g_steal_pointer (&self);
      g_set_error (error, KL_ERROR, KL_ERROR_RANGE,
                   _ ("This motion changes too abruptly for an exact solution to be computed."));
    }
  return NULL;
}

void
kl_comparison_free (KlComparison *comparison)
{
  for (int i = 0; i < comparison->n_runs; i++)
    g_free (comparison->runs[i].samples);
  g_free (comparison->exact.samples);
  g_free (comparison);
}

gboolean
kl_comparison_is_rounding (const KlComparison *comparison, double error)
{
  return error <= ROUNDING * comparison->reach;
}

void
kl_comparison_add (KlComparison *comparison, KlScheme scheme, double step)
{
  g_assert (comparison->n_runs < (int) G_N_ELEMENTS (comparison->runs));

  KlRun *run = &comparison->runs[comparison->n_runs++];
  double worst = 0;

  /* A table's push does not depend on the motion, so nothing can feed an error back. */
  *run = record (comparison, scheme, step,
                 comparison->system.kind == KL_TEST_SYSTEM_TABLE ? INFINITY : HOPELESS * comparison->reach);
  for (int i = 1; i < run->n_samples; i++)
    {
      double *own = run->samples[i].of;
      const double *exact = kl_run_get_sample (&comparison->exact, own[KL_SAMPLE_T]);

      /* A landing falls between the exact samples, and after the exact one there is nothing to compare with.
       */
      if (fabs (exact[KL_SAMPLE_T] - own[KL_SAMPLE_T]) <= 1e-9 * own[KL_SAMPLE_T])
        worst =
            MAX (worst, hypot (own[KL_SAMPLE_X] - exact[KL_SAMPLE_X], own[KL_SAMPLE_Y] - exact[KL_SAMPLE_Y]));
      if (!kl_comparison_is_rounding (comparison, worst))
        {
          own[KL_SAMPLE_ERROR] = worst;
          own[KL_SAMPLE_LOG_ERROR] = log10 (worst);
        }
    }
}

int
kl_run_find (const KlRun *run, double t)
{
  int last = run->n_samples - 1;
  double nudged = t * (1 + 1e-9);

  return nudged >= run->samples[last].of[KL_SAMPLE_T] ? last
                                                      : (int) CLAMP (floor (nudged / run->step), 0, last);
}
