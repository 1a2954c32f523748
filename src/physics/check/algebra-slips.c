/* Slips in working an equation: a factor or a root left out, the other root, and trigonometry. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"

/* The 2 of 2π, of a double angle or of a diameter is no half turned over. */
static const KlExpr *
drop_half (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  int radius = kl_model_find_quantity (model, "radius");

  if (part->kind >= KL_EXPR_SIN || (part->b != NULL && part->b->kind == KL_EXPR_PI)
      || (radius != KL_NO_QUANTITY && kl_mask_has (part->variables, radius)))
    return part;
  return kl_expr_is (part, 0.5) || kl_expr_is (part, 2) ? kl_expr_number (pool, 1) : NULL;
}

static const KlExpr *
drop_square_root (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  return part->kind == KL_EXPR_SQRT ? part->a : NULL;
}

static void
take_other_roots (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_REJECTED_ROOT };
  const KlMistake before_start = { KL_SLIP_REJECTED_ROOT,
                                   N_ ("That comes from a root which fits the equation, but its time is not "
                                       "after the start. Find both roots, and ask what each one means.") };
  const GArray *rejected = search->answer->rejected;
  int time = kl_model_find_quantity (search->model, "t");

  for (guint i = 0; i < search->routes->len; i++)
    {
      const KlRoute *route = &g_array_index (search->routes, KlRoute, i);

      for (const KlMove *move = route->moves; move < route->moves + route->n_moves; move++)
        {
          KlRouteChange change = { KL_EVERY_MOVE };
          KlValues state = *search->truth;

          /* Nobody carries on with the negative of a length, or with that of a velocity on a detour. */
          gboolean is_tempting =
              move->quantity == time || kl_mask_has (search->targets, move->quantity)
              || (i == 0 && search->model->quantities[move->quantity].range == KL_RANGE_ANY);
          if (isnan (move->other_root) || !is_tempting)
            continue;
          kl_values_set (&change.results, move->quantity, move->other_root);
          kl_route_replay (route, search->pool, search->model, &change, &state);
          kl_slip_search_add (
              search, move->quantity == time && move->other_root <= 0 ? before_start : mistake, &state);
        }
    }
  for (guint i = 0; i < rejected->len; i++)
    kl_slip_search_misreport (search, mistake, g_array_index (rejected, KlRejection, i).quantity,
                              g_array_index (rejected, KlRejection, i).value);
}

/* Nobody resolves along an axis, so a given of 0° or 90° takes no sine or cosine. */
static KlMask
get_oblique_angles (const KlSlipSearch *search)
{
  KlMask angles = 0;

  for (int q = 0; q < search->model->n_quantities; q++)
    if (search->model->quantities[q].kind == KL_KIND_ANGLE && kl_values_know (search->truth, q)
        && fabs (remainder (search->truth->of[q].value, G_PI_2)) > 1e-12)
      angles |= KL_BIT (q);
  return angles;
}

static void
swap_sine_and_cosine (KlSlipSearch *search, KlMask angles)
{
  const KlMistake mistake = { KL_SLIP_SIN_COS_SWAPPED };

  /* Every subset: a slope's angle and a force's may be swapped alone or together. */
  for (KlMask some = angles; some != 0; some = (some - 1) & angles)
    {
      KlValues inputs = { 0 };

      kl_slip_search_replay_each_move (search, mistake, (KlRouteChange){ .complemented = some });
      for (KlMask rest = some; rest != 0; rest &= rest - 1)
        kl_values_set (&inputs, kl_mask_first (rest), G_PI_2 - search->truth->of[kl_mask_first (rest)].value);
      if (search->model->choice_name != NULL)
        kl_slip_search_solve_again (search, mistake, &inputs);
    }
}

static void
use_wrong_angle_mode (KlSlipSearch *search, KlMask angles)
{
  KlMistake mistake = { KL_SLIP_RADIAN_MODE };
  KlRouteChange change = { KL_EVERY_MOVE };

  for (KlMask rest = angles; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      const KlGiven *given = kl_problem_find_given (&search->answer->problem, q);
      double angle = search->truth->of[q].value;

      if (given == NULL)
        kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_RADIAN_MODE }, q, angle * KL_DEGREE);
      else if (given->is_literal && kl_unit_to_si (&given->unit, 1) == 1)
        {
          mistake.advice =
              N_ ("That is what a calculator set to degrees gives, but this angle is in radians.");
          kl_values_set (&change.inputs, q, angle * KL_DEGREE);
        }
      else
        kl_values_set (&change.inputs, q, angle / KL_DEGREE);
    }

  for (guint i = 0; change.inputs.known != 0 && i < search->routes->len; i++)
    {
      KlValues state = *search->truth;

      kl_route_replay (&g_array_index (search->routes, KlRoute, i), search->pool, search->model, &change,
                       &state);
      /* The inverse functions answer in radians too, and that is read as degrees. */
      for (KlMask rest = angles & ~search->premises; mistake.advice == NULL && rest != 0; rest &= rest - 1)
        state.of[kl_mask_first (rest)].value *= KL_DEGREE;
      kl_slip_search_add (search, mistake, &state);
    }
}

static const KlExpr *
take_phase_in_degrees (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  if (!kl_expr_takes_phase (part))
    return NULL;

  const KlExpr *rate = kl_expr_new (pool, KL_EXPR_MULTIPLY, kl_expr_number (pool, KL_DEGREE), part->a->a, 0);
  return kl_expr_new (pool, part->kind, kl_expr_new (pool, part->a->kind, rate, part->a->b, 0), NULL, 0);
}

static const KlExpr *
swap_function_of_phase (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  return kl_expr_takes_phase (part)
             ? kl_expr_new (pool, part->kind == KL_EXPR_SIN ? KL_EXPR_COS : KL_EXPR_SIN, part->a, NULL, 0)
             : NULL;
}

static void
mistake_phase (KlSlipSearch *search)
{
  const KlMistake in_degrees = {
    KL_SLIP_RADIAN_MODE, N_ ("That is what a calculator set to degrees gives, but ω t is in radians.")
  };
  const KlMistake swapped = { KL_SLIP_SIN_COS_SWAPPED,
                              N_ ("That would be right for a start in the middle of the swing. Let go from "
                                  "the end, the position follows a "
                                  "cosine, and the velocity a sine.") };

  if (isnan (kl_slip_search_get (search, "omega") * kl_slip_search_get (search, "t")))
    return;
  kl_slip_search_replay (search, in_degrees, &(KlRouteChange){ KL_EVERY_MOVE, take_phase_in_degrees });
  kl_slip_search_replay (search, swapped, &(KlRouteChange){ KL_EVERY_MOVE, swap_function_of_phase });
}

void
kl_slip_search_make_algebra_slips (KlSlipSearch *search)
{
  const KlMistake no_root = { KL_SLIP_MISSING_SQUARE_ROOT };
  KlMask angles = get_oblique_angles (search);

  kl_slip_search_replay_each_move (search, (KlMistake){ KL_SLIP_MISSING_HALF },
                                   (KlRouteChange){ .rewrite_law = drop_half });
  kl_slip_search_replay_each_move (search, no_root, (KlRouteChange){ .rewrite_formula = drop_square_root });
  kl_slip_search_replay_each_move (search, no_root, (KlRouteChange){ .rewrite_law = drop_square_root });
  take_other_roots (search);
  swap_sine_and_cosine (search, angles);
  use_wrong_angle_mode (search, angles);
  mistake_phase (search);
}
