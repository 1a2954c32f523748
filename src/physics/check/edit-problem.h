/* Changes to a problem that has been read already. */
#pragma once

#include "physics/solve/problem.h"

/* Replaces the value of a given, or adds one. FALSE where the quantity cannot have this value. */
gboolean kl_problem_put_given (KlProblem *problem, int quantity, double value);
