/* Seven point masses, with no buoyancy and, but for the orbit, uniform gravity. Up is positive.
 *
 *   throw     a = −g − (b/m) v
 *   bounce    a = −g; at the ground, v becomes −e v
 *   spring    a = −(k/m) x − (b/m) v, level, so that gravity plays no part
 *   table     a(t) runs straight from each listed value to the next
 *   pendulum  a = −g sin (x/L) − (b/m) v, with x the arc from the lowest point, on a light rigid rod
 *   orbit     a = −g x0² r/|r|³ about a fixed centre, starting at (x0, 0) and moving along y
 *   shell     a = (0, −g) − (½ ρ cd A/m) |v| v, over flat ground, in still air of one density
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
kl_benchmark_count_axes (const KlBenchmark *benchmark)
{
  return benchmark->kind == KL_BENCHMARK_ORBIT || benchmark->kind == KL_BENCHMARK_SHELL ? 2 : 1;
}

gboolean
kl_benchmark_has_drag (const KlBenchmark *benchmark)
{
  return benchmark->b > 0 || benchmark->air > 0;
}

static gboolean
exchanges_energy (const KlBenchmark *self)
{
  return kl_benchmark_has_drag (self) || self->kind == KL_BENCHMARK_TABLE;
}

static double
read_table (const KlBenchmark *self, double t)
{
  double place = CLAMP (t / self->interval, 0, self->n_accelerations - 1);
  int row = MIN ((int) place, self->n_accelerations - 2);

  return self->accelerations[row] + (place - row) * (self->accelerations[row + 1] - self->accelerations[row]);
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const KlBenchmark *self = model;
  int n_axes = kl_benchmark_count_axes (self);
  double speed = n_axes == 2 ? hypot (v[0], v[1]) : fabs (v[0]);
  double braking = (self->b + self->air * speed) / self->m, loss = braking * speed * speed;

  switch (self->kind)
    {
    case KL_BENCHMARK_SPRING:
      out[0] = -self->k / self->m * x[0];
      break;
    case KL_BENCHMARK_TABLE:
      out[0] = read_table (self, t);
      loss = -out[0] * v[0];
      break;
    case KL_BENCHMARK_PENDULUM:
      out[0] = -self->g * sin (x[0] / self->length);
      break;
    case KL_BENCHMARK_ORBIT:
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
oscillate_exactly (const KlBenchmark *self, double dt, double *x, double *v)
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
follow_table_exactly (const KlBenchmark *self, double t, double end, double *x, double *v)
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
  const KlBenchmark *self = model;
  int n_axes = kl_benchmark_count_axes (self);
  double before = kl_benchmark_get_kinetic (self, phase) + kl_benchmark_get_potential (self, phase);

  if (self->kind == KL_BENCHMARK_SPRING)
    oscillate_exactly (self, dt, phase->x, phase->v);
  else if (self->kind == KL_BENCHMARK_TABLE)
    follow_table_exactly (self, t, t + dt, phase->x, phase->v);
  else
    for (int i = 0; i < n_axes; i++)
      fall_exactly (i == n_axes - 1 ? self->g : 0, self->b / self->m, dt, &phase->x[i], &phase->v[i]);
  if (exchanges_energy (self))
    phase->v[n_axes] +=
        (before - kl_benchmark_get_kinetic (self, phase) - kl_benchmark_get_potential (self, phase))
        / self->m;
}

static double
get_height (gconstpointer model, int event, double t, const KlPhase *phase)
{
  return phase->x[kl_benchmark_count_axes (model) - 1];
}

KlDynamics
kl_benchmark_get_dynamics (const KlBenchmark *benchmark)
{
  gboolean has_closed_form = benchmark->kind != KL_BENCHMARK_PENDULUM && benchmark->kind != KL_BENCHMARK_ORBIT
                             && benchmark->air == 0;

  return (KlDynamics){
    .n_coordinates = kl_benchmark_count_axes (benchmark) + exchanges_energy (benchmark),
    .acceleration = accelerate,
    .n_events = benchmark->has_ground || benchmark->kind == KL_BENCHMARK_BOUNCE,
    .gap = get_height,
    .exact = has_closed_form ? step_exactly : NULL,
    .model = benchmark,
  };
}

KlPhase
kl_benchmark_get_start (const KlBenchmark *benchmark)
{
  double v0 = benchmark->v0;

  switch (benchmark->kind)
    {
    case KL_BENCHMARK_PENDULUM:
      return (KlPhase){ { benchmark->length * benchmark->angle }, { v0 } };
    case KL_BENCHMARK_ORBIT:
      return (KlPhase){ { benchmark->x0, 0 }, { 0, v0 } };
    case KL_BENCHMARK_SHELL:
      return (KlPhase){ { 0, 0 }, { v0 * cos (benchmark->angle), v0 * sin (benchmark->angle) } };
    default:
      return (KlPhase){ { benchmark->x0 }, { v0 } };
    }
}

double
kl_benchmark_get_speed (const KlBenchmark *benchmark, const KlPhase *phase)
{
  return kl_benchmark_count_axes (benchmark) == 2 ? hypot (phase->v[0], phase->v[1]) : fabs (phase->v[0]);
}

double
kl_benchmark_get_kinetic (const KlBenchmark *benchmark, const KlPhase *phase)
{
  double speed = kl_benchmark_get_speed (benchmark, phase);

  return benchmark->m * speed * speed / 2;
}

double
kl_benchmark_get_potential (const KlBenchmark *benchmark, const KlPhase *phase)
{
  double weight = benchmark->m * benchmark->g, x = phase->x[0];

  switch (benchmark->kind)
    {
    case KL_BENCHMARK_SPRING:
      return benchmark->k * x * x / 2;
    case KL_BENCHMARK_TABLE:
      return 0;
    case KL_BENCHMARK_PENDULUM:
      return 2 * weight * benchmark->length * pow (sin (x / benchmark->length / 2), 2);
    case KL_BENCHMARK_ORBIT:
      return -weight * benchmark->x0 * benchmark->x0 / hypot (x, phase->x[1]);
    default:
      return weight * get_height (benchmark, 0, 0, phase);
    }
}

gboolean
kl_benchmark_lands (const KlBenchmark *benchmark)
{
  if (benchmark->kind == KL_BENCHMARK_SHELL)
    return benchmark->g > 0;
  return benchmark->kind == KL_BENCHMARK_THROW && benchmark->x0 >= 0
         && (benchmark->g > 0 || benchmark->x0 * benchmark->b < -benchmark->v0 * benchmark->m);
}

/* From the ground to the top and back, with no air. */
static double
get_flight_time (const KlBenchmark *self)
{
  KlPhase start = kl_benchmark_get_start (self);
  int up = kl_benchmark_count_axes (self) - 1;

  return self->g > 0 ? 2 * sqrt (start.v[up] * start.v[up] + 2 * self->g * fabs (start.x[up])) / self->g
                     : INFINITY;
}

