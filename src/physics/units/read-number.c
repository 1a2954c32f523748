/* Numbers as books print them: grouped digits, either decimal mark, ×10ⁿ and fractions. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/languages.h"
#include "physics/units/number-format.h"
#include "physics/units/scanner.h"

#define DIGITS "0123456789"

/* One of ½ ¼ ⅓ and the like, whose compatibility form is "1⁄2". */
static double
peek_fraction_sign (const char *at)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (g_utf8_get_char (at), TRUE, parts, G_N_ELEMENTS (parts));

  return n_parts == 3 && parts[1] == 0x2044 ? (double) (parts[0] - '0') / (parts[2] - '0') : 0;
}

gboolean
kl_scanner_sees_number (const char *at)
{
  return g_ascii_isdigit (at[0]) || ((at[0] == '.' || at[0] == ',') && g_ascii_isdigit (at[1]))
         || peek_fraction_sign (at) != 0;
}

/* integer/integer with no spaces, and nothing after it that would bind more tightly. */
static gboolean
take_fraction (KlScanner *scanner, double *fraction)
{
  const char *at = scanner->at;
  const char *slash = at + strspn (at, DIGITS);

  if (peek_fraction_sign (at) != 0)
    {
      *fraction = peek_fraction_sign (at);
      scanner->at = g_utf8_next_char (at);
      return TRUE;
    }
  /* In 9.8/2/5 both slashes divide. */
  if (scanner->splits_fractions || (at > scanner->text && at[-1] == '/'))
    return FALSE;
  if (slash == at || *slash != '/' || !g_ascii_isdigit (slash[1]))
    return FALSE;

  KlScanner after = *scanner;
  int power;
  const char *end = after.at = slash + 1 + strspn (slash + 1, DIGITS);
  char *number_end;
  double divisor = g_ascii_strtod (slash + 1, &number_end);

  if (number_end != end || divisor == 0 || *end == ',' || (*end == ' ' && strspn (end + 1, DIGITS) == 3)
      || kl_scanner_take_spaced (&after, "^") || kl_scanner_take_spaced (&after, "**")
      || kl_scanner_take_superscript (&after, &power))
    return FALSE;
  *fraction = g_ascii_strtod (at, NULL) / divisor;
  scanner->at = end;
  return TRUE;
}

/* Digits with their marks. A space belongs only before a group of three. */
static char *
take_digits (KlScanner *scanner)
{
  const char *start = scanner->at, *at = start;
  gsize run;

  do
    {
      at += at > start;
      run = strspn (at, DIGITS);
      at += run;
      if (at == start)
        at += 1 + (run = strspn (at + 1, DIGITS));
    }
  while (((*at == '.' || *at == ',') && g_ascii_isdigit (at[1]))
         || (*at == ' ' && run <= 3 && strspn (at + 1, DIGITS) == 3));

  /* Decimals in groups may end on a short one: 3.141 592 65. */
  const char *point = memchr (start, '.', at - start);
  if (point != NULL && memchr (point, ' ', at - point) != NULL && *at == ' ' && g_ascii_isdigit (at[1]))
    at += 1 + MIN (strspn (at + 1, DIGITS), 2);

  scanner->at = at;
  return g_strndup (start, at - start);
}

/* Whether @length bytes are groups of three, split by one kind of mark. */
static gboolean
is_grouped (const char *digits, gsize length)
{
  gsize first = strspn (digits, DIGITS);

  if (first >= length)
    return TRUE;
  if (first == 0 || first > 3 || digits[0] == '0' || (length - first) % 4 != 0)
    return FALSE;
  for (gsize i = first; i < length; i += 4)
    if (digits[i] != digits[first] || strspn (digits + i + 1, DIGITS) != 3)
      return FALSE;
  return TRUE;
}

static const char *
find_decimal_mark (KlScanner *scanner, const char *digits)
{
  const char *point = strrchr (digits, '.'), *comma = strrchr (digits, ',');
  const char *mark = point == NULL || (comma != NULL && comma > point) ? comma : point;

  if (mark == NULL || strchr (digits, *mark) != mark)
    return NULL;
  if (!is_grouped (digits, strlen (digits)))
    return mark;

  if (*mark == '.')
    {
      if (kl_number_locale_uses_comma ())
        kl_scanner_note (scanner, _ ("The point in %s is read as the decimal mark."), digits);
      return mark;
    }
  if (kl_number_locale_uses_comma ())
    {
      kl_scanner_note (scanner, _ ("The comma in %s is read as the decimal mark."), digits);
      return mark;
    }
  kl_scanner_note (scanner, _ ("The comma in %s is read as grouping thousands."), digits);
  return NULL;
}

