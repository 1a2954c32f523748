/* Reading a line's values with the names above it. Names and units share spellings, so this also watches for
 * a word that was meant as one and would be read as the other. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"
#include "physics/units/unit-names.h"

#define MAX_LINES_SEARCHED 200

static const KlSheetLine *
find_above (const KlSheetRun *run, const char *name)
{
  const KlSheetLine *line = kl_sheet_find_owner (run->sheet, name);

  return line != NULL && line->number < run->line->number ? line : NULL;
}

static gboolean
defines (const char *name, gpointer data)
{
  return find_above (data, name) != NULL;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  KlSheetRun *run = data;

  run->is_blocked |= find_above (run, name)->cause != NULL;
  return kl_sheet_look_up (run->sheet, name, value, error);
}

typedef enum
{
  PLACE_OPERAND,
  PLACE_AFTER_NUMBER,
  PLACE_IN_UNIT, /* joined to the unit before it */
  PLACE_OTHER,
} Place;

/* The words of an expression, each with the place that it stands in. */
typedef struct
{
  const KlSheetRun *run;
  const char *at;
  char *word;
  Place place;
  gboolean is_unit;
} Words;

static void
clear_words (Words *words)
{
  g_free (words->word);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, clear_words)

static gboolean
could_be_unit (const char *word)
{
  g_autofree char *letters = g_strndup (word, strcspn (word, ".0123456789"));
  KlUnitTerm term;

  return kl_unit_names_find (letters, &term) != KL_SPELLING_UNKNOWN;
}

static gboolean
next_word (Words *words)
{
  const char *start = words->at;
  gboolean in_power = FALSE;
  Place place = words->word == NULL ? PLACE_OPERAND : words->is_unit ? PLACE_IN_UNIT : PLACE_OTHER;

  for (; *start != '\0' && kl_statement_skip_name (start) == start; start = g_utf8_next_char (start))
    {
      gboolean is_exponent = g_ascii_isdigit (*start) || *start == '-';

      in_power = *start == '^' || (in_power && is_exponent);
      if (in_power || *start == ' '
          || (place == PLACE_IN_UNIT && *start != '+' && !g_ascii_isdigit (*start)
              && !(*start == '-' && start[1] == ' ')))
        continue;
      if (g_ascii_isdigit (*start) || (place == PLACE_AFTER_NUMBER && *start == '.'))
        place = PLACE_AFTER_NUMBER;
      else if (place == PLACE_AFTER_NUMBER && strchr ("/-", *start) != NULL && start[1] != ' ')
        place = PLACE_IN_UNIT;
      else
        place = strchr ("+-*/(", *start) != NULL ? PLACE_OPERAND : PLACE_OTHER;
    }

  words->at = kl_statement_skip_name (start);
  g_free (words->word);
  words->word = g_strndup (start, words->at - start);
  words->place = place;
  words->is_unit = (place == PLACE_AFTER_NUMBER || find_above (words->run, words->word) == NULL)
                   && could_be_unit (words->word);
  return words->at > start;
}

static gboolean
refuse_later_name (const KlSheetRun *run, const KlSheetLine *line, GError **error)
{
  if (line == run->line)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” cannot be used on the line that defines it."),
                    line->name);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined until line %u. Move that line up."),
                  line->name, line->number);
}

static gboolean
refuse_unknown_name (const KlSheetRun *run, const char *word, GError **error)
{
  g_autofree char *head = g_strndup (word, strcspn (word, "."));

  for (guint i = run->line->number - 1; i-- > 0 && i + MAX_LINES_SEARCHED > run->line->number;)
    {
      const char *name = kl_sheet_get_line (run->sheet, i)->name;

      if (name != NULL && g_ascii_strcasecmp (name, head) == 0)
        return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined above. Did you mean “%s”?"),
                        head, name);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined above."), head);
}

