#include "workspace/reading/prose.h"

#define SOFT_HYPHEN 0xad

static gboolean
is_among (gunichar letter, const char *letters)
{
  return g_utf8_strchr (letters, -1, letter) != NULL;
}

/* Powers and fractions are kept, which the compatibility form would flatten. */
static char *
dup_plain (const char *at)
{
  static const char *const spellings[][2] = {
    { "º˚", "°" }, { "‐‑‒–−", "-" }, { "∙⋅•", "·" }, { "’‘", "'" }, { "µ", "μ" }, { "@<>¶", " " },
  };
  gunichar letter = g_utf8_get_char (at);
  gssize length = g_utf8_next_char (at) - at;

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (is_among (letter, spellings[i][0]))
      return g_strdup (spellings[i][1]);
  if (g_unichar_isspace (letter) || g_unichar_iscntrl (letter))
    return g_strdup (" ");
  if (letter == SOFT_HYPHEN || g_unichar_type (letter) == G_UNICODE_FORMAT)
    return g_strdup ("");
  return g_unichar_isalpha (letter) ? g_utf8_normalize (at, length, G_NORMALIZE_NFKC)
                                    : g_strndup (at, length);
}

/* The bytes of a hyphen and a line break in the middle of a word, or 0. */
static gsize
measure_word_break (const char *start, const char *at)
{
  gsize length = *at == '-' ? 1 : g_utf8_get_char (at) == SOFT_HYPHEN ? 2 : 0;
  gsize gap = strspn (at + length, " \r\n");

  return length > 0 && memchr (at + length, '\n', gap) != NULL && at - start >= 2 && g_ascii_isalpha (at[-1])
                 && g_ascii_isalpha (at[-2]) && g_unichar_islower (g_utf8_get_char (at + length + gap))
             ? length + gap
             : 0;
}

KlProse
kl_prose_new (const char *original)
{
  KlProse prose = { g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (int)) };
  const char *resume = original;
  int place = 0;

  for (const char *at = original; *at != '\0'; at = g_utf8_next_char (at), place++)
    {
      g_autofree char *plain = dup_plain (at);

      resume = MAX (resume, at + measure_word_break (original, at));
      if (at < resume
          || (plain[0] == ' ' && (prose.text->len == 0 || prose.text->str[prose.text->len - 1] == ' ')))
        continue;
      g_string_append (prose.text, plain);
      while (prose.places->len < prose.text->len)
        g_array_append_val (prose.places, place);
    }
  g_array_append_val (prose.places, place);
  return prose;
}

void
kl_prose_clear (KlProse *prose)
{
  g_string_free (prose->text, TRUE);
  g_array_unref (prose->places);
}
