/* The beats of a slide, as the clicker goes through them. Expected numbers are closed forms. */
#include "lessons/registry.h"
#include "support/lesson-state.h"
#include "workspace/deck/examples.h"
#include "workspace/deck/fixture.h"
#include "workspace/present/rehearsal.h"

#define DECK "[Kinelab Deck]\nVersion=2\n[Slide]\n"
#define SHOT "Lesson=projectile\nProblem=projectile\nGiven.y0=0\n"
#define CHOICES "Choice1=yes\nChoice2=no\nChoice4=perhaps\nRight=B\nReason=Because.\n"
/* A projector of 1024×768, before it is magnified. */
#define ROOM ((KlPoint){ 654, 490 })

static KlRehearsal *
new_rehearsal (const char *text)
{
  g_autoptr (KlDeck) deck = new_deck (text);
  const KlDeckSlide *slide = kl_deck_get_slide (deck, 0);

  return kl_rehearsal_new (slide, slide->saved, KL_SLIDE_PREFERENCES_DEFAULT);
}

/* A letter for each beat. */
static char *
dup_beats (const KlReveal *reveal)
{
  GString *letters = g_string_new (NULL);
  KlBeat beat = { KL_BEAT_QUESTION };

  do
    g_string_append_c (letters, "QTVFRAS"[beat.kind]);
  while (kl_reveal_find_beat (reveal, 1, &beat));
  return g_string_free (letters, FALSE);
}

static void
assert_beats (const KlReveal *reveal, const char *pattern)
{
  g_autofree char *beats = dup_beats (reveal);

  if (!g_regex_match_simple (pattern, beats, G_REGEX_ANCHORED, 0))
    g_test_fail_printf ("%s is not %s", beats, pattern);
}

static KlBeatLayout
lay_out (const KlRehearsal *rehearsal)
{
  PangoContext *pango = kl_canvas_new_pango_context ();
  KlBeatLayout layout = kl_beat_layout_new (rehearsal->reveal, pango, ROOM);

  g_object_unref (pango);
  return layout;
}

/* All that a screen reader is told. */
static char *
dup_said (const KlRehearsal *rehearsal)
{
  KlBeatLayout layout = lay_out (rehearsal);
  GString *said = g_string_new (NULL);

  for (KlBeatPart part = 0; part <= KL_PART_SCENE; part++)
    if (kl_beat_layout_has (&layout, part))
      {
        g_autofree char *text = part == KL_PART_SCENE ? kl_test_dup_report (rehearsal->state)
                                                      : kl_beat_part_dup_text (rehearsal->reveal, part);

        g_string_append_printf (said, "%s\n", text);
      }
  g_string_replace (said, "\u00a0", " ", 0);
  return g_string_free (said, FALSE);
}

static gboolean
says (const KlRehearsal *rehearsal, const char *part)
{
  g_autofree char *said = dup_said (rehearsal);

  return strstr (said, part) != NULL;
}

static double
get_time (const KlRehearsal *rehearsal)
{
  return kl_lesson_state_get_frame (rehearsal->state).t;
}

static void
test_version_1_is_as_before (void)
{
  g_autoptr (KlDeck) deck = new_fixture ();

  for (int i = 0; i < (int) deck->slides->len; i++)
    {
      const KlDeckSlide *slide = kl_deck_get_slide (deck, i);
      g_autoptr (KlRehearsal) rehearsal =
          kl_rehearsal_new (slide, slide->saved, KL_SLIDE_PREFERENCES_DEFAULT);
      KlBeatLayout layout = lay_out (rehearsal);

      assert_beats (rehearsal->reveal, "QRS+$");
      g_assert_cmpfloat (get_time (rehearsal), ==, 0);
      g_assert_cmpuint (kl_reveal_get_hiding (rehearsal->reveal), ==, KL_HIDE_RESULTS | KL_HIDE_FUTURE);
      g_assert_cmpuint (rehearsal->state->layers, ==, slide->saved->layers);
      g_assert_false (layout.hides_plots);
      g_assert_cmpfloat (layout.of[KL_PART_SCENE].right, ==, ROOM.x);
      g_assert_true (says (rehearsal, slide->title) && says (rehearsal, slide->question));
    }

  g_autoptr (KlRehearsal) own_keys =
      new_rehearsal ("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=units\n"
                     "Question=$v_0$ or \\$?\nTimer=kitchen\nChoice1=x\nPinned.to=wall\n");
  assert_beats (own_keys->reveal, "QR$");
  g_assert_true (says (own_keys, "$v_0$ or \\$?"));
}

