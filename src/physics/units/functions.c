/* The functions that a typed expression may call. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/kind.h"
#include "physics/units/scanner.h"

typedef enum
{
  SQRT,
  ABSOLUTE,
  UNCERTAINTY,
  CBRT,
  LN,
  LOG,
  EXP,
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  N_FUNCTIONS
} Function;

static Function
find_function (const char *word)
{
  static const char *const names[N_FUNCTIONS] = { "sqrt", "abs", "uncertainty", "cbrt", "ln",   "log", "exp",
                                                  "sin",  "cos", "tan",         "asin", "acos", "atan" };
  Function function = SQRT;

  for (Function inverse = ASIN; inverse <= ATAN && g_ascii_strncasecmp (word, "arc", 3) == 0; inverse++)
    if (g_ascii_strcasecmp (word + 3, names[inverse] + 1) == 0)
      return inverse;
  while (function < N_FUNCTIONS && g_ascii_strcasecmp (word, names[function]) != 0)
    function++;
  return function;
}

gboolean
kl_scanner_is_function (const char *word)
{
  return find_function (word) != N_FUNCTIONS;
}

/* cos 90° is 0, although π/2 is not a double. */
static double
drop_dust (double result, double angle)
{
  return fabs (result) < 4e-16 * MIN (fabs (angle), 1e3) ? 0 : result;
}

static gboolean
apply_trigonometry (KlScanner *scanner, Function function, KlValue *value, GError **error)
{
  if (!value->has_units && !value->has_pi)
    {
      kl_value_map (value, value->si * KL_DEGREE, KL_DEGREE);
      kl_scanner_note (scanner, _ ("An angle with no unit is read in degrees."));
    }
  else if (value->dimension.power[KL_BASE_CYCLE] == 1)
    kl_value_map (value, value->si * 2 * G_PI, 2 * G_PI);
  else if (value->dimension.power[KL_BASE_ANGLE] != 1)
    kl_scanner_note (scanner, _ ("An angle made from π or from a ratio is read in radians."));

  double sine = drop_dust (sin (value->si), value->si), cosine = drop_dust (cos (value->si), value->si);
  if (function == SIN)
    kl_value_map (value, sine, cosine);
  else if (function == COS)
    kl_value_map (value, cosine, -sine);
  else if (cosine != 0)
    kl_value_map (value, sine / cosine, 1 / (cosine * cosine));
  else
    return kl_fail (error, KL_ERROR_RANGE, _ ("A right angle has no tangent."));
  return TRUE;
}

static gboolean
apply_to_number (KlScanner *scanner, Function function, KlValue *value, GError **error)
{
  double x = value->si;

  if ((function == LN || function == LOG) && x <= 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Only a positive number has a logarithm."));
  if ((function == ASIN || function == ACOS) && fabs (x) > 1)
    return kl_fail (error, KL_ERROR_RANGE, _ ("A sine or cosine lies between −1 and 1."));

  if (function == LN)
    kl_value_map (value, log (x), 1 / x);
  else if (function == LOG)
    {
      kl_value_map (value, log10 (x), 1 / (x * G_LN10));
      kl_scanner_note (scanner, _ ("log is read as the logarithm to base 10; the natural one is ln."));
    }
  else if (function == EXP)
    kl_value_map (value, exp (x), exp (x));
  else if (function == ASIN)
    kl_value_map (value, asin (x), 1 / sqrt (1 - x * x));
  else if (function == ACOS)
    kl_value_map (value, acos (x), -1 / sqrt (1 - x * x));
  else if (function == ATAN)
    kl_value_map (value, atan (x), 1 / (1 + x * x));
  else if (!apply_trigonometry (scanner, function, value, error))
    return FALSE;

  value->dimension = (KlDimension){ .power[KL_BASE_ANGLE] = function >= ASIN };
  value->has_units = function >= ASIN;
  value->has_pi = FALSE;
  return isfinite (value->si) || kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));
}

gboolean
kl_scanner_apply_function (KlScanner *scanner, const char *word, KlValue *value, GError **error)
{
  Function function = find_function (word);

  if (function == SQRT || function == CBRT)
    {
      KlValue exponent = kl_value_from_number (function == SQRT ? 0.5 : 1 / 3.0);

      return kl_value_combine (value, KL_OPERATOR_POWER, &exponent, error);
    }
  if (function == ABSOLUTE)
    kl_value_map (value, fabs (value->si), value->si < 0 ? -1 : 1);
  else if (function == UNCERTAINTY)
    {
      kl_value_map (value, kl_value_get_uncertainty (value), 0);
      value->n_sources = 0;
      value->thermal = KL_THERMAL_DIFFERENCE;
    }
  else if (!kl_dimension_is_number (value->dimension))
    {
      g_autofree char *noun = kl_dimension_describe (value->dimension);

      /* Translators: a function such as sin, then a phrase such as "a length", in the nominative. */
      return kl_fail (error, KL_ERROR_DIMENSION, _ ("%s cannot be applied to %s."), word, noun);
    }
  else
    return apply_to_number (scanner, function, value, error);
  return TRUE;
}
