/* The learner's answer in the scene, and the attempt that puts it there. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/near.h"
#include "workspace/solve/learner-answer.h"
#include "workspace/solve/guess.h"

static KlQuestion *
ask (KlBench *bench, const char *givens)
{
  KlQuestion *question = kl_question_new (bench, &bench->lesson->solvables[0]);
  g_auto (GStrv) words = g_strsplit_set (givens, " =", -1);

  kl_question_clear (question);
  for (char **word = words; *word != NULL; word += 2)
    kl_question_type (question, kl_model_find_quantity (question->solvable->model, word[0]), word[1]);
  return question;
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
  g_autoptr (KlBench) bench = kl_bench_new (kl_lessons_find ("projectile", NULL));
  g_autoptr (KlQuestion) question = ask (bench, "v0=20 x=30");
  g_autoptr (KlParams) params = kl_question_new_guess (question, KL_PROJECTILE_ANGLE, 15 * KL_DEGREE);

  kl_assert_near (get (params, "angle"), 15 * KL_DEGREE);
  kl_assert_near (get (params, "v0"), 20);
  kl_assert_near (get (params, "g"), 9.8);
}

static void
test_braking (void)
{
  g_autoptr (KlBench) bench = kl_bench_new (kl_lessons_find ("kinematics", NULL));
  g_autoptr (KlQuestion) question = ask (bench, "v0=20 v=0 a=-5");
  g_autoptr (KlParams) params = kl_question_new_guess (question, KL_KINEMATICS_DX, 80);

  kl_assert_near (get (params, "v0"), 20);
  kl_assert_near (get (params, "a"), -2.5);
  g_assert_null (kl_question_new_guess (question, KL_KINEMATICS_T, -4));
  g_assert_null (kl_question_new_guess (question, KL_KINEMATICS_DX, NAN));
}

static void
test_attempt (void)
{
  g_autoptr (KlBench) bench = kl_bench_new (kl_lessons_find ("projectile", NULL));
  g_autoptr (KlQuestion) question = ask (bench, "v0=20 x=30");
  KlAttempt attempt;

  kl_attempt_init (&attempt, question);
  g_assert_cmpint (attempt.quantity, ==, KL_PROJECTILE_ANGLE);
  kl_attempt_submit (&attempt, "55");
  g_assert_cmpint (attempt.check->verdict, ==, KL_VERDICT_WRONG);
  g_assert_nonnull (bench->guess);
  g_assert_cmpfloat (get (kl_bench_get_params (bench), "angle"), >, G_PI_4);

  kl_attempt_submit (&attempt, "66.3");
  g_assert_cmpint (attempt.check->verdict, ==, KL_VERDICT_CORRECT);
  g_assert_null (bench->guess);

  kl_attempt_submit (&attempt, "66 blips");
  g_assert_null (attempt.check);
  kl_assert_says (attempt.field.error, "blips");

  kl_question_type (question, KL_PROJECTILE_X, "300");
  kl_attempt_follow (&attempt);
  kl_attempt_submit (&attempt, "45");
  g_assert_null (attempt.check);
  g_assert_nonnull (attempt.obstacle);

  kl_question_type (question, KL_PROJECTILE_ANGLE, "30");
  kl_attempt_follow (&attempt);
  g_assert_cmpint (attempt.quantity, !=, KL_PROJECTILE_ANGLE);
  kl_attempt_clear (&attempt);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/shot", test_shot);
  g_test_add_func ("/guess/braking", test_braking);
  g_test_add_func ("/guess/attempt", test_attempt);
  return g_test_run ();
}
