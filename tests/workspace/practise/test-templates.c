/* The template format, codes, templates made from problems, and an exercise session. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/near.h"
#include "workspace/practise/exercise-session.h"
#include "workspace/practise/library.h"

#define HEAD "[Exercise x]\nLesson=kinematics\n"
#define TASK "Text=Go {d}\nStep1=t = d/v\nAsk1=t\n"
#define NUMBERS "Vary=d = 10 m; v = 4 m/s\n"

static KlExercise *
open_text (const char *text, GError **error)
{
  g_autoptr (GPtrArray) groups = kl_key_text_read (text, NULL, NULL);
  g_autoptr (KlTemplate) template = kl_template_read (groups->pdata[0], NULL, error);

  return template != NULL ? kl_exercise_new (template, 3, error) : NULL;
}

/* The expected values come from a separate implementation, in Python, of what docs/practise.md says. */
static void
test_codes_keep_their_numbers (void)
{
  static const char *const cases[][3] = { { "D14T-001V", "50\u00a0km/h", "7.5\u00a0m/s²" },
                                          { " dl4t oo1v ", "50\u00a0km/h", "7.5\u00a0m/s²" },
                                          { "D14T-KH0G", "50\u00a0km/h", " 6.5\u00a0m/s²" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlExercise) exercise = kl_library_open_code (cases[i][0], NULL, NULL);

      kl_assert_says (exercise->text, cases[i][1]);
      kl_assert_says (exercise->text, cases[i][2]);
    }
}

