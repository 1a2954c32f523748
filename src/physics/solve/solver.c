#include "physics/solve/solver.h"

#include "physics/solve/attempt.h"

static KlMask
get_missing (const KlProblem *problem, GArray *solutions)
{
  KlMask missing = 0;

  for (guint i = 0; i < solutions->len; i++)
    missing |= problem->wanted & ~g_array_index (solutions, KlSolution, i).values.known;
  return missing;
}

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

      if ((range != KL_RANGE_ANY && range != KL_RANGE_TURN) || given->value == 0
          || given->direction.sign != 0)
        continue;
      *flipped = *problem;
      flipped->givens[i].value *= -1;
      if (kl_model_can_turn (problem->model))
        flipped->positive = answer->axis;
      if (kl_attempts_interpret (attempts, yielding, &interpretation, &inferred)
          && get_missing (problem, solutions) == 0)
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
        return get_missing (problem, solutions) == 0;
      freed =
          kl_defaults_get_yielding (problem) & kl_defaults_with_role (problem->model, KL_DEFAULT_FRICTION);
    }
  return FALSE;
}

static const char *
find_advice (const KlProblem *problem)
{
  g_autofree KlProblem *settled = g_memdup2 (problem, sizeof *problem);
  KlAxis axis = MAX (problem->positive, KL_AXIS_UP);

  kl_problem_settle_signs (settled, axis, 0);

  KlPremises premises = kl_problem_get_premises (settled, 0);
  KlValues givens = kl_model_turn_values (problem->model, axis, &premises.values);
  return problem->model->advise != NULL ? problem->model->advise (&givens) : NULL;
}

static void
judge_failure (KlAnswer *answer, KlAttempts *attempt)
{
  g_autofree KlProblem *problem = g_memdup2 (&answer->problem, sizeof *problem);

  kl_problem_settle_signs (problem, answer->axis, 0);
  kl_attempts_find_clash (attempt, answer->axis);

  KlPremises general = kl_problem_get_premises (problem, MAX (problem->choice, 0));
  answer->failure = attempt->failure;
  answer->premises = general.values;
  if (attempt->clash.quantity != KL_NO_QUANTITY
      && kl_system_has_surplus (kl_attempts_get_system (attempt, answer->axis), &general))
    {
      answer->outcome = KL_OUTCOME_CONTRADICTION;
      answer->surplus = attempt->clash.quantity;
      answer->surplus_follows = attempt->clash.follows;
      answer->clashing = (attempt->clash.with | KL_BIT (answer->surplus)) & kl_problem_get_given (problem);
      return;
    }

  answer->outcome = KL_OUTCOME_IMPOSSIBLE;
  answer->assumed = attempt->failed_premises.assumed;
  for (int q = 0; q < problem->model->n_quantities; q++)
    if (kl_mask_has (answer->assumed & attempt->failed_premises.values.known, q))
      kl_values_set (&answer->premises, q, attempt->failed_premises.values.of[q].value);
  if (answer->failure.has_value && answer->failure.reason != NULL)
    {
      KlRejection rejection = { answer->failure.quantity, answer->failure.value, answer->failure };

      g_array_append_val (answer->rejected, rejection);
    }
}

static void
suggest_givens (KlAnswer *answer, const KlSystem *system)
{
  const KlSolution *solution = kl_answer_get_solution (answer, 0);
  KlMask everything = KL_BIT (system->model->n_quantities) - 1;
  KlRank rank;

  kl_rank_init (&rank, system, solution->tags, &solution->values);
  KlMask known = kl_rank_get_fixed (&rank, solution->values.known);
  KlMask open = everything & ~known & ~answer->missing;

  /* With nothing asked for, any new result would do. */
  for (answer->n_needed = 1; answer->n_needed <= 2 && answer->would_do == 0;
       answer->n_needed += answer->would_do == 0)
    for (KlMask first = open; first != 0; first &= first - 1)
      for (KlMask second = first; second != 0; second = answer->n_needed == 1 ? 0 : second & (second - 1))
        {
          KlMask added = KL_BIT (kl_mask_first (first)) | KL_BIT (kl_mask_first (second));
          KlMask gained = kl_rank_get_fixed (&rank, known | added) & ~known & ~added;

          if (answer->missing != 0 ? (answer->missing & ~gained) == 0 : gained != 0)
            answer->would_do |= added;
        }
  if (answer->would_do == 0)
    answer->would_do = open;
}

