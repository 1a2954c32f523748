/* Any state of any lesson comes back from a slide, and the example lectures show what their answers say. */
#include "lessons/registry.h"
#include "support/lesson-state.h"
#include "workspace/deck/examples.h"
#include "workspace/deck/fixture.h"
#include "workspace/solve/form-results.h"

static void
assert_same_params (const KlParams *a, const KlParams *b)
{
  for (int i = 0; i < a->n_params; i++)
    {
      g_assert_cmpfloat (fabs (a->value[i] - b->value[i]), <=, 1e-12 * fabs (a->value[i]));
      if (a->table[i].type != KL_PARAM_CHOICE && a->table[i].type != KL_PARAM_SWITCH)
        g_assert_cmpstr (a->text[i], ==, b->text[i]);
    }
  g_assert_cmpint (a->n_listed, ==, b->n_listed);
  for (int i = 0; i < a->n_listed; i++)
    g_assert_cmpfloat (fabs (a->list[i] - b->list[i]), <=, 1e-12 * fabs (a->list[i]));
}

static void
assert_comes_back (const KlLessonState *state, const KlProblemForm *form)
{
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, form);
  g_autoptr (KlDeck) deck = kl_deck_new ();
  g_autoptr (GError) error = NULL;

  kl_deck_add_slide (deck, saved, "", &error);
  g_assert_no_error (error);

  g_autoptr (KlDeck) again = new_deck (deck->text);
  const KlSavedScene *read = kl_deck_get_slide (again, 0)->saved;
  assert_same_params (saved->params, read->params);
  g_assert_cmpuint (read->layers, ==, state->layers);

  KlGraphOffers offers = kl_lesson_state_offer_graphs (state);
  g_assert_cmpuint (kl_graph_choice_get_shown (&read->view.graphs, &offers), ==,
                    kl_graph_choice_get_shown (&state->view.graphs, &offers));
  g_assert_cmpint (kl_graph_choice_get_enlarged (&read->view.graphs, &offers), ==,
                   kl_graph_choice_get_enlarged (&state->view.graphs, &offers));
  g_assert_true (read->solvable == saved->solvable);
  g_assert_true (read->time == saved->time || fabs (read->time - saved->time) < 1e-9 * saved->time);
}

static void
edit_at_random (KlLessonState *state, GRand *dice)
{
  const KlLesson *lesson = state->lesson;
  int param = g_rand_int_range (dice, 0, 5) == 0 ? 0 : g_rand_int_range (dice, 0, lesson->n_params);
  const KlParam *row = &lesson->params[param];
  double value = g_rand_double_range (dice, row->least, row->most);
  g_autofree char *typed = kl_kind_format (row->kind, value, (KlNotation){ KL_UNITS_US, 3 });
  int n_choices = 0;

  while (row->type == KL_PARAM_CHOICE && row->choices[n_choices].name != NULL)
    n_choices++;
  if (n_choices > 0 || row->type == KL_PARAM_SWITCH)
    kl_lesson_state_set (state, param, g_rand_int_range (dice, 0, n_choices > 0 ? n_choices : 2));
  else if (row->type != KL_PARAM_QUANTITY && lesson->n_commands > 0)
    kl_lesson_state_run_command (state, g_rand_int_range (dice, 0, lesson->n_commands), NULL);
  else if (row->least != row->most && row->type == KL_PARAM_QUANTITY)
    (void) (g_rand_boolean (dice) ? kl_lesson_state_set (state, param, value)
                                  : kl_lesson_state_type (state, param, typed));
}

static void
test_any_scene (gconstpointer data)
{
  const KlLesson *lesson = data;
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
  g_autoptr (GRand) dice = g_rand_new_with_seed (11);

  for (int i = 0; i < lesson->n_solvables; i++)
    {
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &lesson->solvables[i]);

      kl_problem_form_show (form);
      assert_comes_back (state, form);
    }
  for (int round = 0; round < 80; round++)
    {
      edit_at_random (state, dice);
      state->layers = g_rand_int (dice) & ((1U << lesson->n_layers) - 1);

      KlGraphOffers offers = kl_lesson_state_offer_graphs (state);
      if (round % 4 == 1)
        kl_graph_choice_show (&state->view.graphs, &offers, (guint) round / 4);
      else if (round % 4 > 1)
        (round % 4 == 2 ? kl_graph_choice_enlarge_next : kl_graph_choice_toggle) (&state->view.graphs,
                                                                                  &offers);
      assert_comes_back (state, NULL);
    }
}

