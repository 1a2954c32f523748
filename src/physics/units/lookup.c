#include "physics/units/lookup.h"

typedef int (*Compare) (const char *a, const char *b, gsize length);

/* In any case. */
static gboolean
list_holds (const char *list, const char *word, gsize length)
{
  while (*list != '\0')
    {
      gsize item = 0;

      /* On items this short, strcspn () takes several times as long. */
      while (list[item] != '\0' && list[item] != ',')
        item++;
      if (item == length && g_ascii_strncasecmp (list, word, length) == 0)
        return TRUE;
      list += item + (list[item] == ',');
    }
  return FALSE;
}

static gboolean
has_symbol (const KlNamedUnit *unit, const char *word)
{
  gsize length = strlen (word);

  return list_holds (unit->symbol, word, length) || list_holds (unit->other_symbols, word, length);
}

static gboolean
has_name (const KlNamedUnit *unit, const char *word)
{
  gsize length = strlen (word);

  return list_holds (unit->names, word, length)
         || (length > 1 && g_ascii_tolower (word[length - 1]) == 's'
             && list_holds (unit->names, word, length - 1));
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

/* What follows @prefix in @word, or NULL. kgm is kg·m, and not a thousand "gm". */
static const char *
skip_prefix (const char *word, const KlPrefix *prefix, gboolean by_name, Compare compare)
{
  gsize length = get_prefix_length (word, prefix, by_name, compare);

  return length > 0 && compare (word + length, "gm", 2) != 0 ? word + length : NULL;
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

/* A reading with no prefix wins outright: min is not a milli-inch. */
guint
kl_catalogue_find_in_any_case (const char *word, gboolean by_name, KlUnitTerm *term)
{
  gboolean (*is_spelt) (const KlNamedUnit *, const char *) = by_name ? has_name : has_symbol;
  guint n_units, n_prefixes, count = 0;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  for (guint i = 0; i < n_units; i++)
    if (is_spelt (&units[i], word) && count++ == 0)
      {
        *term = (KlUnitTerm){ &units[i], NULL, 1 };
        if (by_name)
          return 1;
      }
  /* In the wrong case, "FT" is a foot before it is a femtotesla. */
  if (count > 0)
    return count;

  for (guint p = 0; p < n_prefixes; p++)
    {
      const char *rest = skip_prefix (word, &prefixes[p], by_name, g_ascii_strncasecmp);

      if (rest == NULL || !(by_name || is_likely (word, &prefixes[p])))
        continue;
      for (guint i = 0; i < n_units; i++)
        if (kl_named_unit_takes_prefix (&units[i], &prefixes[p]) && is_spelt (&units[i], rest)
            && count++ == 0)
          *term = (KlUnitTerm){ &units[i], &prefixes[p], 1 };
    }
  return count;
}

static void
add_symbols (GHashTable *index, const char *list, const KlNamedUnit *unit)
{
  g_auto (GStrv) symbols = g_strsplit (list, ",", -1);

  for (char **symbol = symbols; *symbol != NULL; symbol++)
    g_hash_table_insert (index, g_strdup (*symbol), (gpointer) unit);
}

/* From each symbol to the first unit that has it. */
static gpointer
new_index (gpointer data)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_units;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);

  for (guint i = n_units; i-- > 0;)
    {
      add_symbols (index, units[i].symbol, &units[i]);
      add_symbols (index, units[i].other_symbols, &units[i]);
    }
  return index;
}

/* Symbols are looked up all the time, so they are not searched for. */
gboolean
kl_catalogue_find_symbol (const char *word, KlUnitTerm *term)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *index = g_once (&once, new_index, NULL);
  const KlNamedUnit *unit = g_hash_table_lookup (index, word);
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes), *prefix = NULL;

  for (guint i = 0; unit == NULL && i < n_prefixes; i++)
    {
      prefix = &prefixes[i];
      unit = g_hash_table_lookup (index, skip_prefix (word, prefix, FALSE, strncmp) ?: "");
      if (unit != NULL && !kl_named_unit_takes_prefix (unit, prefix))
        unit = NULL;
    }
  if (unit != NULL)
    *term = (KlUnitTerm){ unit, prefix, 1 };
  return unit != NULL;
}
