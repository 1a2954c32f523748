/* From loosest to tightest: + −, × ÷, sign, ±, power, a number with its unit. */
#include "physics/expr/parse.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/unit-names.h"

static gboolean read_power (KlParser *parser, KlOperand *operand, gboolean takes_unit, GError **error);

static const char *
peek (const KlScanner *scanner)
{
  return scanner->at + strspn (scanner->at, " ");
}

/* Records that @operand was typed from @start to here. */
static gboolean
place (const KlParser *parser, KlOperand *operand, const char *start)
{
  const KlScanner *scanner = parser->scanner;
  const char *end = scanner->at;

  start += strspn (start, " ");
  while (end > start && end[-1] == ' ')
    end--;
  if (operand->tree != NULL)
    operand->tree = kl_expr_place (parser->pool, operand->tree, start - scanner->text, end - scanner->text);
  return TRUE;
}

static gboolean
read_unit_of (KlParser *parser, KlOperand *operand, GError **error)
{
  KlUnit unit;
  gboolean found;

  if (operand->value.has_units)
    return TRUE;
  if (!kl_scanner_read_unit (parser->scanner, &unit, &found, error))
    return FALSE;
  if (found)
    kl_operand_attach_unit (parser, operand, &unit);
  return TRUE;
}

static gboolean
read_brackets (KlParser *parser, KlOperand *operand, const char *closing, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean was_inside_bars = parser->is_inside_bars;

  parser->is_inside_bars = *closing == '|';
  if (!kl_scanner_descend (scanner, error) || !kl_parser_read (parser, operand, error))
    return FALSE;
  parser->is_inside_bars = was_inside_bars;
  scanner->depth--;
  if (kl_scanner_take_spaced (scanner, closing))
    return TRUE;
  if (*scanner->at == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A closing bracket is missing."));
  return kl_scanner_refuse (scanner, error);
}

/* A name, but not that of a function, which starts a factor of its own. */
static gboolean
sees_value_name (const KlScanner *scanner, const char *at)
{
  gsize length = kl_scanner_match_name (scanner, at);
  g_autofree char *word = length > 0 ? g_strndup (at, length) : kl_scanner_dup_word (at);

  return kl_scanner_sees_name (scanner, at) && kl_function_find (word) == KL_FUNCTION_NONE
         && !g_str_has_prefix (at, "e^");
}

static gboolean
multiply_by_next (KlParser *parser, KlOperand *operand, GError **error)
{
  KlOperand factor;

  if (!kl_scanner_descend (parser->scanner, error) || !read_power (parser, &factor, FALSE, error))
    return FALSE;
  parser->scanner->depth--;
  return kl_operand_combine (parser, operand, KL_OPERATOR_MULTIPLY, &factor, error);
}

/* The names that touch what was just read: the g of 2g. */
static gboolean
read_touching_names (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;

  while (sees_value_name (scanner, scanner->at) || kl_scanner_sees_gravity (scanner, scanner->at))
    if (!multiply_by_next (parser, operand, error))
      return FALSE;
  return TRUE;
}

static gboolean
is_angle (const KlOperand *operand)
{
  return kl_dimension_is_base (operand->value.dimension, KL_BASE_ANGLE);
}

/* The argument ends once it is an angle: sin 2θ / g is sin (2θ) / g. Stays put where it never becomes one. */
static void
read_rest_of_angle (KlParser *parser, KlOperand *operand)
{
  KlScanner *scanner = parser->scanner, before = *scanner;
  KlOperand longer = *operand;
  gboolean is_sound = TRUE;

  while (is_sound && !is_angle (&longer) && sees_value_name (scanner, peek (scanner)))
    is_sound = multiply_by_next (parser, &longer, NULL);
  if (is_sound && (is_angle (&longer) || parser->rule == KL_UNITS_IMPLIED))
    *operand = longer;
  else
    *scanner = before;
}

/* In working, sin 66/9.8 and cos 33 t have their angles in degrees; but sin 60/2 and cos 3t are doubtful. */
static gboolean
is_whole_angle (const KlParser *parser, const KlOperand *operand)
{
  const char *at = parser->scanner->at;
  double divisor = *at == '/' ? g_ascii_strtod (at + 1, NULL) : 0;

  return parser->rule == KL_UNITS_OPTIONAL && !operand->value.is_open && !operand->value.has_pi
         && (*at == '/' ? divisor != 2 && divisor != 4 : *at == ' ');
}

/* In sin 40° the angle's unit is the argument's; any other, as in √2 m or cos 30 N, is the result's. */
static gboolean
read_bare_argument (KlParser *parser, KlFunction function, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  KlUnit unit = { .n_terms = 1 };

  scanner->splits_fractions = TRUE;
  if (!kl_scanner_descend (scanner, error) || !read_power (parser, operand, FALSE, error))
    return FALSE;
  scanner->depth--;
  scanner->splits_fractions = FALSE;
  if (function == KL_FUNCTION_SQRT)
    return TRUE;
  if (kl_function_takes_angle (function))
    read_rest_of_angle (parser, operand);
  if (operand->value.has_units)
    return TRUE;

  const char *next = peek (scanner);
  g_autofree char *word = kl_scanner_dup_word (next);
  if (kl_unit_names_find (word, unit.terms) == KL_SPELLING_EXACT
      && kl_dimension_is_base (kl_unit_get_dimension (&unit), KL_BASE_ANGLE))
    {
      kl_operand_attach_unit (parser, operand, &unit);
      scanner->at = next + strlen (word);
    }
  else if (!is_whole_angle (parser, operand)
           && ((*scanner->at == '/' && g_ascii_isdigit (scanner->at[1])) || sees_value_name (scanner, next)))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("It is not clear how much %s applies to. Add brackets."),
                    kl_function_get_name (function));
  return TRUE;
}

