/* Answers with words, as students type them. A marked file and Practise must give each the same verdict. */
#include <math.h>

#include "workspace/files/csv-row.h"
#include "workspace/marking/class-marks.h"
#include "workspace/practise/library.h"

static GPtrArray *library;

static const char *
get_practise_verdict (const KlExercise *exercise, const char *answer)
{
  g_autoptr (KlTutor) tutor = kl_exercise_new_tutor (exercise, NULL);
  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *[]){ answer, NULL }, NULL);

  if (working->is_done)
    return "correct";
  return kl_marked_working_get_line (working, 0)->verdict == KL_LINE_WRONG ? "wrong" : "unreadable";
}

/* @answers has | between them. */
static void
expect_of (const KlExercise *exercise, const char *verdict, const char *answers)
{
  g_auto (GStrv) each = g_strsplit (answers, "|", -1);
  g_autoptr (GString) csv = g_string_new ("code\tanswer\n");

  for (guint i = 0; each[i] != NULL; i++)
    kl_csv_append_row (csv, (const char *[]){ exercise->code, each[i], NULL }, '\t');

  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_ptr_array_add (own, exercise->template);

  g_autoptr (KlClassMarks) marks = kl_class_marks_new (csv->str, own, NULL, NULL);
  g_auto (GStrv) rows = g_strsplit (marks->csv->str, "\n", -1);
  for (guint i = 0; each[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[i + 1], "\t", -1);
      const char *in_practise = get_practise_verdict (exercise, each[i]);

      if (g_str_equal (cells[2], verdict) && g_str_equal (in_practise, verdict))
        continue;
      g_test_message ("%s: “%s” should be %s, but is %s in a file and %s in Practise", exercise->template->id,
                      each[i], verdict, cells[2], in_practise);
      g_test_fail ();
    }
}

static KlExercise *
new_from_code (const char *text)
{
  KlCode code;

  g_assert_true (kl_code_read (text, &code, NULL));
  return kl_exercise_new (kl_templates_find_tag (library, code.tag), code.seed, NULL);
}

static void
expect (const char *code, const char *verdict, const char *answers)
{
  g_autoptr (KlExercise) exercise = new_from_code (code);

  expect_of (exercise, verdict, answers);
}

#define WELL "FRM5-DBWT"    /* ½ × 9.8 × 2.4² = 28.2 m */
#define ATWOOD "GRW7-87M1"  /* 9.8 × 2/3 = 6.53 m/s² */
#define DIVER "4VW0-GA77"   /* −√(2 × 9.8 × 15) = −17.1 m/s */
#define CYCLIST "WMHD-GTT2" /* −10/7 = −1.43 m/s² */
#define VAN "D14T-DQR3"     /* (70/3.6)²/(2 × 5.5) = 34.4 m */
#define OVEN "7W6W-GTTM"    /* (475 − 32) × 5/9 = 246 °C */

