#include "workspace/reading/step.h"

void
kl_read_step_init_problem (const KlReadStep *step, const KlModel *model, KlProblem *problem)
{
  kl_problem_init (problem, model);
  for (const KlProposed *given = step->givens.of; given < step->givens.of + step->givens.count; given++)
    kl_problem_read_given (problem, given->name, given->value, NULL, NULL);
  if (step->asked != KL_NO_QUANTITY)
    problem->wanted = KL_BIT (step->asked) & ~kl_problem_get_given (problem);
}