/* sin²θ is a square, but sin⁻¹ is the inverse function. */
static gboolean
read_call (KlParser *parser, KlFunction function, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean is_trigonometric = kl_function_takes_angle (function);
  gboolean is_squared =
      is_trigonometric && (kl_scanner_take (scanner, "²") || kl_scanner_take (scanner, "^2"));
  KlOperand two;

  if (is_trigonometric && !is_squared
      && (kl_scanner_take (scanner, "⁻¹") || kl_scanner_take (scanner, "^-1")
          || kl_scanner_take (scanner, "^(-1)")
          || (g_str_has_prefix (scanner->at, "-1(") && kl_scanner_take (scanner, "-1"))))
    function += KL_FUNCTION_ASIN - KL_FUNCTION_SIN;
  if (function == KL_FUNCTION_LOG && g_ascii_isdigit (*scanner->at)
      && scanner->at[strspn (scanner->at, "0123456789")] == '(' && !kl_scanner_take (scanner, "10"))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A logarithm here is ln, or log to base 10."));

  kl_operand_set_number (parser, &two, 2);
  return (kl_scanner_take_spaced (scanner, "(") ? read_brackets (parser, operand, ")", error)
                                                : read_bare_argument (parser, function, operand, error))
         && kl_operand_call (parser, function, operand, error)
         && (!is_squared || kl_operand_combine (parser, operand, KL_OPERATOR_POWER, &two, error));
}

/* Among names, g is what a stage would assume. Elsewhere it is the unit, as in 3 g. */
static gboolean
read_gravity (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  KlUnit unit = kl_unit_from_symbols (scanner->scope != NULL ? "m s-2" : "gn");

  if (!kl_scanner_check_undefined (scanner, "g", KL_WORD_LONE_UNIT, error))
    return FALSE;
  scanner->at++;
  operand->value = kl_value_from_number (scanner->scope != NULL ? KL_EARTH_GRAVITY : 1);
  kl_value_attach_unit (&operand->value, &unit);
  operand->value.is_literal = FALSE;
  kl_operand_make_leaf (parser, operand, "g");
  kl_scanner_note (scanner, scanner->scope != NULL ? _ ("g is read as gravity, 9.8 m/s².")
                                                   : _ ("g is read as standard gravity."));
  return TRUE;
}

/* A unit on its own is one of it. */
static gboolean
read_lone_unit (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  const char *start = scanner->at;
  g_autofree char *word = kl_scanner_dup_word (start), *name = kl_scanner_dup_name (start);
  KlScanner trial = *scanner;
  KlUnit unit;
  gboolean found;

  /* Asked first, since looking for a unit that was misspelt is slow. */
  if (scanner->scope != NULL && scanner->scope->check_undefined != NULL)
    {
      gboolean is_unit = strchr (name, '.') == NULL && kl_scanner_read_unit (&trial, &unit, &found, NULL)
                         && found && trial.at >= start + strlen (name);
      KlUnitTerm term;

      is_unit |= kl_unit_names_find (name, &term) == KL_SPELLING_EXACT;
      /* In algebra a lone letter is a symbol that has no value, and not one of some unit. */
      is_unit &= !scanner->scope->is_algebra || strlen (name) > 1;
      if (!kl_scanner_check_undefined (scanner, start, is_unit ? KL_WORD_LONE_UNIT : KL_WORD_LONE_UNKNOWN,
                                       error))
        return FALSE;
    }
  if (strlen (name) == 1)
    scanner->lone_letter = start;
  kl_operand_set_number (parser, operand, 1);
  operand->value.lacks_number = TRUE;
  if (word[0] != '\0' && !read_unit_of (parser, operand, error))
    return FALSE;
  if (operand->value.has_units)
    kl_scanner_note (scanner, _ ("A unit with no number is read as one of it."));
  return operand->value.has_units || kl_scanner_refuse (scanner, error);
}

