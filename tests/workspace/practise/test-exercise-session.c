/* What lines, choices, drawings and hints add to someone's progress, and what comes back after a restart. */
#include "lessons/registry.h"
#include "support/folder.h"
#include "support/near.h"
#include "workspace/practise/library.h"
#include "workspace/practise/saved-exercise.h"

#define HEAD "[Exercise x]\nLesson=kinematics\nText=Hm\n"
/* It stops in 4 s, after 40 m. */
#define BRAKING                                                                                              \
  HEAD "Vary=u = 20 m/s; b = 5 m/s^2\nStep1=van: kinematics v0 = u; v = 0; a = -b\nAsk1=van.dx\n"            \
       "Hint1=First\nHint2=Second\nTrap1=van.dx: 3*van.dx\nAdvice1=Not thrice, from {u}\n"
#define CHOICES HEAD "Choice1=a\nChoice2=b\nRight=1\n"
#define SKETCH HEAD "Step1=run: kinematics v0 = 1; a = 2; t = 3\nSketchGraph=run.v\nHint1=First\n"
#define DIAGRAM HEAD "Step1=box: incline m = 2; angle = 30\nDrawForces=box\n"

static KlExerciseSession *
start (const char *text, KlProgressLog *progress)
{
  g_autoptr (GPtrArray) groups = kl_key_text_read (text, NULL, NULL);
  g_autoptr (KlTemplate) template = kl_template_read (groups->pdata[0], NULL, NULL);

  return kl_exercise_session_new (kl_exercise_new (template, 3, NULL), progress);
}

static void
enter (KlExerciseSession *session, const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines, "\n", -1);

  for (char **line = each; *line != NULL; line++)
    {
      g_assert_true (kl_learner_working_append (session->working, *line, NULL));
      kl_exercise_session_review_lines (session);
    }
}

/* @expected is the counts of right, helped and missed, as in "0 1 1". */
static void
assert_record (const KlExerciseSession *session, const char *expected)
{
  KlSkillRecord record = kl_progress_log_get_skill (session->progress_log, session->exercise->template);
  g_autofree char *counts = g_strdup_printf ("%d %d %d", record.n_right, record.n_helped, record.n_missed);

  g_assert_cmpstr (counts, ==, expected);
}

