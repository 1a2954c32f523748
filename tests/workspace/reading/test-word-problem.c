/* A problem in words, as the window has it: its form, its questions, and what is made from it. */
#include <json-glib/json-glib.h>

#include "support/cli.h"
#include "support/near.h"
#include "workspace/practise/exercise.h"
#include "workspace/reading/choices.h"
#include "workspace/reading/word-form.h"
#include "workspace/reading/wording.h"

#define G 9.8
#define SPARE_FIGURES 1e-4

/* What the window does, with no widgets. */
typedef struct
{
  KlFormWords words;
  gboolean names_phrases;
  double gravity; /* that is preferred; 0 for the usual */
  KlWordProblem *problem;
  KlLessonState *state;
  KlProblemForm *form;
  KlFormAttempt *attempt;
} Window;

static void
close_form (Window *window)
{
  g_clear_pointer (&window->attempt, kl_form_attempt_free);
  g_clear_pointer (&window->form, kl_problem_form_free);
  g_clear_pointer (&window->state, kl_lesson_state_free);
  g_clear_pointer (&window->problem, kl_word_problem_free);
}

static void
window_clear (Window *window)
{
  close_form (window);
  kl_form_words_clear (&window->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Window, window_clear)

static void
show (Window *window)
{
  kl_lesson_state_assume_gravity (window->state, window->gravity > 0 ? window->gravity : G);
  kl_problem_form_reread_for_gravity (window->form);
  kl_problem_form_show (window->form);
  if (g_strcmp0 (window->words.told, window->form->words.told) == 0)
    return;
  kl_form_words_set (&window->words, &window->form->words);
  kl_word_problem_free (window->problem);
  window->problem = kl_word_problem_new (&window->words, window->names_phrases, NULL);
}

static void
tell (Window *window, const char *entry)
{
  g_autofree char *before = window->words.told;
  g_autofree char *edits =
      window->attempt != NULL ? kl_word_problem_dup_edits (window->problem, window->attempt) : g_strdup ("");

  window->words.told = g_strconcat (before != NULL ? before : "", edits, entry, NULL);
  close_form (window);
  window->problem = kl_word_problem_new (&window->words, window->names_phrases, NULL);
  if (window->problem->solvable == NULL)
    return;
  window->state = kl_lesson_state_new (window->problem->lesson);
  window->form = kl_problem_form_new (window->state, window->problem->solvable);
  window->attempt = kl_form_attempt_new (window->form);
  kl_word_problem_fill (window->problem, &window->words, window->attempt);
  show (window);
}

static Window
paste (const char *text)
{
  Window window = { { g_strdup (text) } };

  tell (&window, "");
  return window;
}

static void
go_to_step (Window *window, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index),
                  *entry = kl_told_dup_entry (KL_TOLD_STEP, 0, number);

  tell (window, entry);
}

/* Takes @choices. FALSE where the choice is a learner's wrong one. */
static gboolean
pick (Window *window, GArray *choices, const char *label)
{
  guint i = 0;

  while (i < choices->len && !g_str_has_prefix (g_array_index (choices, KlReadingChoice, i).label, label))
    i++;
  g_assert_cmpuint (i, <, choices->len);

  g_autofree char *entry = g_strdup (g_array_index (choices, KlReadingChoice, i).entry);
  if (entry != NULL)
    tell (window, entry);
  g_array_unref (choices);
  return entry != NULL;
}

static gboolean
answer (Window *window, const char *label)
{
  return pick (window, kl_word_problem_list_answers (window->problem), label);
}

static const KlPhrase *
find_phrase (const Window *window, const char *words)
{
  const char *text = window->words.text;

  return kl_word_problem_find_phrase (window->problem,
                                      (int) g_utf8_pointer_to_offset (text, strstr (text, words)));
}

static double
get_result (const Window *window)
{
  const KlSolution *solution = kl_problem_form_get_solution (window->form);

  g_assert_nonnull (solution);
  g_assert_true (kl_values_know (&solution->values, window->problem->step->asked));
  return solution->values.of[window->problem->step->asked].value;
}

static void
assert_result (const Window *window, double expected)
{
  g_assert_cmpfloat_with_epsilon (get_result (window), expected, SPARE_FIGURES * fabs (expected));
}

