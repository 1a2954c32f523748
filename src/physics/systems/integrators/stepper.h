/* One body of a test system, stepped by one scheme. */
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
  KL_STEPPER_MOVING,
  KL_STEPPER_RESTING, /* it has bounced itself out */
  KL_STEPPER_LANDED,
  KL_STEPPER_DIVERGED,
} KlStepperStatus;

typedef struct
{
  KlPhase phase;
  double lost; /* energy taken by drag and bounces; for a table, minus the work of the push */
  KlStepperStatus status;
  gint64 n_bounces;

  /* For a typed acceleration. */
  KlTypedReference reference;
  KlStop stop; /* why it diverged; none where a method's numbers only overflowed */
  double stopped_at;
} KlStepper;

/* One bare step, which knows nothing of the ground. */
void kl_scheme_step (KlScheme scheme, const KlDynamics *dynamics, double t, double dt, KlPhase *phase);

KlStepper kl_stepper_start (const KlTestSystem *system);
/* @dynamics are the test system's. Returns the time taken, which is less than @dt only on landing. */
double kl_stepper_step (KlStepper *stepper, const KlTestSystem *system, const KlDynamics *dynamics,
                        KlScheme scheme, double t, double dt);
/* Refuses a step so long that it would hold too many bounces to follow. */
gboolean kl_stepper_check_step (const KlTestSystem *system, double dt, GError **error);
