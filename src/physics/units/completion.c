#include "physics/units/completion.h"

#include "physics/units/quantity.h"
#include "physics/units/spellings.h"

static gboolean
fits (const char *text, gsize word_start, const char *spelling, const KlKind *kind)
{
  g_autofree char *whole = g_strdup_printf ("%.*s%s", (int) word_start, text, spelling);
  KlValue value;

  return kind == NULL || kl_quantity_read (whole, *kind, NULL, &value, NULL, NULL);
}

GStrv
kl_unit_complete (const char *text, const KlKind *kind, gsize *word_start)
{
  GPtrArray *chosen = g_ptr_array_new ();
  const char *word = text + strlen (text);
  gboolean is_readable = word - text <= KL_QUANTITY_MAX_BYTES && g_utf8_validate (text, -1, NULL);

  while (is_readable && word > text && g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (word))))
    word = g_utf8_prev_char (word);
  if (is_readable && word > text && g_str_has_prefix (g_utf8_prev_char (word), "°") && *word != '\0')
    word = g_utf8_prev_char (word);
  *word_start = word - text;

  g_autoptr (GPtrArray) spellings = kl_spellings_list (word);
  gsize length = strlen (word);
  /* First those that fit, then the rest; and of each, first those in the case that was typed. */
  for (int pass = 0; pass < 4 && length > 0; pass++)
    for (guint i = 0; i < spellings->len && chosen->len < KL_MAX_COMPLETIONS; i++)
      {
        const char *spelling = spellings->pdata[i];

        if ((pass % 2 == 0 ? strncmp (spelling, word, length) : g_ascii_strncasecmp (spelling, word, length))
                == 0
            && !g_str_equal (spelling, word)
            && !g_ptr_array_find_with_equal_func (chosen, spelling, g_str_equal, NULL)
            && (pass >= 2 || fits (text, *word_start, spelling, kind)))
          g_ptr_array_add (chosen, g_strdup (spelling));
      }
  g_ptr_array_add (chosen, NULL);
  return (GStrv) g_ptr_array_free (chosen, FALSE);
}
