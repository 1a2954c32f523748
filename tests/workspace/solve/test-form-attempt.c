/* A learner's own work on the problem of a Solve form. Expected numbers are closed forms. */
#include "lessons/registry.h"
#include "physics/models/trip-model.h"
#include "support/folder.h"
#include "support/near.h"
#include "workspace/deck/window-state.h"

typedef struct
{
  KlLessonState *state;
  KlProblemForm *form;
  KlFormAttempt *attempt;
} Posed;

static void
clear_posed (Posed *posed)
{
  kl_form_attempt_free (posed->attempt);
  kl_problem_form_free (posed->form);
  kl_lesson_state_free (posed->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Posed, clear_posed)

static Posed
open_set_up (const KlLesson *lesson, const KlSolvable *solvable)
{
  Posed posed = { kl_lesson_state_new (lesson) };

  posed.form = kl_problem_form_new (posed.state, solvable);
  posed.attempt = kl_form_attempt_new (posed.form);
  return posed;
}

static int
find (const Posed *posed, const char *name)
{
  return kl_model_find_quantity (posed->form->solvable->model, name);
}

static void
type (const Posed *posed, const char *givens)
{
  g_auto (GStrv) words = g_strsplit_set (givens, " =", -1);

  for (char **word = words; *word != NULL; word += 2)
    kl_problem_form_type (posed->form, find (posed, word[0]), word[1]);
  kl_form_attempt_follow (posed->attempt);
}

static Posed
pose (const KlModel *model, const char *givens)
{
  const KlSolvable *solvable;
  const KlLesson *lesson = kl_lessons_find_for_model (model, &solvable);
  Posed posed = open_set_up (lesson, solvable);

  type (&posed, givens);
  return posed;
}

/* In place of all the lines. */
static KlLineVerdict
answer (const Posed *posed, const char *line)
{
  KlLearnerWorking *working = posed->attempt->working;

  g_assert_true (kl_learner_working_splice (working, 0, working->lines->len, line, NULL));
  return kl_learner_working_get_mark (working, 0)->verdict;
}

/* sin 2θ = g x/v0², so θ is 23.7° or 66.3°. */
static void
test_shot (void)
{
  g_auto (Posed) posed = pose (&kl_projectile_model, "v0=20 x=30");

  g_assert_cmpint (posed.attempt->quantity, ==, KL_PROJECTILE_ANGLE);
  g_assert_false (kl_form_attempt_has_number (posed.attempt));
  g_assert_cmpint (answer (&posed, "55"), ==, KL_LINE_WRONG);
  g_assert_true (kl_form_attempt_show_in_scene (posed.attempt));
  g_assert_nonnull (posed.state->guess);

  g_assert_cmpint (answer (&posed, "66.3"), ==, KL_LINE_CORRECT);
  g_assert_true (kl_form_attempt_show_in_scene (posed.attempt));
  g_assert_null (posed.state->guess);

  const KlParams *scene = kl_lesson_state_get_params (posed.state);
  kl_assert_near (scene->value[kl_params_find (scene, "angle")], G_PI_2 - asin (9.8 * 30 / 400) / 2);

  type (&posed, "x=20");
  g_assert_false (kl_learner_working_is_done (posed.attempt->working));
  type (&posed, "x=300");
  g_assert_null (posed.attempt->working->marked);
  type (&posed, "x=3kg");
  kl_assert_says (posed.attempt->obstacle, "cannot be read");
  type (&posed, "x=30");
  g_assert_null (posed.attempt->obstacle);
  g_assert_true (kl_learner_working_is_done (posed.attempt->working));
}

static void
test_asking (void)
{
  g_auto (Posed) posed = pose (&kl_incline_model, "m=5 angle=30 mu_k=0.2");

  g_assert_cmpint (posed.attempt->quantity, ==, find (&posed, "a"));
  kl_form_attempt_toggle_asked (posed.attempt, find (&posed, "N"));
  g_assert_cmpint (answer (&posed, "42.4 N"), ==, KL_LINE_CORRECT);
  kl_form_attempt_toggle_asked (posed.attempt, find (&posed, "f"));
  g_assert_cmpint (posed.attempt->quantity, ==, find (&posed, "f"));
  g_assert_null (posed.form->texts[find (&posed, "N")]);
  g_assert_false (kl_learner_working_is_done (posed.attempt->working));
  kl_form_attempt_toggle_asked (posed.attempt, find (&posed, "f"));
  g_assert_cmpint (posed.attempt->quantity, ==, find (&posed, "a"));

  /* A force that is asked for must not go back to being assumed. */
  type (&posed, "a=1 F=?");
  kl_form_attempt_toggle_asked (posed.attempt, find (&posed, "N"));
  g_assert_cmpint (posed.attempt->quantity, ==, find (&posed, "N"));
  g_assert_cmpstr (posed.form->texts[find (&posed, "F")], ==, "?");
}

static void
test_symbols (void)
{
  g_auto (Posed) posed = pose (&kl_incline_model, "angle=θ mu_k=μ");

  kl_problem_form_turn (posed.form, KL_AXIS_DOWN);
  kl_form_attempt_follow (posed.attempt);
  g_assert_cmpint (posed.attempt->quantity, ==, find (&posed, "a"));
  g_assert_cmpint (answer (&posed, "sin(theta) g - μ g cos θ"), ==, KL_LINE_CORRECT);
  g_assert_cmpint (answer (&posed, "g (cos θ − μ sin θ)"), ==, KL_LINE_WRONG);
  g_assert_false (kl_form_attempt_has_number (posed.attempt));
  g_assert_cmpint (answer (&posed, "g sin ("), ==, KL_LINE_UNREADABLE);
}

/* 20 m while reacting, and 20²/(2·5) = 40 m while braking. */
static void
test_trip (void)
{
  g_auto (Posed) posed = pose (&kl_trip_model, "v0=20 a1=0 t1=1 a2=-5 v2=0");

  kl_form_attempt_toggle_asked (posed.attempt, KL_TRIP_DISTANCE);
  g_assert_cmpint (answer (&posed, "60 m"), ==, KL_LINE_CORRECT);
  g_assert_cmpint (answer (&posed, "100 m"), ==, KL_LINE_WRONG);
  g_assert_true (kl_form_attempt_show_in_scene (posed.attempt));
  g_assert_nonnull (posed.state->guess);
}

static void
test_every_set_up (void)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    for (int i = 0; i < (*lesson)->n_solvables; i++)
      {
        g_auto (Posed) posed = open_set_up (*lesson, &(*lesson)->solvables[i]);
        KlLearnerWorking *working = posed.attempt->working;

        posed.form->has_one_unknown = TRUE;
        kl_problem_form_open_example (posed.form);
        kl_form_attempt_follow (posed.attempt);
        for (int n = 0; n < 30 && kl_learner_working_can_hint (working); n++)
          kl_learner_working_add_next_step (working, NULL);

        g_autofree char *lines = kl_learner_working_dup_text (working);
        if (!kl_learner_working_is_done (working) || working->marked->first_wrong != 0)
          g_test_fail_printf ("The steps of %s do not solve it: %s",
                              kl_solvable_get_name (posed.form->solvable), lines);
        if (posed.state->problem.asked != KL_BIT (posed.attempt->quantity))
          g_test_fail_printf ("The figure of %s has another unknown.",
                              kl_solvable_get_name (posed.form->solvable));
      }
}

