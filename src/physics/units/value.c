#include "physics/units/value.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/kind.h"

KlValue
kl_value_from_number (double number)
{
  return (KlValue){ .si = number, .number = number, .is_literal = TRUE };
}

KlValue
kl_value_from_variable (int variable, KlDimension dimension)
{
  gboolean has_units = !kl_dimension_equal (dimension, (KlDimension){ 0 });

  return (KlValue){
    .si = 1, .dimension = dimension, .has_units = has_units, .is_open = TRUE, .variable = variable
  };
}

void
kl_value_map (KlValue *value, double result, double slope)
{
  value->si = result;
  value->rounding = isfinite (slope) ? value->rounding * fabs (slope) : 0;
  for (guint i = 0; i < value->n_sources; i++)
    value->sources[i].effect *= slope;
  value->is_literal = FALSE;
  value->thermal = KL_THERMAL_PLAIN;
}

void
kl_value_attach_unit (KlValue *value, const KlUnit *unit)
{
  value->number = value->si;
  kl_value_map (value, kl_unit_to_si (unit, value->si), (double) kl_unit_get_factor (unit));
  value->dimension = kl_unit_get_dimension (unit);
  value->thermal = kl_unit_get_zero (unit) != 0 ? KL_THERMAL_READING
                   : unit->n_terms == 1 && (unit->terms[0].named->flags & KL_UNIT_IS_INTERVAL)
                       ? KL_THERMAL_DIFFERENCE
                       : KL_THERMAL_PLAIN;
  value->unit = *unit;
  value->has_units = TRUE;
  value->has_pi = FALSE; /* 2π rad/s says itself what it counts */
  value->is_literal = TRUE;
}

void
kl_value_negate (KlValue *value)
{
  gboolean is_literal = value->is_literal;
  KlThermal thermal = value->thermal;

  /* −40 °F is a reading below that scale's zero, not the negative of 40 °F in kelvins. */
  value->number = -value->number;
  kl_value_map (value, is_literal ? kl_unit_to_si (&value->unit, value->number) : -value->si, -1);
  value->is_literal = is_literal;
  value->thermal = thermal;
}

gboolean
kl_value_add_source (KlValue *value, KlErrorSource source, GError **error)
{
  guint at = 0;

  while (at < value->n_sources && value->sources[at].id != source.id)
    at++;
  if (at == KL_VALUE_MAX_SOURCES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("One result can depend on at most %d uncertain values."),
                    KL_VALUE_MAX_SOURCES);
  if (at == value->n_sources)
    value->sources[value->n_sources++] = (KlErrorSource){ source.id, 0 };
  value->sources[at].effect += source.effect;
  return TRUE;
}

gboolean
kl_value_add_spread (KlValue *value, KlValue *spread, guint source, GError **error)
{
  gboolean is_percentage = spread->is_literal && spread->unit.n_terms == 1
                           && g_str_equal (spread->unit.terms[0].named->symbol, "%");

  if (!is_percentage && !value->has_units && spread->is_literal && spread->has_units)
    kl_value_attach_unit (value, &spread->unit);
  if (!spread->has_units && value->is_literal && value->has_units)
    kl_value_attach_unit (spread, &value->unit);
  if (!is_percentage && !kl_dimension_matches (value->dimension, spread->dimension))
    return kl_fail (error, KL_ERROR_DIMENSION,
                    _ ("An uncertainty needs a unit like its value’s, or a percentage."));

  /* Taken from the written number, so that ± 1 °C is one degree wide. */
  double size =
      spread->is_literal ? spread->number * (double) kl_unit_get_factor (&spread->unit) : spread->si;
  if (is_percentage)
    size *= value->is_literal ? value->number * (double) kl_unit_get_factor (&value->unit) : value->si;
  return kl_value_add_source (value, (KlErrorSource){ source, fabs (size) }, error);
}

double
kl_value_get_uncertainty (const KlValue *value)
{
  double total = 0;

  for (guint i = 0; i < value->n_sources; i++)
    total = hypot (total, value->sources[i].effect);
  return total;
}

static gboolean
blend (KlValue *left, const KlValue *right, double result, double by_left, double by_right, GError **error)
{
  if (!isfinite (result))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The result is too large to hold."));

  kl_value_map (left, result, by_left);
  if (isfinite (by_right))
    left->rounding += fabs (by_right) * right->rounding;
  left->has_units |= right->has_units;
  left->has_pi |= right->has_pi;
  left->lacks_number &= right->lacks_number;
  for (guint i = 0; i < right->n_sources; i++)
    if (!kl_value_add_source (
            left, (KlErrorSource){ right->sources[i].id, by_right * right->sources[i].effect }, error))
      return FALSE;
  return TRUE;
}

