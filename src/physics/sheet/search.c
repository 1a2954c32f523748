/* The readings are tried from the plainest, and the first with a solution is the only one:
 *
 * 1. Every default holds.
 * 2. The same, without equations that only repeat the others to their written digits.
 * 3. Without the defaults of the quantities that other lines use.
 * 4. With down as positive, in stages that start from rest.
 * 5. With one flight ending at another height. */
#include "physics/sheet/search.h"

#include "physics/sheet/verify.h"
#include "physics/solve/attempt.h"

#define MOST_UNNEEDED 4
#define MOST_REJECTED 8

/* Open unknowns are tried at all these sizes, so that what seems fixed is not so only while a block sticks.
 */
static const double sizes[] = { 1.3, 17, 0.14, 230, 3100, -1.9, -26 };
static const double angles[] = { 0.61, 0.33, 1.07, 0.12, 1.38, -0.5, 2.2 };
#define N_POSITIVE_SIZES 5

typedef struct
{
  KlSheetSystem *system;
  KlStageCase *cases;
  GPtrArray *plans;
  gboolean opens_last;
} Search;

static double
choose_sample (const KlSheetSystem *system, int variable, int sample)
{
  KlDomain domain = system->domains[variable];
  double spread = 0.7 + 0.6 * fmod ((variable + 1) * (sample + 1) * 0.6180339887, 1);
  double value =
      spread
      * (domain.is_angle ? angles[sample]
                         : sizes[sample] * (kl_dimension_is_number (system->dimensions[variable]) ? 0.2 : 1));

  if (value > domain.low && value < domain.high)
    return value;
  return isfinite (domain.low + domain.high)
             ? domain.low + (domain.high - domain.low) * fmod (fabs (value) * 7.3, 1)
         : isfinite (domain.low) ? domain.low + fabs (value)
                                 : domain.high - fabs (value);
}

static gboolean
is_same (double a, double b)
{
  return (isnan (a) && isnan (b)) || fabs (a - b) <= 1e-7 * fabs (a);
}

static gboolean
is_listed (const KlSheetSystem *system, const GArray *states, const KlSystemState *state)
{
  for (guint s = 0; s < states->len; s++)
    {
      const KlSystemState *other = &g_array_index (states, KlSystemState, s);
      gboolean is_alike = other->sample == state->sample && other->n_failures <= state->n_failures;

      for (guint i = 0; is_alike && i < system->lines->len; i++)
        {
          const KlOpenLine *line = kl_sheet_system_get_line (system, i);

          for (KlMask rest = line->kind == KL_OPEN_UNKNOWN ? 1 : line->needed; is_alike && rest != 0;
               rest &= rest - 1)
            is_alike =
                is_same (other->lines[i].of[kl_mask_first (rest)], state->lines[i].of[kl_mask_first (rest)]);
        }
      if (is_alike)
        return TRUE;
    }
  return FALSE;
}

static void
solve_plan (const Search *search, const KlPlan *plan, int sample)
{
  KlSheetSystem *system = search->system;
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlGroupSolution));
  g_autofree KlGroup *group = g_new0 (KlGroup, 1);

  *group =
      (KlGroup){ system->pool, &system->work, .unknowns = plan->variables, .opens_last = search->opens_last };
  for (int i = 0; i < plan->n_equations; i++)
    if (plan->owners[i]->kind == KL_OPEN_STAGE || (plan->equations[i].sources & system->unneeded) == 0)
      group->equations[group->n_equations++] = plan->equations[i];
  for (int v = 0; v < system->n_variables; v++)
    {
      group->domains[v] = system->domains[v];
      group->samples[v] = choose_sample (system, v, sample);
    }

  KlGroupFaults faults = kl_group_solve (group, solutions), *all = &system->faults;
  *all = (KlGroupFaults){ all->clashing ?: faults.clashing, all->rootless ?: faults.rootless,
                          all->was_pinned || faults.was_pinned, all->is_partial || faults.is_partial,
                          all->is_abandoned || faults.is_abandoned };
  for (guint i = 0; i < solutions->len && system->work.left > 0; i++)
    {
      KlSystemState state = { plan, g_array_index (solutions, KlGroupSolution, i), .sample = sample };

      if (sample > 0 && state.solution.pinned == 0)
        continue;
      kl_system_state_verify (system, &state);
      if (state.rejection == NULL && !is_listed (system, system->states, &state))
        g_array_append_val (system->states, state);
      else if (state.rejection != NULL && sample == 0 && system->rejected->len < MOST_REJECTED
               && !is_listed (system, system->rejected, &state))
        g_array_append_val (system->rejected, state);
    }
}

