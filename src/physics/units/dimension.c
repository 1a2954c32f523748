#include "physics/units/dimension.h"

#include <math.h>

#define MAX_POWER 99

KlDimension
kl_dimension_multiply (KlDimension a, KlDimension b, int n)
{
  for (int i = 0; i < KL_N_BASES; i++)
    a.power[i] += n * b.power[i];
  return a;
}

gboolean
kl_dimension_raise (KlDimension dimension, double exponent, KlDimension *result)
{
  for (int i = 0; i < KL_N_BASES; i++)
    {
      double power = dimension.power[i] * exponent;
      gboolean whole = fabs (power - round (power)) < 1e-9 && fabs (power) <= MAX_POWER;

      if (!whole && i < KL_BASE_ANGLE)
        return FALSE;
      result->power[i] = whole ? (int) round (power) : 0;
    }
  return TRUE;
}

gboolean
kl_dimension_equal (KlDimension a, KlDimension b)
{
  return memcmp (a.power, b.power, sizeof a.power) == 0;
}

gboolean
kl_dimension_matches (KlDimension a, KlDimension b)
{
  return memcmp (a.power, b.power, KL_BASE_ANGLE * sizeof a.power[0]) == 0;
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
