#include "physics/solve/group.h"

#include "physics/expr/simplify.h"
#include "physics/solve/blocks.h"
#include "physics/solve/elimination.h"
#include "physics/solve/newton.h"

#define MOST_SOLUTIONS 64
#define N_STARTS 48
#define WORK_OF_A_BRANCH 400
/* Nobody reads the substitutions between longer equations than this. */
#define MOST_SUBSTITUTED 12

/* One line of reasoning. */
typedef struct
{
  KlPendingEquation pending[KL_MAX_GROUP_EQUATIONS + 1];
  int n_pending;
  KlGroupSolution solution;
  KlMask nonzero;
} State;

typedef struct
{
  const KlGroup *group;
  GArray *solutions;
  guint first;
  KlGroupFaults faults;
  gboolean only_searches; /* since substituting was too much work */
  gint64 reserve;         /* of work, which a search leaves for checking what it found */
} Search;

static void follow (Search *search, State *state);

static void
add_step (const Search *search, State *state, KlGroupStep step)
{
  step.previous = state->solution.last;
  step.original = search->group->equations[step.equation.origin].relation;
  state->solution.last = kl_pool_adopt (search->group->pool, g_memdup2 (&step, sizeof step));
}

static KlGroupEquation
remove_pending (State *state, int index)
{
  KlGroupEquation equation = state->pending[index].equation;

  state->n_pending--;
  memmove (&state->pending[index], &state->pending[index + 1],
           (state->n_pending - index) * sizeof *state->pending);
  return equation;
}

/* Looks again at the equations that have any of @changed, which came from @sources, and goes on unless one of
 * them now fails. */
static void
follow_change (Search *search, State *state, KlMask changed, KlMask sources)
{
  for (int i = state->n_pending - 1; i >= 0; i--)
    {
      KlPendingEquation *pending = &state->pending[i];

      if ((pending->unknowns & changed) == 0)
        continue;
      pending->equation.sources |= sources;
      *pending =
          kl_equation_examine (search->group, pending->equation, &state->solution.values, state->nonzero);
      if (pending->is_false)
        {
          search->faults.clashing =
              search->faults.clashing != 0 ? search->faults.clashing : pending->equation.sources;
          return;
        }
      if (pending->unknowns == 0)
        remove_pending (state, i);
    }
  follow (search, state);
}

static void
pin (Search *search, State *state, KlMask unknowns)
{
  state->solution.pinned |= unknowns;
  search->faults.was_pinned |= unknowns != 0;
  for (; unknowns != 0; unknowns &= unknowns - 1)
    kl_values_set (&state->solution.values, kl_mask_first (unknowns),
                   search->group->samples[kl_mask_first (unknowns)]);
}

