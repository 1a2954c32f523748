/* Solved problems as scenes. */
#include "lessons/incline/run.h"
#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  int solvable;
  const char *givens, *motion;
  const char *column; /* at the end of the run */
  double value;
} Problem;

static const Problem problems[] = {
  { 0, "m=2|angle=40|mu_s=0.62|mu_k=0.48", NULL, "a", -2.6958455144964124 },
  { 0, "m=2|angle=40|mu_s=0.62|mu_k=0.48", NULL, "f", 7.2069461208633445 },
  { 0, "m=2|angle=28|mu_s=0.62|mu_k=0.48", NULL, "f", 9.20164263060346 },
  { 0, "weight=0.25 lbf|angle=30", NULL, "N", 0.9630682301196606 },
  { 0, "weight=1500 lbf|angle=0|mu_s=1.0|mu_k=0.9|v0=10|t=1", NULL, "f", -6005.099180601675 },
  { 0, "angle=30|mu_k=0.2", NULL, "a", -3.2025902085825 },
  { 0, "angle=30|a=-2|F=0", "down", "a", -2 },
  { 0, "angle=30|a=0|F=0", "down", "v", -1 },
  { 0, "angle=30|F=0|mu_k=0|dx=-250", NULL, "x", -250 },
  { 0, "angle=30|mu_k=0.3|v0=5|v=0|F=0", NULL, "x", 1.6787278366275398 },
  { 0, "angle=30|mu_k=0.3|v0=5|v=0|F=0", NULL, "v", 0 },
  { 0, "m=20|angle=0|F=100|F_angle=25|mu_s=0.4|mu_k=0.3", NULL, "a", 2.2254663277942983 },
  { 0, "m=1700|angle=90|a=1.2", NULL, "F", 18700 },
  { 0, "m=10|angle=0|mu_s=0.5|mu_k=0.3|F=49", NULL, "f", -49 },
  { 0, "m=10|angle=0|mu_s=0.5|mu_k=0.3|F=-49", NULL, "f", 49 },
  { 0, "m=20|mu_k=0.3|a=2", NULL, "F", 98.8 },
  { 0, "mu_s=0.74|F=0", "verge-down", "angle", 36.501441120506314 * KL_DEGREE },
  { 1, "m=2|m2=3|angle=90", NULL, "tension", 23.52 },
  { 1, "m=4|m2=2|angle=0|mu_s=0.3|mu_k=0.25|t=3", NULL, "v", 4.9 },
  { 1, "m=4|m2=1|angle=0|mu_s=0.3|mu_k=0.25", NULL, "tension", 9.8 },
  { 2, "m=70|a=-1.2", NULL, "F", 602 },
  { 3, "m=2|m2=3|dx=1.2", NULL, "x", 1.2 },
  { 4, "m=2|m2=4|angle=30|angle2=30", NULL, "a", 9.8 / 6 },
  { 5, "m1=2|m2=3|F=-10|t=2", NULL, "x", -4 },
  { 5, "m1=2|m2=3|T1=6", NULL, "F", 10 },
  { 6, "m1=2|m2=4|mu_s=0.5", NULL, "a1", 4.9 },
  { 7, "mu_s=0.5|share=0.5", NULL, "a", 2.45 },
  { 8, "m=2|k=200|x=0.3|angle=30", NULL, "x", 9 / 9.8 },
  { 8, "m=2|k=200|x=0.3", NULL, "v", 3 },
  { 9, "m=2|F1=3|F2=4|angle2=90", NULL, "a", 2.5 },
};

static void
test_solving_sets_the_scene (gconstpointer data)
{
  const Problem *problem = data;
  g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", "scene=tilt");
  KlProblemForm *form =
      kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[problem->solvable]);
  const KlModel *model = form->solvable->model;
  g_auto (GStrv) givens = g_strsplit_set (problem->givens, "|=", -1);

  for (int i = 0; problem->motion != NULL && i < model->n_regimes; i++)
    if (g_strcmp0 (model->regimes[i].choice, problem->motion) == 0)
      kl_problem_form_choose (form, i);
  for (char **given = givens; *given != NULL; given += 2)
    kl_problem_form_type (form, kl_model_find_quantity (model, given[0]), given[1]);
  kl_test_run_until (lesson_state, 1e6);
  kl_assert_within (kl_test_get_column (lesson_state, problem->column), problem->value, 1e-9, 0);
  kl_problem_form_free (form);
}

