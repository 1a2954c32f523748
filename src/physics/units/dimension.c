#include "physics/units/dimension.h"

#include <math.h>

#define MAX_POWER 99

int
kl_dimension_count_halves (KlDimension dimension, KlBase base)
{
  return 2 * dimension.power[base] + (int) (dimension.halves >> base & 1);
}

static void
set_halves (KlDimension *dimension, KlBase base, int count)
{
  int odd = count % 2 != 0;

  dimension->power[base] = (count - odd) / 2;
  dimension->halves = (dimension->halves & ~(1U << base)) | (guint) odd << base;
}

KlDimension
kl_dimension_multiply (KlDimension a, KlDimension b, int n)
{
  for (KlBase i = 0; i < KL_N_BASES; i++)
    set_halves (&a, i, kl_dimension_count_halves (a, i) + n * kl_dimension_count_halves (b, i));
  return a;
}

gboolean
kl_dimension_raise (KlDimension dimension, double exponent, KlDimension *result)
{
  KlDimension raised = { 0 };

  for (KlBase i = 0; i < KL_N_BASES; i++)
    {
      double halves = kl_dimension_count_halves (dimension, i) * exponent;
      gboolean fits = fabs (halves - round (halves)) < 1e-9 && fabs (halves) <= 2 * MAX_POWER;

      if (!fits && i < KL_BASE_ANGLE)
        return FALSE;
      if (fits && (i < KL_BASE_ANGLE || (int) round (halves) % 2 == 0))
        set_halves (&raised, i, (int) round (halves));
    }
  *result = raised;
  return TRUE;
}

gboolean
kl_dimension_equal (KlDimension a, KlDimension b)
{
  return a.halves == b.halves && memcmp (a.power, b.power, sizeof a.power) == 0;
}

gboolean
kl_dimension_matches (KlDimension a, KlDimension b)
{
  return a.halves == b.halves && memcmp (a.power, b.power, KL_BASE_ANGLE * sizeof a.power[0]) == 0;
}

gboolean
kl_dimension_is_number (KlDimension dimension)
{
  return kl_dimension_matches (dimension, (KlDimension){ 0 });
}

gboolean
kl_dimension_is_base (KlDimension dimension, KlBase base)
{
  KlDimension lone = { 0 };

  lone.power[base] = 1;
  return kl_dimension_equal (dimension, lone);
}

int
kl_dimension_count_turns (KlDimension from, KlDimension to)
{
  int cycles_lost = from.power[KL_BASE_CYCLE] - to.power[KL_BASE_CYCLE];
  int radians_gained = to.power[KL_BASE_ANGLE] - from.power[KL_BASE_ANGLE];

  if (cycles_lost > 0 && radians_gained > 0)
    return MIN (cycles_lost, radians_gained);
  if (cycles_lost < 0 && radians_gained < 0)
    return MAX (cycles_lost, radians_gained);
  return 0;
}
