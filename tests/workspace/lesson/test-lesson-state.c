#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/lesson/table.h"
#include "workspace/solve/problem-form.h"

#define LEVEL_SHOT "v0=14|angle=45|y0=0"

static double
get_landing (KlLessonState *state)
{
  kl_player_seek (&state->player, G_MAXDOUBLE);
  return kl_test_get_column (state, "x");
}

static void
test_bad_field_keeps_the_scene (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);
  int speed = kl_params_find (state->draft, "v0");

  g_assert_false (kl_lesson_state_type (state, speed, "3 kg"));
  g_autofree char *kept = kl_lesson_state_dup_field_text (state, speed);
  g_assert_cmpstr (kept, ==, "3 kg");
  kl_assert_says (state->fields[speed].error, "speed");
  kl_assert_near (get_landing (state), 20);

  g_assert_true (kl_lesson_state_type (state, speed, "25.2 km/h"));
  g_assert_null (state->fields[speed].error);
  kl_assert_says (state->fields[speed].reading, "7\u00a0m/s");
  kl_assert_near (get_landing (state), 5);
}

static void
test_undo (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);

  /* Keystrokes in one field are one edit. */
  kl_test_type (state, "v0=2|v0=28");
  kl_assert_near (get_landing (state), 80);
  g_assert_true (kl_lesson_state_undo (state));
  kl_assert_near (get_landing (state), 20);
  g_assert_true (kl_lesson_state_redo (state));
  kl_assert_near (get_landing (state), 80);
  g_assert_false (kl_lesson_state_redo (state));
}

static void
test_step_ignores_speed (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);

  kl_assert_near (kl_speed_get (0), 1.0 / 20);
  kl_assert_near (kl_speed_get (KL_N_SPEEDS - 1), 100);
  for (int speed = 0; speed < KL_N_SPEEDS; speed++)
    {
      kl_player_choose_speed (&state->player, speed);
      kl_player_seek (&state->player, 1);
      kl_player_step (&state->player, 1);
      kl_assert_near (kl_recording_get_time (state->player.recording), 1 + 1.0 / 240);
    }
}

static void
test_recording_is_bounded (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "");
  KlRecording *recording = state->player.recording;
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
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);
  KlSnapshot snapshot;

  kl_lesson_state_pin (state, TRUE);
  kl_test_type (state, "v0=7");
  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  kl_assert_near (snapshot.ghost->params->value[kl_params_find (state->draft, "v0")], 14);
  g_assert_cmpfloat (kl_camera_get_visible (&snapshot.picture.scene).max_x, >, 20);
}

static void
test_table_in_us_units (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  state->notation = (KlNotation){ KL_UNITS_US, 4 };
  g_auto (GStrv) headings = kl_table_dup_headings (state);
  g_autoptr (GPtrArray) rows = kl_table_new_rows (state, times);
  char **landing = rows->pdata[rows->len - 1];

  kl_assert_says (headings[1], "(ft)");
  g_assert_cmpstr (landing[1], ==, "65.62");
}

static void
test_hidden_results (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);

  state->view.hides_results = TRUE;
  g_autofree char *report = kl_test_dup_report (state);
  g_assert_null (strpbrk (report, G_CSET_DIGITS));
}

static void
test_solving_sets_the_scene (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");
  g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &state->lesson->solvables[0]);
  int angle = kl_params_find (state->draft, "angle");

  kl_problem_form_clear (form);
  kl_problem_form_type (form, KL_PROJECTILE_V0, "14");
  kl_assert_says (form->message, "not enough");
  kl_problem_form_type (form, KL_PROJECTILE_X, "10 m");
  kl_assert_near (state->draft->value[angle], 15 * KL_DEGREE);
  kl_problem_form_pick_solution (form, 1);
  kl_assert_near (state->draft->value[angle], 75 * KL_DEGREE);
  kl_assert_near (get_landing (state), 10);

  g_autofree char *givens = kl_problem_form_dup_givens (form);
  g_assert_cmpstr (givens, ==, "v0 = 14; x = 10 m; solution = 2");

  kl_problem_form_type (form, KL_PROJECTILE_X, "100 m");
  kl_assert_says (form->message, "the longest shot is 20.0");
  kl_assert_near (get_landing (state), 10);
}

static void
test_no_given_is_idle (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "");
  g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &state->lesson->solvables[0]);

  kl_problem_form_clear (form);
  kl_problem_form_type (form, KL_INCLINE_ANGLE, "30");
  g_assert_cmphex (kl_problem_form_widen (form, KL_BIT (KL_INCLINE_A)), ==, KL_BIT (KL_INCLINE_A));
  kl_assert_says (form->notes->pdata[0], "No mass is given");
  kl_problem_form_type (form, KL_INCLINE_DX, "-2");
  g_assert_cmphex (kl_problem_form_widen (form, KL_BIT (KL_INCLINE_A)), ==,
                   KL_BIT (KL_INCLINE_A) | KL_BIT (KL_INCLINE_V) | KL_BIT (KL_INCLINE_T));
}

static void
test_preferred_gravity (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", LEVEL_SHOT);
  g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &state->lesson->solvables[0]);

  kl_lesson_state_assume_gravity (state, 9.81);
  kl_assert_near (get_landing (state), 196 / 9.81);
  kl_problem_form_show (form);
  g_assert_true (kl_mask_has (form->answer->assumed, KL_PROJECTILE_G));
  kl_assert_near (kl_problem_form_get_solution (form)->values.of[KL_PROJECTILE_X].value, 196 / 9.81);

  g_autofree char *givens = kl_problem_form_dup_givens (form);
  kl_assert_says (givens, "g = 9.81 m/s²");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson-state/preferred-gravity", test_preferred_gravity);
  g_test_add_func ("/lesson-state/no-given-is-idle", test_no_given_is_idle);
  g_test_add_func ("/lesson-state/bad-field-keeps-the-scene", test_bad_field_keeps_the_scene);
  g_test_add_func ("/lesson-state/undo", test_undo);
  g_test_add_func ("/lesson-state/step-ignores-speed", test_step_ignores_speed);
  g_test_add_func ("/lesson-state/recording-is-bounded", test_recording_is_bounded);
  g_test_add_func ("/lesson-state/ghost-outlives-edits", test_ghost_outlives_edits);
  g_test_add_func ("/lesson-state/table-in-us-units", test_table_in_us_units);
  g_test_add_func ("/lesson-state/hidden-results", test_hidden_results);
  g_test_add_func ("/lesson-state/solving-sets-the-scene", test_solving_sets_the_scene);
  return g_test_run ();
}
