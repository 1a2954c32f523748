#include "support/drawn-working.h"

#include <math.h>

#include "physics/expr/evaluate.h"
#include "physics/expr/formula.h"

#define MOST_VALUES 24

typedef struct
{
  GRand *random;
  char *names[MOST_VALUES + 1];
  KlValues values;
  GHashTable *spellings;
} Draw;

static void
clear_draw (Draw *draw)
{
  for (char **name = draw->names; *name != NULL; name++)
    g_free (*name);
  g_hash_table_unref (draw->spellings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draw, clear_draw)

static char *
dup_replaced (const char *text, const char *pattern, GRegexEvalCallback replace, gpointer data)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_eval (regex, text, -1, 0, 0, replace, data, NULL);
}

static int
find_value (Draw *draw, const char *name)
{
  int index = 0;

  while (draw->names[index] != NULL && !g_str_equal (draw->names[index], name))
    index++;
  g_assert_cmpint (index, <, MOST_VALUES);
  if (draw->names[index] == NULL)
    draw->names[index] = g_strdup (name);
  return index;
}

static double
work_out (Draw *draw, const char *formula)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strconcat ("0 = ", formula, NULL);
  g_auto (GStrv) ends = g_strsplit (formula, "..", 2);
  KlRelation relation;

  if (ends[1] != NULL)
    return g_rand_double_range (draw->random, g_ascii_strtod (ends[0], NULL), g_ascii_strtod (ends[1], NULL));
  kl_relation_parse (pool, text, (const char *const *) draw->names, &relation, &error);
  g_assert_no_error (error);
  return kl_expr_get_value (relation.right, &draw->values);
}

static void
append_rounded (GString *text, double value, int figures)
{
  double unit = pow (10, floor (log10 (fabs (value))) + 1 - figures);

  g_string_append_printf (text, "%.*f", (int) MAX (-round (log10 (unit)), 0), round (value / unit) * unit);
}

static gboolean
put_value (const GMatchInfo *match, GString *text, gpointer data)
{
  Draw *draw = data;
  g_autofree char *name = g_match_info_fetch (match, 1), *formula = g_match_info_fetch (match, 2);
  gboolean is_new = formula != NULL && formula[0] != '\0';
  double value = is_new ? work_out (draw, formula) : draw->values.of[find_value (draw, name)].value;
  gsize start = text->len;

  append_rounded (text, value, 3);
  kl_values_set (&draw->values, find_value (draw, name), g_ascii_strtod (text->str + start, NULL));
  return FALSE;
}

static gboolean
put_choice (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *inside = g_match_info_fetch (match, 1);
  g_auto (GStrv) choices = g_strsplit (inside, "|", -1);

  g_string_append (text,
                   choices[g_rand_int_range (((Draw *) data)->random, 0, (gint32) g_strv_length (choices))]);
  return FALSE;
}

static gboolean
put_spelling (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (text, g_hash_table_lookup (((Draw *) data)->spellings, name));
  return FALSE;
}

/* With its places for mistakes still marked. */
static char *
dup_drawn (Draw *draw, const char *pattern)
{
  g_autofree char *chosen = dup_replaced (pattern, "\\[(.*?)\\]", put_choice, draw);
  g_autofree char *spelt = dup_replaced (chosen, "\\$(.)", put_spelling, draw);

  return dup_replaced (spelt, "\\{(\\w+)(?:=(.*?))?\\}", put_value, draw);
}

static void
start_draw (Draw *draw, const KlTestRoute *route, GRand *random)
{
  g_auto (GStrv) groups = g_strsplit (route->spellings, " ", -1);

  *draw = (Draw){ random, .spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  kl_values_set (&draw->values, find_value (draw, "D"), G_PI / 180);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) words = g_strsplit_set (*group, "=,", -1);

      g_hash_table_insert (draw->spellings, g_strdup (words[0]),
                           g_strdup (words[g_rand_int_range (random, 1, (gint32) g_strv_length (words))]));
    }
}

typedef struct
{
  int left; /* places to pass before the mistake */
  guint line;
  double factor;
} Planting;

static gboolean
put_mistake (const GMatchInfo *match, GString *text, gpointer data)
{
  Planting *planting = data;
  gboolean is_here = planting->left-- == 0;
  g_autofree char *right = g_match_info_fetch (match, 1), *wrong = g_match_info_fetch (match, 2),
                  *result = g_match_info_fetch (match, 3);

  for (gsize i = 0; is_here && i <= text->len; i++)
    planting->line += i == text->len || text->str[i] == '\n';
  if (result == NULL || result[0] == '\0')
    g_string_append (text, is_here ? wrong : right);
  else
    append_rounded (text, g_ascii_strtod (result, NULL) * (is_here ? planting->factor : 1), 3);
  return FALSE;
}

/* A mistake is a marked one, or a line's last number miscalculated. */
static char *
dup_planted (const char *text, Planting *planting)
{
  return dup_replaced (text,
                       "(?m)<(.*?)~(.*?)>|(?<== |= -)([0-9.]+)(?=(?: [A-Za-z(][^=\\n]*)?$)(?! (?:t|[(]\\d))",
                       put_mistake, planting);
}

KlTestWorking
kl_test_working_draw (const KlTestRoute *route, GRand *random)
{
  g_auto (Draw) draw;
  KlTestWorking working = { 0 };
  Planting none = { -1 };

  start_draw (&draw, route, random);
  working.problem = dup_drawn (&draw, route->problem);
  working.pattern = dup_drawn (&draw, route->lines);
  working.right = dup_planted (working.pattern, &none);
  working.n_places = -1 - none.left;
  return working;
}

void
kl_test_working_clear (KlTestWorking *working)
{
  g_free (working->problem);
  g_free (working->pattern);
  g_free (working->right);
}

char *
kl_test_working_dup_wrong (const KlTestWorking *working, int place, GRand *random, guint *line)
{
  Planting planting = { place, 0,
                        g_rand_boolean (random) ? g_rand_double_range (random, 1.08, 2)
                                                : g_rand_double_range (random, 0.4, 0.92) };
  char *wrong = dup_planted (working->pattern, &planting);

  *line = planting.line;
  return wrong;
}
