#include "physics/units/range.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

gboolean
kl_range_is_positive (KlRange range)
{
  return range == KL_RANGE_POSITIVE || range == KL_RANGE_POSITIVE_MAGNITUDE;
}

gboolean
kl_range_is_signed (KlRange range)
{
  return range == KL_RANGE_ANY || range == KL_RANGE_TURN || range == KL_RANGE_TILT;
}

gboolean
kl_range_contains (KlRange range, double value, double margin)
{
  if (range == KL_RANGE_TILT)
    return fabs (value) < G_PI_2 - 1e-12;
  if (kl_range_is_signed (range))
    return TRUE;
  if (kl_range_is_positive (range))
    return value > 0;
  return value >= -margin && (range != KL_RANGE_SLOPE || value <= G_PI_2 + margin);
}

gboolean
kl_range_admit (KlRange range, double *value, GError **error)
{
  if (range == KL_RANGE_TURN && (*value <= -G_PI || *value > G_PI))
    {
      *value = remainder (*value, 2 * G_PI);
      if (*value <= -G_PI)
        *value = G_PI;
    }
  if (kl_range_contains (range, *value, range == KL_RANGE_SLOPE && *value > 0 ? 1e-15 : 0))
    return TRUE;

  if (range == KL_RANGE_SLOPE)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This must be between 0° and 90°."));
  if (range == KL_RANGE_TILT)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This must be less steep than 90°, up or down."));
  if (*value < 0 && (range == KL_RANGE_MAGNITUDE || range == KL_RANGE_POSITIVE_MAGNITUDE))
    return kl_fail (
        error, KL_ERROR_RANGE,
        _ ("This is a magnitude: leave out the minus sign. The equations already point it downward."));
  if (kl_range_is_positive (range))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This must be greater than zero."));
  return kl_fail (error, KL_ERROR_RANGE, _ ("This cannot be negative."));
}
