/* Seeded workings for every model: none that is right is marked wrong, a planted mistake is found, and the
 * hints lead from any point of them to the answer. */
#include <locale.h>

#include "support/drawn-working.h"
#include "support/tutoring.h"

#define MOST_HINTS 16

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
        g_auto (KlTestWorking) drawn = kl_test_working_draw (route, random);
        g_autoptr (KlTutor) tutor = kl_test_new_tutor (drawn.problem, route->asked);

        check_right (tutor, drawn.problem, drawn.right);
        n_right++;
        for (int place = 0; place < drawn.n_places; place++)
          {
            guint line;
            g_autofree char *wrong = kl_test_working_dup_wrong (&drawn, place, random, &line);
            g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, wrong);

            n_planted++;
            n_found += working->first_wrong == line;
            if (working->first_wrong != line)
              g_test_message ("%s\n%s\nline %u is wrong, not line %u", drawn.problem, wrong, line,
                              working->first_wrong);
            g_assert_true (working->first_wrong == 0 || working->first_wrong >= line);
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
      g_auto (KlTestWorking) drawn = kl_test_working_draw (route, random);
      g_autoptr (KlTutor) tutor = kl_test_new_tutor (drawn.problem, route->asked);

      for (const char *end = drawn.right; end != NULL; end = strchr (end + 1, '\n'))
        {
          g_autoptr (GString) text = g_string_new_len (drawn.right, end - drawn.right);

          follow_hints (tutor, drawn.problem, text);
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
