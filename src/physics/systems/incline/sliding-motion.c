/* A slide as a table of columns. Heights count from the foot of the track, and for the hanging mass from its
 * lowest place; on a track with no ends, both count from the start. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"
#include "physics/systems/incline/sliding.h"

static const KlColumn columns[] = {
  [KL_SLIDING_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  [KL_SLIDING_X] = { "x", N_ ("Displacement"), KL_KIND_LENGTH },
  [KL_SLIDING_V] = { "v", N_ ("Velocity"), KL_KIND_SPEED },
  [KL_SLIDING_A] = { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION },
  [KL_SLIDING_NORMAL] = { "N", N_ ("Normal force"), KL_KIND_FORCE },
  [KL_SLIDING_FRICTION] = { "f", N_ ("Friction"), KL_KIND_FORCE },
  [KL_SLIDING_ANGLE] = { "angle", N_ ("Slope angle"), KL_KIND_ANGLE },
  [KL_SLIDING_F] = { "F", N_ ("Applied force"), KL_KIND_FORCE },
  [KL_SLIDING_NET] = { "F_net", N_ ("Net force"), KL_KIND_FORCE },
  [KL_SLIDING_KINETIC] = { "kinetic", N_ ("Kinetic energy"), KL_KIND_ENERGY },
  [KL_SLIDING_POTENTIAL] = { "potential", N_ ("Potential energy"), KL_KIND_ENERGY },
  [KL_SLIDING_ENERGY] = { "energy", N_ ("Mechanical energy"), KL_KIND_ENERGY },
  [KL_SLIDING_LOST] = { "lost", N_ ("Lost to friction"), KL_KIND_ENERGY },
  [KL_SLIDING_WORK] = { "work", N_ ("Work put in"), KL_KIND_ENERGY },
  [KL_SLIDING_TOTAL] = { "total", N_ ("Total energy"), KL_KIND_ENERGY },
  [KL_SLIDING_FRICTION_SIZE] = { "f_size", NULL, KL_KIND_FORCE },
  [KL_SLIDING_TENSION] = { "tension", N_ ("Tension"), KL_KIND_FORCE },
};

static void
start (gconstpointer model, gpointer state)
{
  *(KlSlidingState *) state = kl_sliding_start (model);
}

static KlProgress
advance (gconstpointer model, gpointer data, double t, double *dt)
{
  KlSlidingState *state = data;

  state->t = t;
  *dt = kl_sliding_advance (model, state, *dt);
  if (!isfinite (state->x + state->v))
    return KL_MOTION_DIVERGED;
  return state->ending == KL_SLIDING_GOES_ON ? KL_MOTION_GOES_ON : KL_MOTION_ENDED;
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const KlSliding *sliding = model;
  const KlSlidingState *state = data;
  KlBlock block = kl_sliding_get_block (sliding, state);
  KlBlockForces forces = kl_block_get_forces (&block, state->mode);

  row[KL_SLIDING_X] = state->x;
  row[KL_SLIDING_V] = state->v;
  row[KL_SLIDING_A] = forces.a;
  row[KL_SLIDING_NORMAL] = fmax (forces.normal, 0);
  row[KL_SLIDING_FRICTION] = forces.friction;
  row[KL_SLIDING_ANGLE] = block.angle;
  row[KL_SLIDING_F] = block.F;
  row[KL_SLIDING_NET] = forces.net;
  row[KL_SLIDING_KINETIC] = (block.m + block.m2) * state->v * state->v / 2;
  row[KL_SLIDING_POTENTIAL] =
      forces.weight_along * (state->x - (isfinite (sliding->foot) ? sliding->foot : 0))
      + block.m2 * block.g * ((isfinite (sliding->top) ? sliding->top : 0) - state->x);
  row[KL_SLIDING_ENERGY] = row[KL_SLIDING_KINETIC] + row[KL_SLIDING_POTENTIAL];
  row[KL_SLIDING_LOST] = state->lost;
  row[KL_SLIDING_WORK] = state->work;
  row[KL_SLIDING_TOTAL] = row[KL_SLIDING_ENERGY] + state->lost;
  row[KL_SLIDING_FRICTION_SIZE] = fabs (forces.friction);
  if (block.m2 > 0)
    row[KL_SLIDING_TENSION] = fmax (forces.tension, 0);
}

KlMotion
kl_sliding_new_motion (KlSliding *sliding)
{
  return (KlMotion){ columns,
                     sliding->block.m2 > 0 ? KL_SLIDING_TENSION + 1 : KL_SLIDING_TENSION,
                     sizeof (KlSlidingState),
                     KL_DEFAULT_STEP,
                     INFINITY,
                     .start = start,
                     .advance = advance,
                     .measure = measure,
                     .model = sliding,
                     .free_model = g_free };
}
