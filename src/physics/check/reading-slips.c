/* Slips in what a number stands for: its unit, its sign, or which of two related quantities it is. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/slip-makers.h"
#include "physics/models/models.h"

static void
leave_unconverted (KlSlipSearch *search)
{
  const KlProblem *problem = &search->answer->problem;
  const KlMistake mistake = { KL_SLIP_UNIT_NOT_CONVERTED };
  const KlMistake in_result = KL_MISTAKE_RELABELLED;
  KlValues all = { 0 };

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      KlKind kind = search->model->quantities[given->quantity].kind;
      double base = kl_kind_get_scale (kind, KL_UNITS_SI), size = given->value / given->number;
      KlValues one = { 0 };

      if (!given->is_literal || given->value == 0 || fabs (kl_unit_to_si (&given->unit, 1) / base - 1) < 1e-9)
        continue;
      kl_values_set (&one, given->quantity, search->truth->of[given->quantity].value / size * base);
      kl_values_set (&all, given->quantity, one.of[given->quantity].value);
      kl_slip_search_change_inputs (search, mistake, &one);
      for (int q = 0; q < search->model->n_quantities; q++)
        if (kl_mask_has (search->targets, q) && search->model->quantities[q].kind == kind)
          kl_slip_search_misreport (search, in_result, q, search->truth->of[q].value / size * base);
    }
  if (kl_mask_count (all.known) > 1)
    kl_slip_search_change_inputs (search, mistake, &all);
}

/* NULL where the usual advice will do. */
static const char *
advise_on_sign (const KlSlipSearch *search, int quantity)
{
  const KlQuantity *about = &search->model->quantities[quantity];
  double value = search->truth->of[quantity].value;

  if (value < 0 && about->kind == KL_KIND_ACCELERATION && kl_slip_search_get (search, "v0") > 0)
    return N_ ("The givens make the way of the motion positive, so an acceleration that slows the body is "
               "negative. A deceleration is the size of it.");
  if (value < 0 && about->kind == KL_KIND_ANGLE && search->model == &kl_projectile_model)
    return N_ ("Angles count upward from the horizontal. One that lies below it takes a minus, or the words "
               "“below the horizontal”.");
  return NULL;
}

static void
flip_signs (KlSlipSearch *search)
{
  const KlMistake in_given = {
    KL_SLIP_SIGN, N_ ("That is what comes out if one of the givens has the wrong sign. Choose one positive "
                      "direction, and give everything that points against it a minus.")
  };
  const KlMistake in_gravity = {
    KL_SLIP_SIGN,
    search->answer->axis == KL_AXIS_UP
        ? N_ ("That has gravity pulling upward. With up as positive, the acceleration is −g.")
        : N_ ("That has gravity pulling upward. With down as positive, the acceleration is +g.")
  };

  for (int q = 0; q < search->model->n_quantities; q++)
    if (kl_mask_has (search->targets, q))
      kl_slip_search_misreport (search, (KlMistake){ KL_SLIP_SIGN, advise_on_sign (search, q) }, q,
                                -search->truth->of[q].value);
  for (int q = 0; q < search->model->n_quantities; q++)
    {
      const KlQuantity *quantity = &search->model->quantities[q];
      double value = search->truth->of[q].value;

      /* Nobody adds a minus to a push or a start velocity, but one is easily lost; heights go either way. */
      if (kl_mask_has (search->premises, q) && value != 0 && kl_range_is_signed (quantity->range)
          && (value < 0 || quantity->kind == KL_KIND_LENGTH || quantity->kind == KL_KIND_ACCELERATION))
        kl_slip_search_change_input (search, in_given, quantity->name, -value);
    }
  if (search->model == &kl_free_fall_model || search->model == &kl_projectile_model)
    kl_slip_search_change_input (search, in_gravity, "g", -kl_slip_search_get (search, "g"));
}

/* Takes one quantity for another, whether it is given or found. */
static void
confuse (KlSlipSearch *search, KlSlip slip, const char *name, double as_given, double as_found)
{
  kl_slip_search_change_input (search, (KlMistake){ slip }, name, as_given);
  kl_slip_search_misreport (search, (KlMistake){ slip }, kl_model_find_quantity (search->model, name),
                            as_found);
}

void
kl_slip_search_make_reading_slips (KlSlipSearch *search)
{
  double diameter = kl_slip_search_get (search, "diameter"), radius = kl_slip_search_get (search, "radius");
  double period = kl_slip_search_get (search, "period"), frequency = kl_slip_search_get (search, "frequency");

  leave_unconverted (search);
  flip_signs (search);
  confuse (search, KL_SLIP_DIAMETER_FOR_RADIUS, "diameter", 2 * diameter, diameter / 2);
  confuse (search, KL_SLIP_DIAMETER_FOR_RADIUS, "radius", radius / 2, 2 * radius);
  confuse (search, KL_SLIP_PERIOD_FREQUENCY_SWAPPED, "period", frequency, frequency);
  confuse (search, KL_SLIP_PERIOD_FREQUENCY_SWAPPED, "frequency", period, period);
}
