#include "physics/check/slip-search.h"

#include <math.h>

double
kl_slip_search_get (const KlSlipSearch *search, const char *name)
{
  int quantity = kl_model_find_quantity (search->model, name);

  return quantity != KL_NO_QUANTITY && kl_values_know (search->truth, quantity)
             ? search->truth->of[quantity].value
             : NAN;
}

gboolean
kl_slip_search_is_premise (const KlSlipSearch *search, const char *name)
{
  int quantity = kl_model_find_quantity (search->model, name);

  return quantity != KL_NO_QUANTITY && kl_mask_has (search->premises, quantity);
}

KlMask
kl_slip_search_find (const KlSlipSearch *search, const char *const *names)
{
  KlMask found = 0;

  for (; *names != NULL; names++)
    {
      int quantity = kl_model_find_quantity (search->model, *names);

      found |= quantity != KL_NO_QUANTITY ? KL_BIT (quantity) : 0;
    }
  return found;
}

void
kl_slip_search_put (const KlSlipSearch *search, KlValues *values, const char *name, double value)
{
  int quantity = kl_model_find_quantity (search->model, name);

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
kl_slip_search_add (KlSlipSearch *search, KlMistake mistake, const KlValues *state)
{
  KlSlipped slipped = { mistake, search->solution, *state,
                        search->picks_numbers ? KL_SLIP_BIT (mistake.slip) : 0 };

  if ((search->targets & ~state->known) != 0 || agree (search->truth, state, search->targets))
    return;
  for (guint i = 0; i < search->slipped->len; i++)
    {
      KlSlipped *other = &g_array_index (search->slipped, KlSlipped, i);
      gboolean is_overruled = (search->overruled & KL_SLIP_BIT (other->mistake.slip)) != 0;

      if ((other->mistake.slip != mistake.slip && !is_overruled) || other->solution != search->solution
          || !agree (&other->values, state, search->targets))
        continue;
      if (is_overruled)
        other->mistake = mistake;
      return;
    }
  g_array_append_val (search->slipped, slipped);
}

/* Whoever leaves something out and then finds that the answer is zero goes back, and does not report it. */
static void
add_worked (KlSlipSearch *search, KlMistake mistake, const KlValues *state)
{
  for (KlMask rest = search->picks_numbers ? 0 : search->targets & state->known; rest != 0; rest &= rest - 1)
    if (fabs (state->of[kl_mask_first (rest)].value)
        < 1e-14 * fabs (search->truth->of[kl_mask_first (rest)].value))
      return;
  kl_slip_search_add (search, mistake, state);
}

void
kl_slip_search_misreport (KlSlipSearch *search, KlMistake mistake, int quantity, double value)
{
  KlValues state = *search->truth;

  if (quantity == KL_NO_QUANTITY || kl_mask_has (search->premises, quantity) || !isfinite (value))
    return;
  kl_values_set (&state, quantity, value);
  kl_slip_search_add (search, mistake, &state);
}

void
kl_slip_search_replay_route (KlSlipSearch *search, KlMistake mistake, const KlRoute *route,
                             const KlRouteChange *change)
{
  KlValues state = *search->truth;

  kl_route_replay (route, search->pool, search->model, change, &state);
  add_worked (search, mistake, &state);
}

void
kl_slip_search_replay (KlSlipSearch *search, KlMistake mistake, const KlRouteChange *change)
{
  for (guint i = 0; i < search->routes->len; i++)
    kl_slip_search_replay_route (search, mistake, &g_array_index (search->routes, KlRoute, i), change);
}

void
kl_slip_search_replay_each_move (KlSlipSearch *search, KlMistake mistake, KlRouteChange change)
{
  for (guint i = 0; i < search->routes->len; i++)
    {
      const KlRoute *route = &g_array_index (search->routes, KlRoute, i);

      for (change.move = KL_EVERY_MOVE; change.move < route->n_moves; change.move++)
        kl_slip_search_replay_route (search, mistake, route, &change);
    }
}

static void
solve_again (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs, KlMask may_infer)
{
  KlMask changed = inputs->known & search->premises;

  if (agree (inputs, search->truth, changed))
    return;

  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  kl_answer_restate (search->answer, problem);
  kl_problem_remove_givens (problem, ~search->premises);
  for (; changed != 0; changed &= changed - 1)
    if (!kl_problem_put_given (problem, kl_mask_first (changed), inputs->of[kl_mask_first (changed)].value))
      return;

  g_autoptr (KlAnswer) answer = kl_solve_without_explaining (problem);
  for (guint i = 0; (answer->inferred & ~may_infer) == 0 && i < answer->solutions->len; i++)
    if (answer->solutions->len != search->answer->solutions->len || i == search->solution)
      add_worked (search, mistake, &kl_answer_get_solution (answer, i)->values);
}

void
kl_slip_search_solve_again (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs)
{
  solve_again (search, mistake, inputs, ~(KlMask) 0);
}

void
kl_slip_search_change_inputs (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs)
{
  if (agree (inputs, search->truth, inputs->known & search->premises))
    return;
  kl_slip_search_replay (search, mistake, &(KlRouteChange){ KL_EVERY_MOVE, .inputs = *inputs });
  if (kl_model_has_cases (search->model) || search->model->solve != NULL)
    kl_slip_search_solve_again (search, mistake, inputs);
}

void
kl_slip_search_change_input (KlSlipSearch *search, KlMistake mistake, const char *name, double value)
{
  KlValues inputs = { 0 };

  kl_slip_search_put (search, &inputs, name, value);
  kl_slip_search_change_inputs (search, mistake, &inputs);
}

void
kl_slip_search_rework (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs)
{
  KlRouteChange change = { KL_EVERY_MOVE, .inputs = *inputs };

  change.inputs.known &= search->premises;
  if (agree (inputs, search->truth, change.inputs.known))
    return;
  kl_slip_search_replay (search, mistake, &change);
  solve_again (search, mistake, inputs, search->answer->inferred);
}

void
kl_slip_search_rework_one (KlSlipSearch *search, KlMistake mistake, const char *name, double value)
{
  KlValues inputs = { 0 };

  kl_slip_search_put (search, &inputs, name, value);
  kl_slip_search_rework (search, mistake, &inputs);
}

void
kl_slip_search_carry_on (KlSlipSearch *search, KlMistake mistake, const char *name, double value)
{
  KlRouteChange change = { KL_EVERY_MOVE };

  if (isnan (kl_slip_search_get (search, name)) || kl_slip_search_is_premise (search, name)
      || !isfinite (value))
    return;

  /* What the solver found in a group is at the start of its route. */
  kl_slip_search_put (search, &change.results, name, value);
  change.inputs = change.results;
  for (guint i = 0; i < search->routes->len; i++)
    {
      KlValues state = *search->truth;

      kl_slip_search_put (search, &state, name, value);
      kl_route_replay (&g_array_index (search->routes, KlRoute, i), search->pool, search->model, &change,
                       &state);
      add_worked (search, mistake, &state);
    }
}

const KlExpr *
kl_put_stand_in (KlPool *pool, const KlExpr *part, gconstpointer stand_in)
{
  const KlStandIn *own = stand_in;

  return part->kind == own->kind && (part->a ?: part)->kind == KL_EXPR_VARIABLE
                 && (part->variables & own->variables) != 0
             ? kl_expr_number (pool, own->number)
             : NULL;
}