static gboolean
take_integer (KlScanner *scanner, int *number)
{
  const char *digits = scanner->at + (*scanner->at == '-' || *scanner->at == '+');
  const char *end = digits + strspn (digits, DIGITS);

  if (end == digits || ((*end == '.' || *end == ',') && g_ascii_isdigit (end[1])))
    return FALSE;

  /* strtod () would go on through the 0x5 of 10^0x5, as hexadecimal. */
  guint64 size = g_ascii_strtoull (digits, NULL, 10);
  *number = (int) MIN (size, 99999) * (*scanner->at == '-' ? -1 : 1);
  scanner->at = end;
  return TRUE;
}

/* What follows the 10 of a power of ten. */
static gboolean
take_raised_integer (KlScanner *scanner, int *exponent)
{
  if (kl_scanner_take_superscript (scanner, exponent))
    return TRUE;
  if (!kl_scanner_take_spaced (scanner, "^") && !kl_scanner_take_spaced (scanner, "**"))
    return FALSE;

  gboolean bracketed = kl_scanner_take_spaced (scanner, "(");
  kl_scanner_skip_spaces (scanner);
  return take_integer (scanner, exponent) && (!bracketed || kl_scanner_take_spaced (scanner, ")"))
         && *scanner->at != '^';
}

static gboolean
take_exponent (KlScanner *scanner, gboolean has_decimals, int *exponent, GError **error)
{
  const char *start = scanner->at;

  if ((kl_scanner_take (scanner, "e") || kl_scanner_take (scanner, "E")) && take_integer (scanner, exponent))
    return TRUE;
  scanner->at = start;

  gboolean cross = kl_scanner_take_spaced (scanner, "×") || kl_scanner_take_spaced (scanner, "x")
                   || kl_scanner_take_spaced (scanner, "X");
  if ((cross || kl_scanner_take_spaced (scanner, "*")) && kl_scanner_take_spaced (scanner, "10"))
    {
      gsize minus = g_str_has_prefix (scanner->at, " - ")  ? 3
                    : g_str_has_prefix (scanner->at, " -") ? 2
                                                           : *scanner->at == '-';
      const char *after = scanner->at + minus;

      /* Copying from a page flattens 3×10⁸ to 3×108. */
      if ((cross || (has_decimals && minus == 1)) && *after >= '1' && *after <= '9'
          && strchr (",.", after[strspn (after, DIGITS)] ?: ' ') == NULL)
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("This looks like a power of ten whose exponent has dropped. Write it as in "
                           "3×10^8, or multiply with *."));
      if (take_raised_integer (scanner, exponent))
        return TRUE;
    }
  scanner->at = start;
  *exponent = 0;
  return TRUE;
}

static gboolean
take_number_word (KlScanner *scanner, int *exponent, GError **error)
{
  static const char *const words[] = {
    "thousand,tausend",
    "million,Millionen,Mio,millón de,millón,millones de,millones",
    "billion,Milliarde,Milliarden,Mrd,mil millones de,mil millones",
    "trillion,Billionen,billón de,billón,billones de,billones",
  };
  const char *at = scanner->at + strspn (scanner->at, " ");

  if (kl_language_skip_phrase (at, "Billion,Trillion") != NULL && kl_language_get () == KL_LANGUAGE_GERMAN)
    return kl_fail (
        error, KL_ERROR_SYNTAX,
        _ ("Billion and trillion mean different numbers in German and English. Write a power of ten."));
  for (int i = 0; i < (int) G_N_ELEMENTS (words); i++)
    if (kl_scanner_take_keyword (scanner, words[i]))
      {
        *exponent += 3 * (i + 1);
        return TRUE;
      }
  /* Elsewhere a mil is a thousandth of an inch. */
  if (kl_language_skip_phrase (at, "mil") != NULL && kl_language_get () == KL_LANGUAGE_SPANISH)
    {
      scanner->at = at + strlen ("mil");
      *exponent += 3;
    }
  return TRUE;
}

/* Some books write 3×10⁸ as 3.10⁸. A square or a cube is taken as written. */
static gboolean
sees_dotted_power (KlScanner scanner, const char *digits)
{
  int exponent;

  return g_str_has_suffix (digits, ".10") && take_raised_integer (&scanner, &exponent)
         && (exponent < 0 || exponent > 3);
}