static void
judge_solutions (KlAnswer *answer, const KlSystem *system)
{
  KlMask premises = kl_problem_get_premises (&answer->problem, 0).values.known;
  KlMask found = 0, unreached = 0;

  kl_solutions_merge (system->model, answer->solutions);
  kl_solutions_gather_rejected (system->model, answer->solutions, answer->rejected);
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);

      answer->assumed |= solution->assumed & solution->values.known;
      found |= solution->values.known & ~solution->assumed & ~premises;
      unreached |= solution->unreached;
    }
  answer->premises = kl_answer_get_solution (answer, 0)->values;
  answer->premises.known &= premises | answer->assumed;
  answer->missing = get_missing (&answer->problem, answer->solutions);

  if (system->wanted != 0 ? answer->missing == 0 : found != 0 && answer->problem.n_givens > 0)
    answer->outcome = KL_OUTCOME_SOLVED;
  else if (unreached != 0 && (answer->missing & ~unreached) == 0)
    {
      answer->outcome = KL_OUTCOME_UNSUPPORTED;
      answer->missing = answer->missing != 0 ? answer->missing : unreached;
    }
  else
    {
      answer->outcome = KL_OUTCOME_NEEDS_MORE;
      suggest_givens (answer, system);
    }
}

KlAnswer *
kl_solve (const KlProblem *problem)
{
  KlAnswer *answer = g_new0 (KlAnswer, 1);
  g_autofree KlAttempts *attempts = g_new (KlAttempts, 1);
  const char *advice = find_advice (problem);
  KlDefaultSet yielding = advice == NULL ? kl_defaults_get_yielding (problem) : 0;
  KlInterpretation interpretation;

  answer->problem = *problem;
  answer->solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  answer->rejected = g_array_new (FALSE, FALSE, sizeof (KlRejection));
  answer->pool = kl_pool_new ();
  answer->other_sign = KL_NO_QUANTITY;
  answer->advice = advice;
  kl_attempts_init (attempts, problem, answer->pool, answer->solutions);

  gboolean is_solved = kl_attempts_interpret (attempts, yielding, &interpretation, &answer->inferred);
  answer->axis = interpretation.axis;
  answer->sizes = interpretation.sizes;
  if (is_solved)
    judge_solutions (answer, kl_attempts_get_system (attempts, answer->axis));
  else
    judge_failure (answer, attempts);

  /* Where a flight ends is inferred as a matter of course, and points to no lost sign. */
  KlMask heights = problem->model->directions.vertical & ~problem->model->directions.along;
  if (advice != NULL || (is_solved && (answer->inferred & ~heights) == 0))
    return answer;
  answer->fits_other_axis =
      answer->axis == KL_AXIS_UP && fits_other_axis (problem)
      && (!is_solved
          || (interpretation.freed & ~kl_defaults_with_role (problem->model, KL_DEFAULT_FRICTION)) != 0);
  answer->other_sign = find_other_sign (
      answer, is_solved ? 0 : yielding & kl_defaults_with_role (problem->model, KL_DEFAULT_START));
  return answer;
}

void
kl_answer_restate (const KlAnswer *answer, KlProblem *problem)
{
  *problem = answer->problem;
  kl_problem_settle_signs (problem, answer->axis, answer->sizes);
  if (answer->solutions->len > 0)
    kl_problem_remove_givens (problem, kl_answer_get_solution (answer, 0)->unused);
}

void
kl_answer_free (KlAnswer *answer)
{
  g_array_unref (answer->solutions);
  g_array_unref (answer->rejected);
  kl_pool_free (answer->pool);
  g_free (answer);
}

const char *
kl_outcome_get_name (KlOutcome outcome)
{
  static const char *const names[] = { "solved", "needs-more", "contradiction", "impossible", "unsupported" };

  return names[outcome];
}
