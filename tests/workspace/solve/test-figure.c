/* A problem's figure: what it states, and when the scene is one. */
#include "lessons/registry.h"
#include "support/near.h"
#include "workspace/export/problem-request.h"
#include "workspace/practise/library.h"

static KlLessonState *
new_state (const char *lesson)
{
  return kl_lesson_state_new (kl_lessons_find (lesson, NULL));
}

static KlProblemForm *
ask (KlLessonState *state, const char *setup, const char *givens)
{
  g_auto (GStrv) each = g_strsplit (givens, ";", -1);
  g_autoptr (GError) error = NULL;
  KlProblemForm *form = kl_problem_request_new_form (state, setup, (const char *const *) each, &error);

  g_assert_no_error (error);
  return form;
}

static void
type (KlProblemForm *form, const char *name, const char *text)
{
  kl_problem_form_type (form, kl_model_find_quantity (form->solvable->model, name), text);
}

/* "v0=90 km/h;t=?", in the order of the model. */
static void
assert_states (const KlStatedProblem *figure, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_nonnull (figure);
  for (int q = 0; q < kl_model_count_rows (figure->model); q++)
    if (kl_mask_has (figure->givens.known | figure->asked, q))
      g_string_append_printf (text, "%s%s=%s", text->len > 0 ? ";" : "", figure->model->quantities[q].name,
                              kl_mask_has (figure->asked, q) ? "?" : figure->texts[q]);
  g_string_replace (text, "\u00a0", " ", 0);
  g_assert_cmpstr (text->str, ==, expected);
}

static gboolean
is_figure (const KlLessonState *state)
{
  return kl_lesson_state_get_frame (state).problem != NULL;
}