static void
test_run_is_finished_first (void)
{
  g_autoptr (KlRehearsal) rehearsal = new_rehearsal (DECK SHOT "Given.v0=9.8\nGiven.angle=30\nGiven.t=?\n");
  KlReveal *reveal = rehearsal->reveal;

  g_assert_false (kl_reveal_move (reveal, -1, 0));
  g_assert_true (kl_reveal_move (reveal, 1, 0));
  g_assert_true (rehearsal->state->player.is_playing);
  g_assert_cmpuint (kl_reveal_get_hiding (reveal), ==, KL_HIDE_FUTURE);

  g_assert_true (kl_reveal_move (reveal, 1, 0));
  g_assert_cmpint (reveal->beat.kind, ==, KL_BEAT_RUN);
  /* 2 v sin θ / g */
  g_assert_cmpfloat_with_epsilon (get_time (rehearsal), 1, 1e-6);
  g_assert_cmpuint (kl_reveal_get_hiding (reveal), ==, KL_HIDE_NOTHING);
  g_assert_true (kl_reveal_move (reveal, 1, 0));
  g_assert_cmpint (reveal->beat.kind, ==, KL_BEAT_STEP);
}

/* Digits, with > and < for the clicker and - for Backspace. */
static void
press (KlReveal *reveal, const char *keys)
{
  for (; *keys != '\0'; keys++)
    if (g_ascii_isdigit (*keys))
      kl_votes_type (&reveal->votes, *keys - '0', kl_reveal_get_choices (reveal));
    else if (*keys == '-')
      kl_votes_erase (&reveal->votes, kl_reveal_get_choices (reveal));
    else
      g_assert_true (kl_reveal_move (reveal, *keys == '>' ? 1 : -1, 0));
}

static void
test_votes (void)
{
  g_autoptr (KlRehearsal) rehearsal = new_rehearsal (DECK CHOICES "Timer=1:30\n");
  KlReveal *reveal = rehearsal->reveal;

  assert_beats (reveal, "QTVVA$");
  press (reveal, ">");
  g_assert_true (kl_reveal_follow_clock (reveal, 29 * G_USEC_PER_SEC) && says (rehearsal, "1:01"));
  g_assert_false (kl_reveal_follow_clock (reveal, 100 * G_USEC_PER_SEC));

  press (reveal, ">12>>77<59->3>");
  g_assert_true (
      says (rehearsal,
            "A: yes; First vote: 12 (60%)\nB: no; First vote: 5 (25%)\nD: perhaps; First vote: 3 (15%)"));
  press (reveal, ">0>1234567>>");
  g_assert_true (says (rehearsal, "5 (25%); Second vote: 1234 (100%)"));
  g_assert_false (says (rehearsal, "Because") || says (rehearsal, "answer"));
  press (reveal, ">");
  g_assert_true (says (rehearsal, "The answer is B") && says (rehearsal, "Because."));
  g_assert_false (kl_reveal_move (reveal, 1, 0));
}

static void
test_asked_at_the_top (void)
{
  g_autoptr (KlRehearsal) rehearsal =
      new_rehearsal (DECK CHOICES "Votes=0\nPredict.Scene=1.5 s\nPredict.Zoom=2\nStop=1.5 s\n"
                                  "Lesson=kinematics\nScene.scene=free-fall\nScene.y0=0\nScene.v0=14.7\n");
  KlReveal *reveal = rehearsal->reveal;
  KlLessonState *state = rehearsal->state;

  assert_beats (reveal, "QRA$");
  g_assert_cmpfloat_with_epsilon (kl_test_get_column (state, "y"), 14.7 * 14.7 / (2 * 9.8), 1e-9);
  g_assert_true (state->layers == 0 && state->view.zoom == 1 && lay_out (rehearsal).hides_plots);
  g_assert_false (says (rehearsal, "9.8") || says (rehearsal, "cceleration") || says (rehearsal, "1.5"));

  press (reveal, ">");
  g_assert_true (state->layers != 0 && state->view.zoom == 0 && get_time (rehearsal) == 0);
  for (gint64 now = 0; state->player.is_playing; now += 37000)
    {
      kl_player_wake (&state->player, now, G_MAXINT);
      kl_reveal_follow_run (reveal);
    }
  g_assert_cmpfloat_with_epsilon (get_time (rehearsal), 1.5, 1e-9);
  press (reveal, ">");
  g_assert_cmpint (reveal->beat.kind, ==, KL_BEAT_ANSWER);
}

static void
test_asked_from_a_graph (void)
{
  g_autoptr (KlRehearsal) rehearsal = new_rehearsal (
      DECK
      "Question=When?\nPredict.Scene=none\nPredict.Graph=velocity\nLesson=kinematics\nScene.scene=track\n"
      "Scene.v0=6\nScene.a=-2\nScene.t=8\n");
  KlBeatLayout layout = lay_out (rehearsal);

  g_assert_false (kl_beat_layout_has (&layout, KL_PART_SCENE));
  /* v₀ + a t, and not v₀²/2a */
  g_assert_true (says (rehearsal, "(8.00 s; −10.0 m/s)"));
  g_assert_false (says (rehearsal, "9.00"));
}

