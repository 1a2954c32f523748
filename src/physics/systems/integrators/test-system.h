/* The systems that the integrators are tried on. */
#pragma once

#include "physics/motion/dynamics.h"

#define KL_MAX_ACCELERATIONS 512

typedef enum
{
  KL_BENCHMARK_THROW,
  KL_BENCHMARK_SPRING,
  KL_BENCHMARK_TABLE,
  KL_BENCHMARK_PENDULUM,
  KL_BENCHMARK_BOUNCE,
  KL_BENCHMARK_ORBIT,
  KL_BENCHMARK_SHELL,
  KL_N_BENCHMARKS,
} KlBenchmarkKind;

/* Each kind reads only the fields that it needs. */
typedef struct
{
  KlBenchmarkKind kind;
  double x0, v0, angle;
  double g; /* for an orbit, the pull at the distance @x0 */
  double m, b, k, length, restitution;
  double air;          /* ½ ρ cd A, in kg/m */
  gboolean has_ground; /* a throw or a shell lands at zero height */
  double interval;
  double accelerations[KL_MAX_ACCELERATIONS];
  int n_accelerations;
} KlBenchmark;

/* Refuses what has no motion to compute, naming the cause. */
gboolean kl_benchmark_check (const KlBenchmark *benchmark, GError **error);

/* 2 for an orbit and a shell, whose second axis is the height; otherwise 1. */
int kl_benchmark_count_axes (const KlBenchmark *benchmark);
gboolean kl_benchmark_has_drag (const KlBenchmark *benchmark);
/* Borrows @benchmark. The "velocity" after the last axis gathers the energy lost for each kilogram. */
KlDynamics kl_benchmark_get_dynamics (const KlBenchmark *benchmark);
KlPhase kl_benchmark_get_start (const KlBenchmark *benchmark);

double kl_benchmark_get_speed (const KlBenchmark *benchmark, const KlPhase *phase);
double kl_benchmark_get_kinetic (const KlBenchmark *benchmark, const KlPhase *phase);
/* Gravitational or elastic. */
double kl_benchmark_get_potential (const KlBenchmark *benchmark, const KlPhase *phase);

/* A time in which the motion shows its character: about one period, or one flight. May be infinite. */
double kl_benchmark_get_time_scale (const KlBenchmark *benchmark);
/* When a throw or a shell is back at zero height, or a table runs out; otherwise INFINITY. */
double kl_benchmark_find_end (const KlBenchmark *benchmark);
/* Whether it comes down to zero height at all. */
gboolean kl_benchmark_lands (const KlBenchmark *benchmark);
