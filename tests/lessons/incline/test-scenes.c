/* The lesson as the window drives it: what it says, what can be dragged, and its picture at the extremes. */
#include "lessons/incline/run.h"
#include "support/lesson-state.h"
#include "support/near.h"

static double
get_param (const KlLessonState *state, KlInclineParam param)
{
  return kl_lesson_state_get_params (state)->value[param];
}

static void
test_says_why (void)
{
  static const char *const cases[][3] = {
    { "angle=40", "State: Sliding down", "12.6 N, beats the 9.31 N" },
    { "angle=28", "State: Holding", "Friction: 9.20 N" },
    { "angle=0", "State: Holding", "no friction is needed" },
    { "angle=90", "Nothing presses", "Acceleration: −9.80 m/s²" },
    { "angle=45|mu_s=1", "State: About to slip", "exactly the most" },
    { "angle=30|surfaces=none", "With no friction", "Net force: −9.80 N" },
    { "angle=30|mu_s=0.1|mu_k=0.7", "State: Holding", "kinetic coefficient is the larger" },
    { "scene=launch|angle=37.15|mu_s=0.9|mu_k=0.3|v0=5.16", "1.61 m, and static friction holds",
      "Velocity: 0" },
    { "scene=launch|angle=37.15|mu_s=0.4|mu_k=0.3|v0=5.16", "1.61 m, then slides back", "foot of the ramp" },
    { "scene=tilt|surfaces=steel", "at 36.5°, where tan θ = 0.740", "published tables differ" },
    { "scene=pull|m=10|mu_s=0.5|mu_k=0.3|F=100", "force reaches 49.0 N", "State: Sliding right" },
    { "scene=pull|F=100|F_angle=80", "lifts it off", "Normal force: 0" },
    { "scene=launch|angle=0|mu_s=0.5|mu_k=0.5|v0=2", "0.408 m, and needs no friction", "Friction: 0" },
    { "scene=force|m=2|angle=30|surfaces=none|F=20|F_angle=0", "pull of 10.2 N",
      "combines the force and the weight" },
    { "scene=pulley|m=2|m2=3|angle=90", "Tension: 23.5 N", "Acceleration: 1.96 m/s²" },
    { "scene=lift|m=70|F=770", "more than the weight, 686 N", "Acceleration: 1.20 m/s²" },
    { "scene=blocks|m=2|m2=3|m3=0|F=10|mu_s=0.5", "in other ways", "Total friction: −10.0 N" },
    { "scene=stack|m=2|m2=4|F=12|mu_floor=0", "It takes 4.00 N to keep up", "Moving together" },
    { "scene=stack|m=2|m2=4|F=90|mu_s=0.5|mu_k=0.25", "kinetic friction of 4.90 N", "reaches the edge" },
    { "scene=grip|m=1000|angle=0|mu_s=0.8|share=0.5", "at most 3920 N", "Acceleration: 3.92 m/s²" },
    { "scene=spring|m=2|k=200|x=0.3|angle=0|mu_k=0", "leaves the spring at 3.00 m/s", "no longer pushes" },
    { "scene=forces|F1=3|direction1=0|F2=4|direction2=90|F3=0", "at 53.1° from +x", "Net force: 5.00 N" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", cases[i][0]);

      kl_test_run_until (state, 1e6);
      g_autofree char *report = kl_test_dup_report (state);
      kl_assert_says (report, cases[i][1]);
      kl_assert_says (report, cases[i][2]);
    }
}

/* T = m₂ (g − a), with a = (m₂ g − m g sin θ + f) / (m + m₂). */
static void
test_pulley_captions (void)
{
  static const char *const cases[][3] = {
    { "m=2|m2=3|angle=0|mu_s=0.5|mu_k=0.25", "tension, 14.7 N, is less than the hanging weight",
      "Kinetic friction, 4.90 N" },
    { "m=3|m2=1|angle=90", "tension, 14.7 N, is more than the lighter weight", "Speeding up" },
    { "m=4|m2=1|angle=0|mu_s=0.5|mu_k=0.25", "tension, 9.80 N, equals the hanging weight",
      "gives 9.80 N, and could give 19.6 N" },
    { "m=2|m2=1|angle=0|mu_s=0.5|mu_k=0.25", "tension, 9.80 N, equals the hanging weight",
      "the most that it can" },
    { "m=2|m2=1|angle=30|mu_s=0.5|mu_k=0.25", "tension, 9.80 N, equals the hanging weight",
      "No friction acts" },
    { "m=4|m2=1|angle=0|mu_s=0.5|mu_k=0.25|v0=1", "tension, 9.80 N, equals the hanging weight",
      "Kinetic friction, 9.80 N" },
    { "m=4|m2=1|angle=0|mu_s=0.6|mu_k=0.5|v0=1", "tension, 11.8 N, is more than the hanging weight",
      "Kinetic friction, 19.6 N" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "scene=pulley");

      kl_test_type (state, cases[i][0]);
      kl_lesson_state_reset (state);
      g_autofree char *report = kl_test_dup_report (state);
      kl_assert_says (report, cases[i][1]);
      kl_assert_says (report, cases[i][2]);
      g_assert_null (strstr (report, "pull"));
    }
}

static void
test_run_ends_at_the_foot (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "angle=30|surfaces=none|start=10");

  kl_test_run_until (state, 1e6);
  kl_assert_near (kl_test_get_column (state, "x"), -10);
  kl_assert_near (kl_test_get_column (state, "v"), -sqrt (2 * 9.8 * 5));
  kl_assert_near (kl_test_get_column (state, "total"), 2 * 9.8 * 5);
}

