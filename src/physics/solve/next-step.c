/* Chooses the equation that a teacher would use next. */
#include <math.h>
#include <stdlib.h>

#include "physics/expr/polynomial.h"
#include "physics/expr/tidy.h"
#include "physics/solve/system.h"

static KlMask
get_unknowns (KlRelation relation, const KlValues *values)
{
  return kl_relation_get_variables (relation) & ~values->known;
}

/* Divides out an unknown that is never zero and is a factor of every term, as the mass often is. */
static int
cancel_common_factor (const KlSystem *system, KlRelation *relation, const KlValues *values)
{
  KlPool *pool = system->pool;

  for (KlMask rest = get_unknowns (*relation, values); rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      KlPolynomial left, right;

      if (!kl_system_is_never_zero (system, q))
        continue;

      const KlExpr *factor = kl_expr_variable (pool, q);
      if (!kl_polynomial_collect (pool, relation->left, factor, values, &left)
          || !kl_polynomial_collect (pool, relation->right, factor, values, &right))
        continue;

      int power = MAX (left.highest, right.highest);
      if (power == MIN (left.lowest, right.lowest))
        {
          *relation =
              (KlRelation){ kl_polynomial_get (pool, &left, power), kl_polynomial_get (pool, &right, power) };
          return q;
        }
    }
  return KL_NO_QUANTITY;
}

/* FALSE where the equation says nothing here, because it divides by zero. */
static gboolean
reduce (const KlSystem *system, const KlValues *values, KlRelation *relation)
{
  relation->left = kl_expr_drop_zeros (system->pool, relation->left, values);
  relation->right = kl_expr_drop_zeros (system->pool, relation->right, values);
  return relation->left != NULL && relation->right != NULL;
}

static KlStep
start_step (const KlSystem *system, int equation, const KlValues *values)
{
  KlRelation relation = system->relations[equation];

  return (KlStep){ &system->model->equations[equation], relation, .eliminated = KL_NO_QUANTITY,
                   .quantity = KL_NO_QUANTITY,
                   .inputs = kl_relation_get_variables (relation) & values->known };
}

/* How many steps had been taken when the last of @inputs was found. */
static int
get_lateness (const KlSolution *state, KlMask inputs)
{
  int lateness = state->n_steps;

  while (lateness > 0 && !kl_mask_has (inputs, state->steps[lateness - 1].quantity))
    lateness--;
  return lateness;
}

/* A step that could be taken. A lower rating is better. */
typedef struct
{
  int equation, quantity, eliminated;
  KlRelation reduced;
  int rating; /* the best that it can be, until its roots are known */
} Candidate;

static int
rate (int equation, int faults, int lateness)
{
  return (faults * (KL_MAX_QUANTITIES + 1) + lateness) * KL_MAX_EQUATIONS + equation;
}

/* Other things being equal, a step stays close to the givens; ties go to the earlier equation. */
static int
rate_candidate (const KlSystem *system, const KlSolution *state, const Candidate *candidate)
{
  int faults = 4 * (system->model->equations[candidate->equation].role == KL_EQUATION_LAST_RESORT)
               + 2 * !kl_mask_has (system->wanted, candidate->quantity);
  KlMask inputs = kl_relation_get_variables (system->relations[candidate->equation]) & state->values.known;

  return rate (candidate->equation, faults, get_lateness (state, inputs));
}

/* What its roots add to a candidate's rating. */
static int
rate_roots (KlRange range, const KlRoots *roots)
{
  gboolean loses_figures = FALSE;
  int n_physical = 0;

  for (guint i = 0; i < roots->n_roots; i++)
    {
      KlEstimate root = roots->roots[i].estimate;

      n_physical += kl_range_contains (range, root.value, root.error);
      loses_figures |= root.error > 1e-9 * fabs (root.value);
    }
  return rate (0, 8 * loses_figures + (n_physical > 1), 0);
}

static int
compare_candidates (const void *a, const void *b)
{
  return ((const Candidate *) a)->rating - ((const Candidate *) b)->rating;
}

static KlStep
take_candidate (const KlSystem *system, const Candidate *candidate, const KlValues *values)
{
  KlStep step = start_step (system, candidate->equation, values);

  step.quantity = candidate->quantity;
  step.eliminated = candidate->eliminated;
  return step;
}

/* Isolating is the costly part, so the most promising go first, and the rest only while they could win. */
static KlNext
choose_step (const KlSystem *system, const KlValues *values, Candidate *candidates, int n_candidates,
             KlStep *step, KlRoots *roots)
{
  int best = G_MAXINT;

  qsort (candidates, n_candidates, sizeof *candidates, compare_candidates);
  for (const Candidate *candidate = candidates;
       candidate < candidates + n_candidates && candidate->rating < best; candidate++)
    {
      KlRoots found;

      if (!kl_relation_isolate (system->pool, candidate->reduced, candidate->quantity, values, &found))
        continue;

      int rating =
          candidate->rating + rate_roots (system->model->quantities[candidate->quantity].range, &found);
      if (rating < best)
        {
          best = rating;
          *step = take_candidate (system, candidate, values);
          *roots = found;
        }
    }
  return best < G_MAXINT ? KL_NEXT_STEP : KL_NEXT_NONE;
}