/* Tables print 12.4 ± 1.3 as 12.4(13) or 12.4(1.3). In 0.5(9.8)(3)² the brackets can only multiply. */
static gboolean
sees_short_uncertainty (KlScanner scanner, const char *digits, int decimals)
{
  int power;

  if (!kl_scanner_take (&scanner, "(") || !g_ascii_isdigit (*scanner.at))
    return FALSE;

  g_autofree char *inner = take_digits (&scanner);
  char *mark = strpbrk (inner, ".,");
  if (!kl_scanner_take (&scanner, ")") || *scanner.at == '(' || *scanner.at == '^'
      || kl_scanner_take_superscript (&scanner, &power))
    return FALSE;
  if (mark == NULL)
    return strlen (inner) <= 2;
  *mark = '.';
  return (int) strlen (mark + 1) == decimals
         && g_ascii_strtod (inner, NULL) * pow (10, decimals) < g_ascii_strtod (digits, NULL);
}

static gboolean
take_mixed_fraction (KlScanner *scanner, KlValue *value)
{
  const char *start = scanner->at;
  double whole = 0, fraction;

  if (!take_fraction (scanner, &fraction))
    {
      whole = g_ascii_strtod (start, NULL);
      scanner->at += strspn (start, DIGITS);
      kl_scanner_skip_spaces (scanner);
      if (!take_fraction (scanner, &fraction) || fraction >= 1)
        {
          scanner->at = start;
          return FALSE;
        }
    }
  *value = kl_value_from_number (whole + fraction);
  return TRUE;
}

gboolean
kl_scanner_read_number (KlScanner *scanner, KlValue *value, GError **error)
{
  if (take_mixed_fraction (scanner, value))
    return isfinite (value->si)
           || kl_fail (error, KL_ERROR_RANGE, _ ("This number is too large or too small to hold."));

  g_autofree char *digits = take_digits (scanner);
  const char *mark = find_decimal_mark (scanner, digits);
  g_autoptr (GString) plain = g_string_new (NULL);
  int exponent = 0, decimals = 0;

  if (sees_dotted_power (*scanner, digits))
    return kl_fail (
        error, KL_ERROR_SYNTAX,
        _ ("It is not clear whether the point in “%s” multiplies. Write a power of ten as in 3×10^8."),
        digits);
  if (!is_grouped (digits, mark != NULL ? (gsize) (mark - digits) : strlen (digits)))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” is not a number: its marks are out of place."), digits);
  for (const char *c = digits; *c != '\0'; c++)
    if (g_ascii_isdigit (*c))
      {
        g_string_append_c (plain, *c);
        decimals += mark != NULL && c > mark;
      }
  gboolean is_whole = mark == NULL && !kl_scanner_take (scanner, ".");
  int zeros = 0;
  while (is_whole && zeros + 1 < (int) plain->len && plain->str[plain->len - 1 - zeros] == '0')
    zeros++;

  const char *after_digits = scanner->at;
  if (g_str_equal (digits, "10") && take_raised_integer (scanner, &exponent))
    g_string_assign (plain, "1");
  else
    {
      scanner->at = after_digits;
      if (!take_exponent (scanner, mark != NULL, &exponent, error))
        return FALSE;
    }

  if (!take_number_word (scanner, &exponent, error))
    return FALSE;
  /* In algebra it is a product. */
  if (scanner->at == after_digits && (scanner->scope == NULL || !scanner->scope->is_algebra)
      && (mark != NULL || (plain->len >= 3 && zeros == 0))
      && sees_short_uncertainty (*scanner, plain->str, decimals))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("The bracket after %s could be an uncertainty or a product. Write ± or * before it."),
                    digits);

  int figures = (int) (plain->len - strspn (plain->str, "0"));
  g_string_append_printf (plain, "e%d", exponent - decimals);
  *value = kl_value_from_number (g_ascii_strtod (plain->str, NULL));
  if (figures > 0 && !isnormal (value->si))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This number is too large or too small to hold."));

  /* A written zero means none at all, not "less than a half". */
  value->figures = figures;
  value->placeholders = MAX (MIN (zeros, figures - 1), 0);
  value->rounding = figures > 0 ? 0.5 * pow (10, exponent - decimals) : 0;
  return TRUE;
}