static void
test_posing_keeps_the_scene (void)
{
  static const struct
  {
    const char *scene;
    int solvable;
  } cases[] = { { "scene=release" },  { "scene=launch" },    { "scene=force" },     { "scene=pulley", 1 },
                { "scene=lift", 2 },  { "scene=atwood", 3 }, { "scene=slopes", 4 }, { "scene=blocks", 5 },
                { "scene=stack", 6 }, { "scene=grip", 7 },   { "scene=spring", 8 }, { "scene=forces", 9 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", cases[i].scene);
      g_autoptr (KlParams) before = kl_params_copy (kl_lesson_state_get_params (lesson_state));
      KlProblemForm *form =
          kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[cases[i].solvable]);

      kl_problem_form_show (form);
      g_assert_cmpint (form->answer->outcome, ==, KL_OUTCOME_SOLVED);
      for (int param = 0; param <= KL_INCLINE_PARAM_G; param++)
        if (kl_incline_uses (before, param))
          kl_assert_near (kl_lesson_state_get_params (lesson_state)->value[param], before->value[param]);
      kl_problem_form_free (form);
    }
}

static void
test_made_up_values_are_not_givens (void)
{
  g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", "");
  g_autoptr (KlProblemForm) block = kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[0]);
  g_autoptr (KlProblemForm) pulley = kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[1]);

  /* The scene needs a mass and a start velocity, and this problem has neither. */
  kl_problem_form_type (block, KL_INCLINE_ANGLE, "30");
  kl_problem_form_type (block, KL_INCLINE_A, "-7");
  g_assert_cmpfloat (kl_lesson_state_get_params (lesson_state)->value[KL_INCLINE_PARAM_V0], >, 0);

  kl_problem_form_show (pulley);
  kl_assert_says (pulley->texts[KL_PULLEY_ANGLE], "30");
  g_assert_null (pulley->texts[KL_PULLEY_M]);
  g_assert_null (pulley->texts[KL_PULLEY_V0]);
}

static void
test_turning_the_axis_keeps_the_scene (void)
{
  g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", "v0=3");
  g_autoptr (KlProblemForm) form = kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[0]);

  kl_problem_form_turn (form, KL_AXIS_DOWN);
  kl_assert_says (form->texts[KL_INCLINE_V0], "−3");
  kl_assert_near (kl_lesson_state_get_params (lesson_state)->value[KL_INCLINE_PARAM_V0], 3);

  kl_test_run_until (lesson_state, 0.1);
  g_autofree char *givens = kl_problem_form_dup_givens (form), *report = kl_test_dup_report (lesson_state);
  kl_assert_says (givens, "positive = down");
  kl_assert_says (report, "Down the slope is positive");
  cairo_surface_destroy (kl_test_draw (lesson_state, KL_TEST_CANVAS, KL_THEME_LIGHT));
}

static void
test_a_block_that_comes_back_has_room (void)
{
  g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", "");
  g_autoptr (KlProblemForm) form = kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[0]);

  kl_problem_form_type (form, KL_INCLINE_ANGLE, "30");
  kl_problem_form_type (form, KL_INCLINE_V0, "4.9");
  kl_problem_form_type (form, KL_INCLINE_T, "3");
  kl_test_run_until (lesson_state, 10);
  kl_assert_near (kl_test_get_column (lesson_state, "x"), 4.9 * 3 - 4.9 * 9 / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/incline/made-up-values-are-not-givens", test_made_up_values_are_not_givens);
  g_test_add_func ("/incline/turning-the-axis-keeps-the-scene", test_turning_the_axis_keeps_the_scene);
  g_test_add_func ("/incline/a-block-that-comes-back-has-room", test_a_block_that_comes_back_has_room);

  g_test_add_func ("/incline/posing-keeps-the-scene", test_posing_keeps_the_scene);
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_autofree char *path = g_strdup_printf ("/incline/solving-sets-the-scene/%u", i);

      g_test_add_data_func (path, &problems[i], test_solving_sets_the_scene);
    }
  return g_test_run ();
}
