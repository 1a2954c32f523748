/* A step that meets the ground is cut there, on the method's own path. After a bounce the rest of the step is
 * taken, so that every method stays on the same grid of times. */
#include "physics/systems/integrators/stepper.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/motion/advance.h"

/* Bounces shrink without end in a finite time. Below this share of the first speed, the ball is at rest. */
#define SLOWEST_REBOUND 1e-6
#define MOST_FLIGHTS_IN_STEP 20
#define MOST_BOUNCES_IN_STEP 2000
/* This many times faster than the true motion can ever be, a run has diverged, overflow or not. */
#define RUNAWAY 1e12

/* The rule y += vy/n − g/n for n updates a second. It moves the body as if its velocity were wrong by one
 * second's worth of acceleration, however short the step. */
static void
step_misscaled (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  double a[KL_MAX_COORDINATES] = { 0 };

  dynamics->acceleration (dynamics->model, t, phase->x, phase->v, a);
  for (int i = 0; i < dynamics->n_coordinates; i++)
    {
      phase->x[i] += phase->v[i] * dt + a[i] * dt;
      phase->v[i] += a[i] * dt;
    }
}

void
kl_scheme_step (KlScheme scheme, const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  (scheme.is_misscaled ? step_misscaled : kl_method_get_integrator (scheme.method)->step) (dynamics, t, dt,
                                                                                           phase);
}

/* The misscaled step is linear in its length, so its landing is found by proportion. */
static KlAdvance
advance_misscaled (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  KlPhase start = *phase;

  step_misscaled (dynamics, t, dt, phase);
  if (dynamics->n_events == 0 || !(dynamics->gap (dynamics->model, 0, t + dt, phase) <= 0))
    return (KlAdvance){ dt, KL_NO_EVENT };

  double before = dynamics->gap (dynamics->model, 0, t, &start),
         after = dynamics->gap (dynamics->model, 0, t + dt, phase);
  double elapsed = before > 0 ? dt * before / (before - after) : 0;

  *phase = start;
  step_misscaled (dynamics, t, elapsed, phase);
  return (KlAdvance){ elapsed, 0 };
}

static double
get_top_speed (const KlBenchmark *benchmark, double t)
{
  double launch = fabs (benchmark->v0);

  switch (benchmark->kind)
    {
    case KL_BENCHMARK_SPRING:
      return launch + fabs (benchmark->x0) * sqrt (benchmark->k / benchmark->m);
    case KL_BENCHMARK_TABLE:
    case KL_BENCHMARK_ORBIT:
      return INFINITY;
    default:
      return launch + benchmark->g * t;
    }
}

static void
bounce (KlRunner *runner, const KlBenchmark *benchmark, gboolean must_stop)
{
  double before = kl_benchmark_get_kinetic (benchmark, &runner->phase);
  double first_speed = sqrt (benchmark->v0 * benchmark->v0 + 2 * benchmark->g * benchmark->x0);

  runner->n_bounces++;
  runner->phase.v[0] = benchmark->restitution * fabs (runner->phase.v[0]);
  if (must_stop || runner->phase.v[0] <= SLOWEST_REBOUND * first_speed)
    {
      runner->phase.v[0] = 0;
      runner->status = KL_RUNNER_RESTING;
    }
  runner->lost += before - kl_benchmark_get_kinetic (benchmark, &runner->phase);
}

KlRunner
kl_runner_start (const KlBenchmark *benchmark)
{
  return (KlRunner){ kl_benchmark_get_start (benchmark) };
}

double
kl_runner_step (KlRunner *runner, const KlBenchmark *benchmark, const KlDynamics *dynamics, KlScheme scheme,
                double t, double dt)
{
  KlPhase *phase = &runner->phase;
  int n_axes = kl_benchmark_count_axes (benchmark);
  double done = 0;

  for (int cuts = 0; runner->status == KL_RUNNER_MOVING && done < dt; cuts++)
    {
      KlAdvance advance = scheme.is_misscaled
                              ? advance_misscaled (dynamics, t + done, dt - done, phase)
                              : kl_advance (dynamics, scheme.method, t + done, dt - done, phase);

      runner->lost += benchmark->m * phase->v[n_axes];
      phase->x[n_axes] = phase->v[n_axes] = 0;
      if (!kl_phase_is_finite (phase)
          || kl_benchmark_get_speed (benchmark, phase) > RUNAWAY * get_top_speed (benchmark, t + dt))
        runner->status = KL_RUNNER_DIVERGED;
      if (advance.event == KL_NO_EVENT || runner->status == KL_RUNNER_DIVERGED)
        break;

      done += advance.elapsed;
      phase->x[n_axes - 1] = 0;
      if (benchmark->kind == KL_BENCHMARK_BOUNCE)
        bounce (runner, benchmark, cuts == MOST_BOUNCES_IN_STEP);
      else
        runner->status = KL_RUNNER_LANDED;
    }
  return runner->status == KL_RUNNER_LANDED ? done : dt;
}

gboolean
kl_runner_check_step (const KlBenchmark *benchmark, double dt, GError **error)
{
  return benchmark->kind != KL_BENCHMARK_BOUNCE
         || dt <= MOST_FLIGHTS_IN_STEP * kl_benchmark_get_time_scale (benchmark)
         || kl_fail (error, KL_ERROR_LIMIT,
                     _ ("One step would hold more than %d bounces. Shorten the step or raise the ball."),
                     MOST_FLIGHTS_IN_STEP);
}
