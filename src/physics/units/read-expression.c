/* Arithmetic on quantities. From loosest to tightest: + −, × ÷, sign, ±, power, a number with its unit. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/scanner.h"
#include "physics/units/unit-names.h"

static gboolean read_signed (KlScanner *scanner, KlValue *value, GError **error);
static gboolean read_power (KlScanner *scanner, KlValue *value, gboolean takes_unit, GError **error);

static gboolean
read_unit_of (KlScanner *scanner, KlValue *value, GError **error)
{
  KlUnit unit;
  gboolean found;

  if (value->has_units)
    return TRUE;
  if (!kl_scanner_read_unit (scanner, &unit, &found, error))
    return FALSE;
  if (found)
    kl_value_attach_unit (value, &unit);
  return TRUE;
}

static gboolean
read_brackets (KlScanner *scanner, KlValue *value, GError **error)
{
  if (!kl_scanner_descend (scanner, error) || !kl_scanner_read_expression (scanner, value, error))
    return FALSE;
  scanner->depth--;
  if (kl_scanner_take_spaced (scanner, ")"))
    return TRUE;
  if (*scanner->at == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A closing bracket is missing."));
  return kl_scanner_refuse (scanner, error);
}

/* In sin 40° the angle's unit is the argument's; any other, as in √2 m or cos 30 N, is the result's. */
static gboolean
read_bare_argument (KlScanner *scanner, const char *function, KlValue *value, GError **error)
{
  gboolean is_root = g_str_equal (function, "sqrt");
  KlUnit unit = { .n_terms = 1 };

  scanner->splits_fractions = TRUE;
  if (!kl_scanner_descend (scanner, error) || !read_power (scanner, value, FALSE, error))
    return FALSE;
  scanner->depth--;
  scanner->splits_fractions = FALSE;

  const char *next = scanner->at + strspn (scanner->at, " ");
  g_autofree char *word = kl_scanner_dup_word (next);
  if (!is_root && !value->has_units && kl_unit_names_find (word, unit.terms) == KL_SPELLING_EXACT
      && kl_dimension_is_base (kl_unit_get_dimension (&unit), KL_BASE_ANGLE))
    {
      kl_value_attach_unit (value, &unit);
      scanner->at = next + strlen (word);
    }
  else if (!is_root && !value->has_units
           && ((*scanner->at == '/' && g_ascii_isdigit (scanner->at[1]))
               || (kl_scanner_sees_name (scanner, next) && !kl_scanner_is_function (word))))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("It is not clear how much %s applies to. Add brackets."),
                    function);
  return TRUE;
}

/* sin²θ is a square, but sin⁻¹ is the inverse function. */
static gboolean
read_call (KlScanner *scanner, const char *function, KlValue *value, GError **error)
{
  g_autofree char *inverse = g_strconcat ("a", function, NULL);
  gboolean is_trigonometric = kl_scanner_is_function (inverse);
  gboolean is_squared =
      is_trigonometric && (kl_scanner_take (scanner, "²") || kl_scanner_take (scanner, "^2"));

  if (is_trigonometric && !is_squared
      && (kl_scanner_take (scanner, "⁻¹") || kl_scanner_take (scanner, "^-1")
          || kl_scanner_take (scanner, "^(-1)")
          || (g_str_has_prefix (scanner->at, "-1(") && kl_scanner_take (scanner, "-1"))))
    function = inverse;
  if (g_ascii_strcasecmp (function, "log") == 0 && g_ascii_isdigit (*scanner->at)
      && scanner->at[strspn (scanner->at, "0123456789")] == '(' && !kl_scanner_take (scanner, "10"))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A logarithm here is ln, or log to base 10."));

  KlValue two = kl_value_from_number (2);
  return (kl_scanner_take_spaced (scanner, "(") ? read_brackets (scanner, value, error)
                                                : read_bare_argument (scanner, function, value, error))
         && kl_scanner_apply_function (scanner, function, value, error)
         && (!is_squared || kl_value_combine (value, KL_OPERATOR_POWER, &two, error));
}

/* Among names, g is what a stage would assume. Elsewhere it is the unit, as in 3 g. */
static void
read_gravity (KlScanner *scanner, KlValue *value)
{
  KlUnit unit = kl_unit_from_symbols (scanner->scope != NULL ? "m s-2" : "gn");

  scanner->at++;
  *value = kl_value_from_number (scanner->scope != NULL ? KL_EARTH_GRAVITY : 1);
  kl_value_attach_unit (value, &unit);
  value->is_literal = FALSE;
  kl_scanner_note (scanner, scanner->scope != NULL ? _ ("g is read as gravity, 9.8 m/s².")
                                                   : _ ("g is read as standard gravity."));
}

