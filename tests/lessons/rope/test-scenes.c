/* The rope as the window drives it: fields, the pointer, and the picture. */
#include "support/lesson-state.h"

#include "lessons/rope/views.h"
#include "support/near.h"

#define G 9.8

static void
run_for (KlLessonState *state, double duration)
{
  kl_test_run_until (state, kl_lesson_state_get_frame (state).t + duration);
}

static KlPoint
get_pixel (const KlPointer *pointer, KlPoint world)
{
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (pointer, &snapshot);
  return kl_camera_project (&snapshot.picture.scene, world.x, world.y);
}

static KlPoint
locate (const KlLessonState *state, int node)
{
  KlFrame frame = kl_lesson_state_get_frame (state);

  return kl_rope_locate (&frame, node);
}

static void
press_node (KlPointer *pointer, int node)
{
  kl_pointer_press (pointer, get_pixel (pointer, locate (pointer->lesson_state, node)));
}

static void
test_periods (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "scene=pendulum|L=2|angle=60");

  /* 4 √(L/g) K(sin 30°) is 3.0462 s. */
  run_for (state, 4);
  kl_test_assert_reports (state, "Measured period: 3.05 s\nFormula 2π√(L/g): 2.84 s");
  kl_test_assert_reports (state, "from 60° takes 3.05 s");

  /* A hanging chain's slowest mode takes 4π √(L/g) / 2.4048, the first zero of J₀; a rod, 2π √(2L/3g). */
  kl_test_type (state, "L=1|links=100|rope_mass=1|m=0|angle=2");
  run_for (state, 2.5);
  kl_test_assert_reports (state, "Formula 2π√(I/mgd): 1.64 s");
  kl_assert_within (((const KlRopeState *) kl_lesson_state_get_frame (state).state)->swing.period,
                    4 * G_PI / sqrt (G) / 2.4048, 0.01, 0);
}

static void
test_materials (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("rope", "scene=wire|material=nylon|diameter=2 mm|links=10|loaded=yes");
  double area = G_PI * 1e-6, mass = 1150 * area * 2;

  run_for (state, 0.1);
  kl_assert_within (kl_test_get_column (state, "tension"), (10 + mass) * G, 1e-6, 0);
  kl_assert_within (kl_test_get_column (state, "stretch"), (10 + mass / 2) * G * 2 / (3e9 * area), 1e-6, 0);
  kl_test_type (state, "material=steel|m=2000");
  kl_test_assert_reports (state, "yield or break");
}

static void
test_hand_does_work (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "scene=spring|L=1|k=50|m=1|loaded=yes");
  KlPointer pointer = { state, KL_TEST_CANVAS };

  /* From rest, the weight and the spring together cost ½ k x². */
  press_node (&pointer, 1);
  kl_pointer_move (&pointer, get_pixel (&pointer, kl_point (0, -1 - G / 50 - 0.1)));
  run_for (state, 1);
  kl_assert_within (kl_test_get_column (state, "work"), 50 * 0.1 * 0.1 / 2, 1e-6, 0);
  kl_pointer_release (&pointer);
  run_for (state, 3);
  kl_assert_within (kl_test_get_column (state, "energy"), 0.25 + pow (G, 2) / 100, 1e-6, 0);
  kl_test_assert_reports (state, "Measured period: 0.889 s");
}

static void
test_throw (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "angle=0|stretch=-4|damping=0");
  KlPointer pointer = { state, KL_TEST_CANVAS };

  press_node (&pointer, 1);
  for (int i = 1; i <= 120; i++)
    {
      kl_pointer_move (&pointer, get_pixel (&pointer, kl_point (3.0 * i / 240, -2.8)));
      run_for (state, 1.0 / 240);
    }
  kl_pointer_release (&pointer);
  run_for (state, 0.25);
  kl_assert_within (kl_test_get_column (state, "vx"), 3, 1e-4, 0);
  kl_assert_within (kl_test_get_column (state, "vy"), -G / 4, 1e-4, 0);
}

/* Lifting the anchor by h and letting all settle leaves m g h; damping has taken the rest of the work. */
static void
test_anchor_is_audited (gconstpointer settings)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("rope", "L=4|k=200|m=2|angle=0|loaded=yes|damping=5");
  KlPointer pointer = { state, KL_TEST_CANVAS };

  kl_test_type (state, settings);
  press_node (&pointer, 0);
  kl_pointer_move (&pointer, get_pixel (&pointer, kl_point (0, 0.25)));
  run_for (state, 1);
  kl_pointer_release (&pointer);
  run_for (state, 4);
  kl_assert_within (kl_test_get_column (state, "potential"), 2 * G * 0.25, 1e-4, 0);
  kl_assert_within (kl_test_get_column (state, "work") - kl_test_get_column (state, "lost"), 2 * G * 0.25,
                    0.01, 0);
}