/* What follows a ^. In algebra it takes the names that touch it, as in e^-2t. */
static gboolean
read_raised (KlParser *parser, gboolean takes_names, KlOperand *exponent, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean negative = kl_scanner_take_spaced (scanner, "-");

  kl_scanner_skip_spaces (scanner);
  gsize n_digits = strspn (scanner->at, "0123456789");
  gboolean is_bracketed = *scanner->at == '(';
  /* x^2/2 is half a square, so a fraction is not read here. */
  if (n_digits > 0 && strchr ("/*", scanner->at[n_digits] ?: ' ') != NULL && scanner->at[n_digits + 1] != '*')
    {
      kl_operand_set_number (parser, exponent, g_ascii_strtod (scanner->at, NULL));
      scanner->at += n_digits;
    }
  else
    {
      if (!kl_scanner_descend (scanner, error) || !read_power (parser, exponent, FALSE, error)
          || (takes_names && !is_bracketed && !read_touching_names (parser, exponent, error)))
        return FALSE;
      scanner->depth--;
    }
  if (negative)
    kl_operand_negate (parser, exponent);
  return TRUE;
}

static gboolean
read_word (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  const KlScope *scope = scanner->scope;
  gsize length = kl_scanner_match_name (scanner, scanner->at);
  g_autofree char *word = length > 0 ? g_strndup (scanner->at, length) : kl_scanner_dup_word (scanner->at);

  if (length > 0 && scope->defines (word, scope->data))
    {
      scanner->at += length;
      if (!scope->look_up (word, &operand->value, scope->data, error))
        return FALSE;
      kl_operand_make_leaf (parser, operand, word);
      return TRUE;
    }
  if (length > 0 ? g_str_equal (word, "g") : kl_scanner_sees_gravity (scanner, scanner->at))
    return read_gravity (parser, operand, error);
  if (kl_function_find (word) != KL_FUNCTION_NONE)
    {
      scanner->at += strlen (word);
      return read_call (parser, kl_function_find (word), operand, error);
    }
  if (kl_scanner_take (scanner, "e^"))
    return read_raised (parser, TRUE, operand, error)
           && kl_operand_call (parser, KL_FUNCTION_EXP, operand, error);
  if (!g_str_equal (word, "pi") && !g_str_equal (word, "π"))
    return read_lone_unit (parser, operand, error);

  scanner->at += strlen (word);
  operand->value = (KlValue){ .si = G_PI, .has_pi = TRUE };
  operand->tree = parser->pool != NULL ? kl_expr_new (parser->pool, KL_EXPR_PI, NULL, NULL, 0) : NULL;
  return TRUE;
}

/* 1000/3600 is read as one number, but working is shown as it was typed. */
static void
keep_fraction (const KlParser *parser, KlOperand *operand, const char *start)
{
  const char *slash = start + strspn (start, "0123456789");

  if (*slash == '/' && slash < parser->scanner->at)
    operand->tree = kl_expr_new (parser->pool, KL_EXPR_DIVIDE,
                                 kl_expr_number (parser->pool, g_ascii_strtod (start, NULL)),
                                 kl_expr_number (parser->pool, g_ascii_strtod (slash + 1, NULL)), 0);
}

static gboolean
read_primary (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean is_clock = kl_scanner_sees_clock (scanner->at);

  *operand = (KlOperand){ .has_typed_unit = is_clock };
  if (is_clock || kl_scanner_sees_number (scanner->at))
    {
      const char *start = scanner->at;

      if (!(is_clock ? kl_scanner_read_clock : kl_scanner_read_number) (scanner, &operand->value, error))
        return FALSE;
      kl_operand_make_leaf (parser, operand, NULL);
      if (parser->rule == KL_UNITS_OPTIONAL && operand->value.si != 0.5)
        keep_fraction (parser, operand, start);
      return TRUE;
    }
  if (kl_scanner_take (scanner, "("))
    return read_brackets (parser, operand, ")", error);
  if (kl_scanner_take (scanner, "|"))
    return read_brackets (parser, operand, "|", error)
           && kl_operand_call (parser, KL_FUNCTION_ABS, operand, error);
  if (kl_scanner_take (scanner, "√"))
    return read_call (parser, KL_FUNCTION_SQRT, operand, error);
  return read_word (parser, operand, error);
}