static gboolean
read_primary (KlScanner *scanner, KlValue *value, GError **error)
{
  kl_scanner_skip_spaces (scanner);
  if (kl_scanner_sees_clock (scanner->at))
    return kl_scanner_read_clock (scanner, value, error);
  if (kl_scanner_sees_number (scanner->at))
    return kl_scanner_read_number (scanner, value, error);
  if (kl_scanner_take (scanner, "("))
    return read_brackets (scanner, value, error);
  if (kl_scanner_take (scanner, "√"))
    return read_call (scanner, "sqrt", value, error);

  g_autofree char *name = kl_scanner_dup_name (scanner->at);
  g_autofree char *word = kl_scanner_dup_word (scanner->at);
  const KlScope *scope = scanner->scope;

  if (scope != NULL && name[0] != '\0' && scope->defines (name, scope->data))
    {
      scanner->at += strlen (name);
      return scope->look_up (name, value, scope->data, error);
    }
  if (kl_scanner_sees_gravity (scanner, scanner->at))
    {
      read_gravity (scanner, value);
      return TRUE;
    }
  if (kl_scanner_is_function (word))
    {
      scanner->at += strlen (word);
      return read_call (scanner, word, value, error);
    }
  if (g_str_equal (word, "pi") || g_str_equal (word, "π"))
    {
      scanner->at += strlen (word);
      *value = (KlValue){ .si = G_PI, .has_pi = TRUE };
      return TRUE;
    }

  /* A unit on its own is one of it. */
  if (strlen (name) == 1)
    scanner->lone_letter = scanner->at;
  *value = kl_value_from_number (1);
  if (word[0] != '\0' && !read_unit_of (scanner, value, error))
    return FALSE;
  value->lacks_number = TRUE;
  if (value->has_units)
    kl_scanner_note (scanner, _ ("A unit with no number is read as one of it."));
  return value->has_units || kl_scanner_refuse (scanner, error);
}

static gboolean
read_exponent (KlScanner *scanner, KlValue *base, GError **error)
{
  KlValue exponent;
  int raised;

  if (kl_scanner_take_superscript (scanner, &raised))
    exponent = kl_value_from_number (raised);
  else if (kl_scanner_take_spaced (scanner, "^") || kl_scanner_take_spaced (scanner, "**"))
    {
      gboolean negative = kl_scanner_take_spaced (scanner, "-");

      kl_scanner_skip_spaces (scanner);
      gsize n_digits = strspn (scanner->at, "0123456789");
      /* x^2/2 is half a square, so a fraction is not read here. */
      if (n_digits > 0 && strchr ("/*", scanner->at[n_digits] ?: ' ') != NULL
          && scanner->at[n_digits + 1] != '*')
        {
          exponent = kl_value_from_number (g_ascii_strtod (scanner->at, NULL));
          scanner->at += n_digits;
        }
      else
        {
          if (!kl_scanner_descend (scanner, error) || !read_power (scanner, &exponent, FALSE, error))
            return FALSE;
          scanner->depth--;
        }
      if (negative)
        kl_value_negate (&exponent);
    }
  else
    return TRUE;
  return kl_value_combine (base, KL_OPERATOR_POWER, &exponent, error);
}

static gboolean
read_power (KlScanner *scanner, KlValue *value, gboolean takes_unit, GError **error)
{
  kl_scanner_skip_spaces (scanner);
  gboolean is_number = kl_scanner_sees_number (scanner->at);

  if (!read_primary (scanner, value, error) || !read_exponent (scanner, value, error))
    return FALSE;
  if (!takes_unit)
    return TRUE;
  /* After anything but a number, a defined name comes before a unit. */
  if (!is_number && kl_scanner_sees_name (scanner, scanner->at + strspn (scanner->at, " ")))
    return TRUE;
  return read_unit_of (scanner, value, error)
         && (!is_number || kl_scanner_read_smaller_parts (scanner, value, error));
}