static void
test_grab_and_cut_anywhere (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("rope", "L=4|k=1e5|m=1|angle=0|loaded=yes|links=40|rope_mass=2|damping=4");
  KlPointer pointer = { state, KL_TEST_CANVAS };

  press_node (&pointer, 20);
  kl_pointer_move (&pointer, get_pixel (&pointer, kl_point (1, -1)));
  run_for (state, 1);
  kl_assert_within (kl_point_distance (locate (state, 20), kl_point (1, -1)), 0, 0, 1e-6);

  kl_pointer_release (&pointer);
  kl_lesson_state_reset (state);
  KlPoint pixel = get_pixel (&pointer, kl_point (0, -1.05));
  kl_pointer_activate (&pointer, &pixel);
  run_for (state, 1.5);
  /* Ten links hang on, with half of the cut one. */
  kl_assert_within (kl_test_get_column (state, "tension"), 10.5 * 0.05 * G, 1e-3, 0);
  kl_assert_within (kl_test_get_column (state, "vy"), -G / 4 * (1 - exp (-6)), 1e-3, 0);
}

static void
test_keyboard_cuts (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "scene=pendulum");
  KlPointer pointer = { state, KL_TEST_CANVAS };

  for (int i = 0; i < 3; i++)
    kl_pointer_select_next (&pointer);
  kl_pointer_activate (&pointer, NULL);
  kl_test_assert_reports (state, "The rope is cut.");
  run_for (state, 10);
  g_assert_cmpint (kl_lesson_state_get_frame (state).progress, ==, KL_MOTION_ENDED);
  kl_lesson_state_reset (state);
  kl_test_assert_reports (state, "The rope is taut");
  g_assert_true (kl_lesson_state_run_command (state, 0, NULL));
  kl_test_assert_reports (state, "The rope is cut.");
}

/* However the pointer leaps, the rope gains no energy that the hand did not give, and stays a rope. */
static void
test_wild_drags (gconstpointer settings)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", settings);
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  KlPointer pointer = { state, KL_TEST_CANVAS };
  KlFrame frame = kl_lesson_state_get_frame (state);
  const KlRope *rope = kl_rope_from_frame (&frame);
  double first = kl_test_get_column (state, "total"), scale = rope->total_mass * G * rope->def.length;

  for (int i = 0; i < 6; i++)
    {
      int node = i % 3 == 0 ? rope->bob : i % 3 == 1 ? 0 : rope->n_links / 3;
      gboolean is_in_view =
          kl_pointer_probe (&pointer, get_pixel (&pointer, locate (state, node))) == KL_GRIP_HANDLE;

      press_node (&pointer, is_in_view ? node : 0);
      g_assert_cmpint (pointer.grip, ==, KL_GRIP_HANDLE);
      for (int leap = 0; leap < 3; leap++)
        {
          double far = leap == 0 ? 1e6 : 600;

          kl_pointer_move (&pointer, kl_point (300 + g_rand_double_range (rand, -far, far),
                                               300 + g_rand_double_range (rand, -far, far)));
          run_for (state, 0.05);
          g_assert_cmpfloat (kl_test_get_column (state, "total"), <,
                             first + 0.2 * scale + 0.25 * fabs (kl_test_get_column (state, "work")));
          g_assert_cmpfloat (kl_test_get_column (state, "kinetic") + kl_test_get_column (state, "elastic"), <,
                             100 * scale);
        }
      kl_pointer_release (&pointer);
    }
  kl_assert_near (kl_lesson_state_get_frame (state).t, frame.t + 0.9);
}

static void
drag (KlLessonState *state, KlPoint from, KlPoint to)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };
  KlPoint pixel = get_pixel (&pointer, to);

  kl_pointer_press (&pointer, get_pixel (&pointer, from));
  kl_pointer_move (&pointer, pixel);
  kl_pointer_release (&pointer);
}

static void
test_ends_and_releases_drag (void)
{
  g_autoptr (KlLessonState) lamp =
      kl_test_lesson_state_new ("rope", "scene=two-ropes|m=10|angle1=45|angle2=45");
  g_autoptr (KlLessonState) level = kl_test_lesson_state_new ("rope", "scene=level|k=50|amplitude=0.3");
  g_autoptr (KlLessonState) jump = kl_test_lesson_state_new ("rope", "scene=bungee|drop=15");

  /* Down the wall until the left rope is level. */
  drag (lamp, kl_point (-1, 1), kl_point (-1.2, -0.3));
  kl_assert_near (kl_test_get_column (lamp, "T1"), 10 * G);
  kl_assert_near (kl_test_get_column (lamp, "T2"), 10 * G * G_SQRT2);
  drag (level, kl_point (0.3, 0), kl_point (-0.2, 0));
  kl_assert_within (kl_test_get_column (level, "energy"), 50 * 0.2 * 0.2 / 2, 1e-7, 0);
  drag (jump, kl_point (0, 15), kl_point (0, 10));
  kl_assert_near (kl_lesson_state_get_params (jump)->value[KL_ROPE_PARAM_DROP], 10);
}

/* With no air it comes back to the height from which it would have been dropped. */
static void
test_rebound (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", "scene=bungee|v0=4");

  kl_test_run_until (state, 100);
  kl_assert_within (kl_test_get_column (state, "position"), -4 * 4 / (2 * G), 1e-6, 0);
}

