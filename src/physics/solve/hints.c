/* Mistakes that the givens point to: a landing typed as a stop, a lost sign, or the other axis. */
#include "physics/solve/attempt.h"

/* A given whose other sign would solve the problem, with no more giving way than @yielding. */
static int
find_other_sign (const KlAnswer *answer, KlDefaultSet yielding)
{
  const KlProblem *problem = &answer->problem;
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  g_autofree KlProblem *flipped = g_memdup2 (problem, sizeof *problem);
  g_autofree KlAttempts *attempts = g_new (KlAttempts, 1);
  g_autoptr (KlPool) pool = kl_pool_new ();

  kl_attempts_init (attempts, flipped, pool, solutions);
  for (int i = problem->n_givens - 1; i >= 0; i--)
    {
      const KlGiven *given = &problem->givens[i];
      KlRange range = problem->model->quantities[given->quantity].range;
      KlInterpretation interpretation;
      KlMask inferred;

      if (!kl_range_is_signed (range) || given->value == 0 || given->direction.sign != 0)
        continue;
      *flipped = *problem;
      flipped->givens[i].value *= -1;
      if (kl_model_can_turn (problem->model))
        flipped->positive = answer->axis;
      if (kl_attempts_interpret (attempts, yielding, &interpretation, &inferred)
          && kl_solutions_get_missing (problem, solutions) == 0)
        return given->quantity;
    }
  return KL_NO_QUANTITY;
}

/* Whether the numbers, as they were typed, fit with down as positive, and at most friction giving way. */
static gboolean
fits_other_axis (const KlProblem *problem)
{
  if (!kl_model_can_turn (problem->model) || problem->positive != KL_AXIS_UNSTATED)
    return FALSE;
  /* Whoever typed a minus has chosen an axis, and an applied force would turn round with it. */
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (kl_mask_has (problem->model->directions.along, given->quantity)
        && (given->value < 0 || kl_mask_has (problem->model->directions.force, given->quantity)))
      return FALSE;

  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  g_autofree KlAttempts *attempts = g_new (KlAttempts, 1);
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlMask inferred;

  kl_attempts_init (attempts, problem, pool, solutions);
  for (KlDefaultSet freed = 0, round = 0; round < 2; round++)
    {
      if (kl_attempts_try (attempts, (KlInterpretation){ KL_AXIS_DOWN, .freed = freed }, &inferred)
          == KL_ATTEMPT_SOLVES)
        return kl_solutions_get_missing (problem, solutions) == 0;
      freed =
          kl_defaults_get_yielding (problem) & kl_defaults_with_role (problem->model, KL_DEFAULT_FRICTION);
    }
  return FALSE;
}

const char *
kl_problem_find_advice (const KlProblem *problem)
{
  g_autofree KlProblem *settled = g_memdup2 (problem, sizeof *problem);
  KlAxis axis = MAX (problem->positive, KL_AXIS_UP);

  kl_problem_settle_signs (settled, axis, 0);

  KlPremises premises = kl_problem_get_premises (settled, 0);
  KlValues givens = kl_model_turn_values (problem->model, axis, &premises.values);
  return problem->model->advise != NULL ? problem->model->advise (&givens) : NULL;
}

void
kl_answer_find_sign_hints (KlAnswer *answer, KlDefaultSet freed)
{
  const KlProblem *problem = &answer->problem;
  const KlModel *model = problem->model;
  gboolean is_solved = answer->solutions->len > 0;
  /* Where a flight ends is inferred as a matter of course, and points to no lost sign. */
  KlMask heights = model->directions.vertical & ~model->directions.along;

  if (answer->advice != NULL || (is_solved && (answer->inferred & ~heights) == 0))
    return;
  answer->fits_other_axis =
      answer->axis == KL_AXIS_UP
      && (!is_solved || (freed & ~kl_defaults_with_role (model, KL_DEFAULT_FRICTION)) != 0)
      && fits_other_axis (problem);
  answer->other_sign = find_other_sign (
      answer,
      is_solved ? 0 : kl_defaults_get_yielding (problem) & kl_defaults_with_role (model, KL_DEFAULT_START));
}
