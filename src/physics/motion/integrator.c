#include "physics/motion/integrator.h"

#include <glib/gi18n-lib.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_linalg.h>
#include <gsl/gsl_odeiv2.h>
#include <math.h>

#include "physics/error.h"
#include "physics/numerics.h"

#define N KL_MAX_COORDINATES

gboolean
kl_phase_is_finite (const KlPhase *phase)
{
  for (int i = 0; i < N; i++)
    if (!isfinite (phase->x[i]) || !isfinite (phase->v[i]))
      return FALSE;
  return TRUE;
}

/* The rate of change of the whole phase: x′ = v and v′ = a. */
static KlPhase
get_rate (const KlDynamics *dynamics, double t, const KlPhase *phase)
{
  KlPhase rate = { 0 };

  memcpy (rate.x, phase->v, dynamics->n_coordinates * sizeof (double));
  dynamics->acceleration (dynamics->model, t, phase->x, phase->v, rate.v);
  return rate;
}

static KlPhase
move (KlPhase phase, const KlPhase *rate, double dt)
{
  for (int i = 0; i < N; i++)
    {
      phase.x[i] += rate->x[i] * dt;
      phase.v[i] += rate->v[i] * dt;
    }
  return phase;
}

static void
step_forward_euler (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  KlPhase rate = get_rate (dynamics, t, phase);

  *phase = move (*phase, &rate, dt);
}

/* The velocity first, then the position with the new velocity. */
static void
step_semi_implicit_euler (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  KlPhase rate = get_rate (dynamics, t, phase);

  for (int i = 0; i < dynamics->n_coordinates; i++)
    {
      phase->v[i] += rate.v[i] * dt;
      phase->x[i] += phase->v[i] * dt;
    }
}

/* By how much a guess at the new velocity misses v + a(t + dt, x + guess·dt, guess)·dt. */
static void
get_implicit_miss (const KlDynamics *dynamics, double t, double dt, const KlPhase *start, const double *guess,
                   double *miss)
{
  double x[N] = { 0 }, a[N] = { 0 };

  for (int i = 0; i < dynamics->n_coordinates; i++)
    x[i] = start->x[i] + guess[i] * dt;
  dynamics->acceleration (dynamics->model, t + dt, x, guess, a);
  for (int i = 0; i < dynamics->n_coordinates; i++)
    miss[i] = guess[i] - start->v[i] - a[i] * dt;
}

/* One round of Newton's method. Returns the size of the correction relative to the state. */
static double
improve_guess (const KlDynamics *dynamics, double t, double dt, const KlPhase *start, double *guess)
{
  int n = dynamics->n_coordinates, sign;
  double miss[N] = { 0 }, nudged[N] = { 0 }, slopes[N * N], scale = 1e-300, change = 0;
  size_t order[N];

  get_implicit_miss (dynamics, t, dt, start, guess, miss);
  for (int i = 0; i < n; i++)
    scale += fabs (guess[i]) + fabs (start->v[i]) + fabs (miss[i]) + 1e-3 * fabs (start->x[i]) / dt;
  for (int j = 0; j < n; j++)
    {
      double kept = guess[j];

      guess[j] += 1e-8 * scale;
      get_implicit_miss (dynamics, t, dt, start, guess, nudged);
      for (int i = 0; i < n; i++)
        slopes[i * n + j] = (nudged[i] - miss[i]) / (guess[j] - kept);
      guess[j] = kept;
    }

  /* A guess that misses by far more than the state's own size has too steep a slope to show how far off it
   * is. */
  gboolean is_wild = n == 1 && fabs (miss[0]) > 0.999 * scale;
  gsl_matrix_view matrix = gsl_matrix_view_array (slopes, n, n);
  gsl_vector_view correction = gsl_vector_view_array (miss, n);
  gsl_permutation permutation = { n, order };
  if (gsl_linalg_LU_decomp (&matrix.matrix, &permutation, &sign) != GSL_SUCCESS
      || gsl_linalg_LU_svx (&matrix.matrix, &permutation, &correction.vector) != GSL_SUCCESS)
    return NAN;

  for (int i = 0; i < n; i++)
    {
      guess[i] -= miss[i];
      change += fabs (miss[i]);
    }
  return is_wild ? MAX (change / scale, 1e-8) : change / scale;
}

typedef struct
{
  const KlDynamics *dynamics;
  double t, dt;
  const KlPhase *start;
} ImplicitStep;

static double
get_only_miss (double velocity, gpointer data)
{
  const ImplicitStep *step = data;
  double guess[N] = { velocity }, miss[N] = { 0 };

  get_implicit_miss (step->dynamics, step->t, step->dt, step->start, guess, miss);
  return miss[0];
}

/* Where Newton's method is lost on a line, this looks ever further to both sides of the old velocity for a
 * change of sign. NAN where there is none but at jumps and poles. */
static double
search_for_velocity (ImplicitStep step)
{
  double old = step.start->v[0], at_old = get_only_miss (old, &step);
  double size = fabs (old) + fabs (step.start->x[0]) / step.dt;
  double inner[] = { old, old }, inner_miss[] = { at_old, at_old };

  for (int doublings = -30; doublings < 30; doublings++)
    for (int side = 0; side < 2; side++)
      {
        double outer = old + ldexp (size > 0 ? size : 1, doublings) * (side == 0 ? 1 : -1);
        double miss = get_only_miss (outer, &step);

        if (miss * inner_miss[side] <= 0)
          {
            double zero =
                kl_find_zero (get_only_miss, &step, MIN (inner[side], outer), MAX (inner[side], outer));

            if (fabs (get_only_miss (zero, &step)) <= 1e-6 * MAX (fabs (miss), fabs (inner_miss[side])))
              return zero;
          }
        inner[side] = outer;
        inner_miss[side] = miss;
      }
  return NAN;
}