static void
test_forces_one_by_one (void)
{
  g_autoptr (KlRehearsal) rehearsal =
      new_rehearsal (DECK "Forces=one-by-one\nLesson=incline\nProblem=incline\nGiven.m=5\n"
                          "Given.angle=30\nGiven.mu_k=0.2\nGiven.motion=down\n");

  assert_beats (rehearsal->reveal, "QFFFRS+$");
  kl_rehearsal_go_to (rehearsal, (KlBeat){ KL_BEAT_FORCE, 1 });
  g_assert_true (says (rehearsal, "Weight on m, at −90°") && says (rehearsal, "on m, at 120°"));
  g_assert_false (says (rehearsal, "on m, at 30°"));

  kl_rehearsal_go_to (rehearsal, kl_reveal_get_last (rehearsal->reveal));
  KlBeatLayout layout = lay_out (rehearsal);
  g_assert_true (says (rehearsal, "on m, at 30°"));
  g_assert_cmpfloat (layout.of[KL_PART_DIAGRAM].left, ==, layout.of[KL_PART_WORKING].right);
}

static void
type_given (KlRehearsal *rehearsal, const char *name, const char *typed)
{
  int quantity = kl_model_find_quantity (rehearsal->form->solvable->model, name);
  g_autofree char *text = kl_reveal_dup_given (rehearsal->reveal, quantity, typed);

  kl_problem_form_type (rehearsal->form, quantity, text);
  kl_reveal_follow_givens (rehearsal->reveal, rehearsal->form, 0);
}

static void
go_to_last (KlRehearsal *rehearsal)
{
  kl_rehearsal_go_to (rehearsal, kl_reveal_get_last (rehearsal->reveal));
}

static void
test_what_if (void)
{
  g_autoptr (KlRehearsal) rehearsal = new_rehearsal (
      DECK CHOICES SHOT "Question=How high?\nGiven.v0=20\nGiven.angle=37\nGiven.x=30\nGiven.y=?\n");

  type_given (rehearsal, "v0", "18");
  /* The right choice was that of the old speed. */
  assert_beats (rehearsal->reveal, "QRS+$");
  kl_rehearsal_go_to (rehearsal, kl_reveal_get_last (rehearsal->reveal));
  /* x tan θ − g x²/(2 v² cos² θ) */
  g_assert_true (says (rehearsal, "= 1.27 m") && says (rehearsal, "v0 = 18 m/s"));

  type_given (rehearsal, "v0", "15");
  kl_rehearsal_go_to (rehearsal, (KlBeat){ KL_BEAT_QUESTION });
  g_assert_false (says (rehearsal, "lands") || says (rehearsal, "22.1"));
  go_to_last (rehearsal);
  /* v² sin 2θ / g */
  g_assert_true (says (rehearsal, "It lands short, at x = 22.1 m.") && !says (rehearsal, "8.12"));
  g_assert_cmpfloat_with_epsilon (kl_test_get_column (rehearsal->state, "y"), 0, 1e-6);

  type_given (rehearsal, "v0", "20 m/s");
  assert_beats (rehearsal->reveal, "QVVRAS+$");
}

static void
test_what_if_keeps_the_ground (void)
{
  g_autoptr (KlRehearsal) thrown =
      new_rehearsal (DECK "Lesson=kinematics\nProblem=free-fall\nGiven.v0=19.6\nGiven.t=1\nGiven.dy=?\n");
  g_autoptr (KlRehearsal) off_a_cliff =
      new_rehearsal (DECK SHOT "Given.v0=5\nGiven.angle=0\nGiven.t=1\nGiven.y=?\n");

  type_given (thrown, "t", "5");
  go_to_last (thrown);
  /* 2 v / g */
  g_assert_true (says (thrown, "It lands first, after 4.00 s."));

  /* This slide has no ground to keep. −g t²/2 */
  type_given (off_a_cliff, "t", "2");
  go_to_last (off_a_cliff);
  g_assert_true (says (off_a_cliff, "−19.6 m") && !says (off_a_cliff, "lands first"));
}

