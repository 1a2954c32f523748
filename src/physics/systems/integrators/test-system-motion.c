#include "physics/systems/integrators/test-system-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/motion/clock.h"

typedef struct
{
  KlBenchmark benchmark;
  KlDynamics dynamics;
  KlScheme scheme;
} Model;

/* The last is for a pendulum only. */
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
  *(KlRunner *) state = kl_runner_start (&((const Model *) model)->benchmark);
}

static KlProgress
advance (gconstpointer model, gpointer state, double t, double *dt)
{
  const Model *self = model;
  KlRunner *runner = state;

  *dt = kl_runner_step (runner, &self->benchmark, &self->dynamics, self->scheme, t, *dt);
  return runner->status == KL_RUNNER_DIVERGED ? KL_MOTION_DIVERGED
         : runner->status == KL_RUNNER_LANDED ? KL_MOTION_ENDED
                                              : KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlBenchmark *benchmark = &((const Model *) model)->benchmark;
  const KlRunner *runner = state;
  int n_axes = kl_benchmark_count_axes (benchmark), column = 1;

  for (int i = 0; i < n_axes; i++)
    row[column++] = runner->phase.x[i];
  for (int i = 0; i < n_axes; i++)
    row[column++] = runner->phase.v[i];
  row[column++] = kl_benchmark_get_kinetic (benchmark, &runner->phase)
                  + kl_benchmark_get_potential (benchmark, &runner->phase);
  row[column++] = runner->lost;
  if (benchmark->kind == KL_BENCHMARK_PENDULUM)
    row[column] = runner->phase.x[0] / benchmark->length;
}

KlMotion
kl_benchmark_motion_new (const KlBenchmark *benchmark, KlScheme scheme)
{
  Model *model = g_new (Model, 1);
  gboolean is_plane = kl_benchmark_count_axes (benchmark) == 2,
           is_table = benchmark->kind == KL_BENCHMARK_TABLE;

  model->benchmark = *benchmark;
  model->dynamics = kl_benchmark_get_dynamics (&model->benchmark);
  model->scheme = scheme;
  return (KlMotion){
    .columns = is_plane ? plane_columns : line_columns,
    .n_columns = is_plane ? (int) G_N_ELEMENTS (plane_columns)
                          : (int) G_N_ELEMENTS (line_columns) - (benchmark->kind != KL_BENCHMARK_PENDULUM),
    .state_size = sizeof (KlRunner),
    .step = KL_DEFAULT_STEP,
    .end = is_table ? kl_benchmark_find_end (benchmark) : INFINITY,
    .ends = is_table || (benchmark->has_ground && kl_benchmark_lands (benchmark)),
    .start = start,
    .advance = advance,
    .measure = measure,
    .model = model,
    .free_model = g_free,
  };
}
