/* Slips in picturing a flight: where it starts, and how much of it is meant. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-search.h"
#include "physics/models/models.h"

static void
replace_result (KlTrial *trial, const char *advice, const char *name, double value)
{
  KlTwist twist = { KL_EVERY_MOVE };

  kl_trial_put (trial, &twist.results, name, value);
  kl_trial_replay (trial, (KlMistake){ KL_SLIP_HALF_FLIGHT, advice }, &twist);
}

static void
take_part_of_flight (KlTrial *trial)
{
  const char *whole_for_rise =
      N_ ("That takes the whole flight for the way up. The body is at the top only part of the way through.");
  const KlMistake overrun = { KL_SLIP_HALF_FLIGHT, whole_for_rise };
  double t = kl_trial_get (trial, "t"), apex = kl_trial_get (trial, "t_apex");
  double x = kl_trial_get (trial, "x"), x0 = kl_trial_get (trial, "x0");
  gboolean is_level =
      kl_trial_get (trial, "y") == kl_trial_get (trial, "y0") || kl_trial_get (trial, "dy") == 0;

  if (apex > 0 && t > apex)
    {
      replace_result (trial, NULL, "t", apex);
      replace_result (trial, N_ ("That uses only the fall from the top. The way up takes time too."), "t",
                      t - apex);
      replace_result (trial, whole_for_rise, "t_apex", t);
    }
  if (!is_level)
    return;

  /* On level ground, a flight that reaches its top at the given time or place is twice as long. */
  kl_trial_change_input (trial, overrun, "t", 2 * t);
  kl_trial_change_input (trial, overrun, "x", isnan (x0) ? 2 * x : 2 * x - x0);
  if (trial->model == &kl_best_angle_model)
    replace_result (trial, NULL, "x", x / 2);
}

static void
ignore_heights (KlTrial *trial)
{
  const KlMistake mistake = { KL_SLIP_HEIGHT_IGNORED };
  const char *const heights[] = { "y0", "y", "dy" };
  KlValues all = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    {
      KlValues one = { 0 };

      kl_trial_put (trial, &one, heights[i], 0);
      kl_trial_put (trial, &all, heights[i], 0);
      kl_trial_change_inputs (
          trial,
          (KlMistake){ KL_SLIP_HEIGHT_IGNORED, i > 0 ? NULL
                                                     : N_ ("That leaves out the height at which the flight "
                                                           "starts. Put it into the vertical equation.") },
          &one);
    }
  kl_trial_change_inputs (trial, mistake, &all);
}

void
kl_trial_make_flight_slips (KlTrial *trial)
{
  if (kl_model_find_quantity (trial->model, "y0") == KL_NO_QUANTITY)
    return;
  take_part_of_flight (trial);
  ignore_heights (trial);
}