static void
test_lines (void)
{
  static const char *const cases[][2] = {
    { "40", "1 0 0" },
    { "t = 20/5 = 4 s\ndx = 20*4/2 = 40 m\n40 m", "1 0 0" },
    { "t = 20/(\n0.04 km", "1 0 0" },
    { "t = 4 s", "0 0 0" },
    { "t = 7 s", "0 0 0" },
    { "t = 7 s\nt = 4 s\ndx = 40 m", "0 1 0" },
    { "40.9\n40", "0 1 0" },
    { "80 m\n20 m", "0 0 1" },
    { "80 m\n40 m", "0 1 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
      g_autoptr (KlExerciseSession) session = start (BRAKING, progress);

      g_test_message ("case %u", i);
      enter (session, cases[i][0]);
      assert_record (session, cases[i][1]);
    }
}

static void
test_trap (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (BRAKING, progress);

  enter (session, "dx = 0.12 km\n80");
  g_assert_cmpstr (kl_learner_working_get_mark (session->working, 0)->message, ==,
                   "Not thrice, from 20\u00a0m/s");
  g_assert_null (strstr (kl_learner_working_get_mark (session->working, 1)->message, "thrice"));
  g_assert_cmpint (kl_exercise_session_find_mistake (session), ==, 0);
}

static void
test_several_parts (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (BRAKING "Ask2=van.t\n", progress);

  enter (session, "dx = 40 m");
  g_assert_false (kl_exercise_session_is_over (session));
  g_assert_null (kl_exercise_session_get_result (session, 1));
  enter (session, "t = 4 s");
  assert_record (session, "1 0 0");
}

/* A deck's exercise may rest on a sheet that the tutor cannot follow. */
static void
test_reciprocal (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session =
      start (HEAD "Vary=e = 20 km/L\nStep1=c = e -> L/km\nAsk1=c\n", progress);

  enter (session, "20\nc = 1/20 = 0.05 L/km");
  assert_record (session, "0 1 1");
}

static void
test_hints (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (BRAKING, progress);

  g_assert_true (kl_exercise_session_take_hint (session));

  g_autofree char *taken = kl_exercise_session_dup_hints (session);
  g_assert_cmpstr (taken, ==, "First");
  enter (session, "t = 4 s");
  g_assert_null (kl_exercise_session_dup_hints (session));
  g_assert_false (kl_exercise_session_take_hint (session));
  enter (session, "40");
  g_assert_false (kl_exercise_session_can_hint (session));
  assert_record (session, "0 1 0");
}

static void
test_copying_the_solution_solves_nothing (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (BRAKING, progress);

  kl_exercise_session_show_solution (session);
  enter (session, "40");
  assert_record (session, "0 0 1");
}

static void
test_a_guess_solves_nothing (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (CHOICES, progress);
  guint right = session->exercise->right_choice;

  kl_exercise_session_choose (session, 1 - right);

  /* Opening its code again is no way round that. */
  g_autoptr (KlExerciseSession) reopened = start (CHOICES, progress);
  kl_exercise_session_choose (reopened, right);
  kl_exercise_session_choose (session, right);
  g_assert_true (kl_exercise_session_is_over (session));
  assert_record (session, "0 0 1");
  g_assert_false (kl_progress_log_get_template (progress, session->exercise->template).is_solved);
}

static void
test_drawings (void)
{
  static const struct
  {
    const char *text;
    KlHiding hidden;
  } cases[] = { { SKETCH, KL_HIDE_MOTION }, { DIAGRAM, KL_HIDE_FORCES } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
      g_autoptr (KlExerciseSession) session = start (cases[i].text, progress);

      kl_exercise_session_judge_drawing (session, FALSE);
      g_assert_true (kl_exercise_session_get_hiding (session) & cases[i].hidden);
      kl_exercise_session_judge_drawing (session, TRUE);
      g_assert_cmpint (kl_exercise_session_get_hiding (session), ==, KL_HIDE_NOTHING);
      assert_record (session, "0 1 1");
    }
}

static void
test_restart (void)
{
  char *folder = g_dir_make_tmp ("kinelab-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "new", "saved.ini", NULL);
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = start (BRAKING, progress);
  const KlLesson *lesson = session->exercise->template->lesson;
  g_autoptr (GError) error = NULL;

  g_assert_null (kl_saved_exercise_read (path, lesson, progress, &error));
  g_assert_no_error (error);
  enter (session, "80 m\n\\frac{Δx; [=\\n");
  kl_exercise_session_take_hint (session);
  kl_learner_working_set_draft (session->working, " t = ");
  g_assert_true (kl_saved_exercise_write (session, path, NULL));

  g_autoptr (KlExerciseSession) again = kl_saved_exercise_read (path, lesson, progress, &error);
  g_assert_no_error (error);

  g_autofree char *lines = kl_learner_working_dup_text (again->working);
  g_assert_cmpstr (again->exercise->code, ==, session->exercise->code);
  g_assert_cmpstr (lines, ==, "80 m\n\\frac{Δx; [=\\n");
  g_assert_cmpstr (again->working->draft, ==, " t = ");
  g_assert_cmpuint (again->n_hints, ==, 1);
  enter (again, "40");
  assert_record (again, "0 1 1");

  /* What was solved is not counted a second time. */
  g_assert_true (kl_saved_exercise_write (again, path, NULL));
  g_autoptr (KlExerciseSession) solved = kl_saved_exercise_read (path, lesson, progress, NULL);
  kl_exercise_session_review_lines (solved);
  assert_record (solved, "0 1 1");
  kl_test_delete_folder (g_path_get_dirname (path));
  kl_test_delete_folder (folder);
}

static void
test_damaged_file (void)
{
  static const char *const cases[][2] = {
    { "torn", "Line 1" },
    { "[Other]\n", "no exercise of this lesson" },
    { "[Kinelab Exercise]\nVersion=2\n", "newer" },
    { "[Kinelab Exercise]\nVersion=1\nCode=D14T\n", "eight letters" },
    { "[Kinelab Exercise]\nVersion=1\nCode=D14T-001V\n", "no exercise of this lesson" },
  };
  char *folder = g_dir_make_tmp ("kinelab-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "saved.ini", NULL);
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
      g_assert_null (kl_saved_exercise_read (path, kl_lessons_find ("rope", NULL), progress, &error));
      kl_assert_says (error->message, cases[i][1]);
    }
  kl_test_delete_folder (folder);
}

/* Each way of giving the final answers alone must solve every numerical exercise at the first try. */
static void
check_final_answers (KlTemplate *template, guint32 seed)
{
  for (int way = 0; way < (template->asks->len == 1 ? 3 : 1); way++)
    {
      g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
      g_autoptr (KlExerciseSession) session =
          kl_exercise_session_new (kl_exercise_new (template, seed, NULL), progress);

      for (guint i = 0; i < session->exercise->parts->len; i++)
        {
          const KlExercisePart *part = kl_exercise_get_part (session->exercise, i);
          g_autofree char *symbol = kl_math_flatten_symbol (part->symbol);
          g_autofree char *line = way == 0 ? g_strdup_printf ("%s = %s", symbol, part->answer)
                                  : way == 1
                                      ? g_strdup (part->answer)
                                      : g_strdup_printf ("%.4g", kl_unit_from_si (&part->unit, part->value));
          const KlReachedResult *result;

          enter (session, line);
          result = kl_exercise_session_get_result (session, i);
          if (result == NULL || !result->is_right)
            {
              g_test_message ("%s does not take “%s”", template->id, line);
              g_test_fail ();
            }
        }
      g_assert_true (g_test_failed () || (session->is_solved && !session->was_helped));
    }
}

static void
check_refused (KlTemplate *template, guint32 seed, double value)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session =
      kl_exercise_session_new (kl_exercise_new (template, seed, NULL), progress);
  const KlExercisePart *part = kl_exercise_get_part (session->exercise, 0);
  g_autofree char *line = g_strdup_printf ("%.4g", kl_unit_from_si (&part->unit, value));

  if (fabs (value - part->value) < 0.1 * fabs (part->value))
    return;
  enter (session, line);
  if (session->has_missed && !session->is_solved)
    return;
  g_test_message ("%s does not count %s as a miss", template->id, line);
  g_test_fail ();
}

/* Each trap, a backward result given as forward, and a result left in SI where another unit is asked. */
static void
check_wrong_answers (KlTemplate *template, guint32 seed)
{
  g_autoptr (KlExercise) exercise = kl_exercise_new (template, seed, NULL);
  const KlExercisePart *part = kl_exercise_get_part (exercise, 0);

  if (exercise->parts->len > 1)
    return;
  check_refused (template, seed, fabs (part->value));
  check_refused (template, seed, kl_unit_to_si (&part->unit, part->value));
  for (guint i = 0; i < template->traps->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("trap_%u", i + 1);
      KlValue trap;

      g_assert_true (kl_sheet_look_up (exercise->sheet, name, &trap, NULL));
      check_refused (template, seed, trap.si);
    }
}

static void
check_steps (KlTemplate *template, guint32 seed)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session =
      kl_exercise_session_new (kl_exercise_new (template, seed, NULL), progress);

  for (int i = 0; i < 30 && kl_learner_working_can_hint (session->working); i++)
    kl_learner_working_add_next_step (session->working, NULL);
  if (kl_learner_working_is_done (session->working) && session->working->marked->first_wrong == 0)
    return;

  g_autofree char *lines = kl_learner_working_dup_text (session->working);
  g_test_message ("The hints do not solve %s: %s", template->id, g_strdelimit (lines, "\n", ';'));
  g_test_fail ();
}

static void
test_library (void)
{
  g_autoptr (GPtrArray) templates = kl_library_load (NULL);

  for (guint i = 0; i < templates->len; i++)
    if (((KlTemplate *) templates->pdata[i])->task == KL_TASK_CALCULATE)
      {
        check_final_answers (templates->pdata[i], i);
        check_wrong_answers (templates->pdata[i], i);
        check_steps (templates->pdata[i], i);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise-session/lines", test_lines);
  g_test_add_func ("/exercise-session/trap", test_trap);
  g_test_add_func ("/exercise-session/several-parts", test_several_parts);
  g_test_add_func ("/exercise-session/reciprocal", test_reciprocal);
  g_test_add_func ("/exercise-session/hints", test_hints);
  g_test_add_func ("/exercise-session/copying-the-solution", test_copying_the_solution_solves_nothing);
  g_test_add_func ("/exercise-session/guess", test_a_guess_solves_nothing);
  g_test_add_func ("/exercise-session/drawings", test_drawings);
  g_test_add_func ("/exercise-session/library", test_library);
  g_test_add_func ("/saved-exercise/restart", test_restart);
  g_test_add_func ("/saved-exercise/damaged-file", test_damaged_file);
  return g_test_run ();
}
