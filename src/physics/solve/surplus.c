/* Books often print more numbers than a problem needs, each of them rounded. */
#include <math.h>

#include "physics/solve/system.h"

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
      double gap = fabs (value - extra->value), allowed = extra->rounding;
      for (int i = 0; i < problem->n_givens && gap >= allowed; i++)
        if (kl_mask_has (solution->sources[quantity], problem->givens[i].quantity)
            && problem->givens[i].rounding > 0)
          allowed += measure_play (system, premises, &problem->givens[i], quantity, value, extra->value);

      if (gap >= allowed * (1 - 1e-9) && gap > 1e-9 * fabs (value))
        {
          if (clash->quantity == KL_NO_QUANTITY
              || (clash->quantity == quantity && gap < fabs (clash->follows - extra->value)))
            *clash = (KlClash){ quantity, value, solution->sources[quantity] };
          return FALSE;
        }
    }
  return TRUE;
}
