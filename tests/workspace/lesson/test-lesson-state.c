#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/lesson/table.h"
#include "workspace/solve/problem-form.h"

#define LEVEL_SHOT "v0=14|angle=45|y0=0"

static double
get_landing (KlBench *bench)
{
  kl_player_seek (&bench->player, G_MAXDOUBLE);
  return kl_test_get_column (bench, "x");
}

static void
test_bad_field_keeps_the_scene (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);
  int speed = kl_params_find (bench->draft, "v0");

  g_assert_false (kl_bench_type (bench, speed, "3 kg"));
  g_autofree char *kept = kl_bench_dup_field_text (bench, speed);
  g_assert_cmpstr (kept, ==, "3 kg");
  kl_assert_says (bench->fields[speed].error, "speed");
  kl_assert_near (get_landing (bench), 20);

  g_assert_true (kl_bench_type (bench, speed, "25.2 km/h"));
  g_assert_null (bench->fields[speed].error);
  kl_assert_says (bench->fields[speed].reading, "7\u00a0m/s");
  kl_assert_near (get_landing (bench), 5);
}

static void
test_undo (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);

  /* Keystrokes in one field are one edit. */
  kl_test_type (bench, "v0=2|v0=28");
  kl_assert_near (get_landing (bench), 80);
  g_assert_true (kl_bench_undo (bench));
  kl_assert_near (get_landing (bench), 20);
  g_assert_true (kl_bench_redo (bench));
  kl_assert_near (get_landing (bench), 80);
  g_assert_false (kl_bench_redo (bench));
}

static void
test_step_ignores_speed (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);

  kl_assert_near (kl_speed_get (0), 1.0 / 20);
  kl_assert_near (kl_speed_get (KL_N_SPEEDS - 1), 100);
  for (int speed = 0; speed < KL_N_SPEEDS; speed++)
    {
      kl_player_choose_speed (&bench->player, speed);
      kl_player_seek (&bench->player, 1);
      kl_player_step (&bench->player, 1);
      kl_assert_near (kl_recording_get_time (bench->player.recording), 1 + 1.0 / 240);
    }
}

static void
test_recording_is_bounded (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("rope", "");
  KlRecording *recording = bench->player.recording;
  const int minute = 60 * 240;
  gsize early = 0, late = 0;
  double first, last;

  for (int i = 0; i < 10 * minute; i++)
    {
      gsize *peak = i < minute ? &early : &late;

      g_assert_true (kl_recording_step (recording));
      *peak = MAX (*peak, kl_recording_get_size (recording));
    }
  g_assert_cmpuint (late, <=, early + early / 100);

  kl_recording_get_span (recording, &first, &last);
  g_assert_cmpfloat (last - first, >, 55);
  kl_recording_seek (recording, 0);
  kl_assert_near (kl_recording_get_time (recording), first);
}

static void
test_ghost_outlives_edits (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);
  KlSnapshot snapshot;

  kl_bench_pin (bench, TRUE);
  kl_test_type (bench, "v0=7");
  kl_bench_take_snapshot (bench, KL_TEST_CANVAS, &snapshot);
  kl_assert_near (snapshot.ghost->params->value[kl_params_find (bench->draft, "v0")], 14);
  g_assert_cmpfloat (kl_camera_get_visible (&snapshot.stage.scene).max_x, >, 20);
}

static void
test_table_in_us_units (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  bench->notation = (KlNotation){ KL_UNITS_US, 4 };
  g_auto (GStrv) headings = kl_table_dup_headings (bench);
  g_autoptr (GPtrArray) rows = kl_table_new_rows (bench, times);
  char **landing = rows->pdata[rows->len - 1];

  kl_assert_says (headings[1], "(ft)");
  g_assert_cmpstr (landing[1], ==, "65.62");
}

static void
test_hidden_results (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);

  bench->view.hides_results = TRUE;
  g_autofree char *report = kl_test_dup_report (bench);
  g_assert_null (strpbrk (report, G_CSET_DIGITS));
}

static void
test_solving_sets_the_scene (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", "");
  g_autoptr (KlQuestion) question = kl_question_new (bench, &bench->lesson->solvables[0]);
  int angle = kl_params_find (bench->draft, "angle");

  kl_question_clear (question);
  kl_question_type (question, KL_PROJECTILE_V0, "14");
  kl_assert_says (question->message, "not enough");
  kl_question_type (question, KL_PROJECTILE_X, "10 m");
  kl_assert_near (bench->draft->value[angle], 15 * KL_DEGREE);
  kl_question_pick_solution (question, 1);
  kl_assert_near (bench->draft->value[angle], 75 * KL_DEGREE);
  kl_assert_near (get_landing (bench), 10);

  g_autofree char *givens = kl_question_dup_givens (question);
  g_assert_cmpstr (givens, ==, "v0 = 14; x = 10 m; solution = 2");

  kl_question_type (question, KL_PROJECTILE_X, "100 m");
  kl_assert_says (question->message, "the longest shot is 20.0");
  kl_assert_near (get_landing (bench), 10);
}

static void
test_no_given_is_idle (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("incline", "");
  g_autoptr (KlQuestion) question = kl_question_new (bench, &bench->lesson->solvables[0]);

  kl_question_clear (question);
  kl_question_type (question, KL_INCLINE_ANGLE, "30");
  g_assert_cmphex (kl_question_widen (question, KL_BIT (KL_INCLINE_A)), ==, KL_BIT (KL_INCLINE_A));
  kl_assert_says (question->notes->pdata[0], "No mass is given");
  kl_question_type (question, KL_INCLINE_DX, "-2");
  g_assert_cmphex (kl_question_widen (question, KL_BIT (KL_INCLINE_A)), ==,
                   KL_BIT (KL_INCLINE_A) | KL_BIT (KL_INCLINE_V) | KL_BIT (KL_INCLINE_T));
}

static void
test_preferred_gravity (void)
{
  g_autoptr (KlBench) bench = kl_test_bench_new ("projectile", LEVEL_SHOT);
  g_autoptr (KlQuestion) question = kl_question_new (bench, &bench->lesson->solvables[0]);

  kl_bench_assume_gravity (bench, 9.81);
  kl_assert_near (get_landing (bench), 196 / 9.81);
  kl_question_show (question);
  g_assert_true (kl_mask_has (question->answer->assumed, KL_PROJECTILE_G));
  kl_assert_near (kl_question_get_solution (question)->values.of[KL_PROJECTILE_X].value, 196 / 9.81);

  g_autofree char *givens = kl_question_dup_givens (question);
  kl_assert_says (givens, "g = 9.81 m/s²");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/preferred-gravity", test_preferred_gravity);
  g_test_add_func ("/bench/no-given-is-idle", test_no_given_is_idle);
  g_test_add_func ("/bench/bad-field-keeps-the-scene", test_bad_field_keeps_the_scene);
  g_test_add_func ("/bench/undo", test_undo);
  g_test_add_func ("/bench/step-ignores-speed", test_step_ignores_speed);
  g_test_add_func ("/bench/recording-is-bounded", test_recording_is_bounded);
  g_test_add_func ("/bench/ghost-outlives-edits", test_ghost_outlives_edits);
  g_test_add_func ("/bench/table-in-us-units", test_table_in_us_units);
  g_test_add_func ("/bench/hidden-results", test_hidden_results);
  g_test_add_func ("/bench/solving-sets-the-scene", test_solving_sets_the_scene);
  return g_test_run ();
}
