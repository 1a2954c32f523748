#include "physics/units/number-format.h"

#include <langinfo.h>
#include <math.h>

typedef struct
{
  char digits[KL_ALL_FIGURES + 1];
  int exponent; /* of the first digit */
} Decimal;

/* What becomes of the zeros that end a number. */
typedef enum
{
  ZEROS_DROPPED,
  ZEROS_KEPT,
  ZEROS_SIGNIFICANT, /* kept, and never left in doubt at the end of a whole number */
} Zeros;

gboolean
kl_number_locale_uses_comma (void)
{
  /* Unlike localeconv (), this is safe on the threads that run sheets and exports. */
  return nl_langinfo (RADIXCHAR)[0] == ',';
}

void
kl_number_append_superscript (GString *text, int number)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  char plain[16];

  g_snprintf (plain, sizeof plain, "%d", number);
  for (const char *c = plain; *c != '\0'; c++)
    g_string_append (text, *c == '-' ? "⁻" : raised[*c - '0']);
}

/* Rounds the decimal digits, not the binary value, which for 1.005 lies just below the half. */
static Decimal
round_decimal (double magnitude, int figures)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  Decimal decimal = { 0 };

  g_ascii_formatd (text, sizeof text, "%.14e", magnitude);
  decimal.exponent = (int) g_ascii_strtoll (strchr (text, 'e') + 1, NULL, 10);
  text[1] = text[0];
  memcpy (decimal.digits, text + 1, KL_ALL_FIGURES);

  gboolean carry = decimal.digits[figures] >= '5';
  decimal.digits[figures] = '\0';
  for (int i = figures - 1; carry && i >= 0; i--)
    {
      carry = decimal.digits[i] == '9';
      decimal.digits[i] = (char) (carry ? '0' : decimal.digits[i] + 1);
    }
  if (carry)
    {
      decimal.digits[0] = '1';
      decimal.exponent++;
    }
  return decimal;
}

static char *
format (double number, int figures, Zeros zeros)
{
  if (!isfinite (number))
    return g_strdup ("—");
  if (number == 0)
    return g_strdup ("0");

  int count = CLAMP (figures, 1, KL_ALL_FIGURES);
  Decimal decimal = round_decimal (fabs (number), count);
  while (zeros == ZEROS_DROPPED && count > 1 && decimal.digits[count - 1] == '0')
    count--;

  gboolean is_in_doubt =
      decimal.exponent >= count || (decimal.exponent == count - 1 && decimal.digits[count - 1] == '0');
  gboolean scientific = decimal.exponent < -4 || decimal.exponent >= MAX (6, count)
                        || (zeros == ZEROS_SIGNIFICANT && is_in_doubt);
  int first = scientific ? 0 : decimal.exponent;
  GString *text = g_string_new (number < 0 ? "−" : "");

  for (int place = MAX (first, 0); place >= MIN (first - count + 1, 0); place--)
    {
      int index = first - place;

      if (place == -1)
        g_string_append_c (text, kl_number_locale_uses_comma () ? ',' : '.');
      g_string_append_c (text, index >= 0 && index < count ? decimal.digits[index] : '0');
    }
  if (scientific)
    {
      g_string_append (text, "×10");
      kl_number_append_superscript (text, decimal.exponent);
    }
  return g_string_free (text, FALSE);
}

char *
kl_number_format (double number, int figures)
{
  return format (number, figures, ZEROS_KEPT);
}

char *
kl_number_format_short (double number, int figures)
{
  return format (number, figures, ZEROS_DROPPED);
}

char *
kl_number_format_unambiguous (double number, int figures)
{
  return format (number, figures, ZEROS_SIGNIFICANT);
}

int
kl_number_get_decade (double number, int figures)
{
  return round_decimal (isfinite (number) ? fabs (number) : 0, CLAMP (figures, 1, KL_ALL_FIGURES)).exponent;
}

int
kl_number_count_digits (double number)
{
  /* The last two of a double's figures may be dust from the arithmetic. */
  int count = KL_ALL_FIGURES - 2;
  Decimal decimal = round_decimal (isfinite (number) ? fabs (number) : 0, count);

  while (count > 1 && decimal.digits[count - 1] == '0')
    count--;
  return count;
}

int
kl_number_count_figures (double number, int place)
{
  int count = kl_number_get_decade (number, KL_ALL_FIGURES) - place + 1;

  if (number == 0 || count < 0)
    return 0;
  /* 9.96 to one decimal place is 10.0, and 0.06 is 0.1. */
  return count >= KL_ALL_FIGURES
             ? KL_ALL_FIGURES
             : round_decimal (isfinite (number) ? fabs (number) : 0, count).exponent - place + 1;
}

double
kl_number_carry_to_place (double number, int place)
{
  int count = kl_number_count_figures (number, place);

  if (count == 0)
    return 0;
  /* Where the rounding carries, all that is left is a one. */
  if (count < KL_ALL_FIGURES && place + count - 1 > kl_number_get_decade (number, KL_ALL_FIGURES))
    return copysign (pow (10, place + count - 1), number);
  return number;
}

char *
kl_number_format_to_place (double number, int place)
{
  int count = kl_number_count_figures (number, place);

  if (count == 0 && place < 0 && place >= -KL_ALL_FIGURES)
    return g_strdup_printf ("0%c%0*d", kl_number_locale_uses_comma () ? ',' : '.', -place, 0);
  return kl_number_format (kl_number_carry_to_place (number, place), count);
}

int
kl_number_get_last_place (double uncertainty)
{
  Decimal spread = round_decimal (isfinite (uncertainty) ? fabs (uncertainty) : 0, 2);

  return spread.exponent - (spread.digits[1] != '0');
}

char *
kl_number_format_uncertain (double number, double uncertainty)
{
  Decimal size = round_decimal (isfinite (number) ? fabs (number) : 0, KL_ALL_FIGURES);
  int last_place = kl_number_get_last_place (uncertainty);
  g_autofree char *middle = uncertainty != 0 ? kl_number_format (number, size.exponent - last_place + 1)
                                             : kl_number_format_short (number, 10);
  g_autofree char *margin = kl_number_format_short (uncertainty, 2);

  return g_strjoin (" ± ", middle, margin, NULL);
}

const char *
kl_number_to_ascii (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number == 0 ? 0 : number);
      if (g_ascii_strtod (buffer, NULL) == number)
        break;
    }
  return buffer;
}

char *
kl_number_join_unit (const char *number, const char *unit)
{
  gboolean touches = unit[0] == '\0' || g_str_equal (unit, "°") || g_str_has_prefix (unit, "°/");

  return g_strconcat (number, touches ? "" : "\u00a0", unit, NULL);
}
