#include "physics/expr/typed-number.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"
#include "physics/units/scanner.h"

static char *
dup_roles (const char *digits, int n_doubtful)
{
  char *roles = g_strdup (digits);
  gsize first = strcspn (digits, "123456789");
  gboolean is_at_end = TRUE;

  for (gsize i = strlen (digits); i-- > 0;)
    {
      is_at_end &= digits[i] < '1' || digits[i] > '9';
      roles[i] = (char) (!g_ascii_isdigit (digits[i]) ? KL_DIGIT_MARK
                         : digits[i] != '0'           ? KL_DIGIT_NONZERO
                         : i < first                  ? KL_DIGIT_LEADING
                         : !is_at_end                 ? KL_DIGIT_BETWEEN
                         : n_doubtful > 0             ? KL_DIGIT_DOUBTFUL
                                                      : KL_DIGIT_TRAILING);
    }
  return roles;
}

/* The digits stand apart from a power of ten, which is written one way however it was typed. */
static void
describe (KlTypedNumber *typed, const char *start, const char *end, const KlValue *value)
{
  gsize length = MIN (strspn (start, "0123456789., "), (gsize) (end - start));
  gboolean is_power_of_ten =
      g_str_has_prefix (start, "10") && length == 2 && value->figures == 1 && value->placeholders == 0;

  *typed =
      (KlTypedNumber){ .figures = value->figures - value->placeholders, .doubtful = value->placeholders };
  if (value->si == 0)
    typed->exactness = _ ("A zero is taken as exact.");
  else if (value->figures == 0 || is_power_of_ten)
    typed->exactness = _ ("A fraction or a power of ten is exact.");
  if (typed->exactness != NULL)
    {
      length = end - start;
      typed->figures = 0;
    }
  typed->digits = g_strchomp (g_strndup (start, length));
  typed->roles = dup_roles (typed->digits, typed->doubtful);
  start += strlen (typed->digits);
  typed->rest = g_strchomp (g_strndup (start, end - start));

  const char *exponent = strpbrk (typed->rest, "eE^");
  if (exponent != NULL && strspn (exponent + 1, "(+-0123456789") > 0)
    {
      GString *power = g_string_new ("×10");

      kl_number_append_superscript (power,
                                    (int) g_ascii_strtoll (exponent + 1 + (exponent[1] == '('), NULL, 10));
      g_free (typed->rest);
      typed->rest = g_string_free (power, FALSE);
    }
}

gboolean
kl_typed_number_find (KlTypedNumber *typed, const char *text, gsize start, gsize end, double number,
                      KlValue *value)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  for (const char *at = text + start; at < text + end; at = g_utf8_next_char (at))
    {
      /* The 2 of 1/2 may be a number of its own, as it is in √1/2. */
      for (int splits = 0; splits < 2 && kl_scanner_sees_number (at); splits++)
        {
          KlScanner scanner = { .text = text, .at = at, .notes = notes, .splits_fractions = splits };

          if (kl_scanner_read_number (&scanner, value, NULL) && value->si == number)
            {
              describe (typed, at, scanner.at, value);
              return TRUE;
            }
        }
      if (g_ascii_isdigit (*at))
        at += strspn (at, "0123456789.,") - 1;
    }
  return FALSE;
}

const char *
kl_typed_number_get_remark (const KlTypedNumber *typed)
{
  if (typed->doubtful > 0)
    return kl_digit_role_get_rule (KL_DIGIT_DOUBTFUL);
  return typed->exactness != NULL ? typed->exactness : typed->remark;
}

void
kl_typed_number_clear (gpointer typed)
{
  KlTypedNumber *number = typed;

  g_free (number->digits);
  g_free (number->roles);
  g_free (number->rest);
}

const char *
kl_digit_role_get_rule (KlDigitRole role)
{
  switch (role)
    {
    case KL_DIGIT_NONZERO:
      return _ ("Every digit from 1 to 9 counts.");
    case KL_DIGIT_LEADING:
      return _ ("Zeros at the start do not count: they only place the decimal mark.");
    case KL_DIGIT_BETWEEN:
      return _ ("Zeros between other digits count.");
    case KL_DIGIT_TRAILING:
      return _ ("Zeros at the end count where there is a decimal mark.");
    case KL_DIGIT_DOUBTFUL:
      return _ ("Zeros that end a whole number may only hold places, so they are not counted. A power of ten "
                "removes the doubt.");
    case KL_DIGIT_MARK:
      break;
    }
  return NULL;
}
