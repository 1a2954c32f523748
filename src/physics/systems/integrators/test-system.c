/* Eight point masses, with no buoyancy and, but for the orbit, uniform gravity. Up is positive.
 *
 *   throw     a = −g − (b/m) v
 *   bounce    a = −g; at the ground, v becomes −e v
 *   spring    a = −(k/m) x − (b/m) v, level, so that gravity plays no part
 *   table     a(t) runs straight from each listed value to the next
 *   pendulum  a = −g sin (x/L) − (b/m) v, with x the arc from the lowest point, on a light rigid rod
 *   orbit     a = −g x0² r/|r|³ about a fixed centre, starting at (x0, 0) and moving along y
 *   shell     a = (0, −g) − (½ ρ cd A/m) |v| v, over flat ground, in still air of one density
 *   custom    a(t, x, v) as it was typed
 *
 * Forces other than gravity and the spring take energy at the rate −F·v. That rate is integrated as one more
 * coordinate, by the same method, so that whatever is missing from the total is the method's own doing. */
#include "physics/systems/integrators/test-system.h"

#include <glib/gi18n-lib.h>
#include <gsl/gsl_sf_exp.h>
#include <math.h>

#include "physics/error.h"
#include "physics/motion/advance.h"

int
kl_test_system_count_axes (const KlTestSystem *system)
{
  return system->kind == KL_TEST_SYSTEM_ORBIT || system->kind == KL_TEST_SYSTEM_SHELL ? 2 : 1;
}

gboolean
kl_test_system_has_drag (const KlTestSystem *system)
{
  return system->b > 0 || system->air > 0;
}

gboolean
kl_test_system_depends_on_velocity (const KlTestSystem *system)
{
  return kl_test_system_has_drag (system) || kl_mask_has (system->typed.variables, KL_TYPED_V);
}

gboolean
kl_test_system_has_energy (const KlTestSystem *system)
{
  return kl_typed_variables_keep_energy (system->typed.variables);
}

static gboolean
exchanges_energy (const KlTestSystem *self)
{
  return kl_test_system_has_drag (self) || self->kind == KL_TEST_SYSTEM_TABLE;
}

static double
read_table (const KlTestSystem *self, double t)
{
  double place = CLAMP (t / self->interval, 0, self->n_accelerations - 1);
  int row = MIN ((int) place, self->n_accelerations - 2);

  return self->accelerations[row] + (place - row) * (self->accelerations[row + 1] - self->accelerations[row]);
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const KlTestSystem *self = model;
  int n_axes = kl_test_system_count_axes (self);
  double speed = n_axes == 2 ? hypot (v[0], v[1]) : fabs (v[0]);
  double braking = (self->b + self->air * speed) / self->m, loss = braking * speed * speed;

  switch (self->kind)
    {
    case KL_TEST_SYSTEM_SPRING:
      out[0] = -self->k / self->m * x[0];
      break;
    case KL_TEST_SYSTEM_TABLE:
      out[0] = read_table (self, t);
      loss = -out[0] * v[0];
      break;
    case KL_TEST_SYSTEM_PENDULUM:
      out[0] = -self->g * sin (x[0] / self->length);
      break;
    case KL_TEST_SYSTEM_ORBIT:
      {
        double r = hypot (x[0], x[1]), pull = self->g * (self->x0 / r) * (self->x0 / r);

        out[0] = -pull * x[0] / r;
        out[1] = -pull * x[1] / r;
        break;
      }
    default:
      out[0] = 0;
      out[n_axes - 1] = -self->g;
    }
  for (int i = 0; i < n_axes && braking > 0; i++)
    out[i] -= braking * v[i];
  if (exchanges_energy (self))
    out[n_axes] = loss;
}

/* 2 (e^z − 1 − z)/z². gsl_sf_exprel_2 () loses five digits near |z| = 0.002, which is more than RK4 does. */
static double
get_second_exprel (double z)
{
  double sum = 1;

  if (fabs (z) >= 1)
    return 2 * (expm1 (z) - z) / z / z;
  for (int n = 20; n > 2; n--)
    sum = 1 + z / n * sum;
  return sum;
}

/* With z = −(b/m) t: v = v0 e^z − g t (e^z − 1)/z, and x follows by integrating once more. The relative
 * exponentials stay accurate as the drag goes to zero. */
static void
fall_exactly (double g, double rate, double dt, double *x, double *v)
{
  double first = gsl_sf_exprel (-rate * dt), second = get_second_exprel (-rate * dt);

  *x += *v * dt * first - g * dt * dt / 2 * second;
  *v = *v * exp (-rate * dt) - g * dt * first;
}

/* With γ = b/2m: x = x0 C + (v0 + γ x0) S, where C = e^−γt cos ω′t and S = e^−γt sin (ω′t)/ω′. Past critical
 * damping they turn hyperbolic, and are written about the slower decay so that nothing overflows. */
