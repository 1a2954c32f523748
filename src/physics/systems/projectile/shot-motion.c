#include "physics/systems/projectile/shot-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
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
