/* The lesson as the window drives it. */
#include "lessons/integrators/settings.h"
#include "support/lesson-state.h"
#include "support/near.h"

#define SMALL_CANVAS ((KlPoint){ 640, 590 })
#define N_VIEWS (KL_INTEGRATORS_VIEW_WORKING + 1)

static void
test_throw (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", "system=throw|dt=0.1");

  kl_test_run_until (state, 5);
  kl_assert_near (kl_test_get_column (state, "forward-euler.x"), 124.95);
  kl_assert_near (kl_test_get_column (state, "semi-implicit-euler.x"), 120.05);
  kl_assert_near (kl_test_get_column (state, "reference.x"), 122.5);
  kl_test_run_until (state, 99);
  kl_assert_near (kl_test_get_column (state, "t"), 10);
  kl_test_assert_reports (state, "Forward Euler error: 4.90 m");
  kl_test_assert_reports (state, "RK4 error: 0 m");
}

/* At ω Δt = 1, forward Euler doubles a spring's energy at every step. */
static void
test_one_diverges (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", "dt=0.5");

  kl_test_run_until (state, 2);
  kl_assert_near (kl_test_get_column (state, "forward-euler.energy"), 2 * 16);
  kl_test_run_until (state, 10);
  g_assert_cmpint (kl_lesson_state_get_frame (state).progress, ==, KL_MOTION_ENDED);
  g_assert_true (isnan (kl_test_get_column (state, "forward-euler.x")));
  kl_assert_near (kl_test_get_column (state, "velocity-verlet.x"), cos (20 * G_PI / 3));
  kl_test_assert_reports (state, "Forward Euler diverged at 5.5 s");
  kl_test_assert_reports (state, "Forward Euler error: diverged");
}

/* Forward Euler stays up one step too long, and the wrong step 2 s less than that. */
static void
test_shell (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("integrators", "system=shell|g=10|wrong_step=yes");
  double vx = 800 * cos (G_PI / 6);

  g_assert_cmpfloat (kl_speed_get (state->player.speed), ==, 1);
  kl_test_run_until (state, 10.6);
  kl_assert_near (kl_test_get_column (state, "rate1.x"), 10 * vx);
  kl_assert_near (kl_test_get_column (state, "rate4.x"), 10.5 * vx);
  kl_assert_near (kl_test_get_column (state, "rate60.x"), 10.6 * vx);
  kl_test_assert_reports (
      state, "Exact range: 55400 m\n1 update a second: 693 m long\n4 updates a second: 173 m long\n"
             "60 updates a second: 11.5 m long\nWrong, 1 a second: 693 m short\n"
             "Wrong, 4 a second: 1210 m short\nWrong, 60 a second: 1370 m short");
  kl_test_type (state, "view=convergence");
  kl_test_assert_reports (state, "Heun slope: exact");
  kl_test_assert_reports (state, "Wrongly scaled step slope: −0.0");
  kl_test_type (state, "view=motion|air=yes");
  kl_test_assert_reports (state, "supersonic");
}

static void
test_working (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("integrators", "system=table|view=working|method=heun");

  kl_test_run_until (state, 3);
  kl_test_assert_reports (state, "New velocity: 22.0 m/s");
  kl_test_assert_reports (state, "The rule is x new = x + ((v + v2) Δt)/2; v new = v + ((a1 + a2) Δt)/2.");
  kl_test_type (state, "accelerations=2 2 2 2 2 2");
  kl_test_assert_reports (state, "New position: 16.0 m");
}

/* Linear drag takes b ∫v² dt; coasting to rest on a spring, that is all of ½ k x0². */
static void
test_energy (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("integrators", "view=energy|method=rk4|b=3|dt=0.01");

  kl_test_run_until (state, 10);
  kl_assert_within (kl_test_get_column (state, "rk4.lost"), 2, 1e-7, 0);
  kl_test_assert_reports (state, "Energy lost: 2.00 J");
}

