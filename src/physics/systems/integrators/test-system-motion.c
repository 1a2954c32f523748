#include "physics/systems/integrators/test-system-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"

/* Nobody waits on a frame here, so the reference may work this many times harder than in the window. */
#define PATIENCE 20

typedef struct
{
  KlTestSystem system;
  KlDynamics dynamics;
  KlScheme scheme;
} Model;

/* The last is for a pendulum only, and a typed acceleration has only the first three. */
static const KlColumn line_columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "x", N_ ("Position"), KL_KIND_LENGTH },
  { "v", N_ ("Velocity"), KL_KIND_SPEED },
  { "energy", N_ ("Energy"), KL_KIND_ENERGY },
  { "lost", N_ ("Energy lost"), KL_KIND_ENERGY },
  { "angle", N_ ("Angle"), KL_KIND_ANGLE },
};

static const KlColumn plane_columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "x", N_ ("Horizontal position"), KL_KIND_LENGTH },
  { "y", N_ ("Vertical position"), KL_KIND_LENGTH },
  { "vx", N_ ("Horizontal velocity"), KL_KIND_SPEED },
  { "vy", N_ ("Vertical velocity"), KL_KIND_SPEED },
  { "energy", N_ ("Energy"), KL_KIND_ENERGY },
  { "lost", N_ ("Energy lost"), KL_KIND_ENERGY },
};

static void
start (gconstpointer model, gpointer state)
{
  KlStepper *stepper = state;

  *stepper = kl_stepper_start (&((const Model *) model)->system);
  stepper->reference.effort_left *= PATIENCE;
  stepper->reference.effort_a_step *= PATIENCE;
}

static KlProgress
advance (gconstpointer model, gpointer state, double t, double *dt)
{
  const Model *self = model;
  KlStepper *stepper = state;

  *dt = kl_stepper_step (stepper, &self->system, &self->dynamics, self->scheme, t, *dt);
  return stepper->status == KL_STEPPER_DIVERGED ? KL_MOTION_DIVERGED
         : stepper->status == KL_STEPPER_LANDED ? KL_MOTION_ENDED
                                                : KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlTestSystem *system = &((const Model *) model)->system;
  const KlStepper *stepper = state;
  int n_axes = kl_test_system_count_axes (system), column = 1;

  for (int i = 0; i < n_axes; i++)
    row[column++] = stepper->phase.x[i];
  for (int i = 0; i < n_axes; i++)
    row[column++] = stepper->phase.v[i];
  if (system->kind == KL_TEST_SYSTEM_CUSTOM)
    return;
  row[column++] = kl_test_system_get_kinetic (system, &stepper->phase)
                  + kl_test_system_get_potential (system, &stepper->phase);
  row[column++] = stepper->lost;
  if (system->kind == KL_TEST_SYSTEM_PENDULUM)
    row[column] = stepper->phase.x[0] / system->length;
}

static char *
dup_cause (gconstpointer model, gconstpointer state)
{
  const KlStepper *stepper = state;

  if (stepper->stop == KL_STOP_NONE)
    return NULL;

  g_autofree char *when =
      kl_kind_format_short (KL_KIND_TIME, stepper->stopped_at, (KlNotation){ KL_UNITS_SI, 6 });
  /* Translators: a time, then a sentence that gives the cause. */
  return g_strdup_printf (_ ("The run stopped at %s. %s"), when, kl_stop_describe (stepper->stop));
}

static int
count_columns (const KlTestSystem *system)
{
  if (kl_test_system_count_axes (system) == 2)
    return G_N_ELEMENTS (plane_columns);
  return system->kind == KL_TEST_SYSTEM_CUSTOM
             ? 3
             : (int) G_N_ELEMENTS (line_columns) - (system->kind != KL_TEST_SYSTEM_PENDULUM);
}

KlMotion
kl_test_system_motion_new (const KlTestSystem *system, KlScheme scheme)
{
  Model *model = g_new (Model, 1);
  gboolean is_plane = kl_test_system_count_axes (system) == 2,
           is_table = system->kind == KL_TEST_SYSTEM_TABLE;

  model->system = *system;
  model->dynamics = kl_test_system_get_dynamics (&model->system);
  model->scheme = scheme;
  return (KlMotion){
    .columns = is_plane ? plane_columns : line_columns,
    .n_columns = count_columns (system),
    .state_size = sizeof (KlStepper),
    .step = KL_DEFAULT_STEP,
    .end = is_table ? kl_test_system_find_end (system) : INFINITY,
    .ends = is_table || (system->has_ground && kl_test_system_lands (system)),
    .start = start,
    .advance = advance,
    .measure = measure,
    .dup_cause = dup_cause,
    .model = model,
    .free_model = g_free,
  };
}
