/* Completing and correcting the names of units. Both choose among the same list of spellings. */
#include "physics/units/completion.h"

#include "physics/units/languages.h"
#include "physics/units/quantity.h"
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
static GPtrArray *
list_spellings (const char *word)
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

  g_autoptr (GPtrArray) spellings = list_spellings (word);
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
  g_autofree char *lower = g_ascii_strdown (word, -1);
  g_autoptr (GPtrArray) spellings = list_spellings (lower);
  gsize length = strlen (lower);
  guint fewest = length > 6 ? 3 : length > 2 ? 2 : 0;
  char *best = NULL;

  for (guint i = 0; i < 2 * spellings->len; i++)
    {
      /* The plural goes first where the word looks like one. */
      const char *singular = spellings->pdata[i / 2];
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
