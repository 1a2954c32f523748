/* Slips in the numbers that go into a right equation: a square, a conversion, 2π, or the value of g. */
#include <math.h>

#include "physics/check/gravity.h"
#include "physics/check/slip-makers.h"
#include "physics/check/tree-slips.h"
#include "physics/models/models.h"

static const KlExpr *
drop_square (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  return part->kind == KL_EXPR_POWER && part->number == 2 ? part->a : NULL;
}

static const KlExpr *
use_formula (KlPool *pool, const KlExpr *part, gconstpointer formula)
{
  return formula;
}

/* Nobody who knows the angle finds one component of the launch from the other. Each square on such a route
 * would be one more chance of naming a slip that was not made. */
static gboolean
avoids_given_angle (const KlSlipSearch *search, const KlRoute *route)
{
  KlMask launch = KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE);

  if (search->model != &kl_projectile_model || (launch & ~search->premises) != 0)
    return FALSE;
  for (const KlMove *move = route->moves; move < route->moves + route->n_moves; move++)
    if ((move->quantity == KL_PROJECTILE_VX || move->quantity == KL_PROJECTILE_VY0)
        && (move->formula->variables & ~launch) != 0)
      return TRUE;
  return FALSE;
}

static void
forget_squares (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_SQUARE_FORGOTTEN };

  for (guint i = 0; i < search->routes->len; i++)
    {
      const KlRoute *route = &g_array_index (search->routes, KlRoute, i);

      if (avoids_given_angle (search, route))
        continue;
      for (int move = KL_EVERY_MOVE; move < route->n_moves; move++)
        kl_slip_search_replay_route (search, mistake, route, &(KlRouteChange){ move, drop_square });
      for (int move = 0; move < route->n_moves; move++)
        {
          g_autoptr (GPtrArray) formulas = kl_unsquared_trees_new (search->pool, route->moves[move].formula);

          for (guint j = 0; j < formulas->len; j++)
            kl_slip_search_replay_route (
                search, mistake, route,
                &(KlRouteChange){ move, .rewrite_formula = use_formula, .data = formulas->pdata[j] });
        }
    }
}

/* Books print these two formulas with v₀ and θ, where the model takes components first. */
static void
forget_squares_of_launch (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_SQUARE_FORGOTTEN };
  double v0 = kl_slip_search_get (search, "v0"), sine = sin (kl_slip_search_get (search, "angle"));
  double y0 = kl_slip_search_get (search, "y0"), rise = kl_slip_search_get (search, "y_max") - y0;

  if (!kl_slip_search_is_premise (search, "v0") || !kl_slip_search_is_premise (search, "angle"))
    return;
  kl_slip_search_misreport (search, mistake, KL_PROJECTILE_Y_MAX, y0 + rise / v0);
  kl_slip_search_misreport (search, mistake, KL_PROJECTILE_Y_MAX, y0 + rise / sine);
  if (kl_slip_search_get (search, "y") == y0 && kl_slip_search_get (search, "x0") == 0)
    kl_slip_search_misreport (search, mistake, KL_PROJECTILE_X, kl_slip_search_get (search, "x") / v0);
}

static void
invert_conversions (KlSlipSearch *search)
{
  const KlProblem *problem = &search->answer->problem;
  const KlMistake mistake = { KL_SLIP_CONVERSION_INVERTED };
  KlValues all = { 0 };

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      const KlQuantity *about = &search->model->quantities[given->quantity];
      double size = given->is_literal ? kl_unit_to_si (&given->unit, 1) : 1;
      double value = search->truth->of[given->quantity].value / (size * size);

      if (about->kind == KL_KIND_ANGLE || fabs (size - 1) < 1e-9)
        continue;
      kl_values_set (&all, given->quantity, value);
      kl_slip_search_rework_one (search, mistake, about->name, value);
    }
  if (kl_mask_count (all.known) > 1)
    kl_slip_search_rework (search, mistake, &all);
}

static void
leave_out_whole_turn (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_OMEGA_FOR_FREQUENCY };
  double omega = kl_slip_search_get (search, "omega"), frequency = omega / (2 * G_PI);

  if (isnan (omega))
    return;
  kl_slip_search_rework_one (search, mistake, "omega", 2 * G_PI * omega);
  kl_slip_search_rework_one (search, mistake, "frequency", frequency / (2 * G_PI));
  kl_slip_search_rework_one (search, mistake, "period", 2 * G_PI / frequency);
  kl_slip_search_carry_on (search, mistake, "omega", frequency);
  if (kl_slip_search_is_premise (search, "frequency") || kl_slip_search_is_premise (search, "period"))
    return;
  kl_slip_search_misreport (search, mistake, kl_model_find_quantity (search->model, "frequency"), omega);
  kl_slip_search_misreport (search, mistake, kl_model_find_quantity (search->model, "period"), 1 / omega);
}

void
kl_slip_search_make_number_slips (KlSlipSearch *search)
{
  forget_squares (search);
  if (search->model == &kl_projectile_model)
    forget_squares_of_launch (search);
  invert_conversions (search);
  leave_out_whole_turn (search);
  if (kl_is_earth_gravity (kl_slip_search_get (search, "g")))
    kl_slip_search_rework_one (search, (KlMistake){ KL_SLIP_ROUNDED_G }, "g", KL_ROUNDED_GRAVITY);
}
