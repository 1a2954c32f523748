#include "physics/check/edit-problem.h"

#include <math.h>

gboolean
kl_problem_put_given (KlProblem *problem, int quantity, double value)
{
  int at = 0;

  if (!isfinite (value) || !kl_range_admit (problem->model->quantities[quantity].range, &value, NULL))
    return FALSE;
  while (at < problem->n_givens && problem->givens[at].quantity != quantity)
    at++;
  problem->givens[at] = (KlGiven){ quantity, value };
  problem->n_givens = MAX (problem->n_givens, at + 1);
  problem->wanted &= ~KL_BIT (quantity);
  return TRUE;
}
