/* Slips in working an equation: a factor or a root left out, the other root, and trigonometry. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-search.h"

/* The 2 of 2π, of a double angle or of a diameter is no half turned over. */
static const KlExpr *
drop_half (KlPool *pool, const KlExpr *part, const KlModel *model)
{
  int radius = kl_model_find_quantity (model, "radius");

  if (part->kind >= KL_EXPR_SIN || (part->b != NULL && part->b->kind == KL_EXPR_PI)
      || (radius != KL_NO_QUANTITY && kl_mask_has (part->variables, radius)))
    return part;
  return kl_expr_is (part, 0.5) || kl_expr_is (part, 2) ? kl_expr_number (pool, 1) : NULL;
}

static const KlExpr *
drop_square_root (KlPool *pool, const KlExpr *part, const KlModel *model)
{
  return part->kind == KL_EXPR_SQRT ? part->a : NULL;
}

static void
take_other_roots (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_REJECTED_ROOT };
  const KlMistake before_start = { KL_SLIP_REJECTED_ROOT,
                                   N_ ("That comes from a root which fits the equation, but its time is not "
                                       "after the start. Find both roots, and ask what each one means.") };
  const GArray *rejected = trial->answer->rejected;
  int time = kl_model_find_quantity (trial->model, "t");

  for (guint i = 0; i < trial->routes->len; i++)
    {
      const KlRoute *route = &g_array_index (trial->routes, KlRoute, i);

      for (const KlMove *move = route->moves; move < route->moves + route->n_moves; move++)
        {
          KlTwist twist = { KL_EVERY_MOVE };
          KlValues state = *trial->truth;

          /* Nobody carries on with the negative of a length, or with that of a velocity on a detour. */
          gboolean is_tempting =
              move->quantity == time || kl_mask_has (trial->targets, move->quantity)
              || (i == 0 && trial->model->quantities[move->quantity].range == KL_RANGE_ANY);
          if (isnan (move->other_root) || !is_tempting)
            continue;
          kl_values_set (&twist.results, move->quantity, move->other_root);
          kl_route_replay (route, trial->pool, trial->model, &twist, &state);
          kl_trial_add (trial, move->quantity == time && move->other_root <= 0 ? before_start : mistake,
                        &state);
        }
    }
  for (guint i = 0; i < rejected->len; i++)
    kl_trial_misreport (trial, mistake, g_array_index (rejected, KlRejection, i).quantity,
                        g_array_index (rejected, KlRejection, i).value);
}

/* Nobody resolves along an axis, so a given of 0° or 90° takes no sine or cosine. */
static KlMask
get_oblique_angles (const KlTrial *trial)
{
  KlMask angles = 0;

  for (int q = 0; q < trial->model->n_quantities; q++)
    if (trial->model->quantities[q].kind == KL_KIND_ANGLE && kl_values_know (trial->truth, q)
        && fabs (remainder (trial->truth->of[q].value, G_PI_2)) > 1e-12)
      angles |= KL_BIT (q);
  return angles;
}

static void
swap_sine_and_cosine (KlTrial *trial, KlMask angles)
{
  const KlMistake mistake = { KL_SLIP_SIN_COS_SWAPPED };

  /* Every subset: a slope's angle and a force's may be swapped alone or together. */
  for (KlMask some = angles; some != 0; some = (some - 1) & angles)
    {
      KlValues inputs = { 0 };

      kl_trial_replay_each_move (trial, mistake, (KlTwist){ .complemented = some });
      for (KlMask rest = some; rest != 0; rest &= rest - 1)
        kl_values_set (&inputs, kl_mask_first (rest), G_PI_2 - trial->truth->of[kl_mask_first (rest)].value);
      if (trial->model->choice_name != NULL)
        kl_trial_solve_again (trial, mistake, &inputs);
    }
}

static void
use_wrong_angle_mode (KlTrial *trial, KlMask angles)
{
  KlMistake mistake = { KL_SLIP_RADIAN_MODE };
  KlTwist twist = { KL_EVERY_MOVE };

  for (KlMask rest = angles; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      const KlGiven *given = kl_problem_find_given (&trial->answer->problem, q);
      double angle = trial->truth->of[q].value;

      if (given == NULL)
        kl_trial_misreport (trial, (KlMistake){ KL_SLIP_RADIAN_MODE }, q, angle * KL_DEGREE);
      else if (given->is_literal && kl_unit_to_si (&given->unit, 1) == 1)
        {
          mistake.advice =
              N_ ("That is what a calculator set to degrees gives, but this angle is in radians.");
          kl_values_set (&twist.inputs, q, angle * KL_DEGREE);
        }
      else
        kl_values_set (&twist.inputs, q, angle / KL_DEGREE);
    }

  for (guint i = 0; twist.inputs.known != 0 && i < trial->routes->len; i++)
    {
      KlValues state = *trial->truth;

      kl_route_replay (&g_array_index (trial->routes, KlRoute, i), trial->pool, trial->model, &twist, &state);
      /* The inverse functions answer in radians too, and that is read as degrees. */
      for (KlMask rest = angles & ~trial->premises; mistake.advice == NULL && rest != 0; rest &= rest - 1)
        state.of[kl_mask_first (rest)].value *= KL_DEGREE;
      kl_trial_add (trial, mistake, &state);
    }
}

void
kl_trial_make_algebra_slips (KlTrial *trial)
{
  const KlMistake no_root = { KL_SLIP_MISSING_SQUARE_ROOT };
  KlMask angles = get_oblique_angles (trial);

  kl_trial_replay_each_move (trial, (KlMistake){ KL_SLIP_MISSING_HALF },
                             (KlTwist){ .rewrite_law = drop_half });
  kl_trial_replay_each_move (trial, no_root, (KlTwist){ .rewrite_formula = drop_square_root });
  kl_trial_replay_each_move (trial, no_root, (KlTwist){ .rewrite_law = drop_square_root });
  take_other_roots (trial);
  swap_sine_and_cosine (trial, angles);
  use_wrong_angle_mode (trial, angles);
}