static void
test_directions (void)
{
  expect (
      WELL, "correct",
      "28.2 m down|28.2 m downwards|28.2 m below|28.2 m deep|28.2 down|28.2 m down the well|28.2 m (down)|"
      "28.2 m below the top|28.2 m Down.|92.6 ft deep|h = 28.2 m down|d = 0.5*9.8*2.4^2 = 28.2 m down|"
      "The water is 28.2 m down|sqrt(795) metres down");
  expect (WELL, "wrong", "28.2 m up|56.4 m down|28.2 s down");
  expect (WELL, "unreadable", "-28.2 m down|28.2 m above the water|28.2 m to the left");
  expect (ATWOOD, "correct", "6.53 m/s^2 up|6.53 upwards|a = 6.53 m/s² in the upward direction|6.53 m/s^2 ↑");
  expect (ATWOOD, "wrong",
          "6.53 m/s^2 down|6.53 downwards|a = 6.53 m/s^2 down|a = 9.8*2/3 = 6.53 m/s^2 down");
  expect (ATWOOD, "wrong",
          "6.53 m/s^2 towards the ground|(19.6/3) down|acceleration = 6.53 m/s^2 down|a1 = 6.53 m/s^2 down");
  expect (ATWOOD, "unreadable", "a = g*(m2 - m)/(m2 + m) down");
  expect (DIVER, "correct",
          "20 - 2.9 down|17.1m/s(down)|17.1 m/s towards the water|17.1 m/s down at t = 1.75 s");
  expect (DIVER, "correct",
          "minus 17.1|negative 17.1 m/s|17.1 ↓|-17.1 m/s down|17.1 m/s (taking down as positive)|"
          "v = sqrt(2*9.8*15) = 17.1 m/s down|17.1 m/s down, with up as positive|-17.1 m/s (up is positive)");
  expect (DIVER, "wrong", "17.1|17.1 m/s up|17.1 m/s at the water|-17.1 m/s (down is positive)");
  expect (DIVER, "unreadable", "-17.1 m/s up|17.1 m/s when it comes down");
  expect (CYCLIST, "correct",
          "1.43 m/s2 deceleration|1.43 m/s² (slowing down)|-1.43 deceleration|a deceleration of 1.43 m/s²|"
          "1.43 m/s² backwards|1.43 m/s² downhill|1.43 m/s² against the motion");
  expect (CYCLIST, "wrong", "1.43 m/s² forwards|1.43 m/s² in the direction of motion");
  expect ("2M6N-SWHY", "correct", "4.8 m/s^2 down the slide");
  expect ("2M6N-SWHY", "wrong", "4.8 m/s^2 up the slide");
  expect ("2M6N-SWHY", "unreadable", "4.8 m/s^2 deceleration");
  expect ("0Z2P-GA7Z", "correct",
          "16.1 cm on the negative side|-16.1 cm on the negative side|16.1 cm to the left");
  expect ("0Z2P-GA7Z", "wrong", "16.1 cm on the positive side");
  expect ("P291-QE5N", "correct", "17° above the horizontal|17 degrees up|17° to the horizontal");
  expect ("P291-QE5N", "unreadable", "73° from the vertical");
}

/* In Practise. @workings has | between them, and a working has \n between its lines. */
static void
expect_true_lines (const KlExercise *exercise, gboolean is_done, const char *workings)
{
  g_auto (GStrv) each = g_strsplit (workings, "|", -1);

  for (char **text = each; *text != NULL; text++)
    {
      g_auto (GStrv) lines = g_strsplit (*text, "\n", -1);
      g_autoptr (KlTutor) tutor = kl_exercise_new_tutor (exercise, NULL);
      g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *const *) lines, NULL);
      g_autoptr (KlHint) hint = kl_tutor_new_hint (tutor, working, KL_HINT_STEP);
      gboolean is_as_expected = working->is_done == is_done && (hint == NULL) == is_done;

      for (guint i = 0; lines[i] != NULL; i++)
        is_as_expected &= kl_marked_working_get_line (working, i)->verdict == KL_LINE_CORRECT;
      if (is_as_expected)
        continue;
      g_test_message ("“%s” should be true, and %s", *text, is_done ? "solve it" : "leave it open");
      g_test_fail ();
    }
}

static void
test_other_body (void)
{
  g_autoptr (KlExercise) exercise = new_from_code (ATWOOD);

  expect_true_lines (
      exercise, FALSE,
      "a2 = 6.53 m/s^2 away from the pulley|"
      "a2 = 6.53 m/s^2|a2 = 6.53 m/s^2 down|a_2 = -6.53 m/s^2|a_heavy = 6.53 m/s^2|a_B = 6.53|"
      "heavy bucket = 6.53 m/s^2 down|a2 = g (m2 - m1)/(m1 + m2) = 6.53|a2 = 6.5\na2 = 6.53|"
      "T - m1 g = m1 a1\nT - m2 g = m2 a2\na2 = -a1|T - m1 g = m1 a1\nm2 g - T = m2 a2\na2 = a1");
  expect_true_lines (exercise, TRUE,
                     "a1 = 6.53|a_light = 6.53|a2 = a1 = 6.53|a = a2 = 6.53|a2 = 6.53 m/s^2 up|"
                     "a2 = 6.53 m/s^2 down\na1 = 6.53 m/s^2 up|a2 = 6.53 m/s^2 down\n6.53|"
                     "a2 = -6.53\nT - m1 g = m1 a1\na1 = -a2 = 6.53");
  expect (ATWOOD, "wrong", "a1 = -6.53|a = -6.53");
}

