/* A slide as a table of columns. Heights count from the foot of the track, and for the hanging mass from its
 * lowest place; on a track with no ends, both count from the start. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"
#include "physics/systems/incline/sliding.h"

static const KlColumn columns[] = {
  [KL_SLIDE_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  [KL_SLIDE_X] = { "x", N_ ("Displacement"), KL_KIND_LENGTH },
  [KL_SLIDE_V] = { "v", N_ ("Velocity"), KL_KIND_SPEED },
  [KL_SLIDE_A] = { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION },
  [KL_SLIDE_NORMAL] = { "N", N_ ("Normal force"), KL_KIND_FORCE },
  [KL_SLIDE_FRICTION] = { "f", N_ ("Friction"), KL_KIND_FORCE },
  [KL_SLIDE_ANGLE] = { "angle", N_ ("Slope angle"), KL_KIND_ANGLE },
  [KL_SLIDE_F] = { "F", N_ ("Applied force"), KL_KIND_FORCE },
  [KL_SLIDE_NET] = { "F_net", N_ ("Net force"), KL_KIND_FORCE },
  [KL_SLIDE_KINETIC] = { "kinetic", N_ ("Kinetic energy"), KL_KIND_ENERGY },
  [KL_SLIDE_POTENTIAL] = { "potential", N_ ("Potential energy"), KL_KIND_ENERGY },
  [KL_SLIDE_ENERGY] = { "energy", N_ ("Mechanical energy"), KL_KIND_ENERGY },
  [KL_SLIDE_LOST] = { "lost", N_ ("Lost to friction"), KL_KIND_ENERGY },
  [KL_SLIDE_WORK] = { "work", N_ ("Work put in"), KL_KIND_ENERGY },
  [KL_SLIDE_TOTAL] = { "total", N_ ("Total energy"), KL_KIND_ENERGY },
  [KL_SLIDE_FRICTION_SIZE] = { "f_size", NULL, KL_KIND_FORCE },
  [KL_SLIDE_TENSION] = { "tension", N_ ("Tension"), KL_KIND_FORCE },
};

static void
start (gconstpointer model, gpointer state)
{
  *(KlSlideState *) state = kl_slide_start (model);
}

static KlProgress
advance (gconstpointer model, gpointer data, double t, double *dt)
{
  KlSlideState *state = data;

  state->t = t;
  *dt = kl_slide_advance (model, state, *dt);
  if (!isfinite (state->x + state->v))
    return KL_MOTION_DIVERGED;
  return state->ending == KL_SLIDE_GOES_ON ? KL_MOTION_GOES_ON : KL_MOTION_ENDED;
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const KlSlide *slide = model;
  const KlSlideState *state = data;
  KlBlock block = kl_slide_get_block (slide, state);
  KlBlockForces forces = kl_block_get_forces (&block, state->mode);

  row[KL_SLIDE_X] = state->x;
  row[KL_SLIDE_V] = state->v;
  row[KL_SLIDE_A] = forces.a;
  row[KL_SLIDE_NORMAL] = fmax (forces.normal, 0);
  row[KL_SLIDE_FRICTION] = forces.friction;
  row[KL_SLIDE_ANGLE] = block.angle;
  row[KL_SLIDE_F] = block.F;
  row[KL_SLIDE_NET] = forces.net;
  row[KL_SLIDE_KINETIC] = (block.m + block.m2) * state->v * state->v / 2;
  row[KL_SLIDE_POTENTIAL] = forces.weight_along * (state->x - (isfinite (slide->foot) ? slide->foot : 0))
                            + block.m2 * block.g * ((isfinite (slide->top) ? slide->top : 0) - state->x);
  row[KL_SLIDE_ENERGY] = row[KL_SLIDE_KINETIC] + row[KL_SLIDE_POTENTIAL];
  row[KL_SLIDE_LOST] = state->lost;
  row[KL_SLIDE_WORK] = state->work;
  row[KL_SLIDE_TOTAL] = row[KL_SLIDE_ENERGY] + state->lost;
  row[KL_SLIDE_FRICTION_SIZE] = fabs (forces.friction);
  if (block.m2 > 0)
    row[KL_SLIDE_TENSION] = fmax (forces.tension, 0);
}

KlMotion
kl_slide_new_motion (KlSlide *slide)
{
  return (KlMotion){ columns,
                     slide->block.m2 > 0 ? KL_SLIDE_TENSION + 1 : KL_SLIDE_TENSION,
                     sizeof (KlSlideState),
                     KL_DEFAULT_STEP,
                     INFINITY,
                     .start = start,
                     .advance = advance,
                     .measure = measure,
                     .model = slide,
                     .free_model = g_free };
}
