#include "support/lesson-state.h"
#include "workspace/present/slide-working.h"
#include "workspace/present/reveal.h"

#define SHOT "v0=9.8 m/s|angle=30|y0=0"

static void
test_beats (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", SHOT);
  KlReveal reveal = { KL_BEAT_READY, TRUE };

  kl_reveal_cue (&reveal, bench, 0, 0);
  g_assert_cmpfloat (kl_bench_get_frame (bench).t, ==, 0);
  g_assert_true (kl_reveal_hides_results (&reveal) && kl_reveal_hides_future (&reveal, bench));
  g_assert_false (kl_reveal_move (&reveal, -1, 2));

  g_assert_true (kl_reveal_move (&reveal, 1, 2));
  kl_reveal_cue (&reveal, bench, 1, 0);
  g_assert_true (bench->player.is_playing && kl_reveal_hides_future (&reveal, bench));
  g_assert_false (kl_reveal_hides_results (&reveal));
  g_assert_cmpuint (kl_reveal_count_steps (&reveal), ==, 0);

  for (guint shown = 1; shown <= 2; shown++)
    {
      g_assert_true (kl_reveal_move (&reveal, 1, 2));
      kl_reveal_cue (&reveal, bench, 1, 0);
      g_assert_cmpuint (kl_reveal_count_steps (&reveal), ==, shown);
      /* 2 v sin θ / g */
      g_assert_cmpfloat_with_epsilon (kl_bench_get_frame (bench).t, 1, 1e-6);
      g_assert_false (kl_reveal_hides_future (&reveal, bench));
    }
  g_assert_false (kl_reveal_move (&reveal, 1, 2));

  /* An edit has left one step. */
  g_assert_true (kl_reveal_move (&reveal, -1, 1));
  g_assert_cmpuint (reveal.beat, ==, KL_BEAT_PLAY);
}

static void
test_working_is_the_scenes (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", SHOT);
  g_autoptr (KlLectureWorking) working = kl_lecture_working_new (bench, NULL);
  g_autofree char *text = kl_working_to_text (working->steps);

  /* v² sin 2θ / g */
  g_assert_nonnull (strstr (text, "8.49"));

  kl_test_type (bench, "air=quadratic");
  g_autoptr (KlLectureWorking) with_drag = kl_lecture_working_new (bench, NULL);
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
