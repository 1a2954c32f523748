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
get_top_speed (const KlTestSystem *system, double t)
{
  double launch = fabs (system->v0);

  switch (system->kind)
    {
    case KL_TEST_SYSTEM_SPRING:
      return launch + fabs (system->x0) * sqrt (system->k / system->m);
    case KL_TEST_SYSTEM_TABLE:
    case KL_TEST_SYSTEM_ORBIT:
      return INFINITY;
    default:
      return launch + system->g * t;
    }
}

static void
bounce (KlStepper *stepper, const KlTestSystem *system, gboolean must_stop)
{
  double before = kl_test_system_get_kinetic (system, &stepper->phase);
  double first_speed = sqrt (system->v0 * system->v0 + 2 * system->g * system->x0);

  stepper->n_bounces++;
  stepper->phase.v[0] = system->restitution * fabs (stepper->phase.v[0]);
  if (must_stop || stepper->phase.v[0] <= SLOWEST_REBOUND * first_speed)
    {
      stepper->phase.v[0] = 0;
      stepper->status = KL_STEPPER_RESTING;
    }
  stepper->lost += before - kl_test_system_get_kinetic (system, &stepper->phase);
}

KlStepper
kl_stepper_start (const KlTestSystem *system)
{
  KlStepper stepper = { kl_test_system_get_start (system) };

  if (system->kind == KL_TEST_SYSTEM_CUSTOM)
    stepper.reference = kl_typed_reference_start (&system->typed, system->x0, system->v0);
  return stepper;
}

typedef struct
{
  const KlTypedForce *force;
  KlStop *first;
} Inquiry;

static void
note_stop (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Inquiry *inquiry = model;

  out[0] = kl_typed_force_get (inquiry->force, t, x[0], v[0]);
  if (*inquiry->first == KL_STOP_NONE && !isfinite (out[0]))
    *inquiry->first = kl_typed_force_find_stop (inquiry->force, t, x[0], v[0]);
}

/* Takes a step that failed once more, to see where the formula first had no value. */
static KlStop
find_stop (const KlTypedForce *force, KlScheme scheme, double t, double dt, KlPhase phase)
{
  KlStop stop = KL_STOP_NONE;
  Inquiry inquiry = { force, &stop };
  double x = phase.x[0] + phase.v[0] * dt;

  /* The search for an implicit step tries wild values, so only its first counts. */
  if (scheme.method == KL_METHOD_BACKWARD_EULER)
    stop = kl_typed_force_find_stop (force, t + dt, x, phase.v[0]) ?: KL_STOP_UNSOLVED;
  else
    kl_scheme_step (scheme, &(KlDynamics){ 1, note_stop, .model = &inquiry }, t, dt, &phase);
  return stop == KL_STOP_UNBOUNDED ? KL_STOP_NONE : stop;
}

static void
step_as_typed (KlStepper *stepper, const KlTypedForce *force, const KlDynamics *dynamics, KlScheme scheme,
               double t, double dt)
{
  KlPhase *phase = &stepper->phase;
  double x = phase->x[0], v = phase->v[0];

  stepper->stopped_at = t;
  if (scheme.method == KL_METHOD_REFERENCE)
    stepper->stop = kl_typed_reference_step (&stepper->reference, force, &stepper->stopped_at, dt, phase);
  else
    {
      kl_scheme_step (scheme, dynamics, t, dt, phase);
      if (kl_phase_is_finite (phase))
        return;
      stepper->stop = find_stop (force, scheme, t, dt, (KlPhase){ { x }, { v } });
      stepper->status = KL_STEPPER_DIVERGED;
    }
  if (stepper->stop != KL_STOP_NONE)
    stepper->status = KL_STEPPER_DIVERGED;
}

double
kl_stepper_step (KlStepper *stepper, const KlTestSystem *system, const KlDynamics *dynamics, KlScheme scheme,
                 double t, double dt)
{
  KlPhase *phase = &stepper->phase;
  int n_axes = kl_test_system_count_axes (system);
  double done = 0;

  if (system->kind == KL_TEST_SYSTEM_CUSTOM)
    {
      if (stepper->status == KL_STEPPER_MOVING)
        step_as_typed (stepper, &system->typed, dynamics, scheme, t, dt);
      return dt;
    }
  for (int cuts = 0; stepper->status == KL_STEPPER_MOVING && done < dt; cuts++)
    {
      KlAdvance advance = scheme.is_misscaled
                              ? advance_misscaled (dynamics, t + done, dt - done, phase)
                              : kl_advance (dynamics, scheme.method, t + done, dt - done, phase);

      stepper->lost += system->m * phase->v[n_axes];
      phase->x[n_axes] = phase->v[n_axes] = 0;
      if (!kl_phase_is_finite (phase)
          || kl_test_system_get_speed (system, phase) > RUNAWAY * get_top_speed (system, t + dt))
        stepper->status = KL_STEPPER_DIVERGED;
      if (advance.event == KL_NO_EVENT || stepper->status == KL_STEPPER_DIVERGED)
        break;

      done += advance.elapsed;
      phase->x[n_axes - 1] = 0;
      if (system->kind == KL_TEST_SYSTEM_BOUNCE)
        bounce (stepper, system, cuts == MOST_BOUNCES_IN_STEP);
      else
        stepper->status = KL_STEPPER_LANDED;
    }
  return stepper->status == KL_STEPPER_LANDED ? done : dt;
}

gboolean
kl_stepper_check_step (const KlTestSystem *system, double dt, GError **error)
{
  return system->kind != KL_TEST_SYSTEM_BOUNCE
         || dt <= MOST_FLIGHTS_IN_STEP * kl_test_system_get_time_scale (system)
         || kl_fail (error, KL_ERROR_LIMIT,
                     _ ("One step would hold more than %d bounces. Shorten the step or raise the ball."),
                     MOST_FLIGHTS_IN_STEP);
}
