/* Problems in words. Those in the two files beside this one are model-written, with answers from closed
 * forms. */
#include <json-glib/json-glib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/sheet/sheet.h"
#include "support/cli.h"
#include "support/near.h"
#include "workspace/reading/reading.h"

#define TOLERANCE 0.02

typedef struct
{
  int n_problems, n_right, n_wrong, n_singles, n_right_singles;
} Score;

static gboolean
is_alike (double size, JsonObject *expected)
{
  double value = fabs (json_object_get_double_member (expected, "value"));

  return fabs (fabs (size) - value) <= TOLERANCE * value;
}

static gboolean
matches (const KlConversion *answer, JsonObject *expected)
{
  gboolean is_angle = kl_dimension_is_base (answer->value.dimension, KL_BASE_ANGLE);

  return is_alike (answer->value.si / (is_angle ? KL_DEGREE : 1), expected)
         && (!json_object_has_member (expected, "asked")
             || is_alike (answer->result, json_object_get_object_member (expected, "asked")));
}

/* An answer is wrong if it is none of those expected, and so is a claim to have them all that lacks one. */
static void
add_to_score (JsonObject *problem, Score *score)
{
  g_autoptr (KlProblemReading) reading =
      kl_problem_reading_new (json_object_get_string_member (problem, "text"), NULL, NULL);
  JsonArray *expected = json_object_get_array_member (problem, "answers");
  gboolean is_single = g_str_equal (json_object_get_string_member (problem, "shape"), "single");
  KlMask fitting = 0, found = 0;

  for (guint i = 0; i < reading->answers->len; i++)
    for (guint j = 0; j < json_array_get_length (expected); j++)
      if (matches (&g_array_index (reading->answers, KlConversion, i),
                   json_array_get_object_element (expected, j)))
        {
          fitting |= KL_BIT (i);
          found |= KL_BIT (j);
        }

  gboolean is_wrong =
      fitting != KL_BIT (reading->answers->len) - 1
      || (reading->question == NULL && found != KL_BIT (json_array_get_length (expected)) - 1);
  if (is_wrong)
    g_test_message ("%s is answered wrongly", json_object_get_string_member (problem, "id"));
  score->n_problems++;
  score->n_wrong += is_wrong;
  score->n_right += !is_wrong && reading->question == NULL;
  score->n_singles += is_single;
  score->n_right_singles += is_single && !is_wrong && reading->question == NULL;
}

static Score
score_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("KL_TEST_PROBLEMS"), name, NULL), *text = NULL;
  Score score = { 0 };

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (JsonNode) problem = json_from_string (*line, NULL);

      add_to_score (json_node_get_object (problem), &score);
    }
  g_test_message ("%s: %d of %d right (%d of %d singles), %d wrong", name, score.n_right, score.n_problems,
                  score.n_right_singles, score.n_singles, score.n_wrong);
  return score;
}

static void
test_seen (void)
{
  Score score = score_file ("seen.jsonl");

  g_assert_cmpint (score.n_wrong, ==, 0);
  g_assert_cmpfloat (score.n_right, >=, 0.45 * score.n_problems);
  g_assert_cmpfloat (score.n_right_singles, >=, 0.7 * score.n_singles);
}

/* No cue was written with these in view. */
static void
test_unseen (void)
{
  Score score = score_file ("unseen.jsonl");

  g_assert_cmpfloat (score.n_wrong, <=, 0.03 * score.n_problems);
  g_assert_cmpfloat (score.n_right, >=, 0.45 * score.n_problems);
  g_assert_cmpfloat (score.n_right_singles, >=, 0.7 * score.n_singles);
}

static void
test_cues_compile (void)
{
  for (KlCueType type = 0; type < KL_N_CUE_TYPES; type++)
    for (guint i = 0; i < kl_cues_get (type)->len; i++)
      g_assert_nonnull (kl_cue_get_regex (kl_cues_get (type)->pdata[i]));
}

