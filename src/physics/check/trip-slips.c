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

static void
carry_on (KlSlipSearch *search, KlMistake mistake, int quantity, double value)
{
  kl_slip_search_carry_on (search, mistake, search->model->quantities[quantity].name, value);
}

static void
omit_stages (KlSlipSearch *search, int n_stages)
{
  static const struct
  {
    int total;
    KlStagePart part;
  } sums[] = { { KL_TRIP_T, KL_STAGE_T },
               { KL_TRIP_DX, KL_STAGE_DX },
               { KL_TRIP_DISTANCE, KL_STAGE_DISTANCE } };
  const KlMistake mistake = {
    KL_SLIP_PART_OMITTED, N_ ("That leaves out part of the trip. Work through the stages one by one, stops "
                              "included, and add them all up.")
  };

  for (guint i = 0; n_stages > 1 && i < G_N_ELEMENTS (sums); i++)
    for (int stage = 1; stage <= n_stages; stage++)
      {
        double own = get (search, KL_STAGE_QUANTITY (stage, sums[i].part));

        if (sums[i].part == KL_STAGE_DISTANCE && isnan (own))
          own = fabs (get (search, KL_STAGE_QUANTITY (stage, KL_STAGE_DX)));
        carry_on (search, mistake, sums[i].total, get (search, sums[i].total) - own);
        if (n_stages > 2 && kl_mask_has (search->targets, sums[i].total))
          carry_on (search, mistake, sums[i].total, own);
      }
}

static void
simplify_stage (KlSlipSearch *search, int stage)
{
  const KlMistake from_rest = {
    KL_SLIP_START_VELOCITY_IGNORED,
    N_ ("That starts a stage from rest. Each stage starts with the velocity at which "
        "the one before it ended.")
  };
  int time = KL_STAGE_QUANTITY (stage, KL_STAGE_T), way = KL_STAGE_QUANTITY (stage, KL_STAGE_DX);
  double first = get (search, kl_stage_get_velocity (stage - 1)),
         last = get (search, kl_stage_get_velocity (stage));
  double a = get (search, KL_STAGE_QUANTITY (stage, KL_STAGE_A)), t = get (search, time);
  double moving = first != 0 ? first : last;
  /* From or to rest, a missing half gives the same. */
  const KlMistake steady = { KL_SLIP_ACCELERATION_IGNORED,
                             .is_less_likely = !kl_mask_has (search->premises, time) };

  if (!(fabs (a) > 0))
    return;
  if (stage > 1 && first * a > 0)
    {
      carry_on (search, from_rest, way, a * t * t / 2);
      carry_on (search, from_rest, kl_stage_get_velocity (stage), a * t);
    }
  carry_on (search, steady, way, moving * t);
  carry_on (search, steady, time, get (search, way) / moving);
}

void
kl_slip_search_make_stage_slips (KlSlipSearch *search)
{
  if (search->model != &kl_trip_model)
    return;

  int n_stages = kl_stages_count (kl_problem_get_extras (&search->answer->problem));
  double fastest = get (search, KL_TRIP_V0);

  omit_stages (search, n_stages);
  for (int stage = 1; stage <= n_stages; stage++)
    {
      simplify_stage (search, stage);
      fastest = fmax (fastest, get (search, kl_stage_get_velocity (stage)));
    }
  if (get (search, KL_STAGE_QUANTITY (1, KL_STAGE_A)) == 0
      && get (search, KL_STAGE_QUANTITY (n_stages, KL_STAGE_A)) == 0)
    return;
  carry_on (search, (KlMistake){ KL_SLIP_ACCELERATION_IGNORED, .is_less_likely = TRUE }, KL_TRIP_DX,
            fastest * get (search, KL_TRIP_T));
}
