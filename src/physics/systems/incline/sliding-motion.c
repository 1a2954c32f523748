/* A slide as a table of columns. Heights count from the foot of the track, and for a mass beyond a pulley
 * from its lowest place; on a track with no ends, both count from the start. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"
#include "physics/systems/incline/sliding.h"

#define SHARED_COLUMNS                                                                                       \
  { "t", N_ ("Time"), KL_KIND_TIME }, { "x", N_ ("Displacement"), KL_KIND_LENGTH },                          \
      { "v", N_ ("Velocity"), KL_KIND_SPEED }, { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION },           \
      { "N", N_ ("Normal force"), KL_KIND_FORCE }, { "f", N_ ("Friction"), KL_KIND_FORCE },                  \
      { "angle", N_ ("Slope angle"), KL_KIND_ANGLE }, { "F", N_ ("Applied force"), KL_KIND_FORCE },          \
      { "F_net", N_ ("Net force"), KL_KIND_FORCE }, { "kinetic", N_ ("Kinetic energy"), KL_KIND_ENERGY },    \
      { "potential", N_ ("Potential energy"), KL_KIND_ENERGY },                                              \
      { "energy", N_ ("Mechanical energy"), KL_KIND_ENERGY },                                                \
      { "lost", N_ ("Lost to friction"), KL_KIND_ENERGY }, { "work", N_ ("Work put in"), KL_KIND_ENERGY },   \
      { "total", N_ ("Total energy"), KL_KIND_ENERGY },                                                      \
  {                                                                                                          \
    "f_size", NULL, KL_KIND_FORCE                                                                            \
  }

static const KlColumn with_string[] = { SHARED_COLUMNS, { "tension", N_ ("Tension"), KL_KIND_FORCE } };
static const KlColumn with_joints[] = { SHARED_COLUMNS,
                                        { "T1", N_ ("Between m₁ and m₂"), KL_KIND_FORCE },
                                        { "T2", N_ ("Between m₂ and m₃"), KL_KIND_FORCE } };
static const KlColumn with_spring[] = { SHARED_COLUMNS, { "elastic", N_ ("Stored energy"), KL_KIND_ENERGY } };
static const KlColumn with_upper[] = { SHARED_COLUMNS,
                                       { "x1", N_ ("Displacement of m₁"), KL_KIND_LENGTH },
                                       { "v1", N_ ("Velocity of m₁"), KL_KIND_SPEED },
                                       { "a1", N_ ("Acceleration of m₁"), KL_KIND_ACCELERATION } };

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
  if (!isfinite (state->at.x[0] + state->v[0]))
    return KL_MOTION_DIVERGED;
  return state->ending == KL_SLIDING_GOES_ON ? KL_MOTION_GOES_ON : KL_MOTION_ENDED;
}

static double
get_elastic (const KlAssembly *assembly, const KlNetForces *forces)
{
  return assembly->forces[0].kind == KL_FORCE_SPRING
             ? forces->sizes[0] * forces->sizes[0] / (2 * assembly->forces[0].size)
             : 0;
}

static void
measure_energies (const KlSliding *sliding, const KlSlidingState *state, const KlAssembly *assembly,
                  const KlNetForces *forces, double *row)
{
  KlSlideRange track = sliding->tracks[0];
  double x = state->at.x[0];

  row[KL_SLIDING_KINETIC] = row[KL_SLIDING_POTENTIAL] = 0;
  for (int i = 0; i < assembly->setup->n_bodies; i++)
    {
      const KlAssemblyBody *body = &assembly->bodies[i];
      double v = state->v[0] + (body->group > 0 ? state->v[body->group] : 0);
      double climbed = assembly->setup->bodies[i].descends ? (isfinite (track.top) ? track.top : 0) - x
                                                           : x - (isfinite (track.foot) ? track.foot : 0);

      row[KL_SLIDING_KINETIC] += body->m * v * v / 2;
      row[KL_SLIDING_POTENTIAL] += body->m * assembly->g * sin (body->slope) * climbed;
    }
  row[KL_SLIDING_ENERGY] =
      row[KL_SLIDING_KINETIC] + row[KL_SLIDING_POTENTIAL] + get_elastic (assembly, forces);
  row[KL_SLIDING_LOST] = state->lost;
  row[KL_SLIDING_WORK] = state->work;
  row[KL_SLIDING_TOTAL] = row[KL_SLIDING_ENERGY] + state->lost;
}

static void
measure_further (const KlSlidingState *state, const KlAssembly *assembly, const KlNetForces *forces,
                 double *row)
{
  const KlSetup *setup = assembly->setup;
  int column = KL_SLIDING_TENSION;

  for (int i = 0; i < setup->n_forces; i++)
    if (setup->forces[i].by != KL_OUTSIDE && assembly->bodies[setup->forces[i].by].m > 0)
      row[column++] = fmax (forces->sizes[i], 0);
  if (assembly->forces[0].kind == KL_FORCE_SPRING)
    row[KL_SLIDING_ELASTIC] = get_elastic (assembly, forces);
  if (assembly->n_groups > 1)
    {
      row[KL_SLIDING_UPPER_X] = state->at.x[0] + state->at.x[1];
      row[KL_SLIDING_UPPER_V] = state->v[0] + state->v[1];
      row[KL_SLIDING_UPPER_A] = forces->groups[1].a;
    }
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const KlSlidingState *state = data;
  KlAssembly assembly = kl_sliding_get_assembly (model, state, state->t);
  KlNetForces forces = kl_assembly_get_forces (&assembly, &state->at);
  const KlSetup *setup = assembly.setup;

  row[KL_SLIDING_X] = state->at.x[0];
  row[KL_SLIDING_V] = state->v[0];
  row[KL_SLIDING_A] = forces.groups[0].a;
  row[KL_SLIDING_ANGLE] = assembly.bodies[0].slope;
  row[KL_SLIDING_F] = forces.sizes[0] * (setup->forces[0].by == KL_OUTSIDE) + 0;
  row[KL_SLIDING_NET] = assembly.bodies[0].m * forces.groups[0].a;
  row[KL_SLIDING_NORMAL] = row[KL_SLIDING_FRICTION] = 0;
  for (int i = 0; i < setup->n_surfaces; i++)
    if (g_str_equal (setup->surfaces[i].normal, setup->surfaces[0].normal))
      {
        row[KL_SLIDING_NORMAL] += fmax (forces.normals[i], 0);
        row[KL_SLIDING_FRICTION] += forces.frictions[i];
      }
  row[KL_SLIDING_FRICTION_SIZE] = fabs (row[KL_SLIDING_FRICTION]);
  measure_energies (model, state, &assembly, &forces, row);
  measure_further (state, &assembly, &forces, row);
}

KlMotion
kl_sliding_new_motion (KlSliding *sliding)
{
  const KlAssembly *assembly = &sliding->assembly;
  KlMotion motion = { with_string,      KL_SLIDING_TENSION,  sizeof (KlSlidingState), KL_DEFAULT_STEP,
                      INFINITY,         .start = start,      .advance = advance,      .measure = measure,
                      .model = sliding, .free_model = g_free };

  if (assembly->n_groups > 1)
    {
      motion.columns = with_upper;
      motion.n_columns = G_N_ELEMENTS (with_upper);
    }
  else if (assembly->forces[0].kind == KL_FORCE_SPRING)
    {
      motion.columns = with_spring;
      motion.n_columns = G_N_ELEMENTS (with_spring);
    }
  else
    {
      motion.columns = assembly->setup->n_bodies > 2 ? with_joints : with_string;
      motion.n_columns +=
          (assembly->bodies[1].m > 0) + (assembly->bodies[1].m > 0 && assembly->bodies[2].m > 0);
    }
  return motion;
}
