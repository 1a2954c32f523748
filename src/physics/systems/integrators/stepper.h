/* One body of a benchmark, stepped by one scheme. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/systems/integrators/test-system.h"

typedef struct
{
  KlMethod method;
  gboolean is_misscaled; /* in place of @method: x += v Δt + a Δt, whose last term lacks a second Δt */
} KlScheme;

typedef enum
{
  KL_RUNNER_MOVING,
  KL_RUNNER_RESTING, /* it has bounced itself out */
  KL_RUNNER_LANDED,
  KL_RUNNER_DIVERGED,
} KlRunnerStatus;

typedef struct
{
  KlPhase phase;
  double lost; /* energy taken by drag and bounces; for a table, minus the work of the push */
  KlRunnerStatus status;
  gint64 n_bounces;
} KlRunner;

/* One bare step, which knows nothing of the ground. */
void kl_scheme_step (KlScheme scheme, const KlDynamics *dynamics, double t, double dt, KlPhase *phase);

KlRunner kl_runner_start (const KlBenchmark *benchmark);
/* @dynamics are the benchmark's. Returns the time taken, which is less than @dt only on landing. */
double kl_runner_step (KlRunner *runner, const KlBenchmark *benchmark, const KlDynamics *dynamics,
                       KlScheme scheme, double t, double dt);
/* Refuses a step so long that it would hold too many bounces to follow. */
gboolean kl_runner_check_step (const KlBenchmark *benchmark, double dt, GError **error);
