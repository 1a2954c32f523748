#include "physics/solve/attempt.h"

typedef struct
{
  KlAttempts *attempts;
  const KlSystem *system;
  const KlProblem *problem; /* with its signs settled */
  KlInterpretation interpretation;
  KlDefaultSet defaults;
  GArray *solutions;
  KlFailure failures[KL_MAX_REGIMES]; /* of the last search in each regime */
  gboolean seeks_clash;               /* so a regime that a surplus given rules out is tried too */
} Attempt;

void
kl_attempts_init (KlAttempts *attempts, const KlProblem *problem, KlPool *pool, GArray *solutions)
{
  g_assert (problem->model->n_regimes <= KL_MAX_REGIMES);
  *attempts = (KlAttempts){ problem, pool, .solutions = solutions, .clash.quantity = KL_NO_QUANTITY,
                            .failure.quantity = KL_NO_QUANTITY };
}

const KlSystem *
kl_attempts_get_system (KlAttempts *attempts, KlAxis axis)
{
  const KlProblem *problem = attempts->problem;
  KlSystem *system = &attempts->systems[axis == KL_AXIS_DOWN];

  if (system->model != NULL)
    return system;
  *system = (KlSystem){ problem->model,  attempts->pool,  kl_model_get_relations (problem->model, axis),
                        problem->wanted, problem->choice, axis };
  return system;
}

void
kl_problem_settle_signs (KlProblem *problem, KlAxis axis, KlMask sizes)
{
  const KlDirections *directions = &problem->model->directions;
  KlMask flipped = sizes;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      if (given->direction.sign == 0
          || !kl_mask_has (directions->along & directions->turned, given->quantity))
        continue;
      if (axis == KL_AXIS_DOWN)
        flipped |= KL_BIT (given->quantity);
      /* A pull against the axis, tilted away from the surface, is −F at −φ. */
      if (kl_mask_has (directions->force, given->quantity) && (given->value < 0) != (axis == KL_AXIS_DOWN))
        flipped |= directions->force_angle;
    }
  for (KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      given->direction = (KlDirection){ 0 };
      if (kl_mask_has (flipped, given->quantity))
        {
          given->value = 0 - given->value;
          given->number = 0 - given->number;
        }
    }
  problem->positive = axis;
}

KlPremises
kl_problem_get_premises (const KlProblem *problem, int regime)
{
  const KlModel *model = problem->model;
  KlPremises premises = { .tags = kl_problem_get_extras (problem) };

  if (model->n_regimes > 0)
    {
      premises.regime = &model->regimes[regime];
      premises.tags |= premises.regime->tags;
    }
  kl_defaults_apply (problem,
                     kl_defaults_get_firm (problem, 0) & kl_defaults_with_role (model, KL_DEFAULT_ORIGIN),
                     &premises);
  for (int i = 0; i < problem->n_givens; i++)
    kl_values_set (&premises.values, problem->givens[i].quantity, problem->givens[i].value);
  return premises;
}

static gboolean
is_in_play (const Attempt *attempt, int index)
{
  const KlProblem *problem = attempt->problem;
  KlPremises premises = kl_problem_get_premises (problem, index);
  const KlRegime *regime = premises.regime;
  KlStart start = attempt->interpretation.start;
  int forward = attempt->interpretation.axis == KL_AXIS_DOWN ? -1 : 1;

  if (regime == NULL)
    return TRUE;
  if (problem->choice != KL_NO_CHOICE ? index != problem->choice : regime->only_if_chosen)
    return FALSE;
  if (attempt->seeks_clash)
    return TRUE;
  if ((attempt->interpretation.freed & kl_defaults_with_role (problem->model, KL_DEFAULT_START)) != 0
      && regime->slides != (start == KL_START_BACKWARD ? -forward : forward)
      && (start != KL_START_ANY || regime->slides == 0))
    return FALSE;
  return g_strcmp0 (kl_system_check_regime (attempt->system, regime, &premises.values), KL_OTHER_REGIME) != 0;
}

static KlPremises
assume (const Attempt *attempt, int regime)
{
  KlPremises premises = kl_problem_get_premises (attempt->problem, regime);

  kl_defaults_apply (attempt->problem, attempt->defaults, &premises);
  return premises;
}

static void
search_exactly (Attempt *attempt, int regime)
{
  KlAttempts *attempts = attempt->attempts;
  KlPremises premises = assume (attempt, regime);

  attempt->failures[regime] = kl_system_search (attempt->system, &premises, attempt->solutions);
  if (!attempts->has_tried && attempt->failures[regime].kind > attempts->failure.kind)
    {
      attempts->failure = attempt->failures[regime];
      attempts->failed_premises = premises;
    }
}

static KlMask
get_surplus (const Attempt *attempt, int regime)
{
  KlAttempts *attempts = attempt->attempts;

  if (!kl_mask_has (attempts->surplus_known, regime))
    {
      g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
      KlPremises premises = kl_problem_get_premises (attempt->problem, regime);

      /* Finding which are surplus is slow, and only givens that clash need it. */
      premises.regime = NULL;
      if (kl_system_search (attempt->system, &premises, solutions).kind == KL_FAILURE_NONE)
        return 0;
      attempts->surplus[regime] = kl_system_drop_surplus (attempt->system, attempt->problem, &premises);
      attempts->surplus_known |= KL_BIT (regime);
    }
  return attempts->surplus[regime];
}

