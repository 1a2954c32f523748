/* Editing a learner's lines, and climbing the hints. */
#include "physics/models/models.h"
#include "support/near.h"
#include "workspace/tutor/learner-working.h"

/* From rest at 2 m/s² for 3 s: v = 6 m/s and Δx = 9 m. */
static KlLearnerWorking *
new_working (void)
{
  KlLearnerWorking *working = kl_learner_working_new ();
  KlProblem problem;

  kl_problem_init (&problem, &kl_kinematics_model);
  kl_problem_put_given (&problem, KL_KINEMATICS_V0, 0);
  kl_problem_put_given (&problem, KL_KINEMATICS_A, 2);
  kl_problem_put_given (&problem, KL_KINEMATICS_T, 3);
  kl_learner_working_set_tutor (
      working, kl_tutor_new (&problem, KL_KINEMATICS_DX, (KlWording){ KL_NOTATION_DEFAULT, TRUE }, NULL));
  return working;
}

static void
assert_text (const KlLearnerWorking *working, const char *expected)
{
  g_autofree char *text = kl_learner_working_dup_text (working);

  g_assert_cmpstr (text, ==, expected);
}

static KlLineVerdict
get_verdict (const KlLearnerWorking *working, guint index)
{
  return kl_learner_working_get_mark (working, index)->verdict;
}

static void
test_editing (void)
{
  g_autoptr (KlLearnerWorking) working = new_working ();

  g_assert_true (kl_learner_working_append (working, " v = 5 m/s\r\n\n  \ndx = v t/2 = 7.5 m\n", NULL));
  assert_text (working, "v = 5 m/s\ndx = v t/2 = 7.5 m");
  g_assert_cmpint (get_verdict (working, 0), ==, KL_LINE_WRONG);
  g_assert_cmpint (get_verdict (working, 1), ==, KL_LINE_FOLLOWS);

  g_assert_true (kl_learner_working_splice (working, 0, 1, "v = a t\nv = 6 m/s", NULL));
  g_assert_cmpint (get_verdict (working, 1), ==, KL_LINE_CORRECT);
  g_assert_cmpint (get_verdict (working, 2), ==, KL_LINE_WRONG);
  g_assert_false (kl_learner_working_is_done (working));
  g_assert_true (kl_learner_working_splice (working, 2, 1, "9 m", NULL));
  g_assert_true (kl_learner_working_is_done (working));
  g_assert_false (kl_learner_working_can_hint (working));

  g_assert_true (kl_learner_working_splice (working, 0, 1, "", NULL));
  assert_text (working, "v = 6 m/s\n9 m");
  kl_learner_working_set_tutor (working, NULL);
  g_assert_null (kl_learner_working_get_mark (working, 0));
  assert_text (working, "v = 6 m/s\n9 m");
}

static void
test_unentered_edit (void)
{
  g_autoptr (KlLearnerWorking) working = new_working ();
  g_autofree char *endless = g_strnfill (KL_LINE_MAX_CHARACTERS + 1, '1');

  g_assert_true (kl_learner_working_append (working, "v = 5\nt = 3", NULL));
  kl_learner_working_set_edit (working, 1, 0, "a = 2");
  assert_text (working, "v = 5\na = 2\nt = 3");
  kl_learner_working_set_edit (working, 0, 1, " ");
  assert_text (working, "v = 5\nt = 3");
  kl_learner_working_set_edit (working, 0, 1, endless);
  assert_text (working, "v = 5\nt = 3");

  kl_learner_working_set_edit (working, 0, 1, "v = 6");
  g_assert_cmpint (get_verdict (working, 0), ==, KL_LINE_WRONG);
  kl_learner_working_keep_edit (working);
  g_assert_cmpint (get_verdict (working, 0), ==, KL_LINE_CORRECT);

  kl_learner_working_set_edit (working, 1, 1, "t = 4");
  kl_learner_working_clear (working);
  assert_text (working, "");
}

static void
test_undo (void)
{
  g_autoptr (KlLearnerWorking) working = new_working ();

  kl_learner_working_append (working, "dx = 9 m", NULL);
  /* An edit that changes nothing is not one to undo. */
  kl_learner_working_splice (working, 0, 1, "dx = 9 m ", NULL);
  kl_learner_working_clear (working);
  assert_text (working, "");
  g_assert_true (kl_learner_working_undo (working));
  g_assert_true (kl_learner_working_is_done (working));
  g_assert_true (kl_learner_working_undo (working));
  g_assert_false (kl_learner_working_undo (working));
  g_assert_true (kl_learner_working_redo (working));
  assert_text (working, "dx = 9 m");
}

static void
test_limits (void)
{
  g_autoptr (KlLearnerWorking) working = new_working ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *long_line = g_strnfill (KL_LINE_MAX_CHARACTERS + 1, '1');
  g_autoptr (GError) too_many = NULL, too_long = NULL;

  for (int i = 1; i < KL_WORKING_MAX_LINES; i++)
    g_string_append (text, "v = 6\n");
  g_assert_true (kl_learner_working_append (working, text->str, NULL));
  g_assert_false (kl_learner_working_append (working, "t = 3\na = 2", &too_many));
  kl_assert_says (too_many->message, "at most 200 lines");
  g_assert_false (kl_learner_working_splice (working, 0, 1, long_line, &too_long));
  kl_assert_says (too_long->message, "at most 1000 characters");
  g_assert_cmpuint (working->lines->len, ==, KL_WORKING_MAX_LINES - 1);
  g_assert_cmpstr (working->lines->pdata[0], ==, "v = 6");

  g_assert_true (kl_learner_working_append (working, "t = 3", NULL));
  g_assert_false (kl_learner_working_add_next_step (working, NULL));
  g_assert_true (kl_learner_working_splice (working, 0, 1, "a = 2", NULL));
  g_assert_cmpuint (working->marked->lines->len, ==, KL_WORKING_MAX_LINES);
}

static void
test_hints (void)
{
  static const KlHintLevel levels[] = { KL_HINT_PRINCIPLE, KL_HINT_EQUATION, KL_HINT_STEP, KL_HINT_STEP };
  g_autoptr (KlLearnerWorking) working = new_working ();

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      kl_learner_working_ask_hint (working);
      g_assert_cmpint (working->level, ==, levels[i]);
      /* A line that leads nowhere leaves the hint standing. */
      kl_learner_working_append (working, "# thinking", NULL);
      g_assert_nonnull (working->hint);
    }
  kl_learner_working_append (working, "dx = 9 m", NULL);
  g_assert_null (working->hint);
  kl_learner_working_undo (working);
  kl_learner_working_ask_hint (working);
  g_assert_cmpint (working->level, ==, KL_HINT_PRINCIPLE);

  for (int i = 0; i < 5 && !kl_learner_working_is_done (working); i++)
    g_assert_true (kl_learner_working_add_next_step (working, NULL));
  g_assert_true (kl_learner_working_is_done (working));
  kl_assert_near (kl_marked_working_get_result (working->marked, 0)->value, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learner-working/editing", test_editing);
  g_test_add_func ("/learner-working/unentered-edit", test_unentered_edit);
  g_test_add_func ("/learner-working/undo", test_undo);
  g_test_add_func ("/learner-working/limits", test_limits);
  g_test_add_func ("/learner-working/hints", test_hints);
  return g_test_run ();
}
