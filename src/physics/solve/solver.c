#include "physics/solve/solver.h"

#include "physics/solve/system.h"

typedef struct
{
  KlSystem system;
  const KlProblem *problem;
  GArray *solutions;
  /* Of the most telling failure so far: */
  KlFailure failure;
  KlPremises failed_premises;
  KlClash clash;
} Attempt;

static KlPremises
get_premises (const KlProblem *problem, int regime)
{
  const KlModel *model = problem->model;
  KlPremises premises = { 0 };

  if (model->n_regimes > 0)
    {
      premises.regime = &model->regimes[regime];
      premises.tags = premises.regime->tags;
    }
  for (int i = 0; i < model->n_defaults; i++)
    if (model->defaults[i].is_origin && !kl_mask_has (problem->wanted, model->defaults[i].quantity))
      kl_values_set (&premises.values, model->defaults[i].quantity, model->defaults[i].value);
  for (int i = 0; i < problem->n_givens; i++)
    kl_values_set (&premises.values, problem->givens[i].quantity, problem->givens[i].value);
  return premises;
}

static void
solve_regime (Attempt *attempt, int regime, KlMask dropped, gboolean allow_rounding)
{
  const KlSystem *system = &attempt->system;
  KlPremises premises = get_premises (attempt->problem, regime);
  GArray *solutions = attempt->solutions;
  guint first = solutions->len;
  KlMask surplus = 0;

  if (premises.regime != NULL
      && g_strcmp0 (premises.regime->check (&premises.values, system->choice != KL_NO_CHOICE),
                    KL_OTHER_REGIME)
             == 0)
    return;
  if (allow_rounding)
    surplus = kl_system_drop_surplus (system, attempt->problem, &premises);
  if (allow_rounding && surplus == 0)
    return;

  kl_system_assume (system, &premises, dropped);
  KlFailure failure = kl_system_search (system, &premises, solutions);
  if (dropped == 0 && failure.kind > attempt->failure.kind)
    {
      attempt->failure = failure;
      attempt->failed_premises = premises;
    }

  for (guint i = solutions->len; i-- > first;)
    {
      KlSolution *solution = &g_array_index (solutions, KlSolution, i);

      solution->unused = surplus;
      if (!kl_system_agrees (system, attempt->problem, &premises, solution, surplus, &attempt->clash))
        g_array_remove_index (solutions, i);
    }
}

/* The givens exactly as they are first, and only then as rounded numbers. */
static gboolean
solve_regimes (Attempt *attempt, KlMask dropped)
{
  const KlModel *model = attempt->system.model;
  int choice = attempt->system.choice;

  for (int allow_rounding = FALSE; allow_rounding <= TRUE && attempt->solutions->len == 0; allow_rounding++)
    for (int i = 0; i < MAX (model->n_regimes, 1); i++)
      if (choice != KL_NO_CHOICE ? i == choice : model->n_regimes == 0 || !model->regimes[i].only_if_chosen)
        solve_regime (attempt, i, dropped, allow_rounding);
  return attempt->solutions->len > 0;
}

/* Drops the defaults that give way: each alone, the last first, and then all together. */
static void
give_way (Attempt *attempt)
{
  const KlModel *model = attempt->system.model;
  KlMask all = 0;

  for (int i = model->n_defaults - 1; i >= 0; i--)
    {
      KlMask one = KL_BIT (model->defaults[i].quantity) & ~kl_problem_get_given (attempt->problem);

      if (!model->defaults[i].gives_way || one == 0)
        continue;
      if (solve_regimes (attempt, one))
        return;
      all |= one;
    }
  if (kl_mask_count (all) > 1)
    solve_regimes (attempt, all);
}

static KlMask
get_missing (const KlProblem *problem, GArray *solutions)
{
  KlMask missing = 0;

  for (guint i = 0; i < solutions->len; i++)
    missing |= problem->wanted & ~g_array_index (solutions, KlSolution, i).values.known;
  return missing;
}

static int
find_other_sign (const Attempt *failed)
{
  const KlProblem *problem = failed->problem;

  for (int i = problem->n_givens - 1; i >= 0; i--)
    {
      const KlGiven *given = &problem->givens[i];

      if (problem->model->quantities[given->quantity].range != KL_RANGE_ANY || given->value == 0)
        continue;

      g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
      g_autofree KlProblem *flipped = g_memdup2 (problem, sizeof *problem);
      Attempt attempt = { failed->system, flipped, solutions, .clash.quantity = KL_NO_QUANTITY };

      flipped->givens[i].value *= -1;
      if (solve_regimes (&attempt, 0) && get_missing (problem, solutions) == 0)
        return given->quantity;
    }
  return KL_NO_QUANTITY;
}

static void
judge_failure (KlAnswer *answer, const Attempt *attempt)
{
  KlPremises general = get_premises (attempt->problem, MAX (attempt->problem->choice, 0));

  answer->failure = attempt->failure;
  answer->premises = general.values;
  if (attempt->clash.quantity != KL_NO_QUANTITY && kl_system_has_surplus (&attempt->system, &general))
    {
      answer->outcome = KL_OUTCOME_CONTRADICTION;
      answer->surplus = attempt->clash.quantity;
      answer->surplus_follows = attempt->clash.follows;
      answer->clashing =
          (attempt->clash.with | KL_BIT (answer->surplus)) & kl_problem_get_given (attempt->problem);
      return;
    }

  answer->outcome = KL_OUTCOME_IMPOSSIBLE;
  answer->assumed = attempt->failed_premises.assumed;
  for (int q = 0; q < attempt->system.model->n_quantities; q++)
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
  KlMask premises = get_premises (&answer->problem, 0).values.known;
  KlMask found = 0, unreached = 0;

  kl_solutions_merge (system->model, answer->solutions);
  kl_solutions_gather_rejected (system->model, answer->solutions, answer->rejected);
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);

      answer->assumed |= solution->assumed;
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
  g_autoptr (GError) error = NULL;

  answer->problem = *problem;
  answer->solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  answer->rejected = g_array_new (FALSE, FALSE, sizeof (KlRejection));
  answer->pool = kl_pool_new ();
  answer->other_sign = KL_NO_QUANTITY;

  Attempt attempt = { { problem->model, answer->pool, .wanted = problem->wanted, .choice = problem->choice,
                        .gravity = problem->gravity },
                      problem,
                      answer->solutions,
                      .failure.quantity = KL_NO_QUANTITY,
                      .clash.quantity = KL_NO_QUANTITY };
  if (!kl_model_parse (problem->model, answer->pool, attempt.system.relations, &error))
    g_error ("%s", error->message);

  if (!solve_regimes (&attempt, 0))
    {
      give_way (&attempt);
      if (answer->solutions->len == 0 || problem->choice == KL_NO_CHOICE)
        answer->other_sign = find_other_sign (&attempt);
    }
  if (answer->solutions->len == 0)
    judge_failure (answer, &attempt);
  else
    judge_solutions (answer, &attempt.system);
  return answer;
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
