#include "physics/expr/functions.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

/* cos 90° is 0, although π/2 is not a double. */
static double
drop_dust (double result, double angle)
{
  return fabs (result) < 4e-16 * MIN (fabs (angle), 1e3) ? 0 : result;
}

double
kl_function_get_angle_scale (KlScanner *scanner, const KlValue *value)
{
  if (!value->has_units && !value->has_pi)
    {
      kl_scanner_note (scanner, _ ("An angle with no unit is read in degrees."));
      return KL_DEGREE;
    }
  if (value->dimension.power[KL_BASE_CYCLE] == 1)
    return 2 * G_PI;
  if (value->dimension.power[KL_BASE_ANGLE] != 1)
    kl_scanner_note (scanner, _ ("An angle made from π or from a ratio is read in radians."));
  return 1;
}

static gboolean
apply_trigonometry (KlFunction function, KlValue *value, GError **error)
{
  double sine = drop_dust (sin (value->si), value->si), cosine = drop_dust (cos (value->si), value->si);
  if (function == KL_FUNCTION_SIN)
    kl_value_map (value, sine, cosine);
  else if (function == KL_FUNCTION_COS)
    kl_value_map (value, cosine, -sine);
  else if (cosine != 0)
    kl_value_map (value, sine / cosine, 1 / (cosine * cosine));
  else
    return kl_fail (error, KL_ERROR_RANGE, _ ("A right angle has no tangent."));
  return TRUE;
}

static gboolean
apply_to_number (KlScanner *scanner, KlFunction function, KlValue *value, GError **error)
{
  double x = value->si;

  if ((function == KL_FUNCTION_LN || function == KL_FUNCTION_LOG) && x <= 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Only a positive number has a logarithm."));
  if ((function == KL_FUNCTION_ASIN || function == KL_FUNCTION_ACOS) && fabs (x) > 1)
    return kl_fail (error, KL_ERROR_RANGE, _ ("A sine or cosine lies between −1 and 1."));

  if (function == KL_FUNCTION_LN)
    kl_value_map (value, log (x), 1 / x);
  else if (function == KL_FUNCTION_LOG)
    {
      kl_value_map (value, log10 (x), 1 / (x * G_LN10));
      kl_scanner_note (scanner, _ ("log is read as the logarithm to base 10; the natural one is ln."));
    }
  else if (function == KL_FUNCTION_EXP)
    kl_value_map (value, exp (x), exp (x));
  else if (function == KL_FUNCTION_ASIN)
    kl_value_map (value, asin (x), 1 / sqrt (1 - x * x));
  else if (function == KL_FUNCTION_ACOS)
    kl_value_map (value, acos (x), -1 / sqrt (1 - x * x));
  else if (function == KL_FUNCTION_ATAN)
    kl_value_map (value, atan (x), 1 / (1 + x * x));
  else if (!apply_trigonometry (function, value, error))
    return FALSE;

  value->dimension = (KlDimension){ .power[KL_BASE_ANGLE] = function >= KL_FUNCTION_ASIN };
  value->has_units = function >= KL_FUNCTION_ASIN;
  value->has_pi = FALSE;
  return isfinite (value->si) || kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));
}

gboolean
kl_function_apply (KlScanner *scanner, KlFunction function, KlValue *value, GError **error)
{
  if (function == KL_FUNCTION_ABS)
    kl_value_map (value, fabs (value->si), value->si < 0 ? -1 : 1);
  else if (function == KL_FUNCTION_UNCERTAINTY)
    {
      kl_value_map (value, kl_value_get_uncertainty (value), 0);
      value->n_sources = 0;
      value->thermal = KL_THERMAL_DIFFERENCE;
    }
  else if (!kl_dimension_is_number (value->dimension))
    {
      g_autofree char *noun = kl_dimension_describe (value->dimension);

      /* Translators: a function such as sin, then a phrase such as "a length", in the nominative. */
      return kl_fail (error, KL_ERROR_DIMENSION, _ ("%s cannot be applied to %s."),
                      kl_function_get_name (function), noun);
    }
  else
    return apply_to_number (scanner, function, value, error);
  return TRUE;
}