static void
oscillate_exactly (const KlTestSystem *self, double dt, double *x, double *v)
{
  double gamma = self->b / self->m / 2, stiffness = self->k / self->m, excess = gamma * gamma - stiffness;
  double root = sqrt (fabs (excess)), x0 = *x, even, odd;

  if (excess < 0)
    {
      even = exp (-gamma * dt) * cos (root * dt);
      odd = exp (-gamma * dt) * sin (root * dt) / root;
    }
  else
    {
      double slow = exp (-stiffness / (gamma + root) * dt);

      even = slow * (1 + exp (-2 * root * dt)) / 2;
      odd = slow * dt * gsl_sf_exprel (-2 * root * dt);
    }
  *x = x0 * even + (*v + gamma * x0) * odd;
  *v = *v * even - (stiffness * x0 + gamma * *v) * odd;
}

/* Between two listed values the acceleration is linear in time, so the position is a cubic. */
static void
follow_table_exactly (const KlTestSystem *self, double t, double end, double *x, double *v)
{
  for (int row = (int) MIN (t / self->interval, self->n_accelerations) + 1; t < end; row++)
    {
      double until = row < self->n_accelerations ? MIN (row * self->interval, end) : end, dt = until - t;
      double before = read_table (self, t), after = read_table (self, until);

      *x += *v * dt + (2 * before + after) * dt * dt / 6;
      *v += (before + after) * dt / 2;
      t = until;
    }
}

static void
step_exactly (gconstpointer model, double t, double dt, KlPhase *phase)
{
  const KlTestSystem *self = model;
  int n_axes = kl_test_system_count_axes (self);
  double before = kl_test_system_get_kinetic (self, phase) + kl_test_system_get_potential (self, phase);

  if (self->kind == KL_TEST_SYSTEM_SPRING)
    oscillate_exactly (self, dt, phase->x, phase->v);
  else if (self->kind == KL_TEST_SYSTEM_TABLE)
    follow_table_exactly (self, t, t + dt, phase->x, phase->v);
  else
    for (int i = 0; i < n_axes; i++)
      fall_exactly (i == n_axes - 1 ? self->g : 0, self->b / self->m, dt, &phase->x[i], &phase->v[i]);
  if (exchanges_energy (self))
    phase->v[n_axes] +=
        (before - kl_test_system_get_kinetic (self, phase) - kl_test_system_get_potential (self, phase))
        / self->m;
}

static void
accelerate_as_typed (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  out[0] = kl_typed_force_get (&((const KlTestSystem *) model)->typed, t, x[0], v[0]);
}

/* A step by itself, as a picture takes many of in each frame. A stepper carries its effort from step to step.
 */
static void
follow_as_typed (gconstpointer model, double t, double dt, KlPhase *phase)
{
  const KlTestSystem *self = model;
  KlTypedReference reference = kl_typed_reference_start (&self->typed, self->x0, self->v0);

  reference.effort_left /= 50;
  if (kl_typed_reference_step (&reference, &self->typed, &t, dt, phase) != KL_STOP_NONE)
    phase->x[0] = phase->v[0] = NAN;
}

static double
get_height (gconstpointer model, int event, double t, const KlPhase *phase)
{
  return phase->x[kl_test_system_count_axes (model) - 1];
}

KlDynamics
kl_test_system_get_dynamics (const KlTestSystem *system)
{
  gboolean has_closed_form =
      system->kind != KL_TEST_SYSTEM_PENDULUM && system->kind != KL_TEST_SYSTEM_ORBIT && system->air == 0;

  if (system->kind == KL_TEST_SYSTEM_CUSTOM)
    return (KlDynamics){ 1, accelerate_as_typed, .exact = follow_as_typed, .model = system };
  return (KlDynamics){
    .n_coordinates = kl_test_system_count_axes (system) + exchanges_energy (system),
    .acceleration = accelerate,
    .n_events = system->has_ground || system->kind == KL_TEST_SYSTEM_BOUNCE,
    .gap = get_height,
    .exact = has_closed_form ? step_exactly : NULL,
    .model = system,
  };
}

KlPhase
kl_test_system_get_start (const KlTestSystem *system)
{
  double v0 = system->v0;

  switch (system->kind)
    {
    case KL_TEST_SYSTEM_PENDULUM:
      return (KlPhase){ { system->length * system->angle }, { v0 } };
    case KL_TEST_SYSTEM_ORBIT:
      return (KlPhase){ { system->x0, 0 }, { 0, v0 } };
    case KL_TEST_SYSTEM_SHELL:
      return (KlPhase){ { 0, 0 }, { v0 * cos (system->angle), v0 * sin (system->angle) } };
    default:
      return (KlPhase){ { system->x0 }, { v0 } };
    }
}

double
kl_test_system_get_speed (const KlTestSystem *system, const KlPhase *phase)
{
  return kl_test_system_count_axes (system) == 2 ? hypot (phase->v[0], phase->v[1]) : fabs (phase->v[0]);
}

double
kl_test_system_get_kinetic (const KlTestSystem *system, const KlPhase *phase)
{
  double speed = kl_test_system_get_speed (system, phase);

  return system->m * speed * speed / 2;
}