static KlRemainder
find_remainder (const KlSystem *system, KlRelation relation, const KlValues *values)
{
  KlRemainder remainder = { relation, .eliminated = KL_NO_QUANTITY, .is_current = TRUE };

  if (get_unknowns (relation, values) != 0 && !reduce (system, values, &remainder.reduced))
    return remainder;
  if (kl_mask_count (get_unknowns (remainder.reduced, values)) == 2)
    remainder.eliminated = cancel_common_factor (system, &remainder.reduced, values);
  remainder.unknowns = get_unknowns (remainder.reduced, values);
  remainder.fails = remainder.unknowns == 0 && !kl_relation_holds (remainder.reduced, values);
  return remainder;
}

void
kl_remainders_forget (KlRemainder *remainders, const KlSystem *system, int quantity)
{
  for (int i = 0; i < system->model->n_equations; i++)
    if (kl_mask_has (kl_relation_get_variables (system->relations[i]), quantity))
      remainders[i].is_current = FALSE;
}

KlNext
kl_system_find_step (const KlSystem *system, const KlSolution *state, KlRemainder *remainders, KlStep *step,
                     KlRoots *roots)
{
  const KlValues *values = &state->values;
  Candidate candidates[KL_MAX_EQUATIONS];
  int n_candidates = 0;

  for (int i = 0; i < system->model->n_equations; i++)
    {
      KlRemainder *remainder = &remainders[i];

      if (!kl_system_uses (system, i, state->tags))
        continue;
      if (!remainder->is_current)
        *remainder = find_remainder (system, system->relations[i], values);

      Candidate candidate = { i, KL_NO_QUANTITY, remainder->eliminated, remainder->reduced };
      if (remainder->fails)
        {
          *step = take_candidate (system, &candidate, values);
          return KL_NEXT_FAILS;
        }
      if (kl_mask_count (remainder->unknowns) != 1)
        continue;

      candidate.quantity = kl_mask_first (remainder->unknowns);
      candidate.rating = rate_candidate (system, state, &candidate);
      candidates[n_candidates++] = candidate;
    }
  return choose_step (system, values, candidates, n_candidates, step, roots);
}

/* @variable from an equation that is linear in it, where the division cannot be by zero and so loses no root.
 */
static const KlExpr *
express (const KlSystem *system, KlRelation relation, int variable, int other, const KlValues *values)
{
  KlPool *pool = system->pool;
  KlPolynomial line, slope;

  if (!kl_polynomial_collect (pool, kl_tidy_subtract (pool, relation.right, relation.left),
                              kl_expr_variable (pool, variable), values, &line)
      || line.highest != 1 || line.lowest < 0)
    return NULL;

  const KlExpr *coefficient = kl_polynomial_get (pool, &line, 1);
  if (kl_mask_has (coefficient->variables, other)
      && (!kl_system_is_never_zero (system, other)
          || !kl_polynomial_collect (pool, coefficient, kl_expr_variable (pool, other), values, &slope)
          || slope.lowest != slope.highest))
    return NULL;
  return kl_tidy_divide (pool, kl_tidy_negate (pool, kl_polynomial_get (pool, &line, 0)), coefficient);
}

static gboolean
solve_pair (const KlSystem *system, const KlValues *values, KlRelation partner, KlRelation host, KlStep *step,
            KlRoots *roots)
{
  const KlExpr *replacement = express (system, partner, step->eliminated, step->quantity, values);

  if (replacement == NULL)
    return FALSE;

  KlRelation joined = { kl_tidy_substitute (system->pool, host.left, step->eliminated, replacement),
                        kl_tidy_substitute (system->pool, host.right, step->eliminated, replacement) };
  return reduce (system, values, &joined) && kl_mask_has (kl_relation_get_variables (joined), step->quantity)
         && kl_relation_isolate (system->pool, joined, step->quantity, values, roots);
}

gboolean
kl_system_find_joint_step (const KlSystem *system, const KlSolution *state, KlMask fixed, KlStep *step,
                           KlRoots *roots)
{
  const KlValues *values = &state->values;
  int n_equations = system->model->n_equations;
  KlRelation reduced[KL_MAX_EQUATIONS];
  KlMask unknowns[KL_MAX_EQUATIONS] = { 0 };

  for (int i = 0; i < n_equations; i++)
    {
      reduced[i] = system->relations[i];
      if (kl_system_uses (system, i, state->tags) && reduce (system, values, &reduced[i]))
        unknowns[i] = get_unknowns (reduced[i], values);
    }

  /* Pairs of early equations first, since those are the simplest. */
  for (int last = 1; last < n_equations; last++)
    for (int trial = 0; trial < 4 * last && kl_mask_count (unknowns[last]) == 2; trial++)
      {
        int first = trial / 4, host = trial % 2 == 0 ? last : first, partner = first + last - host;
        KlMask pair = unknowns[last];

        if (unknowns[first] != pair)
          continue;
        *step = start_step (system, host, values);
        step->quantity = kl_mask_first (trial % 4 < 2 ? pair : pair & (pair - 1));
        step->eliminated = kl_mask_first (pair & ~KL_BIT (step->quantity));
        step->partner = &system->model->equations[partner];
        step->partner_relation = system->relations[partner];
        step->inputs |= kl_relation_get_variables (step->partner_relation) & values->known;
        if (kl_mask_has (fixed, step->quantity)
            && solve_pair (system, values, reduced[partner], reduced[host], step, roots))
          return TRUE;
      }
  return FALSE;
}