static void
test_remarks (void)
{
  expect ("ZART-G240", "correct",
          "165 m at t = 9.71 s|165 m down the road|165 m after 9.71 s|x = 165 m at t = 9.71 s");
  expect ("ZART-G240", "wrong", "100 m at t = 9.71 s");
  expect ("VVE5-GTTX", "correct",
          "27 N, g = 9.8|27 N (g = 9.8)|27 N up the roof|f = 27 N, g = 9.8|27 N (using g=9.8)");
  expect (VAN, "correct",
          "34.4 m, using v=19.4|34.4, using v=19.4|The van stops in 34.4 m|34.4 m braking distance|"
          "v0 = 19.4, dx = 34.4|34.4 m (3 sf)|34.4 m in all|about 34 m|1353 in");
  expect (VAN, "correct",
          "34.4 m (113 ft)|34.4 m, 113 ft|34.4 m and t = 3.5 s|34.4 m. Used v=19.4|34.4m(g=9.8)|"
          "34.4 m to stop|34.4 m, not 68.7|I got 34.4 m");
  expect (VAN, "wrong", "68.7 m, using v=19.4|34.4 m s|34.4 in");
  expect (VAN, "unreadable", "34.4 m (or maybe 68.7)|it is not about 34.4 m");
}

static void
test_units_and_numbers (void)
{
  expect (OVEN, "correct", "246°|246 degrees|246 c|246 deg|T = 246°|519 K");
  expect (OVEN, "wrong", "475°|246 °F|246 K");
  expect ("AQ96-EA5B", "correct", "4.58 S|t = 4.58 S");
  expect ("AQ96-EA5B", "wrong", "4.58 m|9 S");
  expect ("58F1-GTTW", "correct", "2.65 MM");
  expect ("58F1-GTTW", "unreadable", "2.65 Mm");
  expect ("8YGS-GA79", "correct",
          "16'000|16’000|16k|16K|16k tablets|16,000 tablets|16'000 tablets|16 thousand");
  expect ("8YGS-GA79", "wrong", "15k|16 tablets|16 million");
}