/* The acceleration is taken at the new time and the new state, so each step solves an equation. */
static void
step_backward_euler (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  double guess[N], change = dt > 0 ? 1 : 0;

  memcpy (guess, phase->v, sizeof guess);
  for (int round = 0; round < 60 && change > 1e-13; round++)
    change = improve_guess (dynamics, t, dt, phase, guess);
  for (int i = 0; i < dynamics->n_coordinates; i++)
    {
      phase->v[i] = change <= 1e-9 ? guess[i]
                    : dynamics->n_coordinates == 1
                        ? search_for_velocity ((ImplicitStep){ dynamics, t, dt, phase })
                        : NAN;
      phase->x[i] += phase->v[i] * dt;
    }
}

/* The trapezoid rule, with the far end predicted by forward Euler. */
static void
step_heun (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  KlPhase first = get_rate (dynamics, t, phase);
  KlPhase predicted = move (*phase, &first, dt);
  KlPhase second = get_rate (dynamics, t + dt, &predicted);

  *phase = move (move (*phase, &first, dt / 2), &second, dt / 2);
}

/* Drag is taken at a predicted new velocity. At the old one the method would drop to first order. */
static void
step_velocity_verlet (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  KlPhase first = get_rate (dynamics, t, phase);
  KlPhase predicted = move (*phase, &first, dt);

  for (int i = 0; i < dynamics->n_coordinates; i++)
    phase->x[i] = predicted.x[i] += first.v[i] * dt * dt / 2;

  KlPhase second = get_rate (dynamics, t + dt, &predicted);
  for (int i = 0; i < dynamics->n_coordinates; i++)
    phase->v[i] += (first.v[i] + second.v[i]) * dt / 2;
}

static void
step_rk4 (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  static const double reach[] = { 0, 0.5, 0.5, 1 }, weight[] = { 1, 2, 2, 1 };
  KlPhase rate = { 0 }, total = { 0 };

  for (int stage = 0; stage < 4; stage++)
    {
      KlPhase probe = move (*phase, &rate, reach[stage] * dt);

      rate = get_rate (dynamics, t + reach[stage] * dt, &probe);
      total = move (total, &rate, weight[stage]);
    }
  *phase = move (*phase, &total, dt / 6);
}

static int
get_flat_rate (double t, const double *flat, double *flat_rate, void *dynamics)
{
  KlPhase phase;

  memcpy (&phase, flat, sizeof phase);
  KlPhase rate = get_rate (dynamics, t, &phase);
  memcpy (flat_rate, &rate, sizeof rate);
  return kl_phase_is_finite (&rate) ? GSL_SUCCESS : GSL_EDOM;
}

static void
step_reference (const KlDynamics *dynamics, double t, double dt, KlPhase *phase)
{
  if (dynamics->exact != NULL)
    {
      dynamics->exact (dynamics->model, t, dt, phase);
      return;
    }
  if (t + dt == t)
    return;

  double flat[2 * N];
  gsl_odeiv2_system system = { get_flat_rate, NULL, G_N_ELEMENTS (flat), (void *) dynamics };

  gsl_odeiv2_driver *driver =
      gsl_odeiv2_driver_alloc_y_new (&system, gsl_odeiv2_step_rk8pd, dt, 1e-14, 1e-13);
  gsl_odeiv2_driver_set_nmax (driver, 100000);
  memcpy (flat, phase, sizeof flat);
  if (gsl_odeiv2_driver_apply (driver, &t, t + dt, flat) != GSL_SUCCESS)
    flat[0] = NAN;
  memcpy (phase, flat, sizeof flat);
  gsl_odeiv2_driver_free (driver);
}

static const KlIntegrator integrators[KL_N_METHODS] = {
  [KL_METHOD_FORWARD_EULER] = { "forward-euler", N_ ("Forward Euler"), 1, step_forward_euler },
  [KL_METHOD_SEMI_IMPLICIT_EULER] = { "semi-implicit-euler", N_ ("Semi-implicit Euler"), 1,
                                      step_semi_implicit_euler },
  [KL_METHOD_BACKWARD_EULER] = { "backward-euler", N_ ("Backward Euler"), 1, step_backward_euler },
  [KL_METHOD_HEUN] = { "heun", N_ ("Heun"), 2, step_heun },
  [KL_METHOD_VELOCITY_VERLET] = { "velocity-verlet", N_ ("Velocity Verlet"), 2, step_velocity_verlet },
  [KL_METHOD_RK4] = { "rk4", N_ ("RK4"), 4, step_rk4 },
  [KL_METHOD_REFERENCE] = { "reference", N_ ("Exact"), 0, step_reference },
};

const KlIntegrator *
kl_method_get_integrator (KlMethod method)
{
  return &integrators[method];
}

gboolean
kl_method_parse (const char *name, KlMethod *method, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (KlMethod candidate = 0; candidate < KL_N_METHODS; candidate++)
    {
      if (g_ascii_strcasecmp (name, integrators[candidate].name) == 0)
        {
          *method = candidate;
          return TRUE;
        }
      g_string_append_printf (names, "%s%s", candidate > 0 ? ", " : "", integrators[candidate].name);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), name, names->str);
}
