#include <locale.h>

#include "lessons/kinematics/segments.h"
#include "lessons/kinematics/settings.h"
#include "physics/calculus/curve-roots.h"
#include "support/lesson-state.h"
#include "support/near.h"

#define END INFINITY

typedef struct
{
  const char *name, *settings;
  double t;
  const char *says[4];
} Reading;

static const Reading readings[] = {
  { "distance",
    "focus=distance",
    END,
    { "Displacement: 18.0 m", "Distance travelled: 30.0 m", "Average velocity: 3.00 m/s",
      "Average speed: 5.00 m/s" } },
  /* From mile 118 to mile 28: −90 mi and −60 mi/h, but a distance of 90 mi. */
  { "signs-are-kept",
    "focus=distance|x0=118 mi|v0=-60 mph|a=0|t=1.5 h",
    END,
    { "Displacement: −145", "Distance travelled: 145", "Average velocity: −26.8 m/s",
      "Average speed: 26.8 m/s" } },
  { "slowing-at-positive-a", "v0=-10|a=2", 1, { "slowing down" } },
  { "speeding-at-negative-a", "v0=-10|a=-2", 1, { "speeding up" } },
  { "turn", "", 4, { "at rest for an instant", "Velocity: 0", "Acceleration: −3.00 m/s²" } },
  { "stop", "t=4", END, { "come to a stop", "Position: 24.0 m" } },
  { "top", "scene=free-fall|y0=0|v0=49", 5, { "gravity still accelerates", "Acceleration: −9.80 m/s²" } },
  { "landing",
    "scene=free-fall|y0=0.001|v0=100",
    END,
    { "reaches the ground", "Height: 0 m", "Velocity: −100 m/s" } },
  { "weightless", "scene=free-fall|g=0", END, { "no gravity", "Height: 82.0 m" } },
  { "chord", "focus=chord", 1, { "Slope of the chord: 6.00 m/s", "Slope of the tangent: 9.00 m/s" } },
  { "chord-cut-short", "focus=chord", 5, { "Chord spans: 1.00 s", "Slope of the chord: −4.50 m/s" } },
  { "chord-at-the-end", "focus=chord", END, { "Chord spans: 2.00 s", "Slope of the chord: −3.00 m/s" } },
  { "area", "focus=area", END, { "Area above the axis: 24.0 m", "Area below the axis: −6.00 m" } },
  { "work",
    "focus=energy",
    END,
    { "Kinetic energy: 18.0 J/kg", "Work done: −54.0 J/kg", "Kinetic less work: 72.0 J/kg" } },
  { "energy", "scene=free-fall|focus=energy", 1, { "Kinetic energy: 2.42 J/kg", "Total energy: 170 J/kg" } },
  { "segments", "scene=segments", END, { "Position: 174 m", "come to a stop" } },
  { "other-time", "t=2|root=time", 0, { "passes 18.0 m twice: at 2.00 s, and on the way back at 6.00 s" } },
  { "other-start", "v0=3|a=2|t=1|root=start", 0, { "one at 1.00 s, the other at 4.00 s" } },
  { "no-other-root", "a=3|root=time", 0, { "no such second root" } },
  { "chase", "scene=chase", END, { "meet after 7.50 s", "Velocity of body 2: 30.0 m/s", "Gap: 0 m" } },
  { "meet-twice",
    "scene=chase|v1=6|x2=8|a2=2",
    END,
    { "meet after 2.00 s, at 12.0 m", "again after 4.00 s, at 24.0 m", "Position of body 2: 12.0 m" } },
  { "never-meet", "scene=chase|x2=100", END, { "never meet", "Gap: 82.0 m" } },
  { "side-by-side", "scene=chase|v2=15|a2=0", END, { "side by side" } },
  { "turns-before-meeting", "scene=chase|a1=-5|a2=0", END, { "Body 1 turns round" } },
};

static void
test_reading (gconstpointer data)
{
  const Reading *reading = data;
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", reading->settings);

  kl_test_run_until (state, reading->t);

  g_autofree char *report = kl_test_dup_report (state);
  for (guint i = 0; i < G_N_ELEMENTS (reading->says) && reading->says[i] != NULL; i++)
    kl_assert_says (report, reading->says[i]);
  cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT));
}