/* One plan for each mix of the stages' cases. */
static void
list_plans (Search *search, GArray *const *reductions)
{
  KlSheetSystem *system = search->system;
  guint n_lines = system->lines->len, line;
  g_autofree guint *chosen = g_new0 (guint, n_lines);

  do
    {
      for (line = 0; line < n_lines; line++)
        if (reductions[line] != NULL)
          search->cases[line].reduction = &g_array_index (reductions[line], KlReduction, chosen[line]);

      const KlPlan *plan = kl_plan_new (system, search->cases, (KlNudge){ 0 });
      if (plan == NULL)
        return;
      g_ptr_array_add (search->plans, (gpointer) plan);
      for (line = 0; line < n_lines && (reductions[line] == NULL || ++chosen[line] == reductions[line]->len);
           line++)
        chosen[line] = 0;
    }
  while (line < n_lines);
}

static void
make_plans (Search *search)
{
  KlSheetSystem *system = search->system;
  g_autofree GArray **reductions = g_new0 (GArray *, system->lines->len);
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  gboolean has_cases = TRUE;

  g_ptr_array_set_size (search->plans, 0);
  for (guint i = 0; i < system->lines->len && has_cases; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (system, i);

      if (line->kind != KL_OPEN_STAGE)
        continue;
      kl_open_stage_get_problem (line, &search->cases[i], problem);
      kl_problem_settle_signs (problem, search->cases[i].axis, 0);
      reductions[i] = kl_reductions_new (problem, line->open, line->needed, system->pool, &system->work);
      has_cases = reductions[i]->len > 0;
      system->faults.clashing |= has_cases ? 0 : kl_open_line_get_mark (line);
    }
  if (has_cases)
    list_plans (search, reductions);
  for (guint i = 0; i < system->lines->len; i++)
    if (reductions[i] != NULL)
      kl_pool_adopt (system->pool, g_array_free (reductions[i], FALSE));
}

static gboolean
solve_plans (Search *search)
{
  KlSheetSystem *system = search->system;

  for (int opens_last = FALSE; opens_last <= system->faults.was_pinned && system->states->len == 0;
       opens_last++)
    for (int sample = 0; sample < (int) G_N_ELEMENTS (sizes) && (sample == 0 || system->faults.was_pinned);
         sample++)
      for (guint i = 0; i < search->plans->len && system->work.left > 0
                        && (sample < N_POSITIVE_SIZES || system->states->len == 0
                            || kl_sheet_system_get_state (system, 0)->sample >= N_POSITIVE_SIZES);
           i++)
        {
          search->opens_last = opens_last;
          solve_plan (search, search->plans->pdata[i], sample);
        }
  return system->states->len > 0;
}

static gboolean
try_reading (Search *search)
{
  make_plans (search);
  return solve_plans (search);
}

static gboolean
try_without_surplus (Search *search)
{
  KlSheetSystem *system = search->system;

  for (int n = 0; n < MOST_UNNEEDED && system->faults.clashing != 0 && system->lines->len <= KL_MAX_VARIABLES;
       n++)
    {
      KlMask last = 0;

      for (KlMask rest = system->faults.clashing; rest != 0; rest &= rest - 1)
        last = kl_sheet_system_get_line (system, kl_mask_first (rest))->kind == KL_OPEN_CONDITION
                   ? KL_BIT (kl_mask_first (rest))
                   : last;
      system->unneeded |= last;
      system->faults.clashing = 0;
      if (last != 0 && solve_plans (search))
        return TRUE;
    }
  system->unneeded = 0;
  return FALSE;
}

static KlMask
get_yielding (const KlOpenLine *line)
{
  KlMask quantities = 0;

  for (int i = 0;
       line->kind == KL_OPEN_STAGE && !line->is_relied_upon && i < line->problem->model->n_defaults; i++)
    {
      const KlDefault *fallback = &line->problem->model->defaults[i];

      quantities |=
          fallback->role != KL_DEFAULT_ORIGIN && fallback->role != KL_DEFAULT_CONSTANT && fallback->tag == 0
              ? KL_BIT (fallback->quantity)
              : 0;
    }
  return quantities != 0 ? quantities & ~kl_problem_get_given (line->problem) & ~line->problem->wanted : 0;
}

static gboolean
may_turn (const KlOpenLine *line)
{
  /* Whoever writes dy = -h has chosen up. */
  for (KlMask rest = line->open; rest != 0; rest &= rest - 1)
    if (line->givens[kl_mask_first (rest)]->kind == KL_EXPR_NEGATE)
      return FALSE;
  return line->kind == KL_OPEN_STAGE && !line->is_worked_out && kl_problem_may_turn (line->problem);
}