static void
test_released_codes (void)
{
  g_autofree char *listed = NULL;
  guint n_codes = 0;

  g_assert_true (g_file_get_contents (g_getenv ("KL_TEST_CODES_1"), &listed, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (listed), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      if (**line == '#')
        continue;

      g_auto (GStrv) halves = g_strsplit (*line, " ", 2);
      g_autoptr (KlExercise) exercise = kl_library_open_code (halves[0], NULL, NULL);
      g_assert_nonnull (exercise);

      g_auto (GStrv) numbers = g_regex_split_simple ("(?:[^0-9.]|\\.(?![0-9]))+", exercise->text, 0, 0);
      g_autofree char *joined = g_strstrip (g_strjoinv (" ", numbers));
      g_assert_cmpstr (exercise->choices->len > 0 ? kl_template_item (exercise->choices, 0)->text : joined,
                       ==, halves[1]);
      n_codes++;
    }
  g_assert_cmpuint (n_codes, ==, 108);
}

static void
test_mistyped_codes (void)
{
  static const char *const malformed[] = { "", "D14T-001", "D14T-001VV", "D14U-001V", "D14T-001é", "\xff" };
  g_autofree char *unknown = kl_code_to_string ((KlCode){ 1, 1 });
  g_autoptr (GError) error = NULL;
  KlCode code;

  for (guint i = 0; i < G_N_ELEMENTS (malformed); i++)
    g_assert_false (kl_code_read (malformed[i], &code, NULL));
  for (int place = 0; place < 8; place++)
    for (const char *digit = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *digit != '\0'; digit++)
      {
        char text[] = "D14T001V";
        gboolean is_same = text[place] == *digit;

        text[place] = *digit;
        g_assert_cmpint (kl_code_read (text, &code, NULL), ==, is_same);
      }
  g_assert_null (kl_library_open_code (unknown, NULL, &error));
  kl_assert_says (error->message, "open that deck first");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[Exercise x]\n" TASK, "Lesson is missing" },
    { HEAD "Text=Hm\nAsk1=t\n", "Step1 is missing" },
    { HEAD TASK NUMBERS "Level=4\n", "from 1 to 3" },
    { HEAD TASK "Vary=d = 1 to 5 m\n", "is not a range" },
    { HEAD TASK "Vary=d = 5 to 1 by 1 m\n", "must rise" },
    { HEAD TASK "Vary=d = 1 to 5 by 0 m\n", "must rise" },
    { HEAD TASK "Vary=d = 10 m; v = 0 m/s\n", "t = d/v" },
    { HEAD TASK NUMBERS "Require=t > 3 s\n", "meet the requirements" },
    { HEAD TASK NUMBERS "Require=t > 2.5 s\n", "meet the requirements" },
    { HEAD TASK NUMBERS "Require=t\n", "needs one <" },
    { HEAD TASK NUMBERS "Hint1={nothing}\n", "“nothing” is not defined" },
    { HEAD TASK NUMBERS "Why1={nothing}\n", "“nothing” is not defined" },
    { HEAD TASK NUMBERS "Ask2=t -> kg\n", "cannot be given in kg" },
    { HEAD TASK NUMBERS "Trap1=d\n", "NAME: EXPRESSION" },
    { HEAD TASK NUMBERS "Columns=a;b\n", "whole rows" },
    { HEAD "Text=Hm\nChoice1=a\nChoice2=b\n", "Right is missing" },
    { HEAD "Text=Hm\nChoice1=a\nChoice2=b\nRight=3\n", "from 1 to 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_text (cases[i][0], &error));
      kl_assert_says (error->message, "[Exercise x]");
      kl_assert_says (error->message, cases[i][1]);
    }
}

static void
test_written_by_hand (void)
{
  g_autoptr (GPtrArray) groups = kl_key_text_new ();
  g_autoptr (KlExercise) exercise = open_text (
      "[Exercise x]\r\nLESSON = Rope\r\ntext = <b>& {{k} { } \\q 🙂 {k}\r\nColour=red\r\n"
      "vary = m = 2 kg ; s = 1 s; k = 2,5 TO 2,5 BY 1 N/m; g = 10 m/s^2\r\nstep = x = m*g/k\r\nask = x\r\n",
      NULL);

  g_assert_cmpstr (exercise->text, ==, "<b>& {k} { } \\q 🙂 2.5\u00a0N/m");
  kl_assert_near (kl_exercise_get_part (exercise, 0)->value, 8);
  g_assert_cmpstr (kl_exercise_get_part (exercise, 0)->answer, ==, "8\u00a0m");

  g_ptr_array_add (groups, kl_template_write (exercise->template));
  g_autofree char *text = kl_key_text_write (groups);
  g_autoptr (KlExercise) again = open_text (text, NULL);
  kl_assert_says (text, "Colour=red");
  g_assert_cmpstr (again->code, ==, exercise->code);
  g_assert_cmpstr (again->text, ==, exercise->text);
}

static void
test_repeated_keys (void)
{
  g_autoptr (KlExercise) exercise =
      open_text (HEAD TASK NUMBERS "text=Other\nText=Went {d}\nVary=d = 12 m; v = 4 m/s\n", NULL);

  g_assert_cmpstr (exercise->text, ==, "Went 12\u00a0m");
  kl_assert_near (kl_exercise_get_part (exercise, 0)->value, 3);
}

static void
test_numbers_as_pasted (void)
{
  static const struct
  {
    const char *range;
    double value;
  } cases[] = {
    { "25 or\u00a025", 25 },         { "２５", 25 },     { "２５ to ２５ by ５", 25 }, { "1,500", 1500 },
    { "1,500 to 1,500 by 1", 1500 }, { "0,125", 0.125 }, { "-2e-3", -0.002 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEAD TASK "Vary=v = 1 m/s; d = ", cases[i].range, " m\n", NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (KlExercise) exercise = open_text (text, &error);

      g_assert_no_error (error);
      kl_assert_near (kl_exercise_get_part (exercise, 0)->value, cases[i].value);
    }
}

static void
test_from_problem (void)
{
  const KlModel *model = &kl_spring_model;
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  g_autoptr (GPtrArray) own = kl_template_array_new ();
  g_autoptr (GHashTable) masses = g_hash_table_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  kl_problem_init (problem, model);
  g_assert_true (kl_problem_read_given (problem, "m", "500 g", NULL, NULL));
  g_assert_true (kl_problem_read_given (problem, "k", "83 N/m", NULL, NULL));

  KlTemplateRecipe recipe = { "week [3]", problem, 0, KL_SPRING_PERIOD, KL_BIT (KL_SPRING_M) };
  g_ptr_array_add (own, kl_template_new_from_problem (&recipe, &error));
  g_assert_no_error (error);
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (own->pdata[0], seed, NULL);
      g_autoptr (KlExercise) reopened = kl_library_open_code (exercise->code, own, NULL);
      double grams = kl_sheet_find_line (exercise->sheet, "m")->conversion->value.number;

      g_assert_true (grams >= 350 && grams <= 650 && fmod (grams, 10) == 0);
      kl_assert_says (exercise->text, "83\u00a0N/m");
      kl_assert_near (kl_exercise_get_part (reopened, 0)->value, 2 * G_PI * sqrt (grams / 1000 / 83));
      g_hash_table_add (masses, GINT_TO_POINTER ((int) grams));
    }
  g_assert_cmpuint (g_hash_table_size (masses), >=, 5);

  recipe.asked = KL_SPRING_K;
  g_assert_null (kl_template_new_from_problem (&recipe, NULL));
  recipe.asked = KL_SPRING_AMPLITUDE;
  g_assert_null (kl_template_new_from_problem (&recipe, NULL));
}

static void
test_exercise_session (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = kl_exercise_session_new (
      open_text (HEAD TASK NUMBERS "Ask2=d -> cm\nHint1=Divide\nTrap1=t: 3*t\nAdvice1=Not thrice {d}\n",
                 NULL),
      progress);
  const KlTemplate *template = session->exercise->template;

  kl_exercise_session_answer (session, (const char *[]){ "2.5", "ten-ish" });
  g_assert_nonnull (session->replies[1].field.error);
  g_assert_false (kl_progress_log_has_unsaved (progress));

  kl_exercise_session_answer (session, (const char *[]){ "7.5", " " });
  g_assert_cmpstr (session->replies[0].check->message, ==, "Not thrice 10\u00a0m");
  kl_exercise_session_answer (session, (const char *[]){ "2500 ms", "10" });
  g_assert_cmpint (kl_exercise_session_find_mistake (session), ==, 1);
  g_assert_true (session->replies[1].check->mistakes & KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED));

  kl_exercise_session_take_help (session);
  g_assert_false (kl_exercise_session_is_over (session));
  for (int i = 0; i < 2; i++)
    kl_exercise_session_answer (session, (const char *[]){ "2.5", "1000" });
  g_assert_true (session->is_solved);

  KlSkillRecord record = kl_progress_log_get_skill (progress, template);
  g_assert_true (record.n_right == 0 && record.n_helped == 1 && record.n_missed == 1);
}