double
kl_benchmark_find_end (const KlBenchmark *benchmark)
{
  if (benchmark->kind == KL_BENCHMARK_TABLE)
    return (benchmark->n_accelerations - 1) * benchmark->interval;
  if (!kl_benchmark_lands (benchmark))
    return INFINITY;

  KlDynamics dynamics = kl_benchmark_get_dynamics (benchmark);
  KlPhase phase = kl_benchmark_get_start (benchmark);
  double t = 0, dt = benchmark->g > 0 ? get_flight_time (benchmark) / 8 : -benchmark->x0 / benchmark->v0;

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
kl_benchmark_get_time_scale (const KlBenchmark *benchmark)
{
  switch (benchmark->kind)
    {
    case KL_BENCHMARK_SPRING:
      return 2 * G_PI * sqrt (benchmark->m / benchmark->k);
    case KL_BENCHMARK_PENDULUM:
    case KL_BENCHMARK_ORBIT:
      {
        double radius = benchmark->kind == KL_BENCHMARK_ORBIT ? benchmark->x0 : benchmark->length;

        return 2 * G_PI * radius / MAX (sqrt (benchmark->g * radius), fabs (benchmark->v0));
      }
    case KL_BENCHMARK_BOUNCE:
      return get_flight_time (benchmark) > 0 ? get_flight_time (benchmark) : INFINITY;
    default:
      return kl_benchmark_find_end (benchmark);
    }
}

gboolean
kl_benchmark_check (const KlBenchmark *benchmark, GError **error)
{
  KlBenchmarkKind kind = benchmark->kind;

  if (kind == KL_BENCHMARK_TABLE && benchmark->n_accelerations < 2)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The table needs at least two accelerations, such as “1 2 5 10”."));
  if (kind == KL_BENCHMARK_BOUNCE && benchmark->x0 < 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The ball cannot start below the ground: x0 is negative."));
  if (kind == KL_BENCHMARK_BOUNCE && benchmark->restitution > 1)
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("The restitution must be between 0 and 1: a ball cannot rebound faster than it lands."));
  if (kind == KL_BENCHMARK_ORBIT && !(benchmark->x0 > 0))
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("An orbit starts at the distance x0 from the centre, which must be greater than zero."));
  if (kind == KL_BENCHMARK_ORBIT && benchmark->v0 == 0 && benchmark->g > 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("With no start velocity v0, the satellite falls straight into the centre."));
  if (kind == KL_BENCHMARK_SHELL && !(benchmark->v0 > 0 && benchmark->angle > 0 && benchmark->angle < G_PI))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A shell must be fired upward: v0 and the angle must be greater than zero."));
  return TRUE;
}
