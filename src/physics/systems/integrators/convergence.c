/* A method of order p has an error of about C Δt^p, which on log–log axes is a line of slope p.
 *
 * The error is the largest at several checkpoints, because at a single time errors can cancel: after a whole
 * period of a spring, semi-implicit Euler looks second order. The span is about one cycle or one flight, so
 * that even forward Euler is on its line within a few thousand steps. */
#include "physics/systems/integrators/convergence.h"

#include <gsl/gsl_fit.h>
#include <math.h>

#define CHECKPOINTS 8
#define MOST_STEPS 2048
#define FITTED_LEVELS 3
/* In one long step, the reference could pass over a short typed pulse. */
#define TYPED_PIECES_A_LEG 32

typedef struct
{
  KlDynamics inner;
  gint64 *count;
} Counter;

static void
count_evaluation (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Counter *counter = model;

  (*counter->count)++;
  counter->inner.acceleration (counter->inner.model, t, x, v, out);
}

static double
pass_gap (gconstpointer model, int event, double t, const KlPhase *phase)
{
  const Counter *counter = model;

  return counter->inner.gap (counter->inner.model, event, t, phase);
}

typedef struct
{
  KlTestSystem system;
  double span;
  int n_checkpoints;
  KlPhase exact[KL_MAX_ACCELERATIONS];
} Trial;

/* A table's checkpoints are its rows, so that no step straddles a corner of a(t). */
static void
set_up_trial (Trial *trial, const KlComparison *comparison)
{
  KlTestSystem *system = &trial->system;

  *system = comparison->system;
  system->has_ground = FALSE;
  trial->span = MIN (comparison->duration, comparison->time_scale);
  trial->n_checkpoints = system->kind == KL_TEST_SYSTEM_TABLE ? system->n_accelerations - 1 : CHECKPOINTS;

  KlDynamics dynamics = kl_test_system_get_dynamics (system);
  KlStepper stepper = kl_stepper_start (system);
  double leg = trial->span / trial->n_checkpoints;
  int n_pieces = system->kind == KL_TEST_SYSTEM_CUSTOM ? TYPED_PIECES_A_LEG : 1;

  for (int i = 0; i < trial->n_checkpoints; i++)
    {
      for (int piece = 0; piece < n_pieces; piece++)
        kl_stepper_step (&stepper, system, &dynamics, (KlScheme){ KL_METHOD_REFERENCE },
                         i * leg + piece * leg / n_pieces, leg / n_pieces);
      trial->exact[i] = stepper.phase;
    }
}

/* INFINITY where it diverges. */
static double
run_trial (const Trial *trial, KlScheme scheme, int steps_a_leg, double *evaluations)
{
  const KlTestSystem *system = &trial->system;
  gint64 count = 0;
  Counter counter = { kl_test_system_get_dynamics (system), &count };
  KlDynamics counted = {
    counter.inner.n_coordinates, count_evaluation, counter.inner.n_events, pass_gap, NULL, &counter
  };
  KlStepper stepper = kl_stepper_start (system);
  double dt = trial->span / trial->n_checkpoints / steps_a_leg, worst = 0;

  for (int leg = 0; leg < trial->n_checkpoints; leg++)
    {
      for (int i = 0; i < steps_a_leg; i++)
        kl_stepper_step (&stepper, system, &counted, scheme, (leg * steps_a_leg + i) * dt, dt);
      worst = MAX (worst, hypot (stepper.phase.x[0] - trial->exact[leg].x[0],
                                 stepper.phase.x[1] - trial->exact[leg].x[1]));
    }

  /* Where the force does not depend on the velocity, Verlet's second evaluation is the next step's first. */
  gboolean reuses = scheme.method == KL_METHOD_VELOCITY_VERLET && !scheme.is_misscaled
                    && !kl_test_system_depends_on_velocity (system);
  *evaluations = reuses ? (double) count / 2 + 1 : (double) count;
  return stepper.status == KL_STEPPER_DIVERGED ? INFINITY : worst;
}

/* Through the shortest steps that still have an error to measure. */
static double
fit_slope (const KlConvergence *self)
{
  int last = self->n_levels - 1, count = 0;
  double intercept, slope, unused;

  while (last >= 0 && isnan (self->log_error[last]))
    last--;
  while (count < FITTED_LEVELS && count <= last && !isnan (self->log_error[last - count]))
    count++;
  if (count < 2)
    return NAN;
  gsl_fit_linear (self->log_step + last + 1 - count, 1, self->log_error + last + 1 - count, 1, count,
                  &intercept, &slope, &unused, &unused, &unused, &unused);
  return slope;
}

KlConvergence
kl_convergence_measure (const KlComparison *comparison, KlScheme scheme)
{
  g_autofree Trial *trial = g_new (Trial, 1);
  KlConvergence self = { 0 };
  double error = 0;

  set_up_trial (trial, comparison);
  self.span = trial->span;
  for (; self.n_levels < KL_CONVERGENCE_LEVELS && trial->n_checkpoints << self.n_levels <= MOST_STEPS;
       self.n_levels++)
    {
      int level = self.n_levels, n_steps = trial->n_checkpoints << level;
      double evaluations;

      error = run_trial (trial, scheme, 1 << level, &evaluations);
      self.log_step[level] = log10 (self.span / n_steps);
      self.log_evaluations[level] = log10 (MAX (evaluations, 1));
      self.log_error[level] =
          isfinite (error) && !kl_comparison_is_rounding (comparison, self.span, error) ? log10 (error) : NAN;
      self.evaluations_a_step = evaluations / n_steps;
    }
  self.slope = isfinite (error) ? fit_slope (&self) : NAN;
  self.is_exact = isnan (self.slope) && kl_comparison_is_rounding (comparison, self.span, error);
  return self;
}
