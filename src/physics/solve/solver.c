#include "physics/solve/solver.h"

#include "physics/solve/attempt.h"

static void
judge_failure (KlAnswer *answer, KlAttempts *attempts)
{
  g_autofree KlProblem *problem = g_memdup2 (&answer->problem, sizeof *problem);

  kl_problem_settle_signs (problem, answer->axis, 0);
  kl_attempts_find_clash (attempts, answer->axis);

  KlPremises general = kl_problem_get_premises (problem, MAX (problem->choice, 0));
  answer->failure = attempts->failure;
  answer->premises = general.values;
  if (attempts->clash.quantity != KL_NO_QUANTITY
      && kl_system_has_surplus (kl_attempts_get_system (attempts, answer->axis), &general))
    {
      answer->outcome = KL_OUTCOME_CONTRADICTION;
      answer->surplus = attempts->clash.quantity;
      answer->surplus_follows = attempts->clash.follows;
      answer->clashing = (attempts->clash.with | KL_BIT (answer->surplus)) & kl_problem_get_given (problem);
      return;
    }

  answer->outcome = KL_OUTCOME_IMPOSSIBLE;
  answer->assumed = attempts->failed_premises.assumed;
  for (int q = 0; q < problem->model->n_quantities; q++)
    if (kl_mask_has (answer->assumed & attempts->failed_premises.values.known, q))
      kl_values_set (&answer->premises, q, attempts->failed_premises.values.of[q].value);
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
  KlMask everything = (KL_BIT (system->model->n_quantities) - 1) & ~kl_problem_get_absent (&answer->problem);
  KlRank rank;

  kl_rank_init (&rank, system, solution->tags, &solution->values);
  KlMask known = kl_rank_get_fixed (&rank, solution->values.known);
  KlMask open = everything & ~known & ~answer->missing;
  KlFreedom freedom;

  kl_freedom_init (&freedom, &rank, known);
  /* With nothing asked for, any new result would do. */
  for (answer->n_needed = 1; answer->n_needed <= 2 && answer->would_do == 0;
       answer->n_needed += answer->would_do == 0)
    for (KlMask first = open; first != 0; first &= first - 1)
      for (KlMask second = first; second != 0; second = answer->n_needed == 1 ? 0 : second & (second - 1))
        {
          KlMask added = KL_BIT (kl_mask_first (first)) | KL_BIT (kl_mask_first (second));
          KlMask gained = kl_freedom_get_fixed (&freedom, added) & ~added;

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
  answer->missing = kl_solutions_get_missing (&answer->problem, answer->solutions);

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

static void
solve_equations (KlAnswer *answer, gboolean explains)
{
  const KlProblem *problem = &answer->problem;
  g_autofree KlAttempts *attempts = g_new (KlAttempts, 1);
  const char *advice = kl_problem_find_advice (problem);
  KlDefaultSet yielding = advice == NULL ? kl_defaults_get_yielding (problem) : 0;
  KlInterpretation interpretation;

  answer->advice = advice;
  kl_attempts_init (attempts, problem, answer->pool, answer->solutions);

  gboolean is_solved = kl_attempts_interpret (attempts, yielding, &interpretation, &answer->inferred);
  answer->axis = interpretation.axis;
  answer->sizes = interpretation.sizes;
  if (is_solved)
    judge_solutions (answer, kl_attempts_get_system (attempts, answer->axis));
  else if (explains)
    judge_failure (answer, attempts);
  else
    answer->outcome = KL_OUTCOME_IMPOSSIBLE;
  if (explains)
    kl_answer_find_sign_hints (answer, interpretation.freed);
}

static KlAnswer *
solve (const KlProblem *problem, gboolean explains)
{
  KlAnswer *answer = g_new0 (KlAnswer, 1);

  answer->problem = *problem;
  answer->solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  answer->rejected = g_array_new (FALSE, FALSE, sizeof (KlRejection));
  answer->pool = kl_pool_new ();
  answer->axis = KL_AXIS_UP;
  answer->other_sign = KL_NO_QUANTITY;
  if (problem->model->solve != NULL)
    problem->model->solve (answer);
  else
    solve_equations (answer, explains);
  return answer;
}

KlAnswer *
kl_solve (const KlProblem *problem)
{
  return solve (problem, TRUE);
}

KlAnswer *
kl_solve_without_explaining (const KlProblem *problem)
{
  return solve (problem, FALSE);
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