static gboolean
are_alike (const KlValues *a, const KlValues *b, KlMask variables)
{
  for (; variables != 0; variables &= variables - 1)
    {
      double first = a->of[kl_mask_first (variables)].value, second = b->of[kl_mask_first (variables)].value;

      if (!(fabs (first - second) <= 1e-7 * fabs (first)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_listed (const Search *search, const KlValues *values)
{
  for (guint i = search->first; i < search->solutions->len; i++)
    if (are_alike (values, &g_array_index (search->solutions, KlGroupSolution, i).values,
                   search->group->unknowns))
      return TRUE;
  return FALSE;
}

static void
finish (Search *search, State *state)
{
  const KlGroup *group = search->group;
  KlValues *values = &state->solution.values;
  KlMask expressed = 0;

  for (const KlGroupStep *step = state->solution.last; step != NULL; step = step->previous)
    expressed |= step->unknowns;
  pin (search, state, group->unknowns & ~values->known & ~expressed);
  for (const KlGroupStep *step = state->solution.last; step != NULL; step = step->previous)
    if (step->kind == KL_GROUP_STEP_EXPRESS)
      {
        double value = kl_expr_get_value (step->formula, values);

        if (isnan (value))
          {
            search->faults.rootless |= step->equation.sources;
            return;
          }
        kl_values_set (values, kl_mask_first (step->unknowns), value);
      }

  /* Only rounding is polished away: a root that came in by squaring must not wander to a true one. */
  KlValues polished = *values;
  gboolean is_met = kl_newton_refine (group->equations, group->n_equations,
                                      group->unknowns & ~state->solution.pinned, 4, group->work, &polished);
  for (KlMask rest = group->unknowns; rest != 0 && is_met; rest &= rest - 1)
    {
      double before = values->of[kl_mask_first (rest)].value;

      is_met = before == 0 || fabs (polished.of[kl_mask_first (rest)].value - before) <= 1e-3 * fabs (before);
      if (before != 0)
        values->of[kl_mask_first (rest)] = polished.of[kl_mask_first (rest)];
    }
  if (is_met && kl_newton_refine (group->equations, group->n_equations, 0, 0, group->work, values)
      && !is_listed (search, values))
    g_array_append_val (search->solutions, state->solution);
}

static void
solve_one (Search *search, State *state, int index)
{
  const KlGroup *group = search->group;
  KlFound *found = kl_pool_adopt (group->pool, g_new (KlFound, 1));
  KlMask unknown = state->pending[index].unknowns;
  KlGroupEquation equation = remove_pending (state, index);
  gboolean has_root = FALSE;

  if (!kl_relation_find_roots (group->pool, equation.relation, kl_mask_first (unknown),
                               &state->solution.values, group->domains[kl_mask_first (unknown)], group->work,
                               found))
    {
      search->faults.is_abandoned = TRUE;
      return;
    }
  search->faults.is_partial |= found->is_partial;
  for (guint i = 0; i < found->n_roots; i++)
    if (!found->is_false[i])
      {
        g_autofree State *next = g_memdup2 (state, sizeof *state);

        has_root = TRUE;
        kl_values_set (&next->solution.values, kl_mask_first (unknown), found->roots[i].estimate.value);
        add_step (
            search, next,
            (KlGroupStep){ NULL, KL_GROUP_STEP_SOLVE, unknown, equation, found->roots[i].formula, found });
        follow_change (search, next, unknown, equation.sources);
      }
  search->faults.rootless |= has_root ? 0 : equation.sources;
}

static const KlExpr *
put_in (const KlGroup *group, const KlExpr *expr, const KlExpr *const *formulas)
{
  const KlExpr *bound = kl_expr_bind (group->pool, expr, formulas);

  return bound != expr
             ? kl_expr_simplify (group->pool, bound, (KlSimplifying){ KL_CONSTANTS_WITH_UNITS }, group->work)
             : expr;
}

static void
substitute (Search *search, State *state, int index)
{
  const KlGroup *group = search->group;
  const KlPendingEquation pending = state->pending[index];
  KlPivot pivot = kl_equation_express (group, &pending, &state->solution.values);
  const KlExpr *formulas[KL_MAX_VARIABLES] = { NULL }, *zero = kl_expr_number (group->pool, 0);

  search->faults.is_abandoned |= pivot.formulas[0] == NULL;
  for (int i = 0; i < 2 && pivot.formulas[i] != NULL; i++)
    {
      g_autofree State *next = g_memdup2 (state, sizeof *state);

      formulas[pending.pivot] = pivot.formulas[i];
      remove_pending (next, index);
      add_step (search, next,
                (KlGroupStep){ NULL, KL_GROUP_STEP_EXPRESS, KL_BIT (pending.pivot), pending.equation,
                               pivot.formulas[i] });
      for (KlPendingEquation *other = next->pending; other < next->pending + next->n_pending; other++)
        other->equation.relation = (KlRelation){ put_in (group, other->equation.relation.left, formulas),
                                                 put_in (group, other->equation.relation.right, formulas) };
      follow_change (search, next, KL_BIT (pending.pivot), pending.equation.sources);
    }
  if (pending.pivot_kind < KL_PIVOT_RISKY || pivot.formulas[0] == NULL
      || (pivot.factor->variables & pending.unknowns) == 0 || state->n_pending > KL_MAX_GROUP_EQUATIONS)
    return;

  /* Dividing by the factor would lose the solutions in which it is zero. That there are none is no fault. */
  KlGroupFaults faults = search->faults;
  state->pending[index] =
      (KlPendingEquation){ { { pivot.factor, zero }, pending.equation.sources, pending.equation.origin },
                           KL_BIT (pending.pivot) };
  state->pending[state->n_pending++] =
      (KlPendingEquation){ { { pivot.rest, zero }, pending.equation.sources, pending.equation.origin },
                           KL_BIT (pending.pivot) };
  follow_change (search, state, KL_BIT (pending.pivot), 0);
  search->faults.clashing = faults.clashing;
  search->faults.rootless = faults.rootless;
}

static double
choose_start (KlDomain domain, int unknown, int start)
{
  /* Spacings that never repeat spread the starts evenly. The first are near 1, where nothing overflows. */
  double share = fmod ((start + 1) * sqrt (2 + unknown * 3.7), 1),
         side = fmod ((start + 1) * sqrt (3 + unknown * 2.9), 1);
  double value = domain.is_angle ? (2 * share - 1) * G_PI
                                 : pow (10, (4.5 * share - 1.5) * fmin ((start + 1) * 2.0 / N_STARTS, 1))
                                       * (side < 0.3 && domain.low < 0 ? -1 : 1);

  if (value >= domain.low && value <= domain.high)
    return value;
  return isfinite (domain.low + domain.high) ? domain.low + share * (domain.high - domain.low)
         : isfinite (domain.low)             ? domain.low + fabs (value)
                                             : domain.high - fabs (value);
}

/* The last resort, for equations that no substitution can part. */
static void
search_together (Search *search, State *state, KlMask block)
{
  const KlGroup *group = search->group;
  KlGroupEquation equations[KL_MAX_GROUP_EQUATIONS + 1];
  KlGroupStep step = { NULL, KL_GROUP_STEP_SEARCH, block };
  guint first = search->solutions->len;
  int n_equations = 0;

  for (int i = state->n_pending - 1; i >= 0 && n_equations < KL_MAX_GROUP_EQUATIONS; i--)
    if ((state->pending[i].unknowns & ~block) == 0)
      {
        equations[n_equations] = remove_pending (state, i);
        step.equation.sources |= equations[n_equations++].sources;
      }
  add_step (search, state, step);
  search->faults.is_partial = TRUE;
  for (int start = 0; start < N_STARTS && search->solutions->len < first + KL_MOST_FOUND
                      && group->work->left > search->reserve;
       start++)
    {
      g_autofree State *next = g_memdup2 (state, sizeof *state);
      KlValues *values = &next->solution.values;

      for (KlMask rest = block; rest != 0; rest &= rest - 1)
        kl_values_set (values, kl_mask_first (rest),
                       choose_start (group->domains[kl_mask_first (rest)], kl_mask_first (rest), start));
      if (!kl_newton_refine (equations, n_equations, block, 60, group->work, values))
        continue;
      for (KlMask rest = block; rest != 0; rest &= rest - 1)
        if (group->domains[kl_mask_first (rest)].is_angle)
          kl_values_set (values, kl_mask_first (rest),
                         remainder (values->of[kl_mask_first (rest)].value, 2 * G_PI));
      follow_change (search, next, block, step.equation.sources);
    }
  search->faults.is_abandoned |= search->solutions->len == first;
}

/* Many linear equations at once. FALSE where two starts end apart, since they then leave something open. */
static gboolean
solve_linear (Search *search, State *state, KlMask block)
{
  KlGroupEquation equations[KL_MAX_GROUP_EQUATIONS + 1];
  KlValues ends[] = { state->solution.values, state->solution.values };
  KlGroupStep step = { NULL, KL_GROUP_STEP_SEARCH, block, .is_linear = TRUE };
  int n_equations = 0;

  for (int i = 0; i < state->n_pending; i++)
    if ((state->pending[i].unknowns & ~block) == 0)
      {
        if (!state->pending[i].is_linear || n_equations == KL_MAX_GROUP_EQUATIONS)
          return FALSE;
        equations[n_equations++] = state->pending[i].equation;
        step.equation.sources |= state->pending[i].equation.sources;
      }
  for (int start = 0; start < 2; start++)
    {
      for (KlMask rest = block; rest != 0; rest &= rest - 1)
        kl_values_set (&ends[start], kl_mask_first (rest),
                       choose_start (KL_DOMAIN_ANY, kl_mask_first (rest), start));
      if (!kl_newton_refine (equations, n_equations, block, 6, search->group->work, &ends[start]))
        return FALSE;
    }
  if (!are_alike (&ends[0], &ends[1], block))
    return FALSE;
  for (int i = state->n_pending - 1; i >= 0; i--)
    if ((state->pending[i].unknowns & ~block) == 0)
      remove_pending (state, i);
  state->solution.values = ends[0];
  add_step (search, state, step);
  follow_change (search, state, block, step.equation.sources);
  return TRUE;
}

static guint
rate (const KlGroup *group, const KlPendingEquation *pending)
{
  int n_unknowns = kl_mask_count (pending->unknowns);

  if (group->kept != 0 && n_unknowns > 1 && pending->pivot_kind <= KL_PIVOT_SAFE)
    return KL_PIVOT_NONE + 1 + pending->equation.origin;

  guint size = pending->equation.relation.left->size + pending->equation.relation.right->size;

  return n_unknowns == 1 ? pending->pivot_kind
                         : ((pending->pivot_kind + 1) * 100 + n_unknowns) * 1000 + MIN (size, 999);
}

/* An unknown that is squared wherever it stands can be expressed without leaving a root behind. */
static int
prefer_square (State *state, KlMask block, int best)
{
  KlMask squared = block;

  for (int i = 0; i < state->n_pending; i++)
    if ((state->pending[i].unknowns & ~block) == 0)
      squared &= state->pending[i].squared | ~state->pending[i].unknowns;
  for (int i = 0; i < state->n_pending && state->pending[best].pivot_kind == KL_PIVOT_SQUARE; i++)
    if ((state->pending[i].unknowns & ~block) == 0 && (state->pending[i].unknowns & squared) != 0)
      {
        state->pending[i].pivot = kl_mask_first (state->pending[i].unknowns & squared);
        return i;
      }
  return best;
}

/* 2π √(m/k) = T gives an unknown up once it is squared. A root that this lets in fails the last check. */
static int
square_one (const Search *search, State *state, KlMask block, int best)
{
  KlPool *pool = search->group->pool;

  for (int i = 0; i < state->n_pending && state->pending[best].pivot_kind == KL_PIVOT_NONE; i++)
    {
      KlGroupEquation equation = state->pending[i].equation;

      if ((state->pending[i].unknowns & ~block) != 0)
        continue;
      equation.relation = (KlRelation){ kl_expr_new (pool, KL_EXPR_POWER, equation.relation.left, NULL, 2),
                                        kl_expr_new (pool, KL_EXPR_POWER, equation.relation.right, NULL, 2) };

      KlPendingEquation squared =
          kl_equation_examine (search->group, equation, &state->solution.values, state->nonzero);
      if (squared.pivot_kind < KL_PIVOT_SQUARE && squared.unknowns == state->pending[i].unknowns)
        state->pending[best = i] = squared;
    }
  return best;
}

static void
follow (Search *search, State *state)
{
  KlMask unknowns[KL_MAX_GROUP_EQUATIONS + 1] = { 0 }, spare, all = 0;
  int best = -1;

  if (!kl_work_spend (search->group->work,
                      WORK_OF_A_BRANCH + 20 * (gint64) state->n_pending * state->n_pending)
      || search->solutions->len >= search->first + MOST_SOLUTIONS)
    {
      search->faults.is_abandoned = TRUE;
      return;
    }
  for (int i = 0; i < state->n_pending; i++)
    all |= unknowns[i] = state->pending[i].unknowns;
  if (all == 0)
    {
      finish (search, state);
      return;
    }

  KlMask block = kl_blocks_find_smallest (unknowns, state->n_pending, search->group->opens_last, &spare);
  if (block == 0)
    {
      /* What stays open is taken in general, and so not as zero. It may then cancel. */
      gboolean may_cancel = (all & ~state->nonzero) != 0;

      state->nonzero |= all;
      pin (search, state, may_cancel ? 0 : KL_BIT (kl_mask_first (spare)));
      follow_change (search, state, may_cancel ? all : KL_BIT (kl_mask_first (spare)), 0);
      return;
    }
  for (int i = 0; i < state->n_pending; i++)
    if ((unknowns[i] & ~block) == 0
        && (best < 0
            || rate (search->group, &state->pending[i]) < rate (search->group, &state->pending[best])))
      best = i;
  if (kl_mask_count (state->pending[best].unknowns) > MOST_SUBSTITUTED && solve_linear (search, state, block))
    return;
  if (kl_mask_count (block) > 1)
    best = square_one (search, state, block, best);
  if (kl_mask_count (block) == 1)
    solve_one (search, state, best);
  else if (state->pending[best].pivot_kind != KL_PIVOT_NONE && !search->only_searches)
    substitute (search, state, prefer_square (state, block, best));
  else
    search_together (search, state, block);
}

static KlGroupFaults
run (Search search)
{
  g_autofree State *state = g_new0 (State, 1);
  const KlGroup *group = search.group;

  state->solution.values = group->known;
  for (; state->n_pending < group->n_equations; state->n_pending++)
    {
      state->pending[state->n_pending] =
          (KlPendingEquation){ group->equations[state->n_pending], ~(KlMask) 0 };
      state->pending[state->n_pending].equation.origin = state->n_pending;
    }
  for (KlMask rest = group->unknowns; rest != 0; rest &= rest - 1)
    state->nonzero |= group->domains[kl_mask_first (rest)].is_never_zero ? KL_BIT (kl_mask_first (rest)) : 0;
  follow_change (&search, state, ~(KlMask) 0, 0);
  search.faults.is_abandoned |= group->work->left <= 0;
  return search.faults;
}

KlGroupFaults
kl_group_solve (const KlGroup *group, GArray *solutions)
{
  KlWork *work = group->work;
  gint64 kept = work->left / 3;
  guint first = solutions->len;

  work->left -= kept;

  KlGroupFaults faults = run ((Search){ group, solutions, first, .reserve = kept });
  gboolean has_run_out = work->left <= 0;
  work->left = MAX (work->left, 0) + kept;
  if (!has_run_out)
    return faults;
  g_array_set_size (solutions, first);
  faults = run ((Search){ group, solutions, first, .only_searches = TRUE, .reserve = kept / 2 });
  work->left = solutions->len > first ? work->left : 0;
  faults.is_abandoned |= work->left <= 0;
  return faults;
}

void
kl_group_solution_compose (const KlGroupSolution *solution, KlPool *pool, const KlExpr **formulas)
{
  KlMask open = 0, lost = 0;
  gboolean has_grown = TRUE;

  for (int i = 0; i < KL_MAX_VARIABLES; i++)
    formulas[i] = NULL;
  for (const KlGroupStep *step = solution->last; step != NULL; step = step->previous)
    open |= step->unknowns;
  while (has_grown)
    {
      has_grown = FALSE;
      for (const KlGroupStep *step = solution->last; step != NULL; step = step->previous)
        {
          const KlExpr *formula = step->formula;

          if ((step->unknowns & open) == 0 || (formula != NULL && (formula->variables & open) != 0))
            continue;
          if (formula != NULL && (formula->variables & lost) == 0)
            formula = kl_expr_bind (pool, formula, formulas);
          if (formula != NULL && (formula->variables & lost) == 0 && formula->size <= KL_LARGEST_FORMULA)
            formulas[kl_mask_first (step->unknowns)] = formula;
          else
            lost |= step->unknowns;
          open &= ~step->unknowns;
          has_grown = TRUE;
        }
    }
}
