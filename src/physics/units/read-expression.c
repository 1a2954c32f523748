/* Arithmetic on quantities. From loosest to tightest: + −, × ÷, sign, ±, power, a number with its unit. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/scanner.h"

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

/* The smaller parts of 5 ft 11 in, 2 h 30 min 12 s or 30° 15′. */
static gboolean
read_smaller_parts (KlScanner *scanner, KlValue *value, GError **error)
{
  KlUnit last = value->unit;
  gboolean is_angle = kl_dimension_is_base (value->dimension, KL_BASE_ANGLE);

  while (value->has_units && kl_scanner_sees_number (scanner->at + strspn (scanner->at, " ")))
    {
      KlValue part;

      kl_scanner_skip_spaces (scanner);
      const char *start = scanner->at;
      if (!kl_scanner_read_number (scanner, &part, error))
        return FALSE;
      if (is_angle && (*scanner->at == '"' || *scanner->at == '\''))
        {
          KlUnit arc = kl_unit_from_symbols (*scanner->at++ == '"' ? "arcsec" : "arcmin");

          kl_value_attach_unit (&part, &arc);
        }
      else if (!read_unit_of (scanner, &part, error))
        return FALSE;

      if (!part.has_units || !kl_dimension_equal (part.dimension, value->dimension)
          || kl_unit_get_factor (&part.unit) >= kl_unit_get_factor (&last))
        {
          scanner->at = start;
          return kl_scanner_refuse (scanner, error);
        }
      last = part.unit;
      value->rounding = 0;
      if (!kl_value_combine (value, KL_OPERATOR_ADD, &part, error))
        return FALSE;
    }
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

static gboolean
read_call (KlScanner *scanner, const char *function, KlValue *value, GError **error)
{
  if (kl_scanner_take_spaced (scanner, "("))
    {
      if (!read_brackets (scanner, value, error))
        return FALSE;
    }
  else
    {
      /* In sin 40° the unit is the argument's; in √2 m it is the result's. */
      if (!kl_scanner_descend (scanner, error)
          || !read_power (scanner, value, !g_str_equal (function, "sqrt"), error))
        return FALSE;
      scanner->depth--;
    }
  return kl_scanner_apply_function (scanner, function, value, error);
}

static gboolean
read_primary (KlScanner *scanner, KlValue *value, GError **error)
{
  kl_scanner_skip_spaces (scanner);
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
  *value = kl_value_from_number (1);
  if (word[0] != '\0' && !read_unit_of (scanner, value, error))
    return FALSE;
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
  return read_unit_of (scanner, value, error) && (!is_number || read_smaller_parts (scanner, value, error));
}

static gboolean
read_uncertain (KlScanner *scanner, KlValue *value, GError **error)
{
  KlValue spread;

  if (!read_power (scanner, value, TRUE, error))
    return FALSE;
  if (!kl_scanner_take_spaced (scanner, "±") && !kl_scanner_take_spaced (scanner, "+/-")
      && !kl_scanner_take_spaced (scanner, "+-"))
    return TRUE;
  if (!read_power (scanner, &spread, TRUE, error))
    return FALSE;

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
      gboolean is_implied = *scanner->at == '(' || kl_scanner_sees_name (scanner, scanner->at);
      if (is_implied && operator_ == KL_OPERATOR_DIVIDE)
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("It is not clear how much is below the division sign. Add brackets."));

      if (is_implied || kl_scanner_take (scanner, "*") || kl_scanner_take (scanner, "×")
          || kl_scanner_take (scanner, "x "))
        operator_ = KL_OPERATOR_MULTIPLY;
      else if (kl_scanner_take (scanner, "/"))
        operator_ = KL_OPERATOR_DIVIDE;
      else
        return TRUE;

      if (!read_signed (scanner, &factor, error))
        return FALSE;
      if (value->thermal == KL_THERMAL_READING || factor.thermal == KL_THERMAL_READING)
        kl_scanner_note (
            scanner,
            _ ("A lone °C or °F is read as a temperature, in kelvins. Write a change of temperature in K."));
      if (!kl_value_combine (value, operator_, &factor, error))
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
