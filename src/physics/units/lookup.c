#include "physics/units/lookup.h"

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
      gsize item = 0;

      /* On items this short, strcspn () takes several times as long. */
      while (list[item] != '\0' && list[item] != ',')
        item++;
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

/* How many bytes of @word spell @prefix, or 0. */
static gsize
get_prefix_length (const char *word, const KlPrefix *prefix, gboolean by_name, Compare compare)
{
  const char *text = by_name ? prefix->name : prefix->symbol;

  if (compare (word, text, strlen (text)) == 0)
    return strlen (text);
  if (by_name)
    return prefix->exponent == 1 && compare (word, "deka", 4) == 0 ? 4 : 0;
  return prefix->exponent == -6 && word[0] == 'u' ? 1 : 0;
}

gboolean
kl_named_unit_takes_prefix (const KlNamedUnit *unit, const KlPrefix *prefix)
{
  return (unit->flags & KL_UNIT_TAKES_PREFIX)
         || ((unit->flags & KL_UNIT_TAKES_LARGE_PREFIX) && prefix->exponent >= 6);
}

/* Where the case is wrong only everyday prefixes are guessed, and the M of Mpa is meant as it stands. */
static gboolean
is_likely (const char *word, const KlPrefix *prefix)
{
  return ABS (prefix->exponent) <= 9
         && !(word[0] == 'M' && g_ascii_islower (word[1]) && word[2] != '\0' && prefix->exponent == -3);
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
      gsize length = get_prefix_length (word, &prefixes[p], by_name, compare);
      const char *rest = word + length;

      /* kgm is kg·m, and not a thousand "gm". */
      if (length == 0 || compare (rest, "gm", 2) == 0 || !(case_is_sure || is_likely (word, &prefixes[p])))
        continue;
      for (guint i = 0; i < n_units; i++)
        if (kl_named_unit_takes_prefix (&units[i], &prefixes[p]) && is_spelt (&units[i], rest, compare)
            && count++ == 0)
          *term = (KlUnitTerm){ &units[i], &prefixes[p], 1 };
    }
  return count;
}

/* From each symbol to the first unit that has it. */
static gpointer
new_index (gpointer data)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_units;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);

  for (guint i = n_units; i-- > 0;)
    g_hash_table_insert (index, (gpointer) units[i].symbol, (gpointer) &units[i]);
  return index;
}

/* The code asks for the units of its own tables all the time, so those are not searched for. */
gboolean
kl_catalogue_find_own_symbol (const char *word, KlUnitTerm *term)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *index = g_once (&once, new_index, NULL);
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  *term = (KlUnitTerm){ g_hash_table_lookup (index, word), NULL, 1 };
  for (guint i = 0; g_str_equal (word, "kg") && i < n_prefixes; i++)
    if (prefixes[i].exponent == 3)
      *term = (KlUnitTerm){ g_hash_table_lookup (index, "g"), &prefixes[i], 1 };
  return term->named != NULL || kl_catalogue_find_symbol (word, term);
}

gboolean
kl_catalogue_find_symbol (const char *word, KlUnitTerm *term)
{
  return count_readings (word, FALSE, compare_exactly, term) > 0;
}

guint
kl_catalogue_find_in_any_case (const char *word, gboolean by_name, KlUnitTerm *term)
{
  return count_readings (word, by_name, g_ascii_strncasecmp, term);
}
