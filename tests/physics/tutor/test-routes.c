/* Seeded workings for every model: none that is right is marked wrong, a planted mistake is found, and the
 * hints lead from any point of them to the answer. */
#include <locale.h>
#include <math.h>

#include "physics/expr/formula.h"
#include "support/routes.h"
#include "support/tutoring.h"

#define MOST_VALUES 24
#define MOST_HINTS 16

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
  int left;   /* places to pass before the mistake; −1 for none */
  guint line; /* that got it */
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

static guint
count_runs (void)
{
  return g_test_thorough () ? 200 : 6;
}

static void
test_every_model (void)
{
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    {
      g_autofree char *start = g_strconcat ((*model)->name, " ", NULL);
      const KlTestRoute *route = kl_test_routes;

      while (route->problem != NULL && !g_str_has_prefix (route->problem, start))
        route++;
      if (route->problem == NULL)
        g_test_fail_printf ("%s has no route", (*model)->name);
    }
}

static void
check_right (KlTutor *tutor, const char *problem, const char *text)
{
  g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, text);

  for (guint i = 0; i < working->lines->len; i++)
    if (kl_marked_working_get_line (working, i)->verdict != KL_LINE_CORRECT)
      {
        g_test_message ("%s\n%s\nline %u: %s", problem, text, i + 1,
                        kl_marked_working_get_line (working, i)->message);
        g_test_fail ();
        return;
      }
  if (!working->is_done)
    {
      g_test_message ("%s\n%s\nis not done", problem, text);
      g_test_fail ();
    }
}

static void
test_marks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  guint n_right = 0, n_planted = 0, n_found = 0;

  for (const KlTestRoute *route = kl_test_routes; route->problem != NULL; route++)
    for (guint run = 0; run < count_runs (); run++)
      {
        g_auto (Draw) draw;
        start_draw (&draw, route, random);

        g_autofree char *problem = dup_drawn (&draw, route->problem),
                        *pattern = dup_drawn (&draw, route->lines);
        g_autoptr (KlTutor) tutor = kl_test_new_tutor (problem, route->asked);
        Planting none = { -1 };
        g_autofree char *right = dup_planted (pattern, &none);

        check_right (tutor, problem, right);
        n_right++;
        for (int place = 0; place < -1 - none.left; place++)
          {
            Planting planting = { place, 0,
                                  g_rand_boolean (random) ? g_rand_double_range (random, 1.08, 2)
                                                          : g_rand_double_range (random, 0.4, 0.92) };
            g_autofree char *wrong = dup_planted (pattern, &planting);
            g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, wrong);

            n_planted++;
            n_found += working->first_wrong == planting.line;
            if (working->first_wrong != planting.line)
              g_test_message ("%s\n%s\nline %u is wrong, not line %u", problem, wrong, planting.line,
                              working->first_wrong);
            g_assert_true (working->first_wrong == 0 || working->first_wrong >= planting.line);
          }
      }
  g_test_message ("%u right workings; %u of %u mistakes found", n_right, n_found, n_planted);
  g_assert_cmpuint (n_planted, >, 4 * n_right);
  g_assert_cmpfloat (n_found, >=, 0.99 * n_planted);
}

static void
follow_hints (KlTutor *tutor, const char *problem, GString *text)
{
  for (int i = 0; i < MOST_HINTS; i++)
    {
      g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, text->str);
      g_autoptr (KlHint) principle = kl_tutor_new_hint (tutor, working, KL_HINT_PRINCIPLE);
      g_autoptr (KlHint) step = kl_tutor_new_hint (tutor, working, KL_HINT_STEP);

      if (step == NULL || step->line == NULL)
        break;
      g_assert_null (principle->math);
      g_assert_cmpstr (principle->topic, ==, step->topic);
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", step->line);
    }
  if (g_test_verbose ())
    g_test_message ("%s\n%s", problem, text->str);
  check_right (tutor, problem, text->str);
}

static void
test_hints (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  for (const KlTestRoute *route = kl_test_routes; route->problem != NULL; route++)
    {
      g_auto (Draw) draw;
      start_draw (&draw, route, random);

      g_autofree char *problem = dup_drawn (&draw, route->problem),
                      *pattern = dup_drawn (&draw, route->lines);
      g_autofree char *right = dup_planted (pattern, &(Planting){ -1 });
      g_autoptr (KlTutor) tutor = kl_test_new_tutor (problem, route->asked);

      for (const char *end = right; end != NULL; end = strchr (end + 1, '\n'))
        {
          g_autoptr (GString) text = g_string_new_len (right, end - right);

          follow_hints (tutor, problem, text);
        }
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tutor/routes/every-model", test_every_model);
  g_test_add_func ("/tutor/routes/marks", test_marks);
  g_test_add_func ("/tutor/routes/hints", test_hints);
  return g_test_run ();
}