/* The ways are those of each question's own story. */
static void
test_each_natural_direction (void)
{
  static const struct
  {
    const char *right, *wrong, *ids;
  } stories[] = {
    { "down|downwards|below", "up", "well let-go bridge-jump fish-scale end-to-end lamp-wire" },
    { "down|downwards", "upwards", "diver cliff skydiver seed paper-cone rover" },
    { "up|high|above the ground", "down", "fountain hose fence" },
    { "up|upwards", "downwards", "juggler split atwood lift-scales suitcase ramp-normal" },
    { "up the slope|up the ramp|uphill|up", "down the slope",
      "trolley parked budge run-out spring-ramp hillside counterweight ridge" },
    { "down the slope|down the chute|downhill|down", "up the slope", "ice playground" },
    { "forwards|ahead|to the right|away|along the ground", "backwards",
      "sledge braking stopping patrol metro read-distance frog marble shot-put per-frame slip-road runway "
      "ferry "
      "shuttle stunt steady-tow skaters getaway two-boxes riding-along snatched-board plunger tram advert" },
    { "long|across|in all", NULL, "trail screen hair signal euler-error" },
    { "upwards|along the rope|in each half|to the left", NULL,
      "lantern slackline two-chains pulled-aside table-edge" },
    { "below the horizontal", NULL, "washing-line" },
    { "above the horizontal", "below the horizontal", "combine" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_auto (GStrv) ids = g_strsplit (stories[i].ids, " ", -1),
                     ways = g_strsplit (stories[i].right, "|", -1);
      guint n_found = 0;

      for (guint j = 0; j < library->len; j++)
        {
          KlTemplate *template = library->pdata[j];

          if (!g_strv_contains ((const char *const *) ids, template->id))
            continue;

          g_autoptr (KlExercise) exercise = kl_exercise_new (template, j, NULL);
          const char *answer = kl_exercise_get_part (exercise, 0)->answer;
          const char *size = g_str_has_prefix (answer, "−") ? g_utf8_next_char (answer) : answer;
          g_autofree char *between = g_strdup_printf ("|%s ", size), *joined = g_strjoinv (between, ways);
          g_autofree char *right = g_strconcat (between + 1, joined, NULL);
          g_autofree char *wrong = g_strconcat (between + 1, stories[i].wrong, NULL);

          expect_of (exercise, "correct", right);
          if (stories[i].wrong != NULL)
            {
              g_autofree char *named = g_strconcat ("other = ", wrong, NULL);

              expect_of (exercise, "wrong", wrong);
              if (g_str_equal (get_practise_verdict (exercise, named), "correct"))
                g_test_fail_printf ("%s: “%s” solves it", template->id, named);
            }
          n_found++;
        }
      g_assert_cmpuint (n_found, ==, g_strv_length (ids));
    }
}

static KlExercise *
new_own_exercise (const char *step, const char *ask)
{
  g_autoptr (KlKeyGroup) group = kl_key_group_new (KL_TEMPLATE_GROUP "own");

  kl_key_group_append (group, "Lesson", "kinematics");
  kl_key_group_append (group, "Text", "?");
  kl_key_group_append (group, "Step1", step);
  kl_key_group_append (group, "Ask1", ask);

  g_autoptr (KlTemplate) template = kl_template_read (group, NULL, NULL);
  return kl_exercise_new (template, 0, NULL);
}

/* With no Positive key, a word is wrong only on an axis that the model names. */
static void
test_template_without_a_way (void)
{
  g_autoptr (KlExercise) depth =
      new_own_exercise ("fall: free-fall v0 = 0; t = 2; y = 0; find = y0", "fall.y0");
  g_autoptr (KlExercise) velocity =
      new_own_exercise ("fall: free-fall v0 = 0; t = 2; y = 0; find = y0", "fall.v");
  g_autoptr (KlExercise) pair =
      new_own_exercise ("pair: pulley m = 1; m2 = 3; angle = 90; mu_k = 0", "pair.a");

  expect_of (depth, "correct", "19.6 m high");
  expect_of (depth, "unreadable", "19.6 m down");
  expect_of (velocity, "correct", "19.6 m/s down");
  expect_of (velocity, "wrong", "19.6 m/s up");
  expect_of (pair, "correct", "4.9 m/s^2 towards the pulley");
  expect_of (pair, "unreadable", "4.9 m/s^2 down");
  /* Nothing singles out either body. */
  expect_of (pair, "correct", "a1 = 4.9|a2 = 4.9");
}

/* The weight along the roof has the size of the friction, and does point down. */
static void
test_working_is_left_alone (void)
{
  g_autoptr (KlExercise) exercise = new_from_code ("VVE5-GTTX");
  g_autoptr (KlTutor) tutor = kl_exercise_new_tutor (exercise, NULL);
  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (
      tutor, (const char *[]){ "W_par = 27 N down the slope", "f = 27 N up the roof", NULL }, NULL);

  g_assert_cmpuint (working->first_wrong, ==, 0);
  g_assert_true (working->is_done);
}

static void
test_a_speed_keeps_its_direction (void)
{
  g_autoptr (KlExercise) exercise = new_from_code (DIVER);
  g_autoptr (KlTutor) tutor = kl_exercise_new_tutor (exercise, NULL);
  g_autoptr (KlMarkedWorking) working =
      kl_tutor_mark (tutor, (const char *[]){ "speed = 17.1 m/s down", NULL }, NULL);

  g_assert_cmpint (kl_marked_working_get_line (working, 0)->verdict, ==, KL_LINE_CORRECT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  library = kl_library_load (NULL);
  g_test_add_func ("/typed-answers/directions", test_directions);
  g_test_add_func ("/typed-answers/other-body", test_other_body);
  g_test_add_func ("/typed-answers/remarks", test_remarks);
  g_test_add_func ("/typed-answers/units-and-numbers", test_units_and_numbers);
  g_test_add_func ("/typed-answers/each-natural-direction", test_each_natural_direction);
  g_test_add_func ("/typed-answers/template-without-a-way", test_template_without_a_way);
  g_test_add_func ("/typed-answers/working-is-left-alone", test_working_is_left_alone);
  g_test_add_func ("/typed-answers/a-speed-keeps-its-direction", test_a_speed_keeps_its_direction);

  int status = g_test_run ();
  g_ptr_array_unref (library);
  return status;
}
