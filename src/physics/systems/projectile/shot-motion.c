#include "physics/systems/projectile/shot-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/motion/advance.h"
#include "physics/motion/clock.h"
#include "physics/systems/projectile/flight.h"

typedef struct
{
  KlFlight exact;
  KlMethod method;
} Model;

static const KlColumn columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "x", N_ ("Horizontal position"), KL_KIND_LENGTH },
  { "y", N_ ("Height"), KL_KIND_LENGTH },
  { "vx", N_ ("Horizontal velocity"), KL_KIND_SPEED },
  { "vy", N_ ("Vertical velocity"), KL_KIND_SPEED },
  { "energy", N_ ("Energy"), KL_KIND_ENERGY },
  { "lost", N_ ("Lost to the air"), KL_KIND_ENERGY },
};

/* Drag can only lower the speed through the air, so a step that leaves it far above what the steady forces
 * could give is unstable. Left alone, it would hurl the shot into the ground and pass for a landing. */
static gboolean
is_unstable (const KlShot *shot, const KlPhase *phase, double t)
{
  KlShotPoint launch = kl_shot_get_launch (shot);
  double most = hypot (launch.vx - shot->wind, launch.vy) + hypot (shot->ax, shot->g) * t;

  return !kl_phase_is_finite (phase) || hypot (phase->v[0] - shot->wind, phase->v[1]) > 2 * most;
}

KlProgress
kl_shot_take_step (const KlShot *shot, KlMethod method, double step, KlShotPoint *point)
{
  KlDynamics dynamics = kl_shot_get_dynamics (shot);
  KlPhase start = { { point->x, point->y }, { point->vx, point->vy } }, phase = start;
  KlAdvance advance = { step, KL_NO_EVENT };

  kl_method_get_integrator (method)->step (&dynamics, point->t, step, &phase);
  if (is_unstable (shot, &phase, point->t + step))
    return KL_MOTION_DIVERGED;
  if (phase.x[1] <= shot->ground)
    {
      phase = start;
      advance = kl_advance (&dynamics, method, point->t, step, &phase);
    }

  KlShotPoint next = { point->t + advance.elapsed, phase.x[0], MAX (phase.x[1], shot->ground), phase.v[0],
                       phase.v[1] };
  next.lost =
      point->lost
      + (kl_shot_get_rate (shot, point).lost + kl_shot_get_rate (shot, &next).lost) * advance.elapsed / 2;
  *point = next;
  return advance.event == KL_NO_EVENT ? KL_MOTION_GOES_ON : KL_MOTION_ENDED;
}

static void
start (gconstpointer model, gpointer state)
{
  *(KlShotPoint *) state = kl_shot_get_launch (&((const Model *) model)->exact.shot);
}

static KlProgress
advance (gconstpointer data, gpointer state, double t, double *dt)
{
  const Model *model = data;
  KlShotPoint *point = state;

  if (model->method == KL_METHOD_REFERENCE)
    return KL_MOTION_GOES_ON;

  point->t = t;
  KlProgress progress = kl_shot_take_step (&model->exact.shot, model->method, *dt, point);
  if (progress == KL_MOTION_ENDED)
    *dt = point->t - t;
  return progress;
}

static void
measure (gconstpointer data, gconstpointer state, double t, double *row)
{
  const Model *model = data;
  const KlShot *shot = &model->exact.shot;
  KlShotPoint at = model->method == KL_METHOD_REFERENCE ? kl_flight_get_point (&model->exact, t)
                                                        : *(const KlShotPoint *) state;
  double energy = (at.vx * at.vx + at.vy * at.vy) / 2 + shot->g * at.y;
  const double values[G_N_ELEMENTS (columns)] = {
    t, at.x, at.y, at.vx, at.vy, shot->m * energy, shot->m * at.lost
  };

  memcpy (row, values, sizeof values);
}

static void
free_model (gpointer model)
{
  kl_flight_clear (&((Model *) model)->exact);
  g_free (model);
}

gboolean
kl_shot_motion_init (KlMotion *motion, const KlShot *shot, KlMethod method, GError **error)
{
  Model *model = g_new (Model, 1);
  const KlFlight *exact = &model->exact;

  model->method = method;
  kl_flight_init (&model->exact, shot, KL_FLIGHT_FINE);
  if (exact->ending == KL_FLIGHT_TOO_LONG)
    {
      free_model (model);
      return kl_fail (error, KL_ERROR_RANGE, _ ("This is too large or too small to simulate."));
    }

  gboolean lands = exact->ending == KL_FLIGHT_LANDS;
  *motion =
      (KlMotion){ columns,
                  G_N_ELEMENTS (columns),
                  sizeof (KlShotPoint),
                  KL_DEFAULT_STEP,
                  lands && (method == KL_METHOD_REFERENCE || exact->end.t == 0) ? exact->end.t : INFINITY,
                  lands,
                  .start = start,
                  .advance = advance,
                  .measure = measure,
                  .model = model,
                  .free_model = free_model };
  return TRUE;
}
