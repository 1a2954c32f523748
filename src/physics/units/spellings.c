#include "physics/units/spellings.h"

#include "physics/units/languages.h"
#include "physics/units/unit-names.h"

#define MAX_WORD 32

/* The prefixes that are offered before one has been typed out. */
static gboolean
is_everyday (const KlNamedUnit *unit, const KlPrefix *prefix)
{
  static const char *const usual[] = { "km",  "cm",  "mm",  "µm",  "nm",  "kg",   "mg",  "ms",
                                       "µs",  "ns",  "mL",  "kN",  "kJ",  "MJ",   "kW",  "MW",
                                       "kPa", "MPa", "GPa", "kHz", "MHz", "kcal", "kWh", NULL };
  g_autofree char *symbol = g_strconcat (prefix->symbol, unit->symbol, NULL);

  return g_strv_contains (usual, symbol);
}

static void
add_spellings (GPtrArray *spellings, const KlNamedUnit *unit, const KlPrefix *prefix, GStrv names)
{
  g_ptr_array_add (spellings, g_strconcat (prefix != NULL ? prefix->symbol : "", unit->symbol, NULL));
  for (char **name = names; *name != NULL; name++)
    g_ptr_array_add (spellings, g_strconcat (prefix != NULL ? prefix->name : "", *name, NULL));
}

/* The user's language, then the catalogue's order, which has the commonest first. */
GPtrArray *
kl_spellings_list (const char *word)
{
  GPtrArray *spellings = g_ptr_array_new_with_free_func (g_free);
  guint n_units, n_prefixes;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  kl_language_list_units (spellings);
  for (const KlNamedUnit *unit = units; unit < units + n_units; unit++)
    {
      g_auto (GStrv) names = g_strsplit (unit->names, ",", -1);

      add_spellings (spellings, unit, NULL, names);
      for (const KlPrefix *prefix = prefixes; prefix < prefixes + n_prefixes; prefix++)
        if (kl_named_unit_takes_prefix (unit, prefix)
            && (g_ascii_strncasecmp (word, prefix->name, 3) == 0 || is_everyday (unit, prefix)))
          add_spellings (spellings, unit, prefix, names);
    }
  return spellings;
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
kl_spellings_suggest (const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);
  g_autoptr (GPtrArray) spellings = kl_spellings_list (lower);
  gsize length = strlen (lower);
  guint fewest = length > 6 ? 3 : length > 2 ? 2 : 0;
  char *best = NULL;

  for (guint i = 0; i < 2 * spellings->len; i++)
    {
      /* The plural goes first where the word looks like one. */
      const char *singular = spellings->pdata[i / 2];

      if (strlen (singular) + 1 + fewest <= length || strlen (singular) >= length + fewest)
        continue;

      gboolean is_plural = (i % 2 == 0) == g_str_has_suffix (lower, "s");
      g_autofree char *spelling = g_strconcat (singular, is_plural ? "s" : "", NULL);
      g_autofree char *folded = g_ascii_strdown (spelling, -1);
      guint edits = count_edits (lower, folded);
      KlUnitTerm term;

      if (edits < fewest && strlen (singular) > 2
          && kl_unit_names_find (spelling, &term) == KL_SPELLING_EXACT)
        {
          fewest = edits;
          g_free (best);
          best = g_steal_pointer (&spelling);
        }
    }
  return best;
}