/* Whatever tilts the ramp lifts the block, and that is all the work put in. */
static void
test_tilting_does_work (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "scene=tilt|mu_s=0.75");

  kl_test_run_until (state, 1e6);
  kl_assert_near (kl_test_get_column (state, "work"), 2 * 9.8 * 3 * 0.6);
  kl_assert_near (kl_test_get_column (state, "total"), 2 * 9.8 * 3 * 0.6);
}

static void
test_friction_table (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "surfaces=glass");
  const KlChoice *choices = kl_incline_params[KL_INCLINE_PARAM_SURFACES].choices;

  kl_assert_near (get_param (state, KL_INCLINE_PARAM_MU_S), 0.94);
  kl_assert_near (get_param (state, KL_INCLINE_PARAM_MU_K), 0.40);
  kl_test_type (state, "mu_s=0.7");
  kl_assert_near (get_param (state, KL_INCLINE_PARAM_MU_K), 0.40);
  g_assert_cmpstr (choices[(int) get_param (state, KL_INCLINE_PARAM_SURFACES)].name, ==, "custom");
  kl_test_type (state, "mu_s=0.6");
  g_assert_cmpstr (choices[(int) get_param (state, KL_INCLINE_PARAM_SURFACES)].name, ==, "steel-dry");
}

static void
test_parameters_bring_their_scene (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "angle=0|surfaces=none|F=6");

  kl_assert_near (kl_test_get_column (state, "a"), 3);
  kl_test_type (state, "scene=release|angle=0");
  kl_assert_near (kl_test_get_column (state, "a"), 0);
  kl_test_type (state, "angle=30|v0=70");
  g_autofree char *report = kl_test_dup_report (state);
  kl_assert_says (report, "500 m, then slides back");
}

static void
test_lift_off_is_refused (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "scene=force|F=10");

  g_assert_false (kl_lesson_state_type (state, KL_INCLINE_PARAM_F, "100"));
  kl_assert_says (state->fields[KL_INCLINE_PARAM_F].error, "lift off");
  kl_assert_near (get_param (state, KL_INCLINE_PARAM_F), 10);
}

/* In the pixels of @viewer, whose camera holds still during a drag. */
static KlPoint
find_handle (const KlLessonState *state, int index, const KlLessonState *viewer)
{
  KlHandle handles[KL_MAX_HANDLES + 2];
  KlSnapshot snapshot;

  kl_lesson_state_take_snapshot (viewer, KL_TEST_CANVAS, &snapshot);
  snapshot.frame = kl_lesson_state_get_frame (state);
  g_assert_cmpint (
      kl_picture_layout_list_handles (&snapshot.picture, &snapshot.frame, &state->view, NULL, handles), >,
      index);
  return kl_camera_project (&snapshot.picture.scene, handles[index].at.x, handles[index].at.y);
}

static void
drag (KlLessonState *state, KlPoint from, KlPoint to)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };

  kl_pointer_press (&pointer, from);
  kl_pointer_move (&pointer, kl_point_mix (from, to, 0.5));
  kl_pointer_move (&pointer, to);
  kl_pointer_release (&pointer);
}

