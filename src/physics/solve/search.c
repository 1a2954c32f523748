#include <math.h>

#include "physics/solve/system.h"

/* The state is large, so each branch changes it in place and then puts it back. */
typedef struct
{
  const KlSystem *system;
  KlSolution state;
  KlRemainder remainders[KL_MAX_EQUATIONS];
  GArray *solutions;
} Search;

static KlFailure follow (Search *search);

static KlMask
get_sources (const KlSolution *state, KlMask quantities)
{
  KlMask sources = 0;

  for (; quantities != 0; quantities &= quantities - 1)
    sources |= state->sources[kl_mask_first (quantities)];
  return sources;
}

static void
imply_tags (const KlSystem *system, KlSolution *state)
{
  if (system->model->imply_tags == NULL)
    return;

  KlValues upright = kl_model_turn_values (system->model, system->axis, &state->values);
  state->tags |= system->model->imply_tags (&upright, state->tags);
}

const char *
kl_system_check_regime (const KlSystem *system, const KlRegime *regime, const KlValues *values)
{
  KlValues upright = kl_model_turn_values (system->model, system->axis, values);

  return regime != NULL && regime->check != NULL
             ? regime->check (regime, &upright, system->choice != KL_NO_CHOICE)
             : NULL;
}

static KlFailure
check_regime (const KlSystem *system, const KlSolution *state)
{
  const char *reason = kl_system_check_regime (system, state->regime, &state->values);
  KlFailure failure = { KL_FAILURE_NONE, .quantity = KL_NO_QUANTITY,
                        .sources = get_sources (state, state->values.known) };

  if (reason == NULL && state->regime != NULL && system->model->check_tags != NULL)
    {
      KlValues upright = kl_model_turn_values (system->model, system->axis, &state->values);

      reason = system->model->check_tags (&upright, state->tags);
    }
  if (reason != NULL)
    {
      failure.kind = reason[0] != '\0' ? KL_FAILURE_EXPLAINED : KL_FAILURE_SILENT;
      failure.reason = reason[0] != '\0' ? reason : NULL;
    }
  return failure;
}

static KlFailure
follow_root (Search *search, const KlStep *step, KlRoot root)
{
  const KlSystem *system = search->system;
  KlSolution *state = &search->state;
  const KlQuantity *quantity = &system->model->quantities[step->quantity];
  KlMask sources = get_sources (state, step->inputs);
  double value = root.estimate.value;

  if (!kl_range_contains (quantity->range, value, 2 * root.estimate.error))
    {
      const char *reason =
          value == 0 && quantity->at_zero != NULL ? quantity->at_zero : quantity->out_of_range;

      return (KlFailure){ reason != NULL ? KL_FAILURE_EXPLAINED : KL_FAILURE_SILENT, reason, step->quantity,
                          value, TRUE, sources,
                          /* A mass that cancels comes out as zero where its equation does not hold. */
                          .suspects = value == 0 ? sources : 0 };
    }

  const KlEstimate before = state->values.of[step->quantity];
  const guint tags = state->tags;
  state->values.of[step->quantity] = root.estimate;
  state->values.known |= KL_BIT (step->quantity);
  state->sources[step->quantity] = sources;
  state->steps[state->n_steps] = *step;
  state->steps[state->n_steps++].root = root;
  imply_tags (system, state);
  kl_remainders_forget (search->remainders, system, step->quantity);

  KlFailure failure = follow (search);
  state->values.of[step->quantity] = before;
  state->values.known &= ~KL_BIT (step->quantity);
  state->sources[step->quantity] = 0;
  state->n_steps--;
  state->tags = tags;
  kl_remainders_forget (search->remainders, system, step->quantity);
  return failure;
}

