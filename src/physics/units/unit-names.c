#include "physics/units/unit-names.h"

#define MAX_WORD 32

typedef int (*Compare) (const char *a, const char *b, gsize length);

static int
compare_exactly (const char *a, const char *b, gsize length)
{
  return strncmp (a, b, length);
}

static gboolean
list_holds (const char *list, const char *word, gsize length, Compare compare)
{
  while (*list != '\0')
    {
      gsize item = strcspn (list, ",");

      if (item == length && compare (list, word, length) == 0)
        return TRUE;
      list += item + (list[item] == ',');
    }
  return FALSE;
}

static gboolean
has_symbol (const KlNamedUnit *unit, const char *word, Compare compare)
{
  gsize length = strlen (word);

  return list_holds (unit->symbol, word, length, compare)
         || list_holds (unit->other_symbols, word, length, compare);
}

static gboolean
has_name (const KlNamedUnit *unit, const char *word, Compare compare)
{
  gsize length = strlen (word);

  return list_holds (unit->names, word, length, compare)
         || (length > 1 && g_ascii_tolower (word[length - 1]) == 's'
             && list_holds (unit->names, word, length - 1, compare));
}

static const char *
skip_prefix (const char *word, const KlPrefix *prefix, gboolean by_name, Compare compare)
{
  const char *text = by_name ? prefix->name : prefix->symbol;

  if (compare (word, text, strlen (text)) == 0)
    return word + strlen (text);
  return !by_name && prefix->exponent == -6 && word[0] == 'u' ? word + 1 : NULL;
}

/* Counts the readings of @word. One with no prefix wins outright: min is not a milli-inch. */
static guint
count_readings (const char *word, gboolean by_name, Compare compare, KlUnitTerm *term)
{
  gboolean (*is_spelt) (const KlNamedUnit *, const char *, Compare) = by_name ? has_name : has_symbol;
  guint n_units, n_prefixes, count = 0;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);
  gboolean case_is_sure = by_name || compare == compare_exactly;

  for (guint i = 0; i < n_units; i++)
    if (is_spelt (&units[i], word, compare) && count++ == 0)
      {
        *term = (KlUnitTerm){ &units[i], NULL, 1 };
        if (case_is_sure)
          return 1;
      }
  /* In the wrong case, "FT" is a foot before it is a femtotesla. */
  if (count > 0)
    return count;

  for (guint p = 0; p < n_prefixes; p++)
    {
      const char *rest = skip_prefix (word, &prefixes[p], by_name, compare);

      for (guint i = 0; rest != NULL && i < n_units; i++)
        if ((units[i].flags & KL_UNIT_TAKES_PREFIX) && is_spelt (&units[i], rest, compare) && count++ == 0)
          *term = (KlUnitTerm){ &units[i], &prefixes[p], 1 };
    }
  return count;
}

gboolean
kl_unit_names_find_symbol (const char *word, KlUnitTerm *term)
{
  return count_readings (word, FALSE, compare_exactly, term) > 0;
}

KlSpelling
kl_unit_names_find (const char *word, KlUnitTerm *term)
{
  if (kl_unit_names_find_symbol (word, term) || count_readings (word, TRUE, g_ascii_strncasecmp, term) > 0)
    return KL_SPELLING_EXACT;

  guint count = count_readings (word, FALSE, g_ascii_strncasecmp, term);
  return count == 0 ? KL_SPELLING_UNKNOWN : count == 1 ? KL_SPELLING_OTHER_CASE : KL_SPELLING_AMBIGUOUS;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static guint
count_edits (const char *a, const char *b)
{
  guint cost[MAX_WORD + 1][MAX_WORD + 1] = { 0 };
  guint n = MIN (strlen (a), MAX_WORD), m = MIN (strlen (b), MAX_WORD);

  for (guint i = 0; i <= n; i++)
    for (guint j = 0; j <= m; j++)
      {
        if (i == 0 || j == 0)
          {
            cost[i][j] = i + j;
            continue;
          }
        cost[i][j] =
            MIN (MIN (cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          cost[i][j] = MIN (cost[i][j], cost[i - 2][j - 2] + 1);
      }
  return cost[n][m];
}

char *
kl_unit_names_suggest (const char *word)
{
  static const char *const everyday_prefixes[] = { "", "kilo", "centi", "milli" };
  g_autofree char *lower = g_ascii_strdown (word, -1);
  gsize length = strlen (lower);
  guint n_units, fewest = length > 6 ? 3 : length > 2 ? 2 : 0;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  char *best = NULL;

  for (guint i = 0; i < n_units; i++)
    {
      g_autofree char *list = g_strjoin (",", units[i].symbol, units[i].names, NULL);
      g_auto (GStrv) names = g_strsplit (list, ",", -1);
      guint n_prefixes = (units[i].flags & KL_UNIT_TAKES_PREFIX) ? G_N_ELEMENTS (everyday_prefixes) : 1;

      for (guint n = 0; names[n] != NULL; n++)
        for (guint p = 0; p < (n == 0 ? 1 : n_prefixes); p++)
          {
            g_autofree char *name = g_strconcat (everyday_prefixes[p], names[n], NULL);
            g_autofree char *plural = g_strconcat (name, n == 0 ? "" : "s", NULL);
            guint as_singular = count_edits (lower, name), as_plural = count_edits (lower, plural);

            if (MIN (as_singular, as_plural) < fewest && strlen (name) > 2)
              {
                fewest = MIN (as_singular, as_plural);
                g_free (best);
                best = g_strdup (as_plural < as_singular ? plural : name);
              }
          }
    }
  return best;
}