static void
test_drags (void)
{
  static const struct
  {
    const char *settings;
    int handle;
    KlPoint to;
    KlIntegratorsParam param;
    double expected;
  } cases[] = {
    { "system=spring", 0, { -1.5, 0 }, KL_INTEGRATORS_X0, -1.5 },
    { "system=bounce", 0, { 0, 3 }, KL_INTEGRATORS_X0, 3 },
    { "system=pendulum", 0, { -1, -1 }, KL_INTEGRATORS_ANGLE, -G_PI_4 },
    { "system=shell", 0, { 2000, 2000 }, KL_INTEGRATORS_ANGLE, G_PI_4 },
    { "system=table", 3, { 2, 7 }, KL_INTEGRATORS_ACCELERATIONS, 7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", cases[i].settings);
      g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));
      KlHandle handles[KL_MAX_HANDLES + 2];
      const KlHandle *handle = &handles[cases[i].handle];
      KlSnapshot snapshot;

      kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
      g_assert_cmpint (
          kl_picture_layout_list_handles (&snapshot.picture, &snapshot.frame, &state->view, NULL, handles), >,
          cases[i].handle);
      state->lesson->drag (&snapshot.frame,
                           &(KlDrag){ handle->id, cases[i].to,
                                      kl_picture_layout_get_camera (&snapshot.picture, handle->plot) },
                           params);
      kl_assert_near (cases[i].param == KL_INTEGRATORS_ACCELERATIONS ? params->list[2]
                                                                     : params->value[cases[i].param],
                      cases[i].expected);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *settings;
    KlIntegratorsParam param;
    const char *text, *cause;
  } cases[] = {
    { "system=spring", KL_INTEGRATORS_DT, "1 ns", "Lengthen the step" },
    { "system=spring", KL_INTEGRATORS_K, "1e12", "repeat" },
    { "system=pendulum", KL_INTEGRATORS_B, "1e9", "drag is too strong" },
    { "system=throw", KL_INTEGRATORS_G, "0", "must fall" },
    { "system=shell", KL_INTEGRATORS_V0, "1", "real time" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", cases[i].settings);

      g_assert_false (kl_lesson_state_type (state, cases[i].param, cases[i].text));
      kl_assert_says (state->fields[cases[i].param].error, cases[i].cause);
    }
}

static void
check_picture (KlLessonState *state, KlPoint size, KlTheme theme)
{
  g_autofree char *report = kl_test_dup_report (state);

  g_assert_null (strstr (report, "nan"));
  g_assert_null (strstr (report, "inf"));
  cairo_surface_destroy (kl_test_draw (state, size, theme));
}

static void
test_every_view (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", "method=rk4");

  for (int system = 0; system < KL_N_TEST_SYSTEMS; system++)
    for (int view = 0; view < N_VIEWS; view++)
      {
        g_assert_true (kl_lesson_state_set (state, KL_INTEGRATORS_SYSTEM, system));
        g_assert_true (kl_lesson_state_set (state, KL_INTEGRATORS_VIEW, view));
        check_picture (state, (system + view) % 2 == 0 ? KL_TEST_CANVAS : SMALL_CANVAS, view % KL_N_THEMES);
      }
}

/* Whatever a field accepts must draw; whatever it refuses leaves the last good picture. */
static void
test_extremes (void)
{
  static const char *const values[] = { "0",  "1e-29", "1e-9", "0.001", "0.3",  "1",  "3",
                                        "40", "180",   "1000", "1e9",   "1e29", "-1", "-1e9" };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < (g_test_slow () ? 3000 : 70); round++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("integrators", "");
      double first, last;

      kl_lesson_state_set (state, KL_INTEGRATORS_SYSTEM, round % KL_N_TEST_SYSTEMS);
      for (int edit = 0; edit < 5; edit++)
        {
          g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));
          int index = g_rand_int_range (random, KL_INTEGRATORS_DT, KL_INTEGRATORS_N_PARAMS);

          while (params->table[index].is_shown != NULL && !params->table[index].is_shown (params))
            index = g_rand_int_range (random, KL_INTEGRATORS_DT, KL_INTEGRATORS_N_PARAMS);
          if (params->table[index].type == KL_PARAM_SWITCH)
            kl_params_set (params, index, params->value[index] == 0);
          else
            kl_params_read (params, index, values[g_rand_int_range (random, 0, G_N_ELEMENTS (values))], NULL,
                            NULL);
          kl_params_set (params, KL_INTEGRATORS_VIEW, g_rand_int_range (random, 0, N_VIEWS));
          kl_params_set (params, KL_INTEGRATORS_METHOD, g_rand_int_range (random, 0, KL_METHOD_REFERENCE));
          kl_lesson_state_edit (state, params, index, NULL);
          if (edit == 2 && round % 3 == 0)
            kl_lesson_state_pin (state, TRUE);
        }
      state->layers = g_rand_int (random);
      state->notation = (KlNotation){ round % 2, round % 5 == 0 ? 8 : 3 };
      kl_recording_get_span (state->player.recording, &first, &last);
      kl_player_seek (&state->player, last * (round % 4) / 3);
      check_picture (state, g_rand_boolean (random) ? KL_TEST_CANVAS : SMALL_CANVAS, KL_THEME_LIGHT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/integrators/scenes/throw", test_throw);
  g_test_add_func ("/integrators/scenes/one-diverges", test_one_diverges);
  g_test_add_func ("/integrators/scenes/shell", test_shell);
  g_test_add_func ("/integrators/scenes/working", test_working);
  g_test_add_func ("/integrators/scenes/energy", test_energy);
  g_test_add_func ("/integrators/scenes/drags", test_drags);
  g_test_add_func ("/integrators/scenes/refusals", test_refusals);
  g_test_add_func ("/integrators/scenes/every-view", test_every_view);
  g_test_add_func ("/integrators/scenes/extremes", test_extremes);
  return g_test_run ();
}
