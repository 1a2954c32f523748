#include "physics/systems/integrators/comparison.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/systems/integrators/survey.h"
#include "physics/units/kind.h"

/* A run has diverged once it is this many times further out than the exact motion ever goes. */
#define HOPELESS 20
#define ROUNDING 1e-11
#define MOST_CYCLES 300
/* The adaptive solution takes a step or so for each decay time m/b. */
#define MOST_DECAYS 2e4
/* A typed formula of more instructions gets fewer steps, so that no edit holds the window up for long. */
#define SHORT_PROGRAM 25
#define SAMPLES_A_CYCLE 60
#define FEWEST_SAMPLES 400
/* The exact motion ends where two computations of it differ by this share of its size. */
#define DOUBTFUL 1e-6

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
  run.stop = stepper.stop;
  run.stopped_at = stepper.stopped_at;
  return run;
}

static void
record_exact (KlComparison *self, double tick, double n_cycles)
{
  double wanted = MAX (FEWEST_SAMPLES, SAMPLES_A_CYCLE * n_cycles), reach = 0;

  self->exact = record (self, (KlScheme){ KL_METHOD_REFERENCE },
                        tick / ceil (wanted / (self->duration / tick)), INFINITY);
  for (int i = 0; i < self->exact.n_samples; i++)
    self->exact.samples[i].of[KL_SAMPLE_REACH] = reach =
        MAX (reach, get_distance (self->exact.samples[i].of));
}

static gboolean
refuse_stop (KlStop stop, double t, GError **error)
{
  g_autofree char *when = kl_kind_format_short (KL_KIND_TIME, t, KL_NOTATION_DEFAULT);

  /* Translators: a time, then a sentence that gives the cause. */
  return kl_fail (error, KL_ERROR_RANGE, _ ("The exact motion stops at %s, within the first step. %s"), when,
                  kl_stop_describe (stop));
}

/* Keeps the ticks that both the survey and the exact run reached, and that they agree on. */
static gboolean
cut_to_trusted (KlComparison *self, const KlSurvey *survey, double tick, GError **error)
{
  KlRun *exact = &self->exact;
  double trusted = 0;

  if (exact->status != KL_STEPPER_DIVERGED)
    {
      exact->stop = survey->stop;
      exact->stopped_at = survey->stopped_at;
    }
  else if (exact->stop == KL_STOP_NONE)
    exact->stop = KL_STOP_UNBOUNDED;
  for (guint i = 1; i < survey->positions->len; i++)
    {
      double t = i + 1 < survey->positions->len ? i * tick : self->duration;
      const double *sample = kl_run_get_sample (exact, t);

      if (kl_run_has_diverged (exact, t))
        break;
      if (fabs (sample[KL_SAMPLE_X] - g_array_index (survey->positions, double, i))
          > DOUBTFUL * sample[KL_SAMPLE_REACH]
                + ROUNDING * kl_run_get_sample (exact, self->time_scale)[KL_SAMPLE_REACH])
        {
          exact->stop = KL_STOP_SENSITIVE;
          exact->stopped_at = trusted;
          break;
        }
      trusted = t;
    }
  self->duration = trusted;
  exact->n_samples = kl_run_find (exact, trusted) + 1;
  exact->status = KL_STEPPER_MOVING;
  exact->diverged_at = INFINITY;
  return trusted > 0 || refuse_stop (exact->stop, exact->stopped_at, error);
}

static void
set_potential (double *sample, double potential)
{
  sample[KL_SAMPLE_POTENTIAL] = potential;
  sample[KL_SAMPLE_TOTAL] = sample[KL_SAMPLE_ENERGY] = sample[KL_SAMPLE_KINETIC] + potential;
}

/* U = −m ∫ a dx. The exact motion keeps its energy, so it needs the integral only for its start. */
static void
add_exact_potential (KlComparison *self)
{
  const KlTestSystem *system = &self->system;
  double work = system->m * kl_typed_force_integrate (&system->typed, 0, system->x0, 0);
  double energy = self->exact.samples[0].of[KL_SAMPLE_KINETIC] - (isfinite (work) ? work : 0);

  self->counts_potential_from_start = !isfinite (work);
  for (int i = 0; i < self->exact.n_samples; i++)
    {
      double *sample = self->exact.samples[i].of;

      sample[KL_SAMPLE_POTENTIAL] = energy - sample[KL_SAMPLE_KINETIC];
      sample[KL_SAMPLE_TOTAL] = sample[KL_SAMPLE_ENERGY] = energy;
    }
}

/* A method that steps across a pole has no energy from there on. */
static void
add_potential (const KlComparison *self, KlRun *run)
{
  const KlTestSystem *system = &self->system;
  double potential = self->exact.samples[0].of[KL_SAMPLE_POTENTIAL], most_kinetic = 0;

  set_potential (run->samples[0].of, potential);
  for (int i = 1; i < run->n_samples; i++)
    {
      double *sample = run->samples[i].of;

      most_kinetic = MAX (most_kinetic, sample[KL_SAMPLE_KINETIC]);
      if (!isnan (potential))
        potential -=
            system->m
            * kl_typed_force_integrate (&system->typed, run->samples[i - 1].of[KL_SAMPLE_X],
                                        sample[KL_SAMPLE_X], ROUNDING / 100 * most_kinetic / system->m);
      potential = isfinite (potential) ? potential : NAN;
      set_potential (sample, potential);
      sample[KL_SAMPLE_MADE] = isnan (potential) ? NAN : get_energy_made (run->samples[0].of, sample);
    }
}

