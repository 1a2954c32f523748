#include "support/lesson-state.h"
#include "workspace/present/reveal.h"
#include "workspace/present/slide-working.h"

#define SHOT "v0=9.8 m/s|angle=30|y0=0"

static void
test_beats (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", SHOT);
  KlReveal reveal = { KL_BEAT_READY, TRUE };

  kl_reveal_cue (&reveal, state, 0, 0);
  g_assert_cmpfloat (kl_lesson_state_get_frame (state).t, ==, 0);
  g_assert_true (kl_reveal_hides_results (&reveal) && kl_reveal_hides_future (&reveal, state));
  g_assert_false (kl_reveal_move (&reveal, -1, 2));

  g_assert_true (kl_reveal_move (&reveal, 1, 2));
  kl_reveal_cue (&reveal, state, 1, 0);
  g_assert_true (state->player.is_playing && kl_reveal_hides_future (&reveal, state));
  g_assert_false (kl_reveal_hides_results (&reveal));
  g_assert_cmpuint (kl_reveal_count_steps (&reveal), ==, 0);

  for (guint shown = 1; shown <= 2; shown++)
    {
      g_assert_true (kl_reveal_move (&reveal, 1, 2));
      kl_reveal_cue (&reveal, state, 1, 0);
      g_assert_cmpuint (kl_reveal_count_steps (&reveal), ==, shown);
      /* 2 v sin θ / g */
      g_assert_cmpfloat_with_epsilon (kl_lesson_state_get_frame (state).t, 1, 1e-6);
      g_assert_false (kl_reveal_hides_future (&reveal, state));
    }
  g_assert_false (kl_reveal_move (&reveal, 1, 2));

  /* An edit has left one step. */
  g_assert_true (kl_reveal_move (&reveal, -1, 1));
  g_assert_cmpuint (reveal.beat, ==, KL_BEAT_PLAY);
}

static void
test_working_is_the_scenes (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", SHOT);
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
  g_test_add_func ("/reveal/beats", test_beats);
  g_test_add_func ("/reveal/working-is-the-scenes", test_working_is_the_scenes);
  return g_test_run ();
}