static void
assert_figure_says (const Posed *posed, const char *part)
{
  g_auto (KlReport) report = { 0 };

  kl_lesson_state_report (posed->state, &report);
  kl_assert_says (report.summary->str, part);
}

static void
test_spoken_figure (void)
{
  g_auto (Posed) posed = pose (&kl_incline_model, "m=5 F=80");

  posed.form->has_one_unknown = TRUE;
  type (&posed, "angle=0 a=? N=?");
  assert_figure_says (&posed, "To find: Normal force.");
  assert_figure_says (&posed, "To the right is positive.");
  type (&posed, "angle=90");
  assert_figure_says (&posed, "Up is positive.");
  type (&posed, "angle=30");
  assert_figure_says (&posed, "Up the slope is positive.");
}

static void
test_starting_afresh (void)
{
  g_auto (Posed) posed = pose (&kl_kinematics_model, "v0=0 a=2 t=3");

  answer (&posed, "v = 6");
  kl_form_attempt_start_afresh (posed.attempt);
  g_assert_false (kl_form_attempt_is_begun (posed.attempt));
  g_assert_true (kl_form_attempt_undo (posed.attempt));
  g_assert_cmpstr (posed.form->texts[KL_KINEMATICS_T], ==, "3");
  g_assert_true (kl_form_attempt_undo (posed.attempt));
  g_assert_cmpuint (posed.attempt->working->lines->len, ==, 1);
}

static void
test_keeping (void)
{
  static const char lines[] = "# 50% \\n of it; [so]\nv = 6 m/s\nΔx = (";
  g_auto (Posed) posed = pose (&kl_kinematics_model, "v0=0 a=2 t=3 v=?");
  g_auto (Posed) again = open_set_up (posed.state->lesson, posed.form->solvable);
  char *folder = g_dir_make_tmp ("kinelab-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "window.ini", NULL);
  g_autoptr (KlWindowState) state = kl_window_state_load (path);

  kl_learner_working_append (posed.attempt->working, lines, NULL);
  kl_learner_working_set_draft (posed.attempt->working, "t = ");
  g_string_assign (posed.attempt->diagram, "weight 270");
  kl_window_state_set_attempt (state, posed.attempt, FALSE);
  g_assert_true (kl_window_state_save (state, path, NULL));

  g_autoptr (KlWindowState) loaded = kl_window_state_load (path);
  kl_window_state_restore_attempt (loaded, again.attempt);
  kl_problem_form_show (again.form);
  kl_form_attempt_follow (again.attempt);

  g_autofree char *text = kl_learner_working_dup_text (again.attempt->working);
  g_assert_cmpstr (text, ==, lines);
  g_assert_cmpstr (again.attempt->working->draft, ==, "t = ");
  g_assert_cmpstr (again.attempt->diagram->str, ==, "weight 270");
  g_assert_cmpint (again.attempt->quantity, ==, KL_KINEMATICS_V);
  g_assert_cmpint (kl_learner_working_get_mark (again.attempt->working, 1)->verdict, ==, KL_LINE_CORRECT);

  kl_form_attempt_start_afresh (again.attempt);
  kl_window_state_set_attempt (loaded, again.attempt, FALSE);
  g_assert_false (kl_window_state_has_attempt (loaded, again.state->lesson, again.form->solvable));
  kl_test_delete_folder (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/form-attempt/shot", test_shot);
  g_test_add_func ("/form-attempt/asking", test_asking);
  g_test_add_func ("/form-attempt/symbols", test_symbols);
  g_test_add_func ("/form-attempt/spoken-figure", test_spoken_figure);
  g_test_add_func ("/form-attempt/trip", test_trip);
  g_test_add_func ("/form-attempt/starting-afresh", test_starting_afresh);
  g_test_add_func ("/form-attempt/keeping", test_keeping);
  g_test_add_func ("/form-attempt/every-set-up", test_every_set_up);
  return g_test_run ();
}
