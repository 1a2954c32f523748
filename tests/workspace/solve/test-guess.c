/* The learner's answer in the scene. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/near.h"
#include "workspace/solve/guess.h"

static KlProblemForm *
ask (KlLessonState *state, const char *givens)
{
  KlProblemForm *form = kl_problem_form_new (state, &state->lesson->solvables[0]);
  g_auto (GStrv) words = g_strsplit_set (givens, " =", -1);

  kl_problem_form_clear (form);
  for (char **word = words; *word != NULL; word += 2)
    kl_problem_form_type (form, kl_model_find_quantity (form->solvable->model, word[0]), word[1]);
  return form;
}

static double
get (const KlParams *params, const char *name)
{
  g_assert_nonnull (params);
  return params->value[kl_params_find (params, name)];
}

static void
test_shot (void)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (kl_lessons_find ("projectile", NULL));
  g_autoptr (KlProblemForm) form = ask (state, "v0=20 x=30");
  g_autoptr (KlParams) params = kl_problem_form_new_guess (form, KL_PROJECTILE_ANGLE, 15 * KL_DEGREE);

  kl_assert_near (get (params, "angle"), 15 * KL_DEGREE);
  kl_assert_near (get (params, "v0"), 20);
  kl_assert_near (get (params, "g"), 9.8);
}

static void
test_braking (void)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (kl_lessons_find ("kinematics", NULL));
  g_autoptr (KlProblemForm) form = ask (state, "v0=20 v=0 a=-5");
  g_autoptr (KlParams) params = kl_problem_form_new_guess (form, KL_KINEMATICS_DX, 80);

  kl_assert_near (get (params, "v0"), 20);
  kl_assert_near (get (params, "a"), -2.5);
  g_assert_null (kl_problem_form_new_guess (form, KL_KINEMATICS_T, -4));
  g_assert_null (kl_problem_form_new_guess (form, KL_KINEMATICS_DX, NAN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/shot", test_shot);
  g_test_add_func ("/guess/braking", test_braking);
  return g_test_run ();
}
