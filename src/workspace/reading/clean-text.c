#include "workspace/reading/clean-text.h"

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
    { "º˚◦∘", "°" }, { "‐‑‒–−", "-" }, { "∙⋅•", "·" }, { "’‘", "'" }, { "µ", "μ" }, { "@<>¶", " " },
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
  gsize length = *at == '-' ? 1 : g_str_has_prefix (at, "\u00ad") ? 2 : 0;
  gsize gap = strspn (at + length, " \r\n");

  return length > 0 && memchr (at + length, '\n', gap) != NULL && at - start >= 2 && g_ascii_isalpha (at[-1])
                 && g_ascii_isalpha (at[-2]) && g_unichar_islower (g_utf8_get_char (at + length + gap))
             ? length + gap
             : 0;
}

KlCleanText
kl_clean_text_new (const char *original)
{
  KlCleanText clean = { g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (int)) };
  const char *resume = original;
  int place = 0;

  for (const char *at = original; *at != '\0'; at = g_utf8_next_char (at), place++)
    {
      g_autofree char *plain = dup_plain (at);

      resume = MAX (resume, at + measure_word_break (original, at));
      if (at < resume
          || (plain[0] == ' ' && (clean.text->len == 0 || clean.text->str[clean.text->len - 1] == ' ')))
        continue;
      kl_clean_text_append (&clean, plain, (KlPassage){ place, place + 1 });
    }
  return clean;
}

void
kl_clean_text_clear (KlCleanText *clean)
{
  g_string_free (clean->text, TRUE);
  g_array_unref (clean->places);
}

void
kl_clean_text_append (KlCleanText *clean, const char *text, KlPassage passage)
{
  g_string_append (clean->text, text);
  for (int place = passage.start; clean->places->len < clean->text->len; place = passage.end - 1)
    g_array_append_val (clean->places, place);
}

KlPassage
kl_clean_text_find_passage (const KlCleanText *clean, KlStretch stretch)
{
  while (stretch.start < stretch.end && clean->text->str[stretch.start] == ' ')
    stretch.start++;
  while (stretch.start < stretch.end && clean->text->str[stretch.end - 1] == ' ')
    stretch.end--;
  return stretch.start < stretch.end ? (KlPassage){ g_array_index (clean->places, int, stretch.start),
                                                    g_array_index (clean->places, int, stretch.end - 1) + 1 }
                                     : (KlPassage){ 0 };
}

KlPassage
kl_clean_text_find_phrase (const KlCleanText *outline, KlStretch stretch)
{
  const char *text = outline->text->str;

  stretch.end = MIN (stretch.end, stretch.start + (int) strcspn (text + stretch.start, "<"));
  while (stretch.start < stretch.end && strchr (" ,.:;?", text[stretch.end - 1]) != NULL)
    stretch.end--;
  if (stretch.start == stretch.end)
    return (KlPassage){ 0 };
  while (stretch.start > 0 && g_ascii_isalpha (text[stretch.start])
         && g_ascii_isalpha (text[stretch.start - 1]))
    stretch.start--;
  while (g_ascii_isalpha (text[stretch.end]))
    stretch.end++;
  return kl_clean_text_find_passage (outline, stretch);
}

char *
kl_text_dup_unbroken (const char *original)
{
  GString *text = g_string_new (NULL);

  for (const char *at = original; *at != '\0';)
    {
      gsize word_break = measure_word_break (original, at), gap = strspn (at, " \t\r\n");

      if (word_break + gap == 0 || gap > 0)
        g_string_append_c (text, gap > 0 ? ' ' : *at);
      at += MAX (word_break + gap, 1);
    }
  return g_strstrip (g_string_free (text, FALSE));
}