static gboolean
is_bare_beside_angle (const KlValue *bare, const KlValue *angle)
{
  return !bare->has_units && !bare->has_pi && !angle->has_pi
         && kl_dimension_is_base (angle->dimension, KL_BASE_ANGLE);
}

void
kl_value_get_sum_scales (const KlValue *left, const KlValue *right, double scales[2])
{
  scales[0] = is_bare_beside_angle (left, right) ? KL_DEGREE : 1;
  scales[1] = (is_bare_beside_angle (right, left) ? KL_DEGREE : 1)
              * pow (2 * G_PI, kl_dimension_count_turns (right->dimension, left->dimension));
}

static gboolean
add (KlValue *left, const KlValue *right, int sign, GError **error)
{
  if (!kl_dimension_matches (left->dimension, right->dimension))
    {
      g_autofree char *first = kl_dimension_describe (left->dimension);
      g_autofree char *second = kl_dimension_describe (right->dimension);

      return kl_fail (error, KL_ERROR_DIMENSION,
                      /* Translators: two phrases such as "a length", in the nominative. */
                      _ ("Only like quantities can be added or subtracted, and these are %s and %s."), first,
                      second);
    }
  if (sign > 0 && left->thermal == KL_THERMAL_READING && right->thermal == KL_THERMAL_READING)
    return kl_fail (error, KL_ERROR_RANGE, _ ("Two temperatures cannot be added. Write the change in K."));

  KlThermal thermal = right->thermal == KL_THERMAL_READING && sign < 0 ? KL_THERMAL_DIFFERENCE
                      : right->thermal == KL_THERMAL_READING || left->thermal == KL_THERMAL_PLAIN
                          ? right->thermal
                          : left->thermal;
  double scales[2];
  kl_value_get_sum_scales (left, right, scales);

  double by_left = scales[0], by_right = sign * scales[1];
  if (!left->has_units)
    left->dimension = right->dimension;
  if (!blend (left, right, by_left * left->si + by_right * right->si, by_left, by_right, error))
    return FALSE;
  left->thermal = thermal;
  return TRUE;
}

static gboolean
multiply (KlValue *left, const KlValue *right, int power, GError **error)
{
  double a = left->si, b = right->si;
  gboolean is_difference = left->thermal == KL_THERMAL_DIFFERENCE || right->thermal == KL_THERMAL_DIFFERENCE;

  if (power < 0 && b == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This divides by zero."));
  left->dimension = kl_dimension_multiply (left->dimension, right->dimension, power);
  if (!(power > 0 ? blend (left, right, a * b, b, a, error)
                  : blend (left, right, a / b, 1 / b, -a / b / b, error)))
    return FALSE;

  /* Whoever writes 2π·f or ω/2π has changed between cycles and radians already. */
  if (left->has_pi && left->dimension.power[KL_BASE_TIME] != 0)
    left->dimension.power[KL_BASE_CYCLE] = left->dimension.power[KL_BASE_ANGLE] = 0;
  if (is_difference)
    left->thermal = KL_THERMAL_DIFFERENCE;
  return TRUE;
}

static gboolean
raise_to (KlValue *base, const KlValue *exponent, GError **error)
{
  double a = base->si, n = exponent->si;
  KlValue exact = *exponent;

  if (!kl_dimension_is_number (exponent->dimension))
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("A power must be a plain number."));
  if (!kl_dimension_raise (base->dimension, n, &base->dimension))
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("This root or power leaves no usable unit."));
  if (a == 0 && n < 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This divides by zero."));
  if (a < 0 && n != round (n))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A negative number cannot take a root or a fractional power here."));

  exact.rounding = 0;
  return blend (base, &exact, pow (a, n), n * pow (a, n - 1), a > 0 ? pow (a, n) * log (a) : 0, error);
}

gboolean
kl_value_combine (KlValue *left, KlOperator operator_, const KlValue *right, GError **error)
{
  switch (operator_)
    {
    case KL_OPERATOR_ADD:
      return add (left, right, 1, error);
    case KL_OPERATOR_SUBTRACT:
      return add (left, right, -1, error);
    case KL_OPERATOR_MULTIPLY:
      return multiply (left, right, 1, error);
    case KL_OPERATOR_DIVIDE:
      return multiply (left, right, -1, error);
    case KL_OPERATOR_POWER:
      break;
    }
  return raise_to (left, right, error);
}
