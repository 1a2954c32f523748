#include "physics/check/slip-search.h"

#include <math.h>

#include "physics/check/edit-problem.h"

double
kl_trial_get (const KlTrial *trial, const char *name)
{
  int quantity = kl_model_find_quantity (trial->model, name);

  return quantity != KL_NO_QUANTITY && kl_values_know (trial->truth, quantity)
             ? trial->truth->of[quantity].value
             : NAN;
}

void
kl_trial_put (const KlTrial *trial, KlValues *values, const char *name, double value)
{
  int quantity = kl_model_find_quantity (trial->model, name);

  if (quantity != KL_NO_QUANTITY && isfinite (value))
    kl_values_set (values, quantity, value);
}

static gboolean
agree (const KlValues *a, const KlValues *b, KlMask quantities)
{
  for (; quantities != 0; quantities &= quantities - 1)
    {
      double first = a->of[kl_mask_first (quantities)].value,
             second = b->of[kl_mask_first (quantities)].value;

      if (fabs (first - second) > 1e-7 * fabs (first))
        return FALSE;
    }
  return TRUE;
}

void
kl_trial_add (KlTrial *trial, KlMistake mistake, const KlValues *state)
{
  KlSlipped slipped = { mistake, trial->solution, *state };

  if ((trial->targets & ~state->known) != 0 || agree (trial->truth, state, trial->targets))
    return;
  for (guint i = 0; i < trial->slipped->len; i++)
    {
      const KlSlipped *other = &g_array_index (trial->slipped, KlSlipped, i);

      if (other->mistake.slip == mistake.slip && other->solution == trial->solution
          && agree (&other->values, state, trial->targets))
        return;
    }
  g_array_append_val (trial->slipped, slipped);
}

void
kl_trial_misreport (KlTrial *trial, KlMistake mistake, int quantity, double value)
{
  KlValues state = *trial->truth;

  if (quantity == KL_NO_QUANTITY || kl_mask_has (trial->premises, quantity) || !isfinite (value))
    return;
  kl_values_set (&state, quantity, value);
  kl_trial_add (trial, mistake, &state);
}

static void
replay_route (KlTrial *trial, KlMistake mistake, const KlRoute *route, const KlTwist *twist)
{
  KlValues state = *trial->truth;

  kl_route_replay (route, trial->pool, trial->model, twist, &state);
  kl_trial_add (trial, mistake, &state);
}

void
kl_trial_replay (KlTrial *trial, KlMistake mistake, const KlTwist *twist)
{
  for (guint i = 0; i < trial->routes->len; i++)
    replay_route (trial, mistake, &g_array_index (trial->routes, KlRoute, i), twist);
}

void
kl_trial_replay_each_move (KlTrial *trial, KlMistake mistake, KlTwist twist)
{
  for (guint i = 0; i < trial->routes->len; i++)
    {
      const KlRoute *route = &g_array_index (trial->routes, KlRoute, i);

      for (twist.move = KL_EVERY_MOVE; twist.move < route->n_moves; twist.move++)
        replay_route (trial, mistake, route, &twist);
    }
}

void
kl_trial_solve_again (KlTrial *trial, KlMistake mistake, const KlValues *inputs)
{
  KlMask changed = inputs->known & trial->premises;

  if (agree (inputs, trial->truth, changed))
    return;

  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  kl_answer_restate (trial->answer, problem);
  kl_problem_remove_givens (problem, ~trial->premises);
  for (; changed != 0; changed &= changed - 1)
    if (!kl_problem_put_given (problem, kl_mask_first (changed), inputs->of[kl_mask_first (changed)].value))
      return;

  g_autoptr (KlAnswer) answer = kl_solve (problem);
  for (guint i = 0; i < answer->solutions->len; i++)
    if (answer->solutions->len != trial->answer->solutions->len || i == trial->solution)
      kl_trial_add (trial, mistake, &kl_answer_get_solution (answer, i)->values);
}

void
kl_trial_change_inputs (KlTrial *trial, KlMistake mistake, const KlValues *inputs)
{
  if (agree (inputs, trial->truth, inputs->known & trial->premises))
    return;
  kl_trial_replay (trial, mistake, &(KlTwist){ KL_EVERY_MOVE, .inputs = *inputs });
  if (trial->model->n_regimes > 0)
    kl_trial_solve_again (trial, mistake, inputs);
}

void
kl_trial_change_input (KlTrial *trial, KlMistake mistake, const char *name, double value)
{
  KlValues inputs = { 0 };

  kl_trial_put (trial, &inputs, name, value);
  kl_trial_change_inputs (trial, mistake, &inputs);
}

GArray *
kl_slipped_list_new (const KlAnswer *answer, KlMask targets)
{
  GArray *slipped = g_array_new (FALSE, FALSE, sizeof (KlSlipped));
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);
      KlMask known = targets & solution->values.known;
      g_autoptr (GArray) routes = kl_routes_new (pool, answer->problem.model, solution, known);
      KlTrial trial = { answer,
                        answer->problem.model,
                        i,
                        &solution->values,
                        g_array_index (routes, KlRoute, 0).start.known,
                        known,
                        pool,
                        routes,
                        slipped };

      kl_trial_make_reading_slips (&trial);
      kl_trial_make_algebra_slips (&trial);
      kl_trial_make_flight_slips (&trial);
      kl_trial_make_force_slips (&trial);
    }
  return slipped;
}
