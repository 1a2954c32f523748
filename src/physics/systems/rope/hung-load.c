#include "physics/systems/rope/hung-load.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

#define DURATION 3

static const KlColumn columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "T1", N_ ("Left tension"), KL_KIND_FORCE },
  { "T2", N_ ("Right tension"), KL_KIND_FORCE },
};

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlHungLoad *load = model;

  row[1] = load->tensions[0];
  row[2] = load->tensions[1];
}

/* Each tension is one newton to begin with. */
static double
look_up (const char *name, gconstpointer data)
{
  const KlHungLoad *load = data;

  if (g_str_has_prefix (name, "angle"))
    return load->angles[g_str_equal (name, "angle2")];
  return g_str_equal (name, "m") ? load->m : g_str_equal (name, "g") ? load->g : 1;
}

static KlBodyForces
list_forces (const KlAssembly *assembly)
{
  const KlAssemblyState state = { 0 };
  KlNetForces forces = kl_assembly_get_forces (assembly, &state);

  return kl_assembly_list_forces (assembly, &state, &forces, 0);
}

/* Across one rope, only the other can balance the weight. Two upright ropes share it equally. */
static double
find_tension (const KlBodyForce *weight, const KlBodyForce *own, const KlBodyForce *other)
{
  double between = sin (other->direction - own->direction),
         across = sin (weight->direction - other->direction);

  if (fabs (between) < 1e-12 && cos (other->direction - own->direction) > 0)
    return weight->size / 2;
  return fabs (across) < 1e-12 ? 0 : weight->size * across / between;
}

gboolean
kl_hung_load_motion_init (KlMotion *motion, const KlSetup *setup, KlHungLoad load, GError **error)
{
  if (load.m * load.g == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The load must have a weight."));
  if (load.angles[0] + load.angles[1] < 1e-9)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("Two level ropes cannot carry a weight, however tight they are."));

  KlAssembly assembly = kl_assembly_new (setup, look_up, &load);
  KlBodyForces trial = list_forces (&assembly);
  for (int i = 0; i < 2; i++)
    assembly.forces[i].size = load.tensions[i] =
        find_tension (&trial.forces[0], &trial.forces[1 + i], &trial.forces[2 - i]);
  load.forces = list_forces (&assembly);
  *motion = (KlMotion){ .columns = columns,
                        .n_columns = G_N_ELEMENTS (columns),
                        .state_size = 1,
                        .step = kl_motion_choose_step (DURATION),
                        .end = DURATION,
                        .ends = TRUE,
                        .measure = measure,
                        .model = g_memdup2 (&load, sizeof load),
                        .free_model = g_free };
  return TRUE;
}
