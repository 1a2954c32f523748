/* Several schemes run on one test system, each recorded whole beside the exact motion. */
#pragma once

#include "physics/systems/integrators/stepper.h"

#define KL_MAX_COMPARED_STEPS 20000

/* The numbers kept of each state. Those of the second axis are zero on a line. */
typedef enum
{
  KL_SAMPLE_T,
  KL_SAMPLE_X,
  KL_SAMPLE_Y,
  KL_SAMPLE_VX,
  KL_SAMPLE_VY,
  KL_SAMPLE_KINETIC,
  KL_SAMPLE_POTENTIAL,
  KL_SAMPLE_ENERGY, /* those two together */
  KL_SAMPLE_LOST,
  KL_SAMPLE_TOTAL,     /* all three, which the exact motion keeps constant */
  KL_SAMPLE_MADE,      /* how far the total has risen since the start */
  KL_SAMPLE_ERROR,     /* the furthest that it has yet been from the exact position */
  KL_SAMPLE_LOG_ERROR, /* its base-10 logarithm; NaN while it is only rounding */
  KL_SAMPLE_BOUNCES,
  KL_SAMPLE_REACH, /* of the exact motion only: its greatest distance from the origin so far */
  KL_N_SAMPLE_FIELDS,
} KlSampleField;

typedef struct
{
  double of[KL_N_SAMPLE_FIELDS];
} KlSample;

typedef struct
{
  KlScheme scheme;
  double step;
  KlSample *samples; /* the start, then one for each step */
  int n_samples;
  KlStepperStatus status; /* at the last sample */
  double diverged_at;     /* the end of the step that was not kept; INFINITY where there was none */
  KlStop stop;            /* where a typed acceleration gave a cause for that */
  double stopped_at;
} KlRun;

typedef struct
{
  KlTestSystem system;
  double duration;                      /* less than was asked for where the exact motion has a stop */
  double time_scale;                    /* as kl_test_system_get_time_scale () */
  gboolean counts_potential_from_start; /* since a typed acceleration gives it no value at the origin */
  KlRun exact;                          /* sampled finely enough to draw */
  double reach; /* the size of the exact motion: its greatest distance from the origin */
  KlRun runs[KL_METHOD_REFERENCE];
  int n_runs;
} KlComparison;

/* Records the exact motion for @duration, or until it lands or stops. Every run's step is to be a multiple of
 * @tick.
 */
KlComparison *kl_comparison_new (const KlTestSystem *system, double duration, double tick, GError **error);
void kl_comparison_free (KlComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlComparison, kl_comparison_free)

/* A run that strays hopelessly far is marked as diverged, and stops there. */
void kl_comparison_add (KlComparison *comparison, KlScheme scheme, double step);
/* Whether @error is no more than rounding leaves by the time @t. */
gboolean kl_comparison_is_rounding (const KlComparison *comparison, double t, double error);

/* The index of the last sample at or before @t. */
int kl_run_find (const KlRun *run, double t);

static inline const double *
kl_run_get_sample (const KlRun *run, double t)
{
  return run->samples[kl_run_find (run, t)].of;
}
static inline const double *
kl_run_get_last (const KlRun *run)
{
  return run->samples[run->n_samples - 1].of;
}
static inline gboolean
kl_run_has_diverged (const KlRun *run, double t)
{
  return t >= run->diverged_at * (1 - 1e-9);
}