double
kl_test_system_get_potential (const KlTestSystem *system, const KlPhase *phase)
{
  double weight = system->m * system->g, x = phase->x[0];

  switch (system->kind)
    {
    case KL_TEST_SYSTEM_SPRING:
      return system->k * x * x / 2;
    case KL_TEST_SYSTEM_TABLE:
    case KL_TEST_SYSTEM_CUSTOM:
      return 0;
    case KL_TEST_SYSTEM_PENDULUM:
      return 2 * weight * system->length * pow (sin (x / system->length / 2), 2);
    case KL_TEST_SYSTEM_ORBIT:
      return -weight * system->x0 * system->x0 / hypot (x, phase->x[1]);
    default:
      return weight * get_height (system, 0, 0, phase);
    }
}

gboolean
kl_test_system_lands (const KlTestSystem *system)
{
  if (system->kind == KL_TEST_SYSTEM_SHELL)
    return system->g > 0;
  return system->kind == KL_TEST_SYSTEM_THROW && system->x0 >= 0
         && (system->g > 0 || system->x0 * system->b < -system->v0 * system->m);
}

/* From the ground to the top and back, with no air. */
static double
get_flight_time (const KlTestSystem *self)
{
  KlPhase start = kl_test_system_get_start (self);
  int up = kl_test_system_count_axes (self) - 1;

  return self->g > 0 ? 2 * sqrt (start.v[up] * start.v[up] + 2 * self->g * fabs (start.x[up])) / self->g
                     : INFINITY;
}

double
kl_test_system_find_end (const KlTestSystem *system)
{
  if (system->kind == KL_TEST_SYSTEM_TABLE)
    return (system->n_accelerations - 1) * system->interval;
  if (!kl_test_system_lands (system))
    return INFINITY;

  KlDynamics dynamics = kl_test_system_get_dynamics (system);
  KlPhase phase = kl_test_system_get_start (system);
  double t = 0, dt = system->g > 0 ? get_flight_time (system) / 8 : -system->x0 / system->v0;

  dynamics.n_events = 1;
  for (int doublings = 0; doublings < 400 && dt > 0 && kl_phase_is_finite (&phase); doublings++)
    {
      KlAdvance advance = kl_advance (&dynamics, KL_METHOD_REFERENCE, t, dt, &phase);

      t += advance.elapsed;
      if (advance.event != KL_NO_EVENT)
        return t;
      dt = t;
    }
  return dt > 0 ? INFINITY : 0;
}

double
kl_test_system_get_time_scale (const KlTestSystem *system)
{
  switch (system->kind)
    {
    case KL_TEST_SYSTEM_SPRING:
      return 2 * G_PI * sqrt (system->m / system->k);
    case KL_TEST_SYSTEM_PENDULUM:
    case KL_TEST_SYSTEM_ORBIT:
      {
        double radius = system->kind == KL_TEST_SYSTEM_ORBIT ? system->x0 : system->length;

        return 2 * G_PI * radius / MAX (sqrt (system->g * radius), fabs (system->v0));
      }
    case KL_TEST_SYSTEM_BOUNCE:
      return get_flight_time (system) > 0 ? get_flight_time (system) : INFINITY;
    default:
      return kl_test_system_find_end (system);
    }
}

gboolean
kl_test_system_check (const KlTestSystem *system, GError **error)
{
  KlTestSystemKind kind = system->kind;
  KlStop stop = kind == KL_TEST_SYSTEM_CUSTOM
                    ? kl_typed_force_find_stop (&system->typed, 0, system->x0, system->v0)
                    : KL_STOP_NONE;

  if (stop != KL_STOP_NONE)
    /* Translators: %s is a sentence that gives the cause. */
    return kl_fail (error, KL_ERROR_RANGE, _ ("The motion cannot start from this x0 and v0 at t = 0. %s"),
                    kl_stop_describe (stop));
  if (kind == KL_TEST_SYSTEM_TABLE && system->n_accelerations < 2)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The table needs at least two accelerations, such as “1 2 5 10”."));
  if (kind == KL_TEST_SYSTEM_BOUNCE && system->x0 < 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The ball cannot start below the ground: x0 is negative."));
  if (kind == KL_TEST_SYSTEM_BOUNCE && system->restitution > 1)
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("The restitution must be between 0 and 1: a ball cannot rebound faster than it lands."));
  if (kind == KL_TEST_SYSTEM_ORBIT && !(system->x0 > 0))
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("An orbit starts at the distance x0 from the centre, which must be greater than zero."));
  if (kind == KL_TEST_SYSTEM_ORBIT && system->v0 == 0 && system->g > 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("With no start velocity v0, the satellite falls straight into the centre."));
  if (kind == KL_TEST_SYSTEM_SHELL && !(system->v0 > 0 && system->angle > 0 && system->angle < G_PI))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A shell must be fired upward: v0 and the angle must be greater than zero."));
  return TRUE;
}