static KlFailure
follow_roots (Search *search, const KlStep *step, const KlRoots *roots)
{
  const KlSolution *state = &search->state;
  GArray *solutions = search->solutions;
  KlFailure best = { KL_FAILURE_NONE };
  KlMask sources = get_sources (state, step->inputs);
  KlStep record = { 0 };
  guint first = solutions->len;

  if (roots->n_roots == 0)
    return (KlFailure){ step->equation->no_root != NULL ? KL_FAILURE_EXPLAINED : KL_FAILURE_NO_ROOT,
                        step->equation->no_root, step->quantity, .sources = sources, .suspects = sources };

  for (guint i = 0; i < roots->n_roots; i++)
    {
      KlFailure failure = follow_root (search, step, roots->roots[i]);

      kl_failure_keep_best (&best, failure);
      if (failure.kind > KL_FAILURE_MISMATCH && record.n_rejections < KL_MAX_REJECTIONS)
        record.rejections[record.n_rejections++] =
            (KlRejection){ step->quantity, roots->roots[i].estimate.value, failure };
    }

  for (guint i = first; i < solutions->len; i++)
    {
      KlStep *taken = &g_array_index (solutions, KlSolution, i).steps[state->n_steps];

      memcpy (taken->rejections, record.rejections, sizeof record.rejections);
      taken->n_rejections = record.n_rejections;
      taken->branches = roots->n_roots > 1;
    }
  return solutions->len > first ? (KlFailure){ KL_FAILURE_NONE } : best;
}

static KlFailure
follow (Search *search)
{
  const KlSystem *system = search->system;
  const KlSolution *state = &search->state;
  GArray *solutions = search->solutions;
  KlMask unreached = 0;
  KlStep step;
  KlRoots roots;
  KlNext next = kl_system_find_step (system, state, search->remainders, &step, &roots);

  if (next == KL_NEXT_FAILS)
    {
      KlMask sources = get_sources (state, step.inputs);

      return (KlFailure){ KL_FAILURE_MISMATCH, step.equation->no_root, KL_NO_QUANTITY, .sources = sources,
                          .suspects = sources };
    }
  if (next == KL_NEXT_STEP)
    return follow_roots (search, &step, &roots);

  KlFailure failure = check_regime (system, state);
  if (failure.kind != KL_FAILURE_NONE)
    return failure;

  if (kl_mask_count (state->values.known) < system->model->n_quantities)
    unreached = kl_system_recall_fixed (system, state->tags, &state->values) & ~state->values.known;
  /* Only rank can tell two independent equations from one written twice. */
  if (unreached != 0
      && (kl_system_find_joint_step (system, state, unreached, &step, &roots)
          || kl_system_find_coupled_step (system, state, unreached, &step, &roots)))
    return follow_roots (search, &step, &roots);

  g_array_append_vals (solutions, state, 1);
  g_array_index (solutions, KlSolution, solutions->len - 1).unreached = unreached;
  return failure;
}

KlFailure
kl_system_search (const KlSystem *system, const KlPremises *premises, GArray *solutions)
{
  g_autofree Search *search = g_new0 (Search, 1);
  KlSolution *start = &search->state;

  search->system = system;
  search->solutions = solutions;
  start->values = premises->values;
  start->axis = system->axis;
  start->assumed = premises->assumed;
  start->regime = premises->regime;
  start->tags = premises->tags;
  imply_tags (system, start);
  for (int q = 0; q < system->model->n_quantities; q++)
    start->sources[q] = premises->values.known & KL_BIT (q);

  KlFailure failure = check_regime (system, start);
  return failure.kind != KL_FAILURE_NONE ? failure : follow (search);
}

KlMask
kl_system_get_fixed (const KlSystem *system, const KlPremises *premises)
{
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  KlPremises unchecked = *premises;
  KlMask fixed = ~(KlMask) 0;

  unchecked.regime = NULL;
  kl_system_search (system, &unchecked, solutions);
  for (guint i = 0; i < solutions->len; i++)
    {
      const KlSolution *solution = &g_array_index (solutions, KlSolution, i);

      fixed &= solution->values.known | solution->unreached;
    }
  return solutions->len > 0 ? fixed : kl_system_recall_fixed (system, premises->tags, &premises->values);
}
