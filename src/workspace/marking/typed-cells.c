#include "workspace/marking/typed-cells.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/pattern.h"

static KlPattern last_code_pattern = { "\\s(\\w{4}\\W?\\w{4})\\W*$" };
static KlPattern number_or_date_pattern = {
  "^\\s*(\\d([.,]\\d+)?E[-+]\\d+|\\d+[-/.]\\w+[-/.]\\d+|\\pL{3}-\\d+)\\s*$"
};
static KlPattern ordinal_pattern = { "^(?:\\pL{4,}\\s*)?\\W*(\\d{1,2}|[A-Za-z])(?:[.,]0+)?\\W*$" };
static KlPattern lettered_pattern = { "^\\(?([A-Za-z])[\\s.):–-]+(.+)$", G_REGEX_DOTALL };
static KlPattern final_value_pattern = {
  "^(?:.*(?:[=≈~\\n]|\\pL:))?\\s*(?:(?i:about|approx\\.?|roughly|ca\\.|etwa|unos)\\s+)?"
  "(.*?)[\\s.,;✓]*$",
  G_REGEX_DOTALL
};
static KlPattern bracketed_pattern = { "^\\([\\d.,]+\\)$" };
static KlPattern two_ways_pattern = { "(?<![\\d.,])[1-9]\\d{0,2}([.,])\\d{3}(?![\\d.,])" };
static KlPattern before_last_pattern = { "^((?:.*\\n)?(?:[\\pL ]+:)?\\s*~?)", G_REGEX_DOTALL };

/* The first group of the first match, or NULL. */
static char *
dup_match (KlPattern *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return kl_pattern_match (pattern, text, &match) ? g_match_info_fetch (match, 1) : NULL;
}

/* Without the spaces around it, or the apostrophe that keeps it text in a spreadsheet. */
static char *
dup_trimmed (const char *cell)
{
  GString *text = g_string_new (cell + (cell[0] == '\''));

  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u200b", "", 0);
  return g_strstrip (g_string_free (text, FALSE));
}

gboolean
kl_cell_read_code (const char *cell, KlCode *code, GError **error)
{
  if (kl_code_read (cell, code, NULL))
    return TRUE;

  g_autofree char *text = dup_trimmed (cell), *last = dup_match (&last_code_pattern, text);
  guint64 number;
  g_autofree char *padded = g_ascii_string_to_unsigned (text, 10, 1000, 9999999, &number, NULL)
                                ? g_strdup_printf ("%08u", (guint) number)
                                : NULL;
  if ((last != NULL && kl_code_read (last, code, NULL))
      || (padded != NULL && kl_code_read (padded, code, NULL)))
    return TRUE;
  if (text[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The code is missing."));
  if (kl_pattern_match (&number_or_date_pattern, text, NULL))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("A spreadsheet seems to have turned this code into a number or a date. Open the "
                       "original again, with that column as text."));
  return kl_code_read (text, code, error);
}

/* All that counts in comparing two texts: their letters, digits and signs. */
static char *
dup_essence (const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC),
                  *folded = g_utf8_casefold (plain, -1);
  GString *essence = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean is_before_digit = g_ascii_isdigit (*g_utf8_next_char (at));

      if (g_unichar_isalnum (c) || (c < 128 && strchr ("<>=/", *at) != NULL))
        g_string_append_unichar (essence, c);
      else if (is_before_digit && (c == '.' || c == ','))
        g_string_append_c (essence, '.');
      else if (is_before_digit && (c == '-' || c == 0x2212))
        g_string_append_c (essence, '-');
    }
  return g_string_free (essence, FALSE);
}

static gboolean
says_the_same (const char *one, const char *other)
{
  g_autofree char *first = dup_essence (one), *second = dup_essence (other);

  return first[0] != '\0' && g_str_equal (first, second);
}

/* From 0, for "2", "b", "(b)" or "Part 2"; otherwise -1. */
static int
read_ordinal (const char *text, gboolean *is_letter)
{
  g_autofree char *mark = dup_match (&ordinal_pattern, text);

  *is_letter = mark != NULL && g_ascii_isalpha (mark[0]);
  return mark == NULL ? -1
         : *is_letter ? g_ascii_tolower (mark[0]) - 'a'
                      : (int) g_ascii_strtoll (mark, NULL, 10) - 1;
}