static double
get_param (const KlLessonState *state, const char *name)
{
  return kl_lesson_state_get_params (state)->value[kl_params_find (state->draft, name)];
}

/* Both points are in the coordinates of the graph. */
static void
drag (KlLessonState *state, int plot, KlPoint from, KlPoint to)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (&pointer, &snapshot);
  kl_pointer_press (&pointer, kl_camera_project (&snapshot.picture.plot_cameras[plot], from.x, from.y));
  g_assert_cmpint (pointer.grip, ==, KL_GRIP_HANDLE);
  kl_pointer_move (&pointer, kl_camera_project (&snapshot.picture.plot_cameras[plot], to.x, to.y));
  kl_pointer_release (&pointer);
}

static void
test_drag_segments (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "scene=segments");

  drag (state, 2, kl_point (4.5, 0), kl_point (4.5, 2));
  drag (state, 2, kl_point (3, 0), kl_point (2, 0));
  kl_assert_near (get_param (state, "acceleration2"), 2);
  kl_assert_near (get_param (state, "duration1"), 2);

  /* 32 m to reach 20 m/s, 69 m to reach 26 m/s, and 56 m down to 2 m/s. */
  kl_test_run_until (state, END);
  kl_assert_near (kl_test_get_column (state, "v"), 2);
  kl_assert_near (kl_test_get_column (state, "x"), 157);

  drag (state, 2, kl_point (2, 0), kl_point (-5, 0));
  g_assert_cmpfloat (get_param (state, "duration1"), >, 0);
}

static void
test_corners (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new (
      "kinematics", "scene=segments|shape=corners|v0=0|corner_t1=4|corner_v1=12|corner_v2=12|corner_v3=0");

  kl_test_run_until (state, END);
  kl_assert_near (kl_test_get_column (state, "x"), 24 + 24 + 24);
  g_assert_false (kl_lesson_state_type (state, CORNER_T (1), "3 s"));
  kl_assert_says (state->fields[CORNER_T (1)].error, "Corner 2 must come later than corner 1.");
  kl_test_type (state, "corner_t2=6|shape=accelerations");
  kl_assert_near (get_param (state, "acceleration3"), -3);

  /* The other corners stay, and one cannot pass its neighbour. */
  drag (state, 1, kl_point (6, 12), kl_point (8, 10));
  kl_test_run_until (state, END);
  kl_assert_near (kl_test_get_column (state, "t"), 10);
  kl_assert_near (kl_test_get_column (state, "x"), 24 + 44 + 10);
  drag (state, 1, kl_point (8, 10), kl_point (2, 10));
  kl_assert_near (get_param (state, "corner_t2"), 8);
}

static void
test_chase_colours (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "scene=chase");
  KlSnapshot snapshot;

  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  g_assert_cmpint (snapshot.picture.n_plots, ==, 3);
  for (const KlPlot *plot = snapshot.picture.plots; plot < snapshot.picture.plots + 3; plot++)
    {
      g_assert_cmpint (plot->series[0].ink, ==, KL_INK_POSITION);
      g_assert_cmpint (plot->series[1].ink, ==, KL_INK_SERIES_1);
    }
}

static void
test_drag_start (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");

  drag (state, 0, kl_point (0, 0), kl_point (0, 10));
  drag (state, 1, kl_point (0, 12), kl_point (0, 8));
  drag (state, 2, kl_point (3, -3), kl_point (3, 1));
  kl_test_run_until (state, END);
  kl_assert_near (kl_test_get_column (state, "x"), 10 + 8 * 6 + 18);
}

static void
test_shrink_chord (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "focus=chord");

  kl_test_run_until (state, 1);
  drag (state, 0, kl_point (3, 22.5), kl_point (2, 18));
  kl_assert_near (get_param (state, "interval"), 1);
  for (int i = 0; i < 200; i++)
    g_assert_true (kl_lesson_state_run_command (state, 0, NULL));

  g_autofree char *report = kl_test_dup_report (state);
  kl_assert_says (report, "Slope of the chord: 9.00 m/s");
}

