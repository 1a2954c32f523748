/* The motion against the solver, and solved problems as scenes. */
#include "lessons/incline/run.h"
#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

static void
give (KlProblem *problem, const char *name, double value)
{
  int quantity = kl_model_find_quantity (problem->model, name);

  if (quantity != KL_NO_QUANTITY)
    problem->givens[problem->n_givens++] = (KlGiven){ quantity, value };
}

static double
get_solved (const KlAnswer *answer, const char *name)
{
  const KlValues *values = &kl_answer_get_solution (answer, 0)->values;
  int quantity = kl_model_find_quantity (answer->problem.model, name);

  g_assert_true (kl_values_know (values, quantity));
  return values->of[quantity].value;
}

/* Returns the mode that both start in. */
static KlBlockMode
compare_with_solver (KlBlock block, double v0)
{
  KlSliding sliding = { block, v0, .foot = -INFINITY, .top = INFINITY };
  KlSlidingState state = kl_sliding_start (&sliding);
  KlBlockMode mode = state.mode;
  KlBlockForces forces = kl_block_get_forces (&block, mode);
  double t = forces.a * v0 < 0 ? -0.9 * v0 / forces.a : 1.5;
  KlProblem problem;

  kl_problem_init (&problem, block.m2 > 0 ? &kl_pulley_model : &kl_incline_model);
  for (guint i = 0; i < 10; i++)
    give (&problem, (const char *[]){ "m", "g", "angle", "mu_s", "mu_k", "F", "F_angle", "m2", "v0", "t" }[i],
          (double[]){ block.m, block.g, block.angle, block.mu_s, block.mu_k, block.F, block.F_angle, block.m2,
                      v0, t }[i]);

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  g_assert_cmpint (answer->outcome, ==,
                   kl_sliding_check (&sliding, NULL) ? KL_OUTCOME_SOLVED : KL_OUTCOME_IMPOSSIBLE);
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return mode;

  for (int i = 0; i < 7; i++)
    kl_sliding_advance (&sliding, &state, t / 7);
  g_assert_cmpuint (answer->solutions->len, ==, 1);
  kl_assert_near (forces.normal, get_solved (answer, "N"));
  kl_assert_near (forces.friction, get_solved (answer, "f"));
  kl_assert_near (forces.a, get_solved (answer, "a"));
  kl_assert_near (state.v, get_solved (answer, "v"));
  kl_assert_near (state.x, get_solved (answer, "dx"));
  if (block.m2 > 0)
    kl_assert_near (forces.tension, get_solved (answer, "tension"));
  return mode;
}

static void
test_agrees_with_solver (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (11);

  for (int i = 0; i < 150; i++)
    {
      KlBlock block = { g_rand_double_range (dice, 0.5, 20), g_rand_double_range (dice, 1, 25),
                        g_rand_int_range (dice, 0, 7) * 15 * KL_DEGREE, g_rand_double_range (dice, 0, 1.2),
                        g_rand_double_range (dice, 0, 0.9) };

      if (i % 3 == 1)
        {
          block.F = block.m * block.g * g_rand_double_range (dice, -1.5, 1.5);
          block.F_angle = g_rand_double_range (dice, -1.5, 1.5);
        }
      if (i % 3 == 2)
        block.m2 = block.m * g_rand_double_range (dice, 0.05, 2);
      compare_with_solver (block, i % 2 == 0 ? 0 : g_rand_double_range (dice, -6, 6));
    }
}

/* Exactly at the limit it holds, and a part in 10⁹ beyond it slips: both ways, and in the solver too. */
static void
test_limit (void)
{
  for (int i = 1; i <= 12; i++)
    for (int beyond = 0; beyond <= 1; beyond++)
      {
        double mu = 0.1 * i, more = 1 + beyond * 1e-9, m = 0.7 * i;

        g_assert_cmpint (compare_with_solver ((KlBlock){ m, 9.8, atan (mu * more), mu, mu / 2 }, 0), ==,
                         -beyond);
        g_assert_cmpint (compare_with_solver ((KlBlock){ m, 9.8, 0, mu, mu / 2, .m2 = mu * m * more }, 0), ==,
                         beyond);
        for (int sign = -1; sign <= 1; sign += 2)
          g_assert_cmpint (
              compare_with_solver ((KlBlock){ m, 9.8, 0, mu, mu / 2, sign * mu * m * 9.8 * more }, 0), ==,
              sign * beyond);
      }
}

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
  static const char *const scenes[] = { "scene=release", "scene=launch", "scene=force", "scene=pulley" };

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (KlLessonState) lesson_state = kl_test_lesson_state_new ("incline", scenes[i]);
      g_autoptr (KlParams) before = kl_params_copy (kl_lesson_state_get_params (lesson_state));
      KlProblemForm *form = kl_problem_form_new (lesson_state, &lesson_state->lesson->solvables[i == 3]);

      kl_problem_form_show (form);
      g_assert_cmpint (form->answer->outcome, ==, KL_OUTCOME_SOLVED);
      for (int param = 0; param < before->n_params; param++)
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
  g_test_add_func ("/incline/agrees-with-solver", test_agrees_with_solver);
  g_test_add_func ("/incline/made-up-values-are-not-givens", test_made_up_values_are_not_givens);
  g_test_add_func ("/incline/turning-the-axis-keeps-the-scene", test_turning_the_axis_keeps_the_scene);
  g_test_add_func ("/incline/a-block-that-comes-back-has-room", test_a_block_that_comes_back_has_room);
  g_test_add_func ("/incline/limit", test_limit);
  g_test_add_func ("/incline/posing-keeps-the-scene", test_posing_keeps_the_scene);
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_autofree char *path = g_strdup_printf ("/incline/solving-sets-the-scene/%u", i);

      g_test_add_data_func (path, &problems[i], test_solving_sets_the_scene);
    }
  return g_test_run ();
}
