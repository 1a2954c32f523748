/* Moves unknowns until several equations hold at once, by Newton's method with damping. */
#pragma once

#include "physics/solve/equation-set.h"

/* In roundings: how nearly a solution must meet each equation. */
#define KL_SOLUTION_MARGIN 1e6

/* Starts from @values, which must know every variable. FALSE where the equations are still not met. */
gboolean kl_newton_refine (const KlGroupEquation *equations, int n_equations, KlMask unknowns, int most_steps,
                           KlWork *work, KlValues *values);