static void
test_copying_the_working_solves_nothing (void)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session =
      kl_exercise_session_new (open_text (HEAD TASK NUMBERS, NULL), progress);

  kl_exercise_session_take_help (session);
  g_assert_true (session->shows_working);
  kl_exercise_session_answer (session, (const char *[]){ "2.5" });

  KlTemplateRecord record = kl_progress_log_get_template (progress, session->exercise->template);
  g_assert_true (!record.is_solved && record.needs_retry);
}

static void
test_a_guess_solves_nothing (void)
{
  static const char text[] = HEAD "Text=Hm\nChoice1=a\nChoice2=b\nRight=1\n";
  g_autoptr (KlProgressLog) progress = kl_progress_log_new ("unused");
  g_autoptr (KlExerciseSession) session = kl_exercise_session_new (open_text (text, NULL), progress);
  guint right = session->exercise->right_choice;

  kl_exercise_session_choose (session, 1 - right);

  /* Opening its code again is no way round that. */
  g_autoptr (KlExerciseSession) reopened = kl_exercise_session_new (open_text (text, NULL), progress);
  kl_exercise_session_choose (reopened, right);
  kl_exercise_session_choose (session, right);
  g_assert_true (kl_exercise_session_is_over (session));

  KlTemplateRecord record = kl_progress_log_get_template (progress, session->exercise->template);
  KlSkillRecord skill = kl_progress_log_get_skill (progress, session->exercise->template);
  g_assert_true (!record.is_solved && record.needs_retry);
  g_assert_true (skill.n_right == 0 && skill.n_helped == 0 && skill.n_missed == 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/codes/keep-their-numbers", test_codes_keep_their_numbers);
  g_test_add_func ("/codes/released", test_released_codes);
  g_test_add_func ("/codes/mistyped", test_mistyped_codes);
  g_test_add_func ("/templates/refusals", test_refusals);
  g_test_add_func ("/templates/written-by-hand", test_written_by_hand);
  g_test_add_func ("/templates/repeated-keys", test_repeated_keys);
  g_test_add_func ("/templates/numbers-as-pasted", test_numbers_as_pasted);
  g_test_add_func ("/templates/from-problem", test_from_problem);
  g_test_add_func ("/exercise-session/wrong-then-right", test_exercise_session);
  g_test_add_func ("/exercise-session/copying-the-working", test_copying_the_working_solves_nothing);
  g_test_add_func ("/exercise-session/guess", test_a_guess_solves_nothing);
  return g_test_run ();
}
