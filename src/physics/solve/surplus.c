/* Books often print more numbers than a problem needs, each of them rounded. */
#include <math.h>

#include "physics/solve/system.h"

/* However coarse the written digits, givens that differ by more than this clash. */
#define WIDEST_AGREEMENT 0.05
/* Two figures are a rounding only within this share, since they may fit by chance. */
#define TWO_FIGURE_SHARE 0.01
#define MOST_ROUNDED 4

double
kl_given_get_rounding (const KlGiven *given)
{
  int written = given->figures - given->placeholders;
  /* 140 has two figures, but a number as round as 4000 is no more a rounding than 4.00 is. */
  int figures = written >= 2 ? written : MIN (given->figures, 3);
  double rounding = given->rounding * pow (10, given->figures - figures);

  if (!given->is_literal || figures < 2)
    return 0;
  return figures > 2 ? rounding : MIN (rounding, TWO_FIGURE_SHARE * fabs (given->value));
}

static gboolean
is_rounding_of (const KlGiven *given, double value)
{
  return fabs (value - given->value) <= kl_given_get_rounding (given) * (1 + 1e-9);
}

KlMask
kl_system_drop_surplus (const KlSystem *system, const KlProblem *problem, KlPremises *premises)
{
  KlMask surplus = 0;

  premises->values.known &= ~kl_problem_get_given (problem);
  for (int i = 0; i < problem->n_givens; i++)
    {
      int quantity = problem->givens[i].quantity;

      if (kl_mask_has (kl_system_get_fixed (system, premises), quantity))
        surplus |= KL_BIT (quantity);
      else
        premises->values.known |= KL_BIT (quantity);
    }
  return surplus;
}

gboolean
kl_system_has_surplus (const KlSystem *system, const KlPremises *premises)
{
  KlMask known = premises->values.known;
  KlRank rank;

  kl_rank_init (&rank, system, premises->tags, NULL);
  for (KlMask rest = known; rest != 0; rest &= rest - 1)
    if (kl_mask_has (kl_rank_get_fixed (&rank, known & ~KL_BIT (kl_mask_first (rest))), kl_mask_first (rest)))
      return TRUE;
  return FALSE;
}

/* How far @quantity moves towards @target when one given moves within its last written digit. */
static double
measure_play (const KlSystem *system, const KlPremises *premises, const KlGiven *given, int quantity,
              double value, double target)
{
  double play = 0;

  for (int sign = -1; sign <= 1; sign += 2)
    {
      g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (KlSolution));
      KlPremises nudged = *premises;
      double nearest = INFINITY;

      nudged.regime = NULL;
      kl_values_set (&nudged.values, given->quantity, given->value + sign * given->rounding);
      kl_system_search (system, &nudged, solutions);
      for (guint i = 0; i < solutions->len; i++)
        {
          const KlValues *values = &g_array_index (solutions, KlSolution, i).values;

          if (kl_values_know (values, quantity) && fabs (values->of[quantity].value - value) < fabs (nearest))
            nearest = values->of[quantity].value - value;
        }
      if (isfinite (nearest))
        play = MAX (play, target > value ? nearest : -nearest);
    }
  return play;
}

/* A typed zero is judged against the largest of its kind, as a final velocity is against the first. */
static double
get_scale (const KlModel *model, const KlValues *values, const KlGiven *extra)
{
  double scale = MAX (fabs (extra->value), fabs (values->of[extra->quantity].value));

  for (int q = 0; extra->value == 0 && q < model->n_quantities; q++)
    if (kl_values_know (values, q) && model->quantities[q].kind == model->quantities[extra->quantity].kind)
      scale = MAX (scale, fabs (values->of[q].value));
  return scale;
}

gboolean
kl_system_agrees (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                  const KlSolution *solution, KlMask surplus, KlClash *clash)
{
  for (; surplus != 0; surplus &= surplus - 1)
    {
      const KlGiven *extra = kl_problem_find_given (problem, kl_mask_first (surplus));
      int quantity = extra->quantity;

      if (!kl_values_know (&solution->values, quantity))
        return FALSE;

      double value = solution->values.of[quantity].value;
      if (is_rounding_of (extra, value))
        continue;

      double gap = fabs (value - extra->value), allowed = extra->rounding;
      gboolean is_gross = gap > WIDEST_AGREEMENT * get_scale (system->model, &solution->values, extra);
      for (int i = 0; i < problem->n_givens && gap >= allowed && !is_gross; i++)
        if (kl_mask_has (solution->sources[quantity], problem->givens[i].quantity)
            && problem->givens[i].rounding > 0)
          allowed += measure_play (system, premises, &problem->givens[i], quantity, value, extra->value);

      if (is_gross || (gap >= allowed * (1 - 1e-9) && gap > 1e-9 * fabs (value)))
        {
          if (clash->quantity == KL_NO_QUANTITY
              || (clash->quantity == quantity && gap < fabs (clash->follows - extra->value)))
            *clash = (KlClash){ quantity, value, solution->sources[quantity] };
          return FALSE;
        }
    }
  return TRUE;
}

/* A copied result has at least the figures of what it came from, and is typed after it. */
static const KlGiven *
find_likeliest_copy (const KlProblem *problem, KlMask among)
{
  const KlGiven *likeliest = NULL;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (kl_mask_has (among, given->quantity) && kl_given_get_rounding (given) > 0
        && (likeliest == NULL || given->figures >= MIN (likeliest->figures, 3)))
      likeliest = given;
  return likeliest;
}

static gboolean
are_roundings (const KlProblem *problem, KlMask dropped, const KlValues *values)
{
  for (; dropped != 0; dropped &= dropped - 1)
    if (!kl_values_know (values, kl_mask_first (dropped))
        || !is_rounding_of (kl_problem_find_given (problem, kl_mask_first (dropped)),
                            values->of[kl_mask_first (dropped)].value))
      return FALSE;
  return TRUE;
}

/* One of the @suspects must go for the equation that failed to hold. Those in @tried have had their turn. */
static void
drop_suspect (const KlSystem *system, const KlProblem *problem, const KlPremises *premises, KlMask suspects,
              KlMask dropped, KlMask tried, GArray *solutions)
{
  guint first = solutions->len;
  const KlGiven *copy;

  while (solutions->len == first && (copy = find_likeliest_copy (problem, suspects & ~tried)) != NULL)
    {
      KlMask without = dropped | KL_BIT (copy->quantity);
      KlPremises fewer = *premises;

      tried |= KL_BIT (copy->quantity);
      fewer.values.known &= ~without;

      KlFailure failure = kl_system_search (system, &fewer, solutions);
      for (guint i = solutions->len; i-- > first;)
        if (are_roundings (problem, without, &g_array_index (solutions, KlSolution, i).values))
          g_array_index (solutions, KlSolution, i).unused = without;
        else
          g_array_remove_index (solutions, i);
      if (kl_mask_count (without) < MOST_ROUNDED)
        drop_suspect (system, problem, premises, failure.suspects, without, tried, solutions);
    }
}

void
kl_system_search_rounded (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                          KlMask suspects, KlMask trusted, GArray *solutions)
{
  drop_suspect (system, problem, premises, suspects, 0, trusted, solutions);
}
