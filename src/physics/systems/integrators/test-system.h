/* The systems that the integrators are tried on. */
#pragma once

#include "physics/systems/integrators/typed-reference.h"

#define KL_MAX_ACCELERATIONS 512

typedef enum
{
  KL_TEST_SYSTEM_THROW,
  KL_TEST_SYSTEM_SPRING,
  KL_TEST_SYSTEM_TABLE,
  KL_TEST_SYSTEM_PENDULUM,
  KL_TEST_SYSTEM_BOUNCE,
  KL_TEST_SYSTEM_ORBIT,
  KL_TEST_SYSTEM_SHELL,
  KL_TEST_SYSTEM_CUSTOM,
  KL_N_TEST_SYSTEMS,
} KlTestSystemKind;

/* Each kind reads only the fields that it needs. */
typedef struct
{
  KlTestSystemKind kind;
  double x0, v0, angle;
  double g; /* for an orbit, the pull at the distance @x0 */
  double m, b, k, length, restitution;
  double air;          /* ½ ρ cd A, in kg/m */
  gboolean has_ground; /* a throw or a shell lands at zero height */
  double interval;
  double accelerations[KL_MAX_ACCELERATIONS];
  int n_accelerations;
  KlTypedForce typed;
} KlTestSystem;

/* Refuses what has no motion to compute, naming the cause. */
gboolean kl_test_system_check (const KlTestSystem *system, GError **error);

/* 2 for an orbit and a shell, whose second axis is the height; otherwise 1. */
int kl_test_system_count_axes (const KlTestSystem *system);
gboolean kl_test_system_has_drag (const KlTestSystem *system);
gboolean kl_test_system_depends_on_velocity (const KlTestSystem *system);
/* FALSE for a typed acceleration with t or v in it. */
gboolean kl_test_system_has_energy (const KlTestSystem *system);
/* Borrows @system. The "velocity" after the last axis gathers the energy lost for each kilogram. */
KlDynamics kl_test_system_get_dynamics (const KlTestSystem *system);
KlPhase kl_test_system_get_start (const KlTestSystem *system);

double kl_test_system_get_speed (const KlTestSystem *system, const KlPhase *phase);
double kl_test_system_get_kinetic (const KlTestSystem *system, const KlPhase *phase);
/* Gravitational or elastic. A comparison finds that of a typed acceleration, along each run. */
double kl_test_system_get_potential (const KlTestSystem *system, const KlPhase *phase);

/* A time in which the motion shows its character: about one period, or one flight. May be infinite. That of a
 * typed acceleration takes a survey. */
double kl_test_system_get_time_scale (const KlTestSystem *system);
/* When a throw or a shell is back at zero height, or a table runs out; otherwise INFINITY. */
double kl_test_system_find_end (const KlTestSystem *system);
/* Whether it comes down to zero height at all. */
gboolean kl_test_system_lands (const KlTestSystem *system);
