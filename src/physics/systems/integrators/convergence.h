/* How a scheme's error falls as its step is halved again and again. */
#pragma once

#include "physics/systems/integrators/comparison.h"

#define KL_CONVERGENCE_LEVELS 9

typedef struct
{
  double span; /* the stretch of the motion, from its start, over which errors are taken */
  /* Base-10 logarithms, from the longest step down. An error is NaN where it diverged or is only rounding. */
  double log_step[KL_CONVERGENCE_LEVELS];
  double log_evaluations[KL_CONVERGENCE_LEVELS];
  double log_error[KL_CONVERGENCE_LEVELS];
  int n_levels;
  double slope;              /* of the error against the step; NaN where too few errors were found */
  gboolean is_exact;         /* the shortest steps leave only rounding, and there is no slope to measure */
  double evaluations_a_step; /* of the force, at the shortest step */
} KlConvergence;

KlConvergence kl_convergence_measure (const KlComparison *comparison, KlScheme scheme);
