/* Slips with the totals of a trip of several stages. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/trip-model.h"

static double
get (const KlSlipSearch *search, int quantity)
{
  return kl_values_know (search->truth, quantity) ? search->truth->of[quantity].value : NAN;
}

static void
average_velocities (KlSlipSearch *search, int n_stages)
{
  const KlMistake mistake = {
    KL_SLIP_CONSTANT_ACCELERATION,
    N_ ("That averages the velocities, as if the acceleration never changed. Divide "
        "the whole way by the whole time.")
  };
  double halfway = (get (search, KL_TRIP_V0) + get (search, kl_stage_get_velocity (n_stages))) / 2;
  double velocity = 0, speed = 0;

  for (int stage = 1; stage <= n_stages; stage++)
    {
      double own = get (search, KL_STAGE_QUANTITY (stage, KL_STAGE_DX))
                   / get (search, KL_STAGE_QUANTITY (stage, KL_STAGE_T));

      velocity += own / n_stages;
      speed += fabs (own) / n_stages;
    }
  kl_slip_search_misreport (search, mistake, KL_TRIP_V_AVG, velocity);
  kl_slip_search_misreport (search, mistake, KL_TRIP_SPEED_AVG, speed);
  if (halfway == 0)
    return;
  kl_slip_search_misreport (search, mistake, KL_TRIP_V_AVG, halfway);
  kl_slip_search_misreport (search, mistake, KL_TRIP_SPEED_AVG, fabs (halfway));
}

static void
ignore_turns (KlSlipSearch *search, int n_stages)
{
  const KlMistake straight = { KL_SLIP_TURN_IGNORED };
  const KlMistake unsigned_sum = { KL_SLIP_TURN_IGNORED,
                                   N_ ("That uses the distance. In a displacement, the way back counts as "
                                       "negative.") };
  double t = get (search, KL_TRIP_T), distance = get (search, KL_TRIP_DISTANCE);
  double size = fabs (get (search, KL_TRIP_DX)), sizes = 0;

  for (int stage = 1; stage <= n_stages; stage++)
    {
      double own = fabs (get (search, KL_STAGE_QUANTITY (stage, KL_STAGE_DX)));

      kl_slip_search_misreport (search, straight, KL_STAGE_QUANTITY (stage, KL_STAGE_DISTANCE), own);
      sizes += own;
    }
  if (!(distance > size))
    return;
  kl_slip_search_misreport (search, straight, KL_TRIP_DISTANCE, size);
  kl_slip_search_misreport (search, straight, KL_TRIP_DISTANCE, sizes);
  kl_slip_search_misreport (search, straight, KL_TRIP_SPEED_AVG, size / t);
  kl_slip_search_misreport (search, straight, KL_TRIP_SPEED_AVG, sizes / t);
  kl_slip_search_misreport (search, unsigned_sum, KL_TRIP_DX, distance);
  kl_slip_search_misreport (search, unsigned_sum, KL_TRIP_V_AVG, distance / t);
}

void
kl_slip_search_make_trip_slips (KlSlipSearch *search)
{
  if (search->model != &kl_trip_model)
    return;

  int n_stages = kl_stages_count (kl_problem_get_extras (&search->answer->problem));
  average_velocities (search, n_stages);
  ignore_turns (search, n_stages);
}
