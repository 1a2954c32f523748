/* Slips in picturing a flight: where it starts, and how much of it is meant. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

static void
replace_result (KlSlipSearch *search, const char *advice, const char *name, double value)
{
  KlRouteChange change = { KL_EVERY_MOVE };

  kl_slip_search_put (search, &change.results, name, value);
  kl_slip_search_replay (search, (KlMistake){ KL_SLIP_HALF_FLIGHT, advice }, &change);
}

static void
take_part_of_flight (KlSlipSearch *search)
{
  const char *whole_for_rise =
      N_ ("That takes the whole flight for the way up. The body is at the top only part of the way through.");
  const KlMistake overrun = { KL_SLIP_HALF_FLIGHT, whole_for_rise };
  double t = kl_slip_search_get (search, "t"), apex = kl_slip_search_get (search, "t_apex");
  double x = kl_slip_search_get (search, "x"), x0 = kl_slip_search_get (search, "x0");
  gboolean is_level = kl_slip_search_get (search, "y") == kl_slip_search_get (search, "y0")
                      || kl_slip_search_get (search, "dy") == 0;

  if (apex > 0 && t > apex)
    {
      replace_result (search, NULL, "t", apex);
      replace_result (search, N_ ("That uses only the fall from the top. The way up takes time too."), "t",
                      t - apex);
      replace_result (search, whole_for_rise, "t_apex", t);
    }
  if (!is_level)
    return;

  /* On level ground, a flight that reaches its top at the given time or place is twice as long. */
  kl_slip_search_change_input (search, overrun, "t", 2 * t);
  kl_slip_search_change_input (search, overrun, "x", isnan (x0) ? 2 * x : 2 * x - x0);
  if (search->model == &kl_best_angle_model)
    replace_result (search, NULL, "x", x / 2);
}

static void
ignore_heights (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_HEIGHT_IGNORED };
  const char *const heights[] = { "y0", "y", "dy" };
  KlValues all = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    {
      KlValues one = { 0 };

      kl_slip_search_put (search, &one, heights[i], 0);
      kl_slip_search_put (search, &all, heights[i], 0);
      kl_slip_search_change_inputs (
          search,
          (KlMistake){ KL_SLIP_HEIGHT_IGNORED, i > 0 ? NULL
                                                     : N_ ("That leaves out the height at which the flight "
                                                           "starts. Put it into the vertical equation.") },
          &one);
    }
  kl_slip_search_change_inputs (search, mistake, &all);
}

static const KlExpr *
drop_stretch_from_fall (KlPool *pool, const KlExpr *part, gconstpointer model)
{
  return part->kind == KL_EXPR_ADD && part->variables == (KL_BIT (KL_BUNGEE_DROP) | KL_BIT (KL_BUNGEE_X_MAX))
             ? part->a
             : NULL;
}

static void
stop_falling_early (KlSlipSearch *search)
{
  const KlMistake mistake = { KL_SLIP_HEIGHT_IGNORED,
                              N_ ("That counts only the free fall. The body goes on falling while it is "
                                  "brought to a stop, and gravity goes on doing work.") };

  if (kl_slip_search_get (search, "drop") > 0 || kl_slip_search_get (search, "v0") > 0)
    kl_slip_search_replay_each_move (search, mistake,
                                     (KlRouteChange){ .rewrite_law = drop_stretch_from_fall });
}

void
kl_slip_search_make_flight_slips (KlSlipSearch *search)
{
  if (search->model == &kl_bungee_model)
    stop_falling_early (search);
  if (kl_model_find_quantity (search->model, "y0") == KL_NO_QUANTITY)
    return;
  take_part_of_flight (search);
  ignore_heights (search);
}
