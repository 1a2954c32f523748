#include "physics/units/number-format.h"

#include <langinfo.h>
#include <math.h>

typedef struct
{
  char digits[KL_ALL_FIGURES + 1];
  int exponent; /* of the first digit */
} Decimal;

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
format (double number, int figures, gboolean keep_zeros)
{
  if (!isfinite (number))
    return g_strdup ("—");
  if (number == 0)
    return g_strdup ("0");

  int count = CLAMP (figures, 1, KL_ALL_FIGURES);
  Decimal decimal = round_decimal (fabs (number), count);
  while (!keep_zeros && count > 1 && decimal.digits[count - 1] == '0')
    count--;

  gboolean scientific = decimal.exponent < -4 || decimal.exponent >= MAX (6, count);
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
  return format (number, figures, TRUE);
}

char *
kl_number_format_short (double number, int figures)
{
  return format (number, figures, FALSE);
}

char *
kl_number_format_uncertain (double number, double uncertainty)
{
  Decimal spread = round_decimal (isfinite (uncertainty) ? fabs (uncertainty) : 0, 2);
  Decimal size = round_decimal (isfinite (number) ? fabs (number) : 0, KL_ALL_FIGURES);
  int last_place = spread.exponent - (spread.digits[1] != '0');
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