static gboolean
check_cycles (double n_cycles, GError **error)
{
  return n_cycles <= MOST_CYCLES
         || kl_fail (error, KL_ERROR_LIMIT,
                     _ ("The motion would repeat more than %d times. Slow it down or shorten the run."),
                     MOST_CYCLES);
}

static gboolean
record_typed (KlComparison *self, double tick, GError **error)
{
  const KlTestSystem *system = &self->system;
  g_auto (KlSurvey) survey =
      kl_survey_take (&system->typed, kl_test_system_get_start (system), self->duration, tick);

  if (survey.positions->len == 1)
    return refuse_stop (survey.stop, survey.stopped_at, error);
  if (!check_cycles (survey.n_cycles, error))
    return FALSE;
  if (survey.stop != KL_STOP_NONE)
    self->duration = (survey.positions->len - 1) * tick;
  self->time_scale = survey.time_scale;
  record_exact (self, tick, survey.n_cycles);
  if (!cut_to_trusted (self, &survey, tick, error))
    return FALSE;
  if (kl_test_system_has_energy (system))
    add_exact_potential (self);
  return TRUE;
}

static gboolean
record_built_in (KlComparison *self, double tick, GError **error)
{
  const KlTestSystem *system = &self->system;

  self->time_scale = kl_test_system_get_time_scale (system);
  if (!check_cycles (self->duration / self->time_scale, error))
    return FALSE;
  if (system->kind == KL_TEST_SYSTEM_PENDULUM && system->b / system->m * self->duration > MOST_DECAYS)
    return kl_fail (
        error, KL_ERROR_LIMIT,
        _ ("The drag is too strong for this mass: the exact motion would take too long to compute."));
  if (!kl_stepper_check_step (system, MIN (tick, self->duration), error))
    return FALSE;
  record_exact (self, tick, self->duration / self->time_scale);
  return self->exact.status != KL_STEPPER_DIVERGED
         || kl_fail (error, KL_ERROR_RANGE,
                     _ ("This motion changes too abruptly for an exact solution to be computed."));
}

KlComparison *
kl_comparison_new (const KlTestSystem *system, double duration, double tick, GError **error)
{
  g_autoptr (KlComparison) self = g_new0 (KlComparison, 1);
  int most_steps = KL_MAX_COMPARED_STEPS * SHORT_PROGRAM / MAX (system->typed.program.length, SHORT_PROGRAM);

  if (!(duration / tick <= most_steps))
    return kl_fail_null (error, KL_ERROR_LIMIT,
                         _ ("The run would take more than %d steps. Lengthen the step or shorten the run."),
                         most_steps);
  self->system = *system;
  self->duration = duration;
  if (!(system->kind == KL_TEST_SYSTEM_CUSTOM ? record_typed : record_built_in) (self, tick, error))
    return NULL;
  self->reach = kl_run_get_last (&self->exact)[KL_SAMPLE_REACH];
  return g_steal_pointer (&self);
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
kl_comparison_is_rounding (const KlComparison *comparison, double t, double error)
{
  /* A typed motion may grow so much that its whole start is less than the rounding of its end. */
  return error <= ROUNDING
                      * (comparison->system.kind == KL_TEST_SYSTEM_CUSTOM
                             ? kl_run_get_sample (&comparison->exact, t)[KL_SAMPLE_REACH]
                             : comparison->reach);
}

void
kl_comparison_add (KlComparison *comparison, KlScheme scheme, double step)
{
  g_assert (comparison->n_runs < (int) G_N_ELEMENTS (comparison->runs));

  KlRun *run = &comparison->runs[comparison->n_runs++];
  const KlTestSystem *system = &comparison->system;
  gboolean is_typed = system->kind == KL_TEST_SYSTEM_CUSTOM;
  /* Where the push does not depend on the motion, nothing can feed an error back. */
  gboolean is_blind =
      system->kind == KL_TEST_SYSTEM_TABLE
      || (is_typed && (system->typed.variables & (KL_BIT (KL_TYPED_X) | KL_BIT (KL_TYPED_V))) == 0);
  double worst = 0;

  *run = record (comparison, scheme, step, is_blind ? INFINITY : HOPELESS * comparison->reach);
  if (is_typed && kl_test_system_has_energy (system))
    add_potential (comparison, run);
  for (int i = 1; i < run->n_samples; i++)
    {
      double *own = run->samples[i].of;
      const double *exact = kl_run_get_sample (&comparison->exact, own[KL_SAMPLE_T]);

      /* A landing falls between the exact samples, and after the exact one there is nothing to compare with.
       */
      if (fabs (exact[KL_SAMPLE_T] - own[KL_SAMPLE_T]) <= 1e-9 * own[KL_SAMPLE_T])
        worst =
            MAX (worst, hypot (own[KL_SAMPLE_X] - exact[KL_SAMPLE_X], own[KL_SAMPLE_Y] - exact[KL_SAMPLE_Y]));
      if (!kl_comparison_is_rounding (comparison, own[KL_SAMPLE_T], worst))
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