static void
test_fall_is_upright (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "scene=free-fall");
  KlSnapshot snapshot;

  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  g_assert_true (snapshot.picture.framing.is_upright);
  kl_assert_near (snapshot.picture.framing.bounds.max_y, 10 + 144 / 19.6);
}

static void
set_at_random (KlParams *params, GRand *random)
{
  static const double sizes[] = { 0, 1e-30, 1e-9, 0.02, 1, 3, 9.8, 40, 7e4, 1e15, 1e30 };

  for (int i = 0; i < params->n_params; i++)
    {
      const KlParam *param = &params->table[i];
      double size =
          sizes[g_rand_int_range (random, kl_range_is_positive (param->range), G_N_ELEMENTS (sizes))];
      int n_choices = param->type == KL_PARAM_SWITCH ? 2 : 0;

      while (param->choices != NULL && param->choices[n_choices].name != NULL)
        n_choices++;
      if (n_choices > 0)
        params->value[i] = g_rand_int_range (random, 0, n_choices);
      else if (param->type == KL_PARAM_COUNT)
        params->value[i] = g_rand_int_range (random, 1, (int) param->most + 1);
      else if (g_rand_boolean (random))
        params->value[i] = param->range == KL_RANGE_ANY && g_rand_boolean (random) ? -size : size;
      else
        params->value[i] = param->example;
    }
}

static void
test_extremes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");

  for (int round = 0; round < (g_test_thorough () ? 6000 : 160); round++)
    {
      g_autoptr (KlParams) params = kl_params_copy (state->draft);
      KlHandle handles[KL_MAX_HANDLES + 2];
      KlSnapshot snapshot;

      kl_lesson_state_pin (state, round % 5 == 0);
      set_at_random (params, random);

      if (!kl_segments_check (params, NULL))
        params->value[SHAPE] = SHAPE_ACCELERATIONS;

      /* A formula is not followed for ever. */
      gboolean is_too_long =
          params->value[SCENE] == SCENE_FORMULA && params->value[DURATION] > KL_LATEST_TIME;
      g_assert_true (kl_lesson_state_edit (state, params, KL_EDIT_ALONE, NULL) != is_too_long);
      g_assert_true (kl_recording_is_whole (state->player.recording));
      kl_player_seek (&state->player, kl_lesson_state_get_frame (state).trace.last_time
                                          * g_rand_int_range (random, 0, 4) / 3);
      state->notation.system = round % 3 == 0 ? KL_UNITS_US : KL_UNITS_SI;
      cairo_surface_destroy (kl_test_draw (state, round % 2 == 0 ? KL_TEST_CANVAS : kl_point (640, 590),
                                           round / 2 % KL_N_THEMES));

      g_autofree char *report = kl_test_dup_report (state);
      g_assert_false (g_regex_match_simple ("\\bnan\\b|\\binf\\b|∞", report, G_REGEX_CASELESS, 0));
      kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
      g_assert_cmpint (snapshot.frame.progress, !=, KL_MOTION_DIVERGED);
      for (int i = kl_picture_layout_list_handles (&snapshot.picture, &snapshot.frame, &state->view, NULL,
                                                   handles)
                   - 1;
           i >= 0; i--)
        g_assert_cmpint (handles[i].plot, <, snapshot.picture.n_plots);
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      g_autofree char *path = g_strconcat ("/kinematics/reading/", readings[i].name, NULL);

      g_test_add_data_func (path, &readings[i], test_reading);
    }
  g_test_add_func ("/kinematics/drag/segments", test_drag_segments);
  g_test_add_func ("/kinematics/corners", test_corners);
  g_test_add_func ("/kinematics/chase-colours", test_chase_colours);
  g_test_add_func ("/kinematics/drag/start", test_drag_start);
  g_test_add_func ("/kinematics/drag/chord", test_shrink_chord);
  g_test_add_func ("/kinematics/fall-is-upright", test_fall_is_upright);
  g_test_add_func ("/kinematics/extremes", test_extremes);
  return g_test_run ();
}