/* As it comes out of a PDF. Places count characters of that text. */
static void
test_copied (void)
{
  static const char text[] =
      "17. A 1\u00a0200\u2011kg car ac-\ncelerates from rest at 2,5 m/s2 for\r\n0,4 × 101 s. "
      "(a) Sketch its path. (b) What is its \ufb01nal speed, in km/h? [3]";
  static const char *const written[] = { "1\u00a0200\u2011kg", "2,5 m/s2", "0,4 × 101 s" }, *const roles[] = {
    NULL, "a", "t"
  };
  g_autoptr (KlProblemReading) reading = kl_problem_reading_new (text, NULL, NULL);

  g_assert_cmpuint (reading->mentions->len, ==, G_N_ELEMENTS (written));
  for (guint i = 0; i < G_N_ELEMENTS (written); i++)
    {
      const KlMention *mention = &g_array_index (reading->mentions, KlMention, i);
      g_autofree char *part = g_utf8_substring (text, mention->passage.start, mention->passage.end);

      g_assert_cmpstr (part, ==, written[i]);
      g_assert_cmpstr (mention->role, ==, roles[i]);
    }
  g_assert_null (reading->question);
  g_assert_cmpint (reading->n_passed_over, ==, 1);

  g_autoptr (KlSheet) sheet = kl_sheet_run (reading->sheet->str, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (kl_sheet_find_line (sheet, "answer1")->conversion->result, 2.5 * 4 * 3.6,
                                  1e-9);
}

static void
test_questions (void)
{
  static const char *const cases[][2] = {
    { "A van accelerates at 2 m/s² for 3 s. Its speed is 12 m/s. How far does it go?",
      "Is 12 m/s the “Start velocity” or the “Final velocity”?" },
    { "A van accelerates at 2 m/s² for 3 s. How far does it go?", "What else is given" },
    { "A stone is dropped from 20 m with a spin of 3 Hz. How long does it take to land?", "3 Hz" },
    { "A stone is dropped from 20 m. What is its kinetic energy?", "kinetic energy" },
    { "A stone is dropped from 20 m. How long does it take to fall half of the way?", "half" },
    { "A stone is dropped from 20 m.", "What is to be found?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlProblemReading) reading = kl_problem_reading_new (cases[i][0], NULL, NULL);

      g_assert_cmpuint (reading->answers->len, ==, 0);
      kl_assert_says (reading->question, cases[i][1]);
    }
}

static void
test_too_much (void)
{
  static const char *const pieces[] = { "1 ", "What is its speed? " };

  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autoptr (GString) text = g_string_new ("A cart accelerates from rest at 2 m/s² for 3 s. ");

      for (int count = 0; count < 100; count++)
        g_string_append (text, pieces[i]);

      g_autoptr (KlProblemReading) reading = kl_problem_reading_new (text->str, NULL, NULL);
      kl_assert_says (reading->question, "several problems");
    }
}

static void
test_other_languages (void)
{
  static const char *const texts[] = {
    "Ein Zug fährt 1,5 Stunden lang mit 72 km/h. Wie weit kommt er?",
    "Un tren viaja 1,5 horas a 72 kilómetros por hora. ¿Qué distancia recorre?"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (KlProblemReading) reading = kl_problem_reading_new (texts[i], NULL, NULL);

      g_assert_cmpuint (reading->mentions->len, ==, 2);
      g_assert_cmpfloat_with_epsilon (g_array_index (reading->mentions, KlMention, 0).si, 5400, 1e-9);
      g_assert_cmpfloat_with_epsilon (g_array_index (reading->mentions, KlMention, 1).si, 20, 1e-9);
      g_assert_nonnull (reading->question);
    }
}

static void
test_command (void)
{
  g_autoptr (JsonObject) reply = kl_test_run_json (
      "read 'A ball is thrown at 14 m/s at 45° above level ground. Find its range in feet.'", 0);
  g_autoptr (JsonObject) unsure = kl_test_run_json ("read 'A ball is thrown at 14 m/s. Find its range.'", 3);
  JsonObject *answer = json_array_get_object_element (json_object_get_array_member (reply, "answers"), 0);
  JsonObject *angle = json_array_get_object_element (json_object_get_array_member (reply, "quantities"), 1);
  g_autofree char *long_text = g_strnfill (KL_READING_MAX_BYTES + 1, 'a'),
                  *long_one = g_strconcat ("read ", long_text, NULL);

  g_assert_cmpstr (json_object_get_string_member (reply, "outcome"), ==, "solved");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (answer, "si"), 14 * 14 / 9.8, 1e-9);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (answer, "value"), 14 * 14 / 9.8 / 0.3048,
                                  1e-9);
  g_assert_cmpstr (json_object_get_string_member (angle, "role"), ==, "angle");
  g_assert_cmpint (json_object_get_int_member (angle, "end"), ==, 33);
  g_assert_cmpstr (json_object_get_string_member (unsure, "outcome"), ==, "unsure");
  g_assert_true (json_object_has_member (unsure, "question"));
  kl_test_assert_refused (long_one, 2, "8 KiB");
  kl_test_assert_refused ("read ' '", 2, "no text");
  kl_test_assert_refused ("read A ball", 2, "in quotes");
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* The trace of every proposal would bury the rates. */
  g_log_set_handler (NULL, G_LOG_LEVEL_DEBUG, ignore, NULL);
  g_test_add_func ("/reading/cues-compile", test_cues_compile);
  g_test_add_func ("/reading/copied", test_copied);
  g_test_add_func ("/reading/questions", test_questions);
  g_test_add_func ("/reading/too-much", test_too_much);
  g_test_add_func ("/reading/other-languages", test_other_languages);
  g_test_add_func ("/reading/command", test_command);
  g_test_add_func ("/reading/seen", test_seen);
  g_test_add_func ("/reading/unseen", test_unseen);
  return g_test_run ();
}