static gboolean
read_exponent (KlParser *parser, KlOperand *base, GError **error)
{
  KlScanner *scanner = parser->scanner;
  KlOperand exponent;
  int raised;

  if (kl_scanner_take_superscript (scanner, &raised))
    kl_operand_set_number (parser, &exponent, raised);
  else if (!kl_scanner_take_spaced (scanner, "^") && !kl_scanner_take_spaced (scanner, "**"))
    return TRUE;
  else if (!read_raised (parser, FALSE, &exponent, error))
    return FALSE;
  return kl_operand_combine (parser, base, KL_OPERATOR_POWER, &exponent, error);
}

static gboolean
read_smaller_parts (KlParser *parser, KlOperand *operand, GError **error)
{
  const char *start = parser->scanner->at;

  if (operand->value.is_open)
    return TRUE;
  if (!kl_scanner_read_smaller_parts (parser->scanner, &operand->value, error))
    return FALSE;
  if (parser->scanner->at != start)
    kl_operand_make_leaf (parser, operand, NULL);
  return TRUE;
}

static gboolean
read_power (KlParser *parser, KlOperand *operand, gboolean takes_unit, GError **error)
{
  KlScanner *scanner = parser->scanner;
  const char *start = scanner->at = peek (scanner);
  gboolean is_number = kl_scanner_sees_number (start);

  if (!read_primary (parser, operand, error) || !read_exponent (parser, operand, error))
    return FALSE;
  /* After anything but a number, a defined name comes before a unit. So does gravity after a name. */
  if (!takes_unit
      || (!is_number
          && (kl_scanner_sees_name (scanner, peek (scanner))
              || (scanner->scope != NULL && scanner->at[-1] != ')'
                  && kl_scanner_sees_gravity (scanner, peek (scanner))))))
    return place (parser, operand, start);
  return read_unit_of (parser, operand, error) && (!is_number || read_smaller_parts (parser, operand, error))
         && place (parser, operand, start);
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
read_uncertain (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  const char *start = scanner->at;
  KlOperand spread;

  if (!read_power (parser, operand, TRUE, error))
    return FALSE;
  /* Between names, + - adds a negative. */
  if (!kl_scanner_take_spaced (scanner, "±") && !kl_scanner_take_spaced (scanner, "+/-")
      && (operand->value.is_open || !kl_scanner_take_spaced (scanner, "+-")))
    return TRUE;

  const char *middle = scanner->at;
  if (!read_power (parser, &spread, TRUE, error))
    return FALSE;
  if (operand->value.is_open || spread.value.is_open)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Only a known value can have ± an uncertainty."));
  if (!operand->value.has_units && has_power_of_ten (middle, scanner->at)
      && !has_power_of_ten (start, middle))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("It is not clear whether the power of ten covers both numbers. Add brackets, as in "
                       "(3.0 ± 0.1)×10^8."));
  if (!kl_value_add_spread (&operand->value, &spread.value, scanner->next_source++, error))
    return FALSE;
  operand->has_typed_unit = operand->value.has_units;
  kl_operand_make_leaf (parser, operand, NULL);
  return place (parser, operand, start);
}

static gboolean
read_signed (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean negative = FALSE;

  for (kl_scanner_skip_spaces (scanner); *scanner->at == '-' || *scanner->at == '+';
       kl_scanner_skip_spaces (scanner))
    negative ^= *scanner->at++ == '-';
  if (!read_uncertain (parser, operand, error))
    return FALSE;
  if (negative)
    kl_operand_negate (parser, operand);
  return TRUE;
}

/* π/2 rad is a quarter turn: the unit belongs to the whole fraction. That of π/180°, of π/(2 rad/s) and of a
 * name does not. */
