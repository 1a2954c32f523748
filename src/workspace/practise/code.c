#include "workspace/practise/code.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

#define N_DIGITS 8
#define SEED_BITS 15
#define TAG_BITS 20

/* Crockford's base 32. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* FNV-1a. */
guint32
kl_code_make_tag (const char *identity)
{
  guint32 hash = 2166136261U;

  for (const char *at = identity; *at != '\0'; at++)
    if (!g_ascii_isspace (*at))
      hash = (hash ^ (guchar) g_ascii_tolower (*at)) * 16777619U;
  return hash >> (32 - TAG_BITS);
}

/* A CRC on x⁵ + x² + 1, which catches any one wrong character and any two that changed places. */
static guint64
append_check (guint64 bits)
{
  guint64 rest = bits << 5;

  for (int bit = TAG_BITS + SEED_BITS + 4; bit >= 5; bit--)
    if ((rest >> bit & 1) != 0)
      rest ^= (guint64) 0x25 << (bit - 5);
  return bits << 5 | rest;
}

char *
kl_code_to_string (KlCode code)
{
  guint64 bits = append_check ((guint64) code.tag << SEED_BITS | code.seed % KL_N_SEEDS);
  GString *text = g_string_new (NULL);

  for (int i = N_DIGITS - 1; i >= 0; i--)
    g_string_append_c (text, alphabet[bits >> (5 * i) & 31]);
  return g_string_free (g_string_insert_c (text, N_DIGITS / 2, '-'), FALSE);
}

static const char *
find_digit (gunichar c)
{
  char upper = c < 128 ? g_ascii_toupper ((char) c) : '?';

  return strchr (alphabet, upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper);
}

gboolean
kl_code_read (const char *text, KlCode *code, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  guint64 bits = 0;
  int n_digits = 0;

  for (const char *at = plain; at != NULL && *at != '\0' && n_digits <= N_DIGITS; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      const char *digit = find_digit (c);

      if (digit != NULL)
        {
          bits = bits << 5 | (guint64) (digit - alphabet);
          n_digits++;
        }
      else if (g_unichar_isalnum (c))
        n_digits = N_DIGITS + 1;
    }
  if (n_digits != N_DIGITS)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A code is eight letters and digits, in two groups of four."));
  if (append_check (bits >> 5) != bits)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This code has a mistake in it. Check each character."));
  *code = (KlCode){ (guint32) (bits >> (5 + SEED_BITS)), (guint32) (bits >> 5) % KL_N_SEEDS };
  return TRUE;
}