int
kl_cell_read_part (const char *cell, const KlExercise *exercise, GError **error)
{
  g_autofree char *text = dup_trimmed (cell);
  int n_parts = MAX ((int) exercise->parts->len, 1);
  gboolean is_letter;
  int ordinal = text[0] != '\0' ? read_ordinal (text, &is_letter) : -1;

  if (ordinal >= 0 && ordinal < n_parts)
    return ordinal;
  if (n_parts == 1 && (ordinal < 0 || is_letter))
    return 0;
  for (guint i = 0; i < exercise->parts->len; i++)
    if (says_the_same (text, kl_exercise_get_part (exercise, i)->label)
        || says_the_same (text, kl_exercise_get_part (exercise, i)->name))
      return (int) i;
  if (n_parts == 1)
    g_set_error (error, KL_ERROR, KL_ERROR_RANGE, _ ("This exercise has only one part."));
  else
    g_set_error (error, KL_ERROR, KL_ERROR_RANGE,
                 _ ("This exercise has several parts. The column “part” must say which, from 1 to %d."),
                 n_parts);
  return -1;
}

/* -1 unless just one choice has these words. */
static int
find_choice (const char *words, const GArray *choices)
{
  int found = -1, n_found = 0;

  for (guint i = 0; i < choices->len; i++)
    {
      if (g_str_equal (words, kl_template_item (choices, i)->text))
        return (int) i;
      if (says_the_same (words, kl_template_item (choices, i)->text))
        {
          found = (int) i;
          n_found++;
        }
    }
  return n_found == 1 ? found : -1;
}

int
kl_cell_read_choice (const char *cell, const KlExercise *exercise, GError **error)
{
  g_autofree char *last = kl_choice_dup_letter (exercise->choices->len - 1);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean is_letter;
  int by_mark = read_ordinal (cell, &is_letter), by_words = find_choice (cell, exercise->choices);
  /* Only choices past Z are printed with a number. */
  gboolean is_mark = by_mark >= (is_letter ? 0 : 26) && by_mark < (int) exercise->choices->len;

  /* "Line B" may be a choice's words, but a lone letter is the one that was printed beside a choice. */
  if (is_mark && (by_words < 0 || strlen (cell) <= strlen ("(B)")))
    return by_mark;
  if (by_words >= 0)
    return by_words;
  if (kl_pattern_match (&lettered_pattern, cell, &match))
    {
      g_autofree char *letter = g_match_info_fetch (match, 1), *words = g_match_info_fetch (match, 2);
      int choice = find_choice (words, exercise->choices);
      int lettered = g_ascii_tolower (letter[0]) - 'a';

      if (choice == lettered
          || (lettered < (int) exercise->choices->len
              && g_regex_match_simple ("^(because|since|weil|porque) ", words, G_REGEX_CASELESS, 0)))
        return lettered;
    }
  g_set_error (error, KL_ERROR, KL_ERROR_UNKNOWN_NAME,
               _ ("This is none of the choices. Give a letter from A to %s, or a choice’s own words."), last);
  return -1;
}

char *
kl_cell_dup_answer (const char *cell, const char *unit)
{
  g_autofree char *answer = dup_trimmed (cell), *symbol = dup_trimmed (unit);
  gsize length = strlen (answer);
  KlUnit read;

  /* The last digit of "9.8 m/s^2" is a unit's; and the column may be about the units of a course. */
  if (length == 0 || !g_ascii_isdigit (answer[length - 1]) || g_str_has_suffix (answer, symbol)
      || g_ascii_isdigit (symbol[0]) || !kl_quantity_read_unit (symbol, &read, NULL))
    return g_steal_pointer (&answer);
  return g_strjoin (" ", answer, symbol, NULL);
}

const char *
kl_answer_find_last_line (const char *answer)
{
  g_autofree char *before = dup_match (&before_last_pattern, answer);

  return answer + (before != NULL ? strlen (before) : 0);
}

char *
kl_answer_dup_final_value (const char *answer)
{
  return dup_match (&final_value_pattern, answer) ?: g_strdup (answer);
}

gboolean
kl_answer_is_bracketed (const char *answer)
{
  return kl_pattern_match (&bracketed_pattern, answer, NULL);
}

char
kl_answer_dup_readings (const char *answer, char **decimal, char **thousands)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (!kl_pattern_match (&two_ways_pattern, answer, &match)
      || !g_match_info_fetch_pos (match, 1, &start, &end))
    return 0;
  *decimal = g_strdup_printf ("%.*s.%s", start, answer, answer + end);
  *thousands = g_strdup_printf ("%.*s%s", start, answer, answer + end);
  return answer[start];
}