static void
test_marks (void)
{
  static const char *const marked[][2] = { { "5.0 kg", "m" },   { "released from rest", "v0" },
                                           { "30°", "angle" },  { "0.20", "mu_k" },
                                           { "How fast", "v" }, { "2.0 m", "dx" } };
  g_auto (Window) window =
      paste ("A 5.0 kg crate is released from rest on a 30° ramp. The coefficient of kinetic "
             "friction is 0.20. How fast is it moving after it has slid 2.0 m?");

  g_assert_cmpuint (window.problem->phrases->len, ==, G_N_ELEMENTS (marked));
  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    {
      const KlPhrase *phrase = kl_word_problem_get_phrase (window.problem, i);
      g_autofree char *words = kl_passage_dup (phrase->passage, window.words.text);

      g_assert_cmpstr (words, ==, marked[i][0]);
      g_assert_true (phrase->quantities
                     == KL_BIT (kl_model_find_quantity (window.form->solvable->model, marked[i][1])));
    }
  g_assert_cmpint (window.form->body, ==, KL_BODY_CRATE);
  assert_result (&window, sqrt (2 * G * (0.5 - 0.2 * cos (G_PI / 6)) * 2));
}

/* The default of no friction would otherwise give a number. */
static void
test_question_holds_results (void)
{
  g_auto (Window) window =
      paste ("A 4 kg block is released on a 30° slope. Its grip is 0.2. Find its acceleration.");

  kl_assert_says (window.problem->step->question.text, "0.2");
  g_assert_null (window.form->answer);
  g_assert_true (answer (&window, "Kinetic coefficient"));
  assert_result (&window, G * (0.5 - 0.2 * cos (G_PI / 6)));
}

static void
test_corrections (void)
{
  g_auto (Window) window =
      paste ("A van starts from rest and accelerates at 2 m/s² for 3 s. How far does it go?");

  assert_result (&window, 9);
  pick (&window, kl_word_problem_list_meanings (window.problem, find_phrase (&window, "How far")),
        "Final velocity");
  assert_result (&window, 6);
  pick (&window, kl_word_problem_list_meanings (window.problem, find_phrase (&window, "from rest")),
        "Set aside");
  g_assert_cmpint (window.problem->step->question.kind, ==, KL_QUESTION_MISSING);
  kl_problem_form_type (window.form, kl_model_find_quantity (window.form->solvable->model, "v0"), "1,5 m/s");
  tell (&window, "");
  assert_result (&window, 7.5);
}

static void
test_other_languages (void)
{
  static const struct
  {
    const char *text, *choices[6];
    double result;
  } cases[] = {
    { "Ein Auto fährt mit 72 km/h und bremst mit 4,0 m/s² bis zum Stillstand. Wie lang ist der Bremsweg?",
      { "Constant acceleration", "Start velocity", "Acceleration, negative", "Displacement",
        "Final velocity = 0" },
      20.0 * 20 / (2 * 4) },
    { "Se deja caer una piedra desde una altura de 80 m. ¿Cuánto tarda en llegar al suelo?",
      { "Free fall", "Start height", "Time", "Start velocity = 0", "Final height = 0" },
      4.040610 },
    { "Un péndulo mide 80 cm. Calcula su periodo.", { "Pendulum", "Period" }, 2 * G_PI * 0.2857142857 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Window) window = paste (cases[i].text);

      for (const char *const *choice = cases[i].choices; *choice != NULL; choice++)
        answer (&window, *choice);
      assert_result (&window, cases[i].result);
    }
}

static void
test_parts (void)
{
  g_auto (Window) window =
      paste ("A stone is thrown straight up at 14 m/s from a bridge 20 m above a river. (a) How "
             "fast does it hit the water, in km/h? (b) Sketch its path. (c) How high does it "
             "rise above the bridge?");
  g_autofree char *said = kl_word_problem_dup_answer (window.problem, window.form);

  /* √(14² + 2 · 9.8 · 20) = 24.25 m/s */
  kl_assert_says (said, "87.3");
  kl_form_attempt_follow (window.attempt);
  kl_learner_working_append (window.attempt->working, "v = 24.2 m/s\n87.3", NULL);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (kl_learner_working_get_mark (window.attempt->working, i)->verdict, ==, KL_LINE_CORRECT);
  g_assert_true (kl_learner_working_is_done (window.attempt->working));

  go_to_step (&window, 1);
  assert_result (&window, 14 * 14 / (2 * G));
  g_assert_cmpuint (window.attempt->working->lines->len, ==, 0);
  go_to_step (&window, 0);
  g_assert_cmpstr (window.attempt->working->lines->pdata[0], ==, "v = 24.2 m/s");
}

