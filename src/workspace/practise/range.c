#include "workspace/practise/range.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/quantity.h"
#include "physics/units/unit-names.h"

#define MOST_VALUES 10000
#define NUMBER "[-+]?\\d+(?:[.,]\\d+)?(?:e[-+]?\\d+)?"
#define RANGE                                                                                                \
  "^(\\pL\\w*)\\s*=\\s*(?:(" NUMBER ")\\s+to\\s+(" NUMBER ")\\s+by\\s+(" NUMBER ")|(" NUMBER                 \
  "(?:\\s+or\\s+" NUMBER ")*))\\s*(?!.*\\b(?:to|by|or)\\b)([^#\\r\\n]*)$"

guint64
kl_random_next (guint64 *state)
{
  guint64 z = *state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

static void
clear_range (gpointer data)
{
  KlNumberRange *range = data;

  g_free (range->name);
  g_free (range->unit);
  g_array_unref (range->listed);
}

/* As a field reads it: a pattern's digits and spaces are those of every script, and 1,500 follows the locale.
 */
static gboolean
read_number (const char *text, double *number, GError **error)
{
  KlValue value;

  if (!kl_quantity_read (text, KL_KIND_NUMBER, NULL, &value, NULL, error))
    return FALSE;
  *number = value.si;
  return TRUE;
}

static gboolean
read_steps (char **parts, KlNumberRange *range, GError **error)
{
  double most;

  if (!read_number (parts[2], &range->least, error) || !read_number (parts[3], &most, error)
      || !read_number (parts[4], &range->step, error))
    return FALSE;

  double n_steps = floor ((most - range->least) / range->step + 1e-6);
  if (!(range->step > 0 && n_steps >= 0 && n_steps < MOST_VALUES))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The range of “%s” must rise, in fewer than %d steps."),
                    parts[1], MOST_VALUES);
  range->n_values = (guint) n_steps + 1;
  return TRUE;
}

static double
get_value (const KlNumberRange *range, guint index)
{
  if (range->listed->len > 0)
    return g_array_index (range->listed, double, index);

  double value = range->least + index * range->step;
  return fabs (value) < 1e-9 * range->step ? 0 : value;
}

static gboolean
read_range (const GRegex *form, const char *text, GArray *ranges, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (form, text, 0, &match))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("“%s” is not a range. Write “v0 = 10 to 30 by 5 m/s” or “v0 = 10 or 25 m/s”."), text);

  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  KlNumberRange range = { g_strdup (parts[1]), g_strdup (parts[6]),
                          g_array_new (FALSE, FALSE, sizeof (double)) };
  g_array_append_val (ranges, range);

  KlNumberRange *added = &g_array_index (ranges, KlNumberRange, ranges->len - 1);
  if (parts[2][0] != '\0')
    return read_steps (parts, added, error);

  g_auto (GStrv) listed = g_regex_split_simple ("or", parts[5], G_REGEX_CASELESS, 0);
  for (char **each = listed; *each != NULL; each++)
    {
      double value;

      if (!read_number (*each, &value, error))
        return FALSE;
      g_array_append_val (added->listed, value);
    }
  added->n_values = added->listed->len;
  return TRUE;
}

/* After a number called m, a sheet would read N/m as newtons over that number; N/metre is safe. */
static gboolean
spell_out (const GMatchInfo *match, GString *result, gpointer data)
{
  const GArray *ranges = data;
  g_autofree char *word = g_match_info_fetch (match, 0);
  gboolean is_taken = FALSE;
  KlUnitTerm term;

  for (guint i = 0; i < ranges->len; i++)
    is_taken |= g_str_equal (g_array_index (ranges, KlNumberRange, i).name, word);
  if (is_taken && kl_catalogue_find_symbol (word, &term) && term.named->names[0] != '\0')
    g_string_append_printf (result, "%s%.*s", term.prefix != NULL ? term.prefix->name : "",
                            (int) strcspn (term.named->names, ","), term.named->names);
  else
    g_string_append (result, word);
  return FALSE;
}

GArray *
kl_number_ranges_read (const char *text, GError **error)
{
  if (strlen (text) > KL_QUANTITY_MAX_BYTES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("A value can be at most %d bytes long."),
                         KL_QUANTITY_MAX_BYTES);

  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (KlNumberRange));
  g_autoptr (GRegex) form = g_regex_new (RANGE, G_REGEX_CASELESS, 0, NULL);
  g_auto (GStrv) items = g_strsplit (text, ";", -1);

  g_array_set_clear_func (ranges, clear_range);
  for (char **item = items; *item != NULL; item++)
    if (g_strstrip (*item)[0] != '\0' && !read_range (form, *item, ranges, error))
      return NULL;

  g_autoptr (GRegex) word = g_regex_new ("(?<=[^\\pL°])\\pL+", 0, 0, NULL);
  for (guint i = 0; i < ranges->len; i++)
    {
      g_autofree char *unit = g_array_index (ranges, KlNumberRange, i).unit;

      g_array_index (ranges, KlNumberRange, i).unit =
          g_regex_replace_eval (word, unit, -1, 0, 0, spell_out, ranges, NULL);
    }
  return g_steal_pointer (&ranges);
}

char *
kl_number_range_draw_line (const KlNumberRange *range, guint64 *state)
{
  double value = get_value (range, kl_random_next (state) % range->n_values);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf ("%s = %s %s", range->name, g_ascii_formatd (digits, sizeof digits, "%.12g", value),
                          range->unit);
}