/* However quick the oscillation, no line crosses its graph more often than the eye can follow. */
static void
test_graphs_are_no_blots (void)
{
  const char *const cases[] = { "scene=spring|k=500|stretch=0.02",
                                "scene=wire",
                                "scene=pendulum|L=0.1",
                                "scene=level|k=1e5",
                                "scene=level|k=500|stop=12",
                                "scene=pendulum|k=2e4|loaded=no" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", cases[i]);
      KlSnapshot snapshot;

      kl_test_run_until (state, 9);
      kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
      g_assert_cmpint (snapshot.picture.n_plots, >=, 2);
      for (int p = 0; p < snapshot.picture.n_plots; p++)
        for (int s = 0; s < snapshot.picture.plots[p].n_series; s++)
          {
            KlPath path = snapshot.picture.plots[p].series[s].path;
            double pixels = 0;

            for (gsize row = 1; row < (gsize) path.n_points; row++)
              pixels += fabs (path.y[row * path.stride] - path.y[(row - 1) * path.stride])
                        * snapshot.picture.plot_cameras[p].scale.y;
            g_assert_cmpfloat (pixels, <, 12 * KL_TEST_CANVAS.y / 3);
          }
    }
}

static void
test_extremes (void)
{
  const char *const cases[] = {
    "",
    "scene=spring|stretch=-1",
    "scene=pendulum|angle=180",
    "scene=wire",
    "scene=chain|cut_time=0.05",
    "scene=sag",
    "scene=sag|L=30|links=40",
    "scene=sag|L=1e-30",
    "scene=sag|k=1e30",
    "scene=sag|span=1e30",
    "scene=chain|links=2000|balls=7",
    "scene=chain|slack=no|stretch=-3",
    "scene=chain|k=1e30",
    "scene=chain|m=0|g=0",
    "L=1e-30|k=1e30",
    "L=1e30",
    "k=1e-30",
    "k=1e30",
    "m=1e30",
    "m=1e-30",
    "g=0",
    "g=1e30",
    "g=1e-30",
    "damping=1e30",
    "stretch=1e30",
    "balls=8|stretch=-6",
    "g=0|angle=90|slack=no|stretch=1",
    "scene=level|amplitude=0",
    "scene=level|amplitude=1e30",
    "scene=level|k=1e30|stop=1e30",
    "scene=level|held=yes|amplitude=-1e-30",
    "scene=hanging|k=1e-30",
    "scene=hanging|g=0|held=yes",
    "scene=bungee|k=1e30",
    "scene=bungee|drop=0",
    "scene=bungee|v0=1e30",
    "scene=landing|m=1e-30",
    "scene=landing|drop=1e30",
    "scene=two-ropes|angle1=90|angle2=90",
    "scene=two-ropes|angle1=0|angle2=0.001",
    "scene=two-ropes|m=1e30",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("rope", cases[i]);

      g_test_message ("%s", cases[i]);
      state->layers = G_MAXUINT;
      kl_recording_seek (state->player.recording, 0);
      for (int step = 0; step < 24; step++)
        g_assert_true (kl_recording_step (state->player.recording));

      g_autofree char *report = kl_test_dup_report (state);
      g_assert_null (strstr (report, "nan"));
      g_assert_null (strstr (report, "inf"));
      cairo_surface_destroy (
          kl_test_draw (state, i % 2 ? KL_TEST_CANVAS : kl_point (640, 590), i % KL_N_THEMES));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rope/scenes/periods", test_periods);
  g_test_add_func ("/rope/scenes/materials", test_materials);
  g_test_add_func ("/rope/scenes/hand-does-work", test_hand_does_work);
  g_test_add_func ("/rope/scenes/throw", test_throw);
  g_test_add_data_func ("/rope/scenes/anchor/bob", "", test_anchor_is_audited);
  g_test_add_data_func ("/rope/scenes/anchor/chain", "m=1.5|rope_mass=0.5|links=20", test_anchor_is_audited);
  g_test_add_func ("/rope/scenes/grab-and-cut-anywhere", test_grab_and_cut_anywhere);
  g_test_add_func ("/rope/scenes/keyboard-cuts", test_keyboard_cuts);
  g_test_add_data_func ("/rope/scenes/wild/steel", "scene=wire", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/steel-links", "scene=wire|links=500", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/rigid", "scene=pendulum|k=1e15", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/stiff-spring", "scene=wire|slack=no", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/heavy-spring", "scene=chain|slack=no", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/chain", "scene=chain", test_wild_drags);
  g_test_add_data_func ("/rope/scenes/wild/tightrope", "scene=sag|material=steel|links=50", test_wild_drags);
  g_test_add_func ("/rope/scenes/ends-and-releases-drag", test_ends_and_releases_drag);
  g_test_add_func ("/rope/scenes/rebound", test_rebound);
  g_test_add_func ("/rope/scenes/graphs-are-no-blots", test_graphs_are_no_blots);
  g_test_add_func ("/rope/scenes/extremes", test_extremes);
  return g_test_run ();
}