static void
reset_cases (const Search *search)
{
  for (guint i = 0; i < search->system->lines->len; i++)
    {
      const KlOpenLine *line = kl_sheet_system_get_line (search->system, i);

      search->cases[i] =
          (KlStageCase){ line->is_worked_out           ? line->line->stage->answer->axis
                         : line->kind == KL_OPEN_STAGE ? MAX (line->problem->positive, KL_AXIS_UP)
                                                       : KL_AXIS_UP };
    }
}

/* A default may give way only where the equations then fix it. */
static gboolean
try_freed (Search *search)
{
  KlSheetSystem *system = search->system;

  if (try_reading (search) && kl_sheet_system_get_state (system, 0)->solution.pinned != 0)
    g_array_set_size (system->states, 0);
  return system->states->len > 0;
}

static gboolean
try_other_readings (Search *search)
{
  KlSheetSystem *system = search->system;
  guint n_lines = system->lines->len;
  KlMask freed = 0;
  gboolean turns = FALSE;

  for (guint i = 0; i < n_lines; i++)
    freed |= search->cases[i].freed =
        get_yielding (kl_sheet_system_get_line (system, i)) & kl_sheet_system_get_line (system, i)->needed;
  if (freed != 0 && try_freed (search))
    return TRUE;
  reset_cases (search);
  for (guint i = 0; i < n_lines; i++)
    if (may_turn (kl_sheet_system_get_line (system, i)))
      {
        search->cases[i].axis = KL_AXIS_DOWN;
        turns = TRUE;
      }
  if (turns && try_reading (search))
    return TRUE;
  for (guint i = 0; i < n_lines; i++)
    for (KlMask rest = get_yielding (kl_sheet_system_get_line (system, i));
         rest != 0 && system->work.left > KL_WORK_OF_ONE_SOLVE / 2; rest &= rest - 1)
      {
        const KlModel *model = kl_sheet_system_get_line (system, i)->problem->model;

        /* Only where a flight ends is inferred as a matter of course. Anything else would be a guess. */
        if (!kl_mask_has (model->directions.vertical & ~model->directions.along & ~model->setup,
                          kl_mask_first (rest))
            || model->setup == 0)
          continue;
        reset_cases (search);
        search->cases[i].freed = KL_BIT (kl_mask_first (rest));
        if (try_freed (search))
          return TRUE;
      }
  return FALSE;
}

static int
compare_states (gconstpointer first, gconstpointer second)
{
  const KlSystemState *a = first, *b = second;

  if (a->n_failures != b->n_failures || a->sample != b->sample)
    return a->n_failures != b->n_failures ? a->n_failures - b->n_failures : a->sample - b->sample;
  for (KlMask rest = a->plan->variables & b->plan->variables; rest != 0; rest &= rest - 1)
    {
      double one = a->solution.values.of[kl_mask_first (rest)].value,
             other = b->solution.values.of[kl_mask_first (rest)].value;

      if (!is_same (one, other))
        return one < other ? -1 : 1;
    }
  return 0;
}

static void
keep_best_states (KlSheetSystem *system)
{
  guint n_kept = 0;

  g_array_sort (system->states, compare_states);
  while (n_kept < system->states->len
         && kl_sheet_system_get_state (system, n_kept)->n_failures
                == kl_sheet_system_get_state (system, 0)->n_failures)
    n_kept++;
  g_array_set_size (system->states, n_kept);
  for (guint i = system->rejected->len; i-- > 0;)
    if (is_listed (system, system->states, &g_array_index (system->rejected, KlSystemState, i)))
      g_array_remove_index (system->rejected, i);
}

void
kl_sheet_system_solve (KlSheetSystem *system)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_new ();
  g_autofree KlStageCase *cases = g_new (KlStageCase, system->lines->len);
  Search search = { system, cases, plans };

  reset_cases (&search);
  if (!system->is_too_large && !try_reading (&search) && system->work.left > 0)
    {
      /* If nothing helps, it is the plainest reading's fault that is worth telling. */
      KlGroupFaults faults = system->faults;
      g_autoptr (GArray) rejected = g_steal_pointer (&system->rejected);

      system->rejected = g_array_new (FALSE, FALSE, sizeof (KlSystemState));
      if (!try_without_surplus (&search) && !try_other_readings (&search))
        {
          system->faults = faults;
          system->work.left = MAX (system->work.left, 1);
          g_array_set_size (system->rejected, 0);
          g_array_append_vals (system->rejected, rejected->data, rejected->len);
        }
    }
  if (system->work.left <= 0 || system->is_too_large)
    g_array_set_size (system->states, 0);
  keep_best_states (system);
}