static void
test_givens (void)
{
  static const struct
  {
    const char *lesson, *setup, *typed, *stated;
  } cases[] = {
    { "kinematics", "kinematics", "v0=90 km/h;v=0;a=-5.0", "v0=90 km/h;v=0 m/s;a=−5.0 m/s²;t=?" },
    { "kinematics", "kinematics", "v0=3;a=2;t=4", "dx=?;v0=3 m/s;a=2 m/s²;t=4 s" },
    { "kinematics", "kinematics", "v0=3;a=2;t=4;v=?", "v0=3 m/s;v=?;a=2 m/s²;t=4 s" },
    { "kinematics", "kinematics", "v0=1/4;a=a;t=T;v=?", "v0=0.25 m/s;v=?;a=a;t=T" },
    { "incline", "incline", "m=5.0 kg;angle=30;mu_k=0.20", "m=5.0 kg;angle=30°;mu_k=0.20;a=?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = new_state (cases[i].lesson);
      g_autoptr (KlProblemForm) form = ask (state, cases[i].setup, cases[i].typed);

      g_assert_null (form->message);
      assert_states (kl_lesson_state_get_frame (state).problem, cases[i].stated);
    }
}

static void
test_description (void)
{
  g_autoptr (KlLessonState) state = new_state ("kinematics");
  g_autoptr (KlProblemForm) form = ask (state, "kinematics", "v0=90 km/h;v=0;a=-5.0;dx=?");
  g_auto (KlReport) report = { 0 };

  kl_lesson_state_report (form->lesson_state, &report);
  g_string_replace (report.summary, "\u00a0", " ", 0);
  kl_assert_says (report.summary->str, "Start velocity = 90 km/h");
  kl_assert_says (report.summary->str, "To find: Displacement.");
  g_assert_null (strstr (report.summary->str, "62.5"));
  g_assert_cmpuint (report.readouts->len, ==, 0);
}

static void
test_waits (void)
{
  g_autoptr (KlLessonState) state = new_state ("kinematics");
  g_autoptr (KlProblemForm) form = ask (state, "kinematics", "v0=3;a=2;t=4");

  kl_player_play (&state->player, 0);
  g_assert_false (is_figure (state));
  kl_player_seek (&state->player, 2);
  kl_problem_form_show (form);
  g_assert_true (state->player.is_playing);

  type (form, "t", "5");
  g_assert_true (is_figure (state));
  g_assert_false (state->player.is_playing);
  g_assert_cmpfloat (kl_lesson_state_get_frame (state).t, ==, 0);

  kl_player_step (&state->player, 1);
  g_assert_false (is_figure (state));
  kl_lesson_state_reset (state);
  g_assert_true (is_figure (state));
  kl_lesson_state_type (state, kl_params_find (state->draft, "v0"), "7");
  kl_lesson_state_reset (state);
  g_assert_false (is_figure (state));
}

static void
test_outdated (void)
{
  static const char *const unusable[] = { "4 kg", "", "-4" };
  g_autoptr (KlLessonState) state = new_state ("kinematics");
  g_autoptr (KlProblemForm) form = ask (state, "kinematics", "v0=3;a=2;t=4");

  for (guint i = 0; i < G_N_ELEMENTS (unusable); i++)
    {
      type (form, "t", unusable[i]);
      g_assert_true (kl_lesson_state_is_outdated (state, FALSE));
      type (form, "t", "4");
      g_assert_false (kl_lesson_state_is_outdated (state, FALSE));
    }
  kl_lesson_state_type (state, kl_params_find (state->draft, "v0"), "7 kg");
  g_assert_true (kl_lesson_state_is_outdated (state, TRUE));
  g_assert_false (kl_lesson_state_is_outdated (state, FALSE));
}

static void
test_refusals (void)
{
  static const char *const cases[][4] = {
    { "ramp", "“ramp” is not one of: kinematics", NULL },
    { "kinematics", "v0: ", "v0=3 kg" },
    { "kinematics", "speed_of_light", "speed_of_light=3" },
    { "kinematics", "NAME=VALUE", "v0" },
    { "kinematics", "not enough", "v0=3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = new_state ("kinematics");
      g_autoptr (GError) error = NULL;
      g_autoptr (KlProblemForm) form = kl_problem_request_new_form (state, cases[i][0], cases[i] + 2, &error);

      g_assert_null (form);
      kl_assert_says (error->message, cases[i][1]);
    }
}

static KlExercise *
new_exercise (const char *lesson, const char *id)
{
  g_autoptr (GPtrArray) templates = kl_library_load (kl_lessons_find (lesson, NULL));

  for (guint i = 0; i < templates->len; i++)
    if (g_str_equal (((KlTemplate *) templates->pdata[i])->id, id))
      return kl_exercise_new (templates->pdata[i], 1, NULL);
  g_assert_not_reached ();
}

static char *
dup_names (const char *lesson, const char *id)
{
  g_autoptr (KlExercise) exercise = new_exercise (lesson, id);
  KlStatedProblem figure;

  g_assert_true (kl_exercise_get_figure (exercise, &figure));

  g_autofree char *givens = kl_model_join_names (figure.model, figure.givens.known);
  g_autofree char *asked = kl_model_join_names (figure.model, figure.asked);
  return g_strconcat (givens, " → ", asked, NULL);
}

/* The first has a coefficient that only its stage knows of, and the second a speed that is left to reason
 * out. */
static void
test_exercises (void)
{
  g_autofree char *crate = dup_names ("incline", "ramp-normal");
  g_autofree char *van = dup_names ("kinematics", "braking");

  g_assert_cmpstr (crate, ==, "m, angle → N");
  g_assert_cmpstr (van, ==, "v0, a → dx");
}

static void
check_exercise (const KlExercise *exercise)
{
  KlStatedProblem figure;

  if (!kl_exercise_get_figure (exercise, &figure))
    return;
  g_assert_false (kl_template_is_conceptual (exercise->template));
  g_assert_cmpuint (figure.givens.known & figure.asked, ==, 0);
  g_assert_cmpint (kl_mask_count (figure.asked), <=, (int) exercise->parts->len);
  for (KlMask rest = figure.givens.known; rest != 0; rest &= rest - 1)
    {
      const char *text = figure.texts[kl_mask_first (rest)];

      g_assert_nonnull (strstr (exercise->text, text + (g_str_has_prefix (text, "−") ? strlen ("−") : 0)));
    }
}

static void
test_library (void)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autoptr (GPtrArray) templates = kl_library_load (*lesson);

      for (guint i = 0; i < templates->len; i++)
        {
          g_autoptr (KlExercise) exercise = kl_exercise_new (templates->pdata[i], i, NULL);

          g_test_message ("%s", exercise->template->id);
          check_exercise (exercise);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/givens", test_givens);
  g_test_add_func ("/figure/description", test_description);
  g_test_add_func ("/figure/waits", test_waits);
  g_test_add_func ("/figure/outdated", test_outdated);
  g_test_add_func ("/figure/refusals", test_refusals);
  g_test_add_func ("/figure/exercises", test_exercises);
  g_test_add_func ("/figure/library", test_library);
  return g_test_run ();
}