/* Dragging a handle to where it is in another scene gives that scene's value. */
static void
test_drag (void)
{
  static const struct
  {
    const char *scene, *edit;
    int handle;
    KlInclineParam param;
  } cases[] = {
    { "scene=release", "angle=62.5", 0, KL_INCLINE_PARAM_ANGLE },
    { "scene=release", "angle=0", 0, KL_INCLINE_PARAM_ANGLE },
    { "scene=release", "angle=90", 0, KL_INCLINE_PARAM_ANGLE },
    { "scene=pulley", "angle=70", 0, KL_INCLINE_PARAM_ANGLE },
    { "scene=tilt", "angle=10", 0, KL_INCLINE_PARAM_ANGLE },
    { "scene=release", "start=1.5", 1, KL_INCLINE_PARAM_START },
    { "scene=force", "F=-12|F_angle=40|applied=pull", 1, KL_INCLINE_PARAM_F },
    { "scene=force", "F_angle=-30|applied=pull", 1, KL_INCLINE_PARAM_F_ANGLE },
    { "scene=force|F_angle=-20", "F_angle=-35", 1, KL_INCLINE_PARAM_F_ANGLE },
    { "scene=slopes", "angle2=40", 2, KL_INCLINE_PARAM_ANGLE2 },
    { "scene=forces", "direction2=100", 1, KL_INCLINE_PARAM_DIRECTION1 + 2 },
    { "scene=forces", "F1=40", 0, KL_INCLINE_PARAM_F1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", cases[i].scene);
      g_autoptr (KlLessonState) goal = kl_test_lesson_state_new ("incline", cases[i].scene);

      kl_test_type (goal, cases[i].edit);
      kl_lesson_state_reset (state);
      kl_lesson_state_reset (goal);
      drag (state, find_handle (state, cases[i].handle, state), find_handle (goal, cases[i].handle, state));
      kl_assert_near (get_param (state, cases[i].param), get_param (goal, cases[i].param));
    }
}

static void
assert_presentable (KlLessonState *state, int variant)
{
  g_autofree char *report = kl_test_dup_report (state);

  g_assert_null (strstr (report, "nan"));
  g_assert_null (strstr (report, "inf"));
  g_assert_true (kl_recording_is_whole (state->player.recording));
  g_assert_cmpint (kl_lesson_state_get_frame (state).progress, !=, KL_MOTION_DIVERGED);
  state->layers = ~0u;
  cairo_surface_destroy (kl_test_draw (state,
                                       variant % 3 == 0   ? KL_TEST_CANVAS
                                       : variant % 3 == 1 ? kl_point (640, 590)
                                                          : kl_point (420, 330),
                                       variant % KL_N_THEMES));
}

static void
test_extremes (void)
{
  static const char *const values[] = { "0",    "1e-30", "1e30", "-1e30", "90",
                                        "1e-7", "3e5",   "-45",  "0.3",   "180" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (int round = 0; round < (g_test_thorough () ? 3000 : 120); round++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "");

      kl_lesson_state_set (state, KL_INCLINE_PARAM_SCENE, round % KL_INCLINE_N_SCENES);
      kl_lesson_state_pin (state, round % 4 == 0);
      for (int edit = 0; edit < round % 9; edit++)
        {
          KlInclineParam param = g_rand_int_range (dice, KL_INCLINE_PARAM_ANGLE, KL_INCLINE_N_PARAMS);

          if (kl_incline_uses (state->draft, param))
            kl_lesson_state_type (state, param, values[g_rand_int_range (dice, 0, G_N_ELEMENTS (values))]);
        }
      assert_presentable (state, round / KL_INCLINE_N_SCENES);
      kl_test_run_until (state, 1e31);
      g_assert_cmpint (kl_lesson_state_get_frame (state).progress, ==, KL_MOTION_ENDED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/incline/says-why", test_says_why);
  g_test_add_func ("/incline/run-ends-at-the-foot", test_run_ends_at_the_foot);
  g_test_add_func ("/incline/tilting-does-work", test_tilting_does_work);
  g_test_add_func ("/incline/friction-table", test_friction_table);
  g_test_add_func ("/incline/parameters-bring-their-scene", test_parameters_bring_their_scene);
  g_test_add_func ("/incline/lift-off-is-refused", test_lift_off_is_refused);
  g_test_add_func ("/incline/drag", test_drag);
  g_test_add_func ("/incline/extremes", test_extremes);
  g_test_add_func ("/incline/pulley-captions", test_pulley_captions);
  return g_test_run ();
}