static gboolean
divide (KlParser *parser, KlOperand *operand, KlOperand *factor, gboolean is_number, GError **error)
{
  const KlValue *below = &factor->value;
  KlOperand divisor;

  if (!operand->value.has_pi || operand->value.has_units || !is_number || !below->is_literal
      || below->dimension.power[KL_BASE_ANGLE] != 1 || below->n_sources > 0
      || !g_str_equal (below->unit.terms[0].named->symbol, "rad"))
    return kl_operand_combine (parser, operand, KL_OPERATOR_DIVIDE, factor, error);

  kl_operand_set_number (parser, &divisor, below->number);
  if (!kl_operand_combine (parser, operand, KL_OPERATOR_DIVIDE, &divisor, error))
    return FALSE;
  kl_operand_attach_unit (parser, operand, &below->unit);
  return TRUE;
}

/* 30 °C in 10 min, or over 2 km, is a change of temperature; and so it is in 2 mm over 10 °C. */
static void
take_as_change (KlParser *parser, KlOperand *operand, const KlValue *other)
{
  KlValue *temperature = &operand->value;

  if (temperature->thermal != KL_THERMAL_READING || !temperature->is_literal
      || !(kl_dimension_is_base (other->dimension, KL_BASE_TIME)
           || kl_dimension_is_base (other->dimension, KL_BASE_LENGTH)))
    return;
  temperature->si = (double) (temperature->number * kl_unit_get_factor (&temperature->unit));
  temperature->thermal = KL_THERMAL_DIFFERENCE;
  kl_operand_make_leaf (parser, operand, NULL);
  kl_scanner_note (parser->scanner,
                   _ ("Over a time or a length, °C or °F is read as a change of temperature."));
}

static gboolean
sees_implied_factor (const KlParser *parser)
{
  const KlScanner *scanner = parser->scanner;

  /* In working a number may follow a name, as in ½ k 10²; but the 2 of "t 2" may be a power that has dropped.
   */
  if (parser->rule == KL_UNITS_OPTIONAL && g_ascii_isdigit (scanner->at[0])
      && !g_ascii_isdigit (*g_utf8_prev_char (scanner->at - (scanner->at[-1] == ' '))))
    return scanner->at[-1] == ')' || strchr ("23", scanner->at[0]) == NULL
           || strchr ("0123456789.,^", scanner->at[1] ?: ' ') != NULL;
  return *scanner->at == '(' || (*scanner->at == '|' && !parser->is_inside_bars)
         || kl_scanner_sees_name (scanner, scanner->at) || kl_scanner_sees_gravity (scanner, scanner->at);
}

static gboolean
read_factor (KlParser *parser, KlOperand *operand, KlOperator operator_, GError **error)
{
  KlScanner *scanner = parser->scanner;
  gboolean is_number = kl_scanner_sees_number (peek (scanner));
  KlOperand factor;

  if (!read_signed (parser, &factor, error))
    return FALSE;
  if (operator_ == KL_OPERATOR_DIVIDE)
    {
      if (scanner->scope != NULL && scanner->scope->is_algebra
          && !read_touching_names (parser, &factor, error))
        return FALSE;
      take_as_change (parser, operand, &factor.value);
      take_as_change (parser, &factor, &operand->value);
    }
  if (operand->value.thermal == KL_THERMAL_READING || factor.value.thermal == KL_THERMAL_READING)
    kl_scanner_note (
        scanner,
        _ ("A lone °C or °F is read as a temperature, in kelvins. Write a change of temperature in K."));
  return operator_ == KL_OPERATOR_DIVIDE ? divide (parser, operand, &factor, is_number, error)
                                         : kl_operand_combine (parser, operand, operator_, &factor, error);
}

static gboolean
read_product (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  KlOperator operator_ = KL_OPERATOR_MULTIPLY;
  const char *start = scanner->at;

  if (!read_signed (parser, operand, error))
    return FALSE;
  for (;;)
    {
      kl_scanner_skip_spaces (scanner);
      gboolean is_implied = sees_implied_factor (parser);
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
        return place (parser, operand, start)
               && kl_scanner_check_undefined (scanner, scanner->at, KL_WORD_UNKNOWN, error);
      if (!read_factor (parser, operand, operator_, error))
        return FALSE;
    }
}

gboolean
kl_parser_read (KlParser *parser, KlOperand *operand, GError **error)
{
  KlScanner *scanner = parser->scanner;
  const char *start = scanner->at;

  if (!read_product (parser, operand, error))
    return FALSE;
  while (*scanner->at == '+' || *scanner->at == '-')
    {
      KlOperator operator_ = *scanner->at++ == '+' ? KL_OPERATOR_ADD : KL_OPERATOR_SUBTRACT;
      KlOperand term;

      if (!read_product (parser, &term, error)
          || !kl_operand_combine (parser, operand, operator_, &term, error))
        return FALSE;
      place (parser, operand, start);
    }
  return TRUE;
}
