/* The longest shot or the top of a throw, rounded up, lies just out of reach. Such a given is the limit. */
#include <math.h>

#include "physics/solve/system.h"

#define N_HALVINGS 60

static gboolean
search_with (const KlSystem *system, KlPremises premises, int quantity, double value, GArray *solutions)
{
  g_array_set_size (solutions, 0);
  kl_values_set (&premises.values, quantity, value);
  if (kl_range_contains (system->model->quantities[quantity].range, value, 0))
    kl_system_search (system, &premises, solutions);
  return solutions->len > 0;
}

/* Some limits are never reached: as a block is about to hold, its time to slide grows without end. */
static gboolean
is_reached (const KlModel *model, const KlValues *at_limit, const KlValues *inside)
{
  for (KlMask rest = at_limit->known & inside->known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);

      if (kl_range_is_positive (model->quantities[q].range)
          && fabs (log2 (at_limit->of[q].value / inside->of[q].value)) > 1)
        return FALSE;
    }
  return TRUE;
}

static void
search_towards (const KlSystem *system, const KlPremises *premises, const KlGiven *given, double inside,
                GArray *solutions)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (KlSolution));
  double outside = given->value;

  if (!search_with (system, *premises, given->quantity, inside, found))
    return;

  KlValues well_inside = g_array_index (found, KlSolution, 0).values;
  for (int i = 0; i < N_HALVINGS && nextafter (inside, outside) != outside; i++)
    {
      double middle = (inside + outside) / 2;

      *(search_with (system, *premises, given->quantity, middle, found) ? &inside : &outside) = middle;
    }
  search_with (system, *premises, given->quantity, inside, found);
  for (guint i = 0; i < found->len; i++)
    {
      KlSolution *solution = &g_array_index (found, KlSolution, i);

      solution->at_limit = KL_BIT (given->quantity);
      if (is_reached (system->model, &solution->values, &well_inside))
        g_array_append_vals (solutions, solution, 1);
    }
}

void
kl_system_search_at_limit (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                           GArray *solutions)
{
  guint first = solutions->len;

  /* How far and when are tried first. A speed or an angle of two figures is meant as it stands. */
  for (int is_reach = TRUE; is_reach >= FALSE; is_reach--)
    for (int i = problem->n_givens - 1; i >= 0; i--)
      {
        const KlGiven *given = &problem->givens[i];
        KlKind kind = system->model->quantities[given->quantity].kind;
        double rounding = kl_given_get_rounding (given);

        if (rounding == 0 || (kind == KL_KIND_LENGTH || kind == KL_KIND_TIME) != is_reach
            || (!is_reach && given->figures < 3))
          continue;
        for (int sign = -1; sign <= 1 && solutions->len == first; sign += 2)
          search_towards (system, premises, given, given->value + sign * rounding, solutions);
      }
}