/* Keeps the solutions from @first on that agree with the givens that were left out. */
static void
keep_agreeing (Attempt *attempt, const KlPremises *premises, KlMask surplus, guint first)
{
  for (guint i = attempt->solutions->len; i-- > first;)
    {
      KlSolution *solution = &g_array_index (attempt->solutions, KlSolution, i);
      KlPremises used = *premises;

      used.values.known &= ~solution->unused;
      solution->unused |= surplus;
      if (!kl_system_agrees (attempt->system, attempt->problem, &used, solution, surplus,
                             attempt->seeks_clash ? &attempt->attempts->clash : &(KlClash){ 0 }))
        g_array_remove_index (attempt->solutions, i);
    }
}

static void
search_without_surplus (Attempt *attempt, int regime)
{
  KlMask surplus = get_surplus (attempt, regime);
  KlPremises premises = assume (attempt, regime);
  guint first = attempt->solutions->len;

  if (surplus == 0)
    return;
  premises.values.known &= ~surplus;
  attempt->failures[regime].suspects |=
      kl_system_search (attempt->system, &premises, attempt->solutions).suspects;
  keep_agreeing (attempt, &premises, surplus, first);
}

static void
search_without_roundings (Attempt *attempt, int regime)
{
  const KlProblem *problem = attempt->problem;
  KlMask surplus = attempt->attempts->surplus[regime], trusted = 0;
  KlPremises premises = assume (attempt, regime);
  guint first = attempt->solutions->len;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (given->figures < 3 && !attempt->interpretation.doubts_setup)
      trusted |= KL_BIT (given->quantity) & problem->model->setup;
  premises.values.known &= ~surplus;
  kl_system_search_rounded (attempt->system, problem, &premises,
                            attempt->failures[regime].suspects & ~surplus, trusted, attempt->solutions);
  keep_agreeing (attempt, &premises, surplus, first);
}

static void
search_at_limit (Attempt *attempt, int regime)
{
  KlPremises premises = assume (attempt, regime);

  if (attempt->interpretation.is_at_limit && attempt->failures[regime].kind > KL_FAILURE_MISMATCH)
    kl_system_search_at_limit (attempt->system, attempt->problem, &premises, attempt->solutions);
}

/* The givens exactly as they are first, and only then as rounded numbers. */
static gboolean
search_regimes (Attempt *attempt)
{
  void (*const passes[]) (Attempt *, int) = { search_exactly, search_without_surplus,
                                              search_without_roundings, search_at_limit };
  guint in_play = 0;

  for (int i = 0; i < MAX (attempt->problem->model->n_regimes, 1); i++)
    in_play |= is_in_play (attempt, i) ? KL_BIT (i) : 0;
  for (guint pass = 0; pass < G_N_ELEMENTS (passes) && attempt->solutions->len == 0; pass++)
    for (guint rest = in_play; rest != 0; rest &= rest - 1)
      passes[pass](attempt, kl_mask_first (rest));
  attempt->attempts->has_tried = TRUE;
  return attempt->solutions->len > 0;
}

static gboolean
find_inferred (const Attempt *attempt, KlMask *inferred)
{
  const KlModel *model = attempt->problem->model;

  *inferred = 0;
  for (KlDefaultSet rest = attempt->interpretation.freed; rest != 0; rest &= rest - 1)
    for (guint i = 0; i < attempt->solutions->len; i++)
      {
        KlMask found = kl_default_get_inferred (model, &model->defaults[kl_mask_first (rest)],
                                                &g_array_index (attempt->solutions, KlSolution, i));

        if (found == 0)
          return FALSE;
        *inferred |= found;
      }
  return TRUE;
}

static void
fill_gaps (Attempt *attempt)
{
  const KlModel *model = attempt->problem->model;

  for (int i = 0; i < model->n_defaults; i++)
    {
      if (kl_mask_has (attempt->defaults, i)
          || !kl_default_fills_gap (attempt->problem, &model->defaults[i], attempt->solutions))
        continue;

      g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
      Attempt fuller = *attempt;

      fuller.defaults |= KL_BIT (i);
      fuller.solutions = solutions;
      if (!search_regimes (&fuller))
        continue;
      attempt->defaults = fuller.defaults;
      g_array_set_size (attempt->solutions, 0);
      g_array_append_vals (attempt->solutions, solutions->data, solutions->len);
    }
}

KlAttemptResult
kl_attempts_try (KlAttempts *attempts, KlInterpretation interpretation, KlMask *inferred)
{
  g_autofree KlProblem *problem = g_memdup2 (attempts->problem, sizeof *problem);
  Attempt attempt = {
    attempts,       kl_attempts_get_system (attempts, interpretation.axis), problem,
    interpretation, kl_defaults_get_firm (problem, interpretation.freed),   attempts->solutions
  };

  kl_problem_settle_signs (problem, interpretation.axis, interpretation.sizes);
  g_array_set_size (attempts->solutions, 0);
  if (!search_regimes (&attempt))
    return KL_ATTEMPT_FAILS;
  if (!find_inferred (&attempt, inferred))
    {
      g_array_set_size (attempts->solutions, 0);
      return KL_ATTEMPT_OPEN;
    }
  fill_gaps (&attempt);
  return KL_ATTEMPT_SOLVES;
}

void
kl_attempts_find_clash (KlAttempts *attempts, KlAxis axis)
{
  g_autofree KlProblem *problem = g_memdup2 (attempts->problem, sizeof *problem);
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  Attempt attempt = { attempts, kl_attempts_get_system (attempts, axis), problem, .solutions = solutions,
                      .seeks_clash = TRUE };

  kl_problem_settle_signs (problem, axis, 0);
  for (int i = 0; i < MAX (problem->model->n_regimes, 1); i++)
    if (is_in_play (&attempt, i))
      search_without_surplus (&attempt, i);
}
