#include "physics/check/slip-list.h"

#include "physics/check/slip-makers.h"

GArray *
kl_slipped_list_new (const KlAnswer *answer, KlMask targets, KlSlipChoice choice)
{
  GArray *slipped = g_array_new (FALSE, FALSE, sizeof (KlSlipped));
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);
      KlMask known = targets & solution->values.known;
      g_autoptr (GArray) routes = kl_routes_new (pool, answer->problem.model, solution, known);
      KlSlipSearch search = { answer,
                              answer->problem.model,
                              i,
                              &solution->values,
                              g_array_index (routes, KlRoute, 0).start.known,
                              known,
                              pool,
                              routes,
                              slipped,
                              .picks_numbers = TRUE };

      for (int step = 0; step < solution->n_steps; step++)
        search.premises &= ~KL_BIT (solution->steps[step].quantity);
      /* A model's own solver leaves no steps that would show what it started from. */
      if (search.model->solve != NULL)
        search.premises = answer->premises.known & ~solution->unused;
      kl_slip_search_make_reading_slips (&search);
      kl_slip_search_make_algebra_slips (&search);
      kl_slip_search_make_calculus_slips (&search);
      kl_slip_search_make_trip_slips (&search);
      kl_slip_search_make_flight_slips (&search);
      kl_slip_search_make_force_slips (&search);
      if (choice == KL_SLIPS_EXPOSING)
        continue;

      /* An exercise's code stands for its numbers, so what picks them may never change. New slips go below.
       */
      search.picks_numbers = FALSE;
      kl_slip_search_make_number_slips (&search);
      kl_slip_search_make_motion_slips (&search);
      kl_slip_search_make_stage_slips (&search);
      kl_slip_search_make_body_slips (&search);
      kl_slip_search_make_vector_slips (&search);
    }
  return slipped;
}