static void
test_endless_playhead (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "scene=spring");

  kl_test_run_until (state, 0.5);

  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, NULL);
  g_auto (Shown) shown = show (saved);
  g_assert_cmpfloat (kl_test_get_column (shown.lesson_state, "y"), ==, kl_test_get_column (state, "y"));
  g_assert_false (shown.lesson_state->player.is_playing);
}

static void
test_example (gconstpointer lesson)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlDeck) deck = kl_deck_new_example (lesson, &error);

  g_assert_no_error (error);
  g_assert_true (kl_deck_find_example (deck) == lesson);
  g_assert_cmpuint (deck->slides->len, >=, 5);
  for (int i = 0; i < (int) deck->slides->len; i++)
    {
      const KlDeckSlide *slide = kl_deck_get_slide (deck, i);

      if (slide->saved == NULL)
        continue;

      g_auto (Shown) shown = show (slide->saved);
      g_assert_true (kl_deck_slide_get_choices (slide) == 0 || slide->right != KL_NO_SLIDE_CHOICE);
      g_assert_true (slide->saved->lesson == lesson);
      g_assert_true (g_str_has_suffix (slide->question, "?"));
      if (shown.form != NULL)
        g_assert_cmpstr (shown.form->message, ==, NULL);
    }
}

/* The run's results, and what the problem asked for, which need not be one of them. */
static char *
dup_results (const Shown *shown)
{
  g_autofree char *report = kl_test_dup_report (shown->lesson_state);
  int asked = shown->form != NULL ? kl_problem_form_choose_unknown (shown->form) : KL_NO_QUANTITY;

  if (asked == KL_NO_QUANTITY)
    return g_steal_pointer (&report);

  KlFieldResult result = kl_problem_form_find_result (shown->form, asked, FALSE);
  g_autofree char *text = result.text;

  g_clear_pointer (&result.formula, kl_math_free);
  return g_strconcat (report, text, NULL);
}

/* The answers' numbers were worked out from closed forms; the lesson must arrive at the same. */
static void
test_example_answers (void)
{
  static const struct
  {
    const char *lesson;
    int slide;
    const char *answer;
  } cases[] = {
    { "units", 2, "24.6" },    { "units", 4, "36" },        { "units", 5, "10" },
    { "units", 6, "3.33" },    { "units", 8, "196" },       { "kinematics", 2, "54" },
    { "kinematics", 3, "32" }, { "kinematics", 5, "40" },   { "kinematics", 7, "96" },
    { "kinematics", 8, "16" }, { "projectile", 3, "10.0" }, { "projectile", 4, "35.3" },
    { "rope", 2, "3.97" },     { "rope", 6, "68.2" },       { "incline", 2, "4.9" },
    { "incline", 3, "12.7" },  { "incline", 4, "3.20" },    { "incline", 5, "36.9" },
    { "incline", 7, "708" },   { "incline", 8, "36.8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlDeck) deck = kl_deck_new_example (kl_lessons_find (cases[i].lesson, NULL), NULL);
      const KlDeckSlide *slide = kl_deck_get_slide (deck, cases[i].slide - 1);
      g_auto (Shown) shown = show (slide->saved);
      g_autofree char *said =
          g_strjoin (" ", slide->notes, slide->reason,
                     slide->right != KL_NO_SLIDE_CHOICE ? slide->choices[slide->right] : NULL, NULL);

      kl_player_seek (&shown.lesson_state->player, MIN (slide->stop, G_MAXDOUBLE));

      g_autofree char *end = dup_results (&shown);
      if (strstr (said, cases[i].answer) == NULL || strstr (end, cases[i].answer) == NULL)
        g_test_fail_printf ("%s %d: no %s in “%s” or in %s", cases[i].lesson, cases[i].slide, cases[i].answer,
                            said, end);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("any-scene", test_any_scene);
  kl_test_add_for_lessons ("example", test_example);
  g_test_add_func ("/deck/endless-playhead", test_endless_playhead);
  g_test_add_func ("/deck/example-answers", test_example_answers);
  return g_test_run ();
}
