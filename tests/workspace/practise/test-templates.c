/* The template format, codes, and templates made from problems. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/near.h"
#include "workspace/practise/library.h"

#define HEAD "[Exercise x]\nLesson=kinematics\n"
#define TASK "Text=Go {d}\nStep1=t = d/v\nAsk1=t\n"
#define RUN "Text=Hm\nStep1=run: kinematics v0 = 1; a = 2; t = 3\n"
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
    { HEAD "Text=Hm\nSketchGraph=run.v\n", "Step1 is missing" },
    { HEAD TASK NUMBERS "SketchGraph=run.v\n", "sets one task" },
    { HEAD RUN "DrawForces=run\nSketchGraph=run.v\n", "sets one task" },
    { HEAD RUN "SketchGraph=walk.v\n", "No step is a stage called “walk”" },
    { HEAD RUN "SketchGraph=run.q\n", "“q”" },
    { HEAD RUN "SketchGraph=run.v\nExplanation={nothing}\n", "“nothing” is not defined" },
    { HEAD RUN "Step2=walk: kinematics v0 = 1; a = 0; t = 2\nShowGraph=walk.x\nSketchGraph=run.v\n",
      "the same stage" },
    { HEAD RUN "DrawForces=run\n", "“run” has no free-body diagram" },
    { HEAD "Text=Hm\nStep1=box: incline m = 2; angle = 30\nDrawForces=box.m3\n", "has no free-body diagram" },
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
  return g_test_run ();
}