static void
test_what_if_keeps_the_unit (void)
{
  g_autoptr (KlRehearsal) rehearsal =
      new_rehearsal (DECK "Question=How hard?\nLesson=kinematics\nProblem=kinematics\n"
                          "Given.v0=72 km/h\nGiven.v=0\nGiven.dx=45 m\nGiven.a=?\n");
  /* −v₀²/2Δx */
  static const char *const cases[][3] = {
    { "108", "v0 = 108 km/h", "−10.0 m/s²" },
    { "2*54", "km/h", "−10.0 m/s²" },
    { "15 m/s", "v0 = 15 m/s", "−2.50 m/s²" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      type_given (rehearsal, "v0", cases[i][0]);
      go_to_last (rehearsal);
      g_assert_true (says (rehearsal, cases[i][1]) && says (rehearsal, cases[i][2]));
    }
  type_given (rehearsal, "v0", "72");
  g_assert_false (rehearsal->reveal->is_changed);
}

#define BUS DECK "Lesson=kinematics\nProblem=kinematics\nGiven.v0=12\nGiven.a=-3\nGiven.t=7\n"

static void
test_givens_leave_the_scene_hidden (void)
{
  g_autoptr (KlRehearsal) rehearsal = new_rehearsal (BUS "Predict.Scene=none\nPredict.Graph=velocity\n");

  rehearsal->reveal->editing = KL_EDITING_GIVENS;
  type_given (rehearsal, "v0", "9");

  KlBeatLayout layout = lay_out (rehearsal);
  g_assert_true (kl_beat_layout_has (&layout, KL_PART_GRAPH) && !kl_beat_layout_has (&layout, KL_PART_SCENE));
}

static void
test_stopped_scene_follows_the_working (void)
{
  g_autoptr (KlRehearsal) bus = new_rehearsal (BUS "Stop=4 s\n");
  g_autoptr (KlRehearsal) top =
      new_rehearsal (DECK SHOT "Stop=1 s\nGiven.v0=19.6\nGiven.angle=30\nGiven.vx=?\n");

  go_to_last (bus);
  g_assert_cmpfloat_with_epsilon (get_time (bus), 7, 1e-6);
  kl_rehearsal_go_to (bus, (KlBeat){ KL_BEAT_RUN });
  g_assert_cmpfloat_with_epsilon (get_time (bus), 4, 1e-6);

  /* This result holds at the stop too. */
  go_to_last (top);
  g_assert_cmpfloat_with_epsilon (get_time (top), 1, 1e-6);
}

static KlRehearsal *
new_example_end (const KlDeck *deck, int index)
{
  const KlDeckSlide *slide = kl_deck_get_slide (deck, index);
  KlRehearsal *rehearsal = kl_rehearsal_new (slide, slide->saved, KL_SLIDE_PREFERENCES_DEFAULT);

  go_to_last (rehearsal);
  return rehearsal;
}

static void
test_example_lectures (void)
{
  g_autoptr (KlDeck) incline = kl_deck_new_example (kl_lessons_find ("incline", NULL), NULL);
  g_autoptr (KlDeck) rope = kl_deck_new_example (kl_lessons_find ("rope", NULL), NULL);
  g_autoptr (KlRehearsal) wire = new_example_end (rope, 4);

  /* atan 0.75 answers the fifth slide, and no earlier one may show it. */
  for (int i = 0; i <= 4; i++)
    {
      g_autoptr (KlRehearsal) rehearsal = new_example_end (incline, i);

      g_assert_cmpint (says (rehearsal, "36.9°"), ==, i == 4);
    }
  /* m g */
  g_assert_true (says (wire, "98.0 N"));
}

static void
test_working_is_the_scenes (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "v0=9.8 m/s|angle=30|y0=0");
  g_autoptr (KlSlideWorking) working = kl_slide_working_new (state, NULL);
  g_autofree char *text = kl_working_to_text (working->steps);

  /* v² sin 2θ / g */
  g_assert_nonnull (strstr (text, "8.49"));

  kl_test_type (state, "air=quadratic");
  g_autoptr (KlSlideWorking) with_drag = kl_slide_working_new (state, NULL);
  g_assert_cmpuint (with_drag->steps->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reveal/version-1-is-as-before", test_version_1_is_as_before);
  g_test_add_func ("/reveal/run-is-finished-first", test_run_is_finished_first);
  g_test_add_func ("/reveal/votes", test_votes);
  g_test_add_func ("/reveal/asked-at-the-top", test_asked_at_the_top);
  g_test_add_func ("/reveal/asked-from-a-graph", test_asked_from_a_graph);
  g_test_add_func ("/reveal/forces-one-by-one", test_forces_one_by_one);
  g_test_add_func ("/reveal/what-if", test_what_if);
  g_test_add_func ("/reveal/what-if-keeps-the-ground", test_what_if_keeps_the_ground);
  g_test_add_func ("/reveal/what-if-keeps-the-unit", test_what_if_keeps_the_unit);
  g_test_add_func ("/reveal/givens-leave-the-scene-hidden", test_givens_leave_the_scene_hidden);
  g_test_add_func ("/reveal/stopped-scene-follows-the-working", test_stopped_scene_follows_the_working);
  g_test_add_func ("/reveal/example-lectures", test_example_lectures);
  g_test_add_func ("/reveal/working-is-the-scenes", test_working_is_the_scenes);
  return g_test_run ();
}
