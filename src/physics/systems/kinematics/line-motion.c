#include "physics/systems/kinematics/line-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"

static const KlColumn columns[] = {
  [KL_LINE_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  [KL_LINE_X] = { "x", N_ ("Position"), KL_KIND_LENGTH },
  [KL_LINE_V] = { "v", N_ ("Velocity"), KL_KIND_SPEED },
  [KL_LINE_A] = { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION },
};

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  out[0] = ((const KlLineMotion *) model)->a;
}

static void
move_exactly (gconstpointer model, double t, double dt, KlPhase *phase)
{
  const KlLineMotion *line = model;

  t += dt;
  *phase = (KlPhase){ { line->x0 + line->v0 * t + line->a * t * t / 2 }, { line->v0 + line->a * t } };
}

static void
start (gconstpointer model, gpointer state)
{
  move_exactly (model, 0, 0, state);
}

static KlProgress
advance (gconstpointer model, gpointer state, double t, double *dt)
{
  kl_method_get_integrator (((const KlLineMotion *) model)->method)
      ->step (&(KlDynamics){ 1, accelerate, .exact = move_exactly, .model = model }, t, *dt, state);
  return KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlPhase *phase = state;

  row[KL_LINE_X] = phase->x[0];
  row[KL_LINE_V] = phase->v[0];
  row[KL_LINE_A] = ((const KlLineMotion *) model)->a;
}

KlMotion
kl_line_motion_new (const KlLineMotion *definition)
{
  return (KlMotion){ columns,
                     G_N_ELEMENTS (columns),
                     sizeof (KlPhase),
                     KL_DEFAULT_STEP,
                     INFINITY,
                     .start = start,
                     .advance = advance,
                     .measure = measure,
                     .model = g_memdup2 (definition, sizeof *definition),
                     .free_model = g_free };
}