static gboolean
is_solved_by (const char *text, const char *line)
{
  g_auto (Window) window = paste (text);

  kl_form_attempt_follow (window.attempt);
  kl_learner_working_append (window.attempt->working, line, NULL);
  return kl_learner_working_is_done (window.attempt->working);
}

/* (5 − 3) g/8 = 2.45 m/s², with 5 kg going down; (6 sin 30° − 2) g/8 = 1.23 m/s², with 2 kg going up. */
#define CORD                                                                                                 \
  "Masses of 3.0 kg and 5.0 kg hang from a light cord over a frictionless pulley. What is the acceleration " \
  "of "
#define RAMP                                                                                                  \
  "A 6.0 kg block on a frictionless 30° incline is connected over a pulley to a hanging 2.0 kg block. Find " \
  "the acceleration of "

static void
test_asked_body (void)
{
  static const struct
  {
    const char *text, *size;
    gboolean may_rise, may_fall;
  } cases[] = {
    { CORD "the 5.0 kg mass?", "2.45", FALSE, TRUE },
    { CORD "the 3.0 kg mass?", "2.45", TRUE, FALSE },
    { "Masses m1 = 3.0 kg and m2 = 5.0 kg hang over a pulley. Find the acceleration of m1.", "2.45", TRUE,
      FALSE },
    { "A 5.0 kg bucket and a 3.0 kg counterweight hang from a rope over a pulley. Find the acceleration of "
      "the counterweight.",
      "2.45", TRUE, FALSE },
    { "A 3.0 kg block and a 5.0 kg block hang from a rope over a pulley. Find the acceleration of the block.",
      "2.45", TRUE, TRUE },
    { CORD "the heavier one?", "2.45", FALSE, TRUE },
    { CORD "the masses?", "2.45", TRUE, TRUE },
    { RAMP "the hanging block.", "1.23", TRUE, FALSE },
    { RAMP "the block on the incline.", "1.23", FALSE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *bare = g_strdup_printf ("a = %s m/s^2", cases[i].size),
                      *up = g_strconcat (bare, " upward", NULL),
                      *down = g_strconcat (bare, " downward", NULL);

      g_test_message ("%s", cases[i].text);
      g_assert_true (is_solved_by (cases[i].text, bare));
      g_assert_cmpint (is_solved_by (cases[i].text, up), ==, cases[i].may_rise);
      g_assert_cmpint (is_solved_by (cases[i].text, down), ==, cases[i].may_fall);
    }
}

static void
test_writing_on (void)
{
  g_auto (Window) window =
      paste ("A ball is thrown straight up at 15.0 m/s from a roof 25.0 m above the street. (a) How high "
             "above the street does it rise? (b) How long is it in the air?");

  /* 25 + 15²/2g = 36.5 m, reached in 1.53 s; it falls from there in 2.73 s. */
  kl_form_attempt_follow (window.attempt);
  kl_learner_working_append (window.attempt->working, "H = 36.5 m\nt_up = 1.53 s", NULL);
  g_assert_null (kl_word_problem_take_later_lines (window.problem, window.attempt));
  kl_learner_working_append (window.attempt->working, "t_down = sqrt(2*36.5/9.8) = 2.73 s", NULL);

  g_autofree char *entries = kl_word_problem_take_later_lines (window.problem, window.attempt);
  tell (&window, entries);
  kl_form_attempt_follow (window.attempt);
  kl_learner_working_append (window.attempt->working, "t = 1.53 + 2.73 = 4.26 s", NULL);
  g_assert_cmpuint (window.attempt->working->lines->len, ==, 3);
  g_assert_cmpuint (window.attempt->working->marked->first_wrong, ==, 0);
  g_assert_true (kl_learner_working_is_done (window.attempt->working));
  go_to_step (&window, 0);
  g_assert_cmpuint (window.attempt->working->lines->len, ==, 1);
}

/* It lands after 3 s, so it is thrown at 3g/2. */
#define THROW                                                                                                \
  "A ball is thrown straight up from the ground and lands 3.0 s later. (a) Find its initial speed. (b) "     \
  "Find its velocity after 1.0 s."

static void
test_preferred_gravity (void)
{
  g_auto (Window) window = paste (THROW);

  go_to_step (&window, 1);
  g_assert_cmpuint (window.problem->step->carried, !=, 0);
  assert_result (&window, G / 2);
  window.gravity = 9.81;
  show (&window);
  assert_result (&window, 9.81 / 2);
  g_assert_cmpuint (kl_word_problem_find_edits (window.problem, window.form), ==, 0);
  go_to_step (&window, 0);
  go_to_step (&window, 1);
  assert_result (&window, 9.81 / 2);

  kl_problem_form_type (window.form, kl_model_find_quantity (window.form->solvable->model, "t"), "0.5 s");
  window.gravity = G;
  show (&window);
  assert_result (&window, G);

  g_auto (Window) wire =
      paste ("A mass of 10 kg hangs from a wire of cross-sectional area 2.0 mm². Find the stress.");
  wire.gravity = 9.81;
  show (&wire);
  assert_result (&wire, 10 * 9.81 / 2e-6);
}

static void
test_typed_gravity (void)
{
  g_auto (Window) window = paste (THROW);

  kl_problem_form_type (window.form, kl_model_find_quantity (window.form->solvable->model, "g"), "10 m/s²");
  go_to_step (&window, 1);
  assert_result (&window, 5);
}

#define LATE_PURSUER                                                                                         \
  "A truck passes a parked car at a steady 25 m/s. The car sets off 2.0 s later at 4 m/s². For how long "   \
  "has the car been moving when it catches the truck?"

/* Each of these once had a confident wrong answer, or no choice that led to the right one. */
static void
test_traps (void)
{
  static const struct
  {
    const char *text, *choices[4];
    double result; /* NAN where it must ask */
  } cases[] = {
    { "A car slows down by 6 m/s in 3 s from 20 m/s. How far does it go?", { NULL }, NAN },
    { LATE_PURSUER, { NULL }, NAN },
    /* 2t² = 25 (t + 2), so t = (25 + √1025)/4 */
    { LATE_PURSUER, { "Time that body 2 moves" }, 14.253905 },
    { LATE_PURSUER, { "Time of meeting" }, 16.253905 },
    { "A girl claps 85 m from a wall and hears the echo 0.50 s later. Calculate the speed of sound.",
      { NULL },
      340 },
    { "A train slows at 0.50 m/s2 from 72 km/h. How far does it travel in the first 60 s?",
      { "It stops" },
      400 },
    /* 1.2 m in √(2 · 0.8/9.8) s */
    { "A marble rolls off a table 80 cm high and lands 1.2 m from its foot. How fast was it rolling?",
      { NULL },
      2.969848 },
    /* 40 sin 60°/(98 − 40 cos 60°) */
    { "A 10 kg box is pulled at constant speed by a 40 N rope at 60° to the vertical. Find the coefficient "
      "of friction.",
      { NULL },
      0.444116 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Window) window = paste (cases[i].text);

      for (const char *const *choice = cases[i].choices; *choice != NULL; choice++)
        answer (&window, *choice);
      if (isnan (cases[i].result))
        g_assert_true (window.form->words.waits);
      else
        assert_result (&window, cases[i].result);
    }
}

static void
test_typed_given_lasts (void)
{
  g_auto (Window) window =
      paste ("Masses of 3 kg and 5 kg hang from a light string over a smooth pulley. (a) Find the "
             "acceleration. (b) Find the tension.");

  kl_problem_form_type (window.form, kl_model_find_quantity (window.form->solvable->model, "m2"), "7 kg");
  go_to_step (&window, 1);
  assert_result (&window, 2 * 3 * 7 * G / (3 + 7));
}

static void
test_edit_keeps_lines (void)
{
  g_auto (Window) window = paste ("A stone is dropped from a height of 20 m. How long does it take to land?");

  kl_learner_working_append (window.attempt->working, "20 = 4.9 t^2", NULL);
  g_assert_null (
      kl_word_problem_dup_kept (window.problem, window.attempt, "A car does 20 m/s for 3 s. How far?"));

  char *edited = g_strdup ("A stone is dropped from a height of 25 m. How long does it take to land?");
  g_auto (Window) again = { { edited, kl_word_problem_dup_kept (window.problem, window.attempt, edited) } };
  tell (&again, "");
  g_assert_cmpstr (again.attempt->working->lines->pdata[0], ==, "20 = 4.9 t^2");
}

static void
test_naming (void)
{
  g_auto (Window) window =
      paste ("A 2 kg stone is dropped from a height of 20 m. How long does it take to land?");

  window.names_phrases = TRUE;
  tell (&window, "");
  g_assert_true (answer (&window, "Not needed"));
  g_assert_false (answer (&window, "Final height = 0"));
  g_assert_false (answer (&window, "Not needed"));
  g_assert_true (answer (&window, "Start velocity = 0"));
  g_assert_false (answer (&window, "Final height"));
  /* The reader took it as the start height, and this is right too. */
  g_assert_true (answer (&window, "Displacement"));
  g_assert_null (window.form->answer);
  g_assert_false (answer (&window, "Final velocity"));
  g_assert_true (answer (&window, "Time"));
  g_assert_true (answer (&window, "Final height = 0"));
  assert_result (&window, sqrt (2 * 20 / G));

  g_auto (Window) steady = paste ("A car travels for 30 s at 20 m/s, a steady speed. How far does it go?");
  steady.names_phrases = TRUE;
  tell (&steady, "");
  g_assert_true (answer (&steady, "Time"));
  g_assert_true (answer (&steady, "Start velocity"));
}

static void
test_slide (void)
{
  g_auto (Window) window =
      paste ("A tram {no. 5} doing 12 m/s slows at 2 m/s². Find (a) its speed after 3 s, (b) how "
             "far it goes before it stops. Take care.");

  kl_problem_form_type (window.form, kl_model_find_quantity (window.form->solvable->model, "a"), "-3 m/s²");

  g_autofree char *wording = kl_problem_form_dup_wording (window.form);
  g_assert_cmpstr (wording, ==, "A tram {no. 5} doing 12 m/s slows at 3 m/s². Find its speed after 3 s.");
}

static void
test_slide_of_later_part (void)
{
  static const char *const cases[][2] = {
    { "A van starts from rest and accelerates at 2 m/s². (a) Find its speed after 3 s. (b) How far has it "
      "gone in this time?",
      "A van starts from rest and accelerates at 2 m/s². How far has it gone in this time? Time = 3 s." },
    { THROW, "A ball is thrown straight up from the ground and lands 3.0 s later. Find its velocity after "
             "1.0 s. Start velocity = 14.7 m/s." },
    { "A stone is thrown straight up at 14 m/s from a bridge 20 m above a river. (a) How fast does it hit "
      "the water? (b) How high does it rise above the bridge?",
      "A stone is thrown straight up at 14 m/s from a bridge 20 m above a river. How high does it rise above "
      "the bridge?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Window) window = paste (cases[i][0]);
      g_autofree char *first = kl_problem_form_dup_wording (window.form);

      go_to_step (&window, 1);

      g_autofree char *wording = kl_problem_form_dup_wording (window.form);
      g_assert_cmpstr (wording, ==, cases[i][1]);
      g_assert_true (kl_problem_form_shares_wording (window.form, first));
      g_assert_false (kl_problem_form_shares_wording (window.form, "What will happen?"));
    }
}

static void
test_exercise (void)
{
  g_auto (Window) window =
      paste ("A {red} car doing 72 km/h brakes at 4.0 m/s² until it stops. How far does it go?");
  g_autoptr (KlQuotedProblem) quoted = kl_quoted_problem_new (window.form);
  g_autoptr (GError) error = NULL;
  KlTemplateRecipe recipe = {
    "car", &window.form->answer->problem, 0, quoted->asked, ~(KlMask) 0, quoted->text, .quoted = quoted
  };
  g_autoptr (KlTemplate) template = kl_template_new_from_problem (&recipe, &error);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_no_error (error);
  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (template, seed, &error);
      double speed = g_ascii_strtod (strstr (exercise->text, "doing ") + strlen ("doing "), NULL) / 3.6,
             braking = g_ascii_strtod (strstr (exercise->text, "brakes at ") + strlen ("brakes at "), NULL);

      g_assert_true (g_str_has_prefix (exercise->text, "A {red} car doing "));
      g_assert_cmpfloat (braking, >, 0);
      g_assert_cmpfloat_with_epsilon (g_ascii_strtod (kl_exercise_get_part (exercise, 0)->answer, NULL),
                                      speed * speed / (2 * braking), 0.06);
      g_hash_table_add (texts, g_strdup (exercise->text));
    }
  g_assert_cmpuint (g_hash_table_size (texts), >, 3);
}

static void
assert_form_agrees (Window *window, JsonArray *expected)
{
  const KlReadStep *step = window->problem->step;
  gboolean is_expected = step->is_interim;

  if (window->form == NULL || !step->is_solved)
    return;
  for (guint i = 0; i < json_array_get_length (expected); i++)
    {
      double value =
          fabs (json_object_get_double_member (json_array_get_object_element (expected, i), "value"));
      gboolean is_angle = window->form->solvable->model->quantities[step->asked].kind == KL_KIND_ANGLE;

      is_expected |= fabs (fabs (get_result (window)) / (is_angle ? KL_DEGREE : 1) - value) <= 0.02 * value;
    }
  if (!is_expected)
    g_test_fail_printf ("The form gives %g for step %u of: %s", get_result (window), window->problem->in_hand,
                        window->words.text);
}

static void
choose_at_random (Window *window, GRand *random)
{
  for (int turn = 0; turn < 3; turn++)
    {
      g_autoptr (GArray) choices = kl_word_problem_list_answers (window->problem);

      g_assert_true (choices->len > 0 || window->problem->step->question.kind == KL_QUESTION_NONE
                     || window->problem->step->question.kind == KL_QUESTION_TOO_MUCH);
      if (choices->len > 0)
        tell (
            window,
            g_array_index (choices, KlReadingChoice, g_rand_int_range (random, 0, (int) choices->len)).entry);
    }
}

/* Whatever is sure has the book's answer in its form too, and every question can be answered. */
static void
test_seen (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("KL_TEST_PROBLEMS"), "seen.jsonl", NULL), *text = NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (guint i = 0, count = g_strv_length (lines); i < count; i += g_test_thorough () ? 1 : 7)
    {
      g_autoptr (JsonNode) node = json_from_string (lines[i], NULL);
      JsonObject *problem = json_node_get_object (node);
      g_autofree char *unbroken = kl_text_dup_unbroken (json_object_get_string_member (problem, "text"));
      g_auto (Window) window = paste (unbroken);

      if (window.problem->reading->question != NULL)
        choose_at_random (&window, random);
      else
        for (guint step = 0; step < window.problem->reading->steps->len; step++)
          {
            go_to_step (&window, step);
            assert_form_agrees (&window, json_object_get_array_member (problem, "answers"));
          }
    }
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_log_set_handler (NULL, G_LOG_LEVEL_DEBUG, ignore, NULL);
  g_test_add_func ("/word-problem/marks", test_marks);
  g_test_add_func ("/word-problem/question-holds-results", test_question_holds_results);
  g_test_add_func ("/word-problem/corrections", test_corrections);
  g_test_add_func ("/word-problem/other-languages", test_other_languages);
  g_test_add_func ("/word-problem/parts", test_parts);
  g_test_add_func ("/word-problem/asked-body", test_asked_body);
  g_test_add_func ("/word-problem/writing-on", test_writing_on);
  g_test_add_func ("/word-problem/preferred-gravity", test_preferred_gravity);
  g_test_add_func ("/word-problem/typed-gravity", test_typed_gravity);
  g_test_add_func ("/word-problem/traps", test_traps);
  g_test_add_func ("/word-problem/typed-given-lasts", test_typed_given_lasts);
  g_test_add_func ("/word-problem/edit-keeps-lines", test_edit_keeps_lines);
  g_test_add_func ("/word-problem/naming", test_naming);
  g_test_add_func ("/word-problem/slide", test_slide);
  g_test_add_func ("/word-problem/slide-of-later-part", test_slide_of_later_part);
  g_test_add_func ("/word-problem/exercise", test_exercise);
  g_test_add_func ("/word-problem/seen", test_seen);
  return g_test_run ();
}