/* Many names spell a unit too. Used too early, t must not quietly become a tonne. */
static gboolean
check_names (const KlSheetRun *run, const char *text, const GError *failure, GError **error)
{
  g_auto (Words) words = { run, text };

  while (next_word (&words))
    {
      const KlSheetLine *line = kl_sheet_find_owner (run->sheet, words.word);
      g_autoptr (GError) alone = NULL;
      KlConversion conversion;

      if (find_above (run, words.word) != NULL || words.place == PLACE_AFTER_NUMBER)
        continue;
      if (line != NULL && (words.place == PLACE_OPERAND || (failure != NULL && !words.is_unit)))
        return refuse_later_name (run, line, error);
      if (failure == NULL || (words.place != PLACE_OPERAND && strpbrk (words.word, "._") == NULL)
          || kl_quantity_convert (words.word, NULL, NULL, &conversion, NULL, &alone))
        continue;
      if (alone->code == KL_ERROR_UNKNOWN_NAME || strpbrk (words.word, "._") != NULL)
        return refuse_unknown_name (run, words.word, error);
    }
  return TRUE;
}

static void
add_note (KlSheetRun *run, const KlAssignment *assignment, const char *text)
{
  g_autofree char *note =
      assignment->name != NULL ? g_strdup_printf ("%s: %s", assignment->name, text) : g_strdup (text);

  if (!g_ptr_array_find_with_equal_func (run->line->notes, note, g_str_equal, NULL))
    g_ptr_array_add (run->line->notes, g_steal_pointer (&note));
}

/* In "5 kg * h", an h that is defined further down is easily taken to be known already. */
static void
note_later_names (KlSheetRun *run, const char *text, GPtrArray *notes)
{
  g_auto (Words) words = { run, text };

  while (next_word (&words))
    {
      const KlSheetLine *line = kl_sheet_find_line (run->sheet, words.word);
      const char *start = words.at - strlen (words.word);

      if (line != NULL && line->number >= run->line->number && words.place == PLACE_IN_UNIT
          && start > text + 1 && start[-1] == ' ' && strchr ("*/", start[-2]) != NULL
          && could_be_unit (words.word))
        g_ptr_array_add (
            notes,
            g_strdup_printf (_ ("“%s” is read as a unit, since the name is not defined until line %u."),
                             line->name, line->number));
    }
}

static gboolean
read_text (KlSheetRun *run, const char *text, const KlKind *kind, const char *target,
           KlConversion *conversion, GPtrArray *notes, GError **error)
{
  KlScope scope = { defines, look_up, run, &run->next_source };

  return kind != NULL ? kl_quantity_read (text, *kind, &scope, &conversion->value, notes, error)
                      : kl_quantity_convert (text, target, &scope, conversion, notes, error);
}

gboolean
kl_sheet_run_read (KlSheetRun *run, const KlAssignment *assignment, const KlKind *kind, const char *target,
                   KlConversion *conversion, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) failure = NULL;
  gboolean done = read_text (run, assignment->text, kind, target, conversion, notes, &failure);

  /* A word that spells a failed name may have been a unit after all. */
  run->is_blocked &= !done;
  if (!run->is_blocked && (done || failure->code != KL_ERROR_LIMIT)
      && !check_names (run, assignment->text, failure, error))
    return FALSE;
  if (done || failure->code == KL_ERROR_DIMENSION)
    note_later_names (run, assignment->text, notes);
  for (guint i = 0; i < notes->len; i++)
    add_note (run, assignment, notes->pdata[i]);
  if (done)
    return TRUE;

  /* Read again from its place in the line, so that "at character 12" counts as the writer does. */
  if ((failure->code == KL_ERROR_SYNTAX || failure->code == KL_ERROR_UNKNOWN_NAME)
      && assignment->column + strlen (assignment->text) <= KL_QUANTITY_MAX_BYTES)
    {
      g_autofree char *placed = g_strdup_printf ("%*s%s", (int) assignment->column, "", assignment->text);
      g_autoptr (GError) placed_failure = NULL;

      if (!read_text (run, placed, kind, target, conversion, NULL, &placed_failure))
        {
          g_propagate_error (error, g_steal_pointer (&placed_failure));
          return FALSE;
        }
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