static gboolean
has_power_of_ten (const char *start, const char *end)
{
  static const char *const signs[] = { "×", "x", "X", "*" };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      const char *sign = g_strstr_len (start, end - start, signs[i]);

      if (sign != NULL && g_strstr_len (sign, end - sign, "10") != NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_uncertain (KlScanner *scanner, KlValue *value, GError **error)
{
  const char *start = scanner->at;
  KlValue spread;

  if (!read_power (scanner, value, TRUE, error))
    return FALSE;
  if (!kl_scanner_take_spaced (scanner, "±") && !kl_scanner_take_spaced (scanner, "+/-")
      && !kl_scanner_take_spaced (scanner, "+-"))
    return TRUE;

  const char *middle = scanner->at;
  if (!read_power (scanner, &spread, TRUE, error))
    return FALSE;
  if (!value->has_units && has_power_of_ten (middle, scanner->at) && !has_power_of_ten (start, middle))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("It is not clear whether the power of ten covers both numbers. Add brackets, as in "
                       "(3.0 ± 0.1)×10^8."));

  gboolean is_percentage =
      spread.is_literal && spread.unit.n_terms == 1 && g_str_equal (spread.unit.terms[0].named->symbol, "%");
  if (!is_percentage && !value->has_units && spread.is_literal && spread.has_units)
    kl_value_attach_unit (value, &spread.unit);
  if (!spread.has_units && value->is_literal && value->has_units)
    kl_value_attach_unit (&spread, &value->unit);
  if (!is_percentage && !kl_dimension_matches (value->dimension, spread.dimension))
    return kl_fail (error, KL_ERROR_DIMENSION,
                    _ ("An uncertainty needs a unit like its value’s, or a percentage."));

  /* Taken from the written number, so that ± 1 °C is one degree wide. */
  double size = spread.is_literal ? spread.number * (double) kl_unit_get_factor (&spread.unit) : spread.si;
  if (is_percentage)
    size *= value->is_literal ? value->number * (double) kl_unit_get_factor (&value->unit) : value->si;
  return kl_value_add_source (value, (KlErrorSource){ scanner->next_source++, fabs (size) }, error);
}

static gboolean
read_signed (KlScanner *scanner, KlValue *value, GError **error)
{
  gboolean negative = FALSE;

  for (kl_scanner_skip_spaces (scanner); *scanner->at == '-' || *scanner->at == '+';
       kl_scanner_skip_spaces (scanner))
    negative ^= *scanner->at++ == '-';
  if (!read_uncertain (scanner, value, error))
    return FALSE;
  if (negative)
    kl_value_negate (value);
  return TRUE;
}

/* π/2 rad is a quarter turn: the unit belongs to the whole fraction. That of π/180°, of π/(2 rad/s) and of a
 * name does not. */
static gboolean
combine (KlValue *value, KlOperator operator_, const KlValue *factor, gboolean is_number, GError **error)
{
  if (operator_ != KL_OPERATOR_DIVIDE || !value->has_pi || value->has_units || !is_number
      || !factor->is_literal || factor->dimension.power[KL_BASE_ANGLE] != 1 || factor->n_sources > 0
      || !g_str_equal (factor->unit.terms[0].named->symbol, "rad"))
    return kl_value_combine (value, operator_, factor, error);

  KlValue divisor = kl_value_from_number (factor->number);
  if (!kl_value_combine (value, operator_, &divisor, error))
    return FALSE;
  kl_value_attach_unit (value, &factor->unit);
  return TRUE;
}

/* 30 °C in 10 min, or over 2 km, is a change of temperature; and so it is in 2 mm over 10 °C. */
static void
take_as_change (KlScanner *scanner, KlValue *temperature, const KlValue *other)
{
  if (temperature->thermal != KL_THERMAL_READING || !temperature->is_literal
      || !(kl_dimension_is_base (other->dimension, KL_BASE_TIME)
           || kl_dimension_is_base (other->dimension, KL_BASE_LENGTH)))
    return;
  temperature->si = (double) (temperature->number * kl_unit_get_factor (&temperature->unit));
  temperature->thermal = KL_THERMAL_DIFFERENCE;
  kl_scanner_note (scanner, _ ("Over a time or a length, °C or °F is read as a change of temperature."));
}

static gboolean
read_product (KlScanner *scanner, KlValue *value, GError **error)
{
  KlOperator operator_ = KL_OPERATOR_MULTIPLY;

  if (!read_signed (scanner, value, error))
    return FALSE;
  for (;;)
    {
      KlValue factor;

      kl_scanner_skip_spaces (scanner);
      gboolean is_implied = *scanner->at == '(' || kl_scanner_sees_name (scanner, scanner->at)
                            || kl_scanner_sees_gravity (scanner, scanner->at);
      if (is_implied && operator_ == KL_OPERATOR_DIVIDE)
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("It is not clear how much is below the division sign. Add brackets."));

      if (is_implied || kl_scanner_take (scanner, "*") || kl_scanner_take (scanner, "×")
          || (*scanner->at == 'x' && (scanner->at[1] == ' ' || g_ascii_isdigit (scanner->at[1]))
              && kl_scanner_take (scanner, "x")))
        operator_ = KL_OPERATOR_MULTIPLY;
      else if (kl_scanner_take (scanner, "/"))
        operator_ = KL_OPERATOR_DIVIDE;
      else
        return TRUE;

      gboolean is_number = kl_scanner_sees_number (scanner->at + strspn (scanner->at, " "));
      if (!read_signed (scanner, &factor, error))
        return FALSE;
      if (operator_ == KL_OPERATOR_DIVIDE)
        {
          take_as_change (scanner, value, &factor);
          take_as_change (scanner, &factor, value);
        }
      if (value->thermal == KL_THERMAL_READING || factor.thermal == KL_THERMAL_READING)
        kl_scanner_note (
            scanner,
            _ ("A lone °C or °F is read as a temperature, in kelvins. Write a change of temperature in K."));
      if (!combine (value, operator_, &factor, is_number, error))
        return FALSE;
    }
}

gboolean
kl_scanner_read_expression (KlScanner *scanner, KlValue *value, GError **error)
{
  if (!read_product (scanner, value, error))
    return FALSE;
  while (*scanner->at == '+' || *scanner->at == '-')
    {
      KlOperator operator_ = *scanner->at++ == '+' ? KL_OPERATOR_ADD : KL_OPERATOR_SUBTRACT;
      KlValue term;

      if (!read_product (scanner, &term, error) || !kl_value_combine (value, operator_, &term, error))
        return FALSE;
    }
  return TRUE;
}
