/* A motion that is typed as a formula: its scene, its form, and its way into slides and exercises. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/deck/saved-scene.h"
#include "workspace/practise/exercise.h"

static KlProblemForm *
new_form (KlLessonState *state)
{
  const KlSolvable *solvable;

  kl_lessons_find_for_model (&kl_varying_model, &solvable);

  KlProblemForm *form = kl_problem_form_new (state, solvable);
  kl_problem_form_show (form);
  return form;
}

static void
test_scene (void)
{
  static const char *const focuses[] = { "focus=motion", "focus=distance", "focus=chord", "focus=area",
                                         "focus=energy" };
  const struct
  {
    const char *settings;
    double x, v, distance;
  } cases[] = {
    { "scene=varying", 36, 24, 44 },
    { "scene=varying|formula_of=v|formula=5 sin 2t|x0=1|t=4", 3.5 - 2.5 * cos (8), 5 * sin (8),
      12.5 - 2.5 * cos (8) },
    { "scene=varying|formula_of=a|formula=e^(-t^2)|v0=1|t=2", 2 + sqrt (G_PI) * erf (2) + (exp (-4) - 1) / 2,
      1 + sqrt (G_PI) / 2 * erf (2), 2 + sqrt (G_PI) * erf (2) + (exp (-4) - 1) / 2 },
    { "scene=varying|formula=abs(t - 2)|t=4", 2, 1, 4 },
    { "scene=varying|formula=2t^1.5|t=4", 16, 6, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", cases[i].settings);

      for (guint j = 0; j < G_N_ELEMENTS (focuses); j++)
        {
          kl_test_type (state, focuses[j]);
          kl_player_seek (&state->player, 0);
          cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_PROJECTOR));
          kl_test_run_until (state, INFINITY);
          cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_PROJECTOR));
        }
      kl_assert_near (kl_test_get_column (state, "x"), cases[i].x);
      kl_assert_near (kl_test_get_column (state, "v"), cases[i].v);
      kl_assert_near (kl_test_get_column (state, "distance"), cases[i].distance);
      kl_assert_near (kl_test_get_column (state, "work") + kl_test_get_column (state, "balance"),
                      cases[i].v * cases[i].v / 2);
    }
}

static void
test_form (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "t=2");
  g_autoptr (KlProblemForm) form = new_form (state);

  kl_problem_form_type (form, KL_VARYING_V_OF_T, "3t^2");
  g_assert_null (form->texts[KL_VARYING_X_OF_T]);
  kl_test_run_until (state, INFINITY);
  kl_assert_near (kl_test_get_column (state, "x"), 8);

  g_autofree char *givens = kl_problem_form_dup_givens (form);
  kl_assert_says (givens, "v(t) = 3t^2");
  g_assert_true (kl_problem_form_undo (form));
  g_assert_nonnull (form->texts[KL_VARYING_X_OF_T]);

  kl_problem_form_type (form, KL_VARYING_X_OF_T, "3t +");
  g_assert_nonnull (form->fields[KL_VARYING_X_OF_T].error);
  kl_problem_form_type (form, KL_VARYING_X_OF_T, "sin(1000 t)");
  kl_assert_says (form->notes->pdata[0], "too often to show");
  kl_problem_form_type (form, KL_VARYING_X_OF_T, "1/t");
  kl_assert_says (form->notes->pdata[form->notes->len - 1], "is infinite");
}

static void
test_slide_and_exercise (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "t=2");
  g_autoptr (KlLessonState) later = kl_test_lesson_state_new ("kinematics", "t=5");
  g_autoptr (KlProblemForm) form = new_form (state), restored = new_form (later);
  g_autoptr (KlKeyGroup) group = kl_key_group_new ("Slide");
  g_autoptr (GError) error = NULL;

  kl_problem_form_type (form, KL_VARYING_A_OF_T, "6t");
  kl_problem_form_type (form, KL_VARYING_V0, "1");

  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, form);
  kl_saved_scene_write (saved, group);

  g_autoptr (KlSavedScene) read = kl_saved_scene_read (group, KL_COMMA_UNSAID, &error);
  g_assert_no_error (error);
  g_assert_true (kl_saved_scene_show (read, later, restored, NULL));
  g_assert_cmpstr (restored->texts[KL_VARYING_A_OF_T], ==, "6t");
  kl_test_run_until (later, INFINITY);
  kl_assert_near (kl_test_get_column (later, "x"), 10);

  g_autoptr (KlTemplate) template = kl_template_new_from_problem (
      &(KlTemplateRecipe){ .id = "surge", .problem = &form->answer->problem, .asked = KL_VARYING_X }, &error);
  g_assert_no_error (error);

  g_autoptr (KlExercise) exercise = kl_exercise_new (template, 1, NULL);
  g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, NULL);
  g_assert_cmpstr (scene->text[kl_params_find (scene, "formula")], ==, "6t");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/varying/scene", test_scene);
  g_test_add_func ("/varying/form", test_form);
  g_test_add_func ("/varying/slide-and-exercise", test_slide_and_exercise);
  return g_test_run ();
}
