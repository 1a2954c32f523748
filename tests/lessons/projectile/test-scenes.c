/* The lesson as the window drives it. */
#include "lessons/projectile/views.h"
#include "lessons/solvable.h"
#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

static double
get_param (const KlLessonState *state, const char *name)
{
  const KlParams *params = kl_lesson_state_get_params (state);

  return params->value[kl_params_find (params, name)];
}

static void
press (KlLessonState *state, const char *label)
{
  int command = 0;

  while (!g_str_equal (state->lesson->commands[command].label, label))
    command++;
  g_assert_true (kl_lesson_state_run_command (state, command, NULL));
}

static void
drag (KlLessonState *state, const char *label, KlPoint pixels)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };
  KlHandle handles[KL_MAX_HANDLES + 2], *handle = handles;
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (&pointer, &snapshot);
  int count =
      kl_picture_layout_list_handles (&snapshot.picture, &snapshot.frame, &state->view, NULL, handles);
  while (handle < handles + count - 1 && !g_str_equal (handle->label, label))
    handle++;
  g_assert_cmpstr (handle->label, ==, label);

  KlPoint from = kl_camera_project (kl_picture_layout_get_camera (&snapshot.picture, handle->plot),
                                    handle->at.x, handle->at.y);
  kl_pointer_press (&pointer, from);
  kl_pointer_move (&pointer, kl_point_move (from, pixels, 1));
  kl_pointer_release (&pointer);
}

static void
test_reports (void)
{
  static const char *const cases[][2] = {
    { "", "Time of flight: 1.66 s|Greatest height: 4.57 m|Range: 13.5 m" },
    { "v0=20|angle=-20|y0=15", "Range: 22.3 m|Greatest height: 15.0 m|Landing speed: 26.3 m/s" },
    { "v0=20|angle=150|y0=0", "Range: −35.3 m|Landing speed: 20.0 m/s" },
    { "world=moon|v0=9|angle=45|y0=0", "Range: 50.0 m" },
    { "g=0", "never lands" },
    { "y0=0|angle=-5", "never leaves" },
    { "object=baseball|air=quadratic|v0=23.36|angle=54.66|y0=0", "Range: 41.1 m|Range with no air: 52.5 m" },
    { "m=1|b=0.2|v0=32.39|angle=40.73|y0=5", "Range: 68.9 m|Terminal speed: 49.0 m/s" },
    { "object=shell|air=quadratic", "speed of sound" },
    { "v0=49|angle=90|y0=0|method=semi-implicit-euler", "Greatest height: 120 m" },
    { "object=table-tennis-ball|air=quadratic|v0=300|method=forward-euler", "diverges" },
    { "scene=angles|v0=14|angle=30|y0=0",
      "Range: 17.3 m|twin: 17.3 m|Best angle: 45.0°|Longest range: 20.0 m|same spot" },
    { "scene=angles|v0=10|angle=30|y0=2", "Range: 11.5 m|twin: 9.87 m|Best angle: 40.3°|flatter twin" },
    { "scene=target|y0=0|target_x=30|target_y=10", "out of reach|Least speed: 20.2 m/s|least speed: 54.2°" },
    { "scene=target|y0=0|v0=14|target_x=10|target_y=0", "Low angle: 15.0°|High angle: 75.0°|misses" },
    { "scene=drop|height=4.9|rho=0", "Hammer in air: 1.00 s|Feather in air: 1.00 s|no air: 1.00 s" },
    { "scene=drop|height=4.9", "Hammer in air: 1.00 s|Feather in air: 4.97 s" },
    { "scene=race|y0=4.9|v0=6",
      "Dropped ball lands after: 1.00 s|Thrown ball lands after: 1.00 s|land together" },
    { "scene=race|air=quadratic", "changes the fall" },
    { "scene=monkey|v0=5", "too slow" },
    { "scene=monkey|angle=45", "misses|not aimed straight" },
    { "scene=monkey|angle=34", "hits the target" },
    { "scene=monkey|g=0|v0=2|target_x=12|target_y=5", "Time to the hit: 6.50 s" },
    { "scene=cart|v0=9.8", "Range: 6.00 m|falls back into it" },
    { "scene=cart|v0=9.8|cart_a=1", "middle: 2.00 m|drift apart" },
    { "scene=wall|v0=14|angle=45|wall_x=10|wall_height=4",
      "Clearance: 1.00 m|Range: 20.0 m|clears the wall" },
    { "scene=wall|v0=14|angle=45|wall_x=10|wall_height=6", "Range: 10.0 m|hits 1.00 m below the top" },
    { "scene=wall|v0=14|angle=45|wall_x=25", "does not reach the wall" },
    { "scene=slope|v0=14|angle=60|slope=30", "along the slope: 13.3 m" },
    { "scene=slope|angle=10|slope=30", "aimed above the slope" },
    { "scene=cliff|v0=10|angle=0|y0=19.6|ax=-20", "Time of flight: 1.00 s|face of the cliff" },
    { "scene=cliff|v0=10|angle=89|ax=-5", "Time of flight: 2.04 s" },
    { "scene=airflow|air=linear|b=2|airspeed=7", "Drag force: 14.0 N" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", cases[i][0]);

      kl_test_assert_reports (state, cases[i][1]);
    }
}

static void
test_lands_on_its_marker (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");

  kl_test_run_until (state, 10);
  kl_assert_near (kl_test_get_column (state, "t"), 1.6608511578150926);
  kl_assert_near (kl_test_get_column (state, "x"), 13.48622948309491);
  g_assert_cmpfloat (kl_test_get_column (state, "y"), ==, 0);
}

static void
test_total_energy_holds (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("projectile", "object=football|air=quadratic|wind=-8|ax=3|v0=30");

  for (int i = 0; i < 8; i++)
    {
      kl_test_run_until (state, 0.5 * i);
      kl_assert_within (kl_test_get_column (state, "total"), 450 + 9.8 * 2.2, 1e-8, 0);
    }
}

static void
test_keys_and_presets (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");

  press (state, "Raise the angle");
  press (state, "Launch faster");
  press (state, "Weaker gravity");
  kl_assert_near (get_param (state, "angle"), 41 * KL_DEGREE);
  kl_assert_near (get_param (state, "v0"), 10.8);
  kl_assert_near (get_param (state, "g"), 9.6);
  g_assert_cmpfloat (get_param (state, "world"), !=, 0);
  press (state, "Stronger gravity");
  g_assert_cmpfloat (get_param (state, "world"), ==, 0);
}

static void
test_dragging (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");

  drag (state, "Launch arrow", kl_point (0, 0));
  kl_assert_near (get_param (state, "v0"), 10.6);
  kl_assert_near (get_param (state, "angle"), 40 * KL_DEGREE);
  drag (state, "Launch arrow", kl_point (-200, -40));
  g_assert_cmpfloat (get_param (state, "v0"), >, 10.6);
  g_assert_cmpfloat (get_param (state, "angle"), >, G_PI_2);
  drag (state, "Launch height", kl_point (0, 300));
  g_assert_cmpfloat (get_param (state, "y0"), ==, 0);

  kl_test_type (state, "scene=angles|angle=40");
  drag (state, "Angle", kl_point (900, 0));
  kl_assert_near (get_param (state, "angle"), G_PI_2);
  kl_test_type (state, "scene=target");
  drag (state, "Target", kl_point (40, 0));
  g_assert_cmpfloat (get_param (state, "target_x"), >, 6);
}

static void
nudge (KlLessonState *state, const char *label, KlPoint pixels)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };

  for (int i = 0; i < 2 * KL_MAX_HANDLES && g_strcmp0 (kl_pointer_get_selected_label (&pointer), label) != 0;
       i++)
    kl_pointer_select_next (&pointer);
  g_assert_cmpstr (kl_pointer_get_selected_label (&pointer), ==, label);
  kl_pointer_nudge (&pointer, pixels);
}

static void
test_dragging_the_ground (void)
{
  g_autoptr (KlLessonState) wall =
      kl_test_lesson_state_new ("projectile", "scene=wall|object=football|air=quadratic");
  g_autoptr (KlLessonState) slope = kl_test_lesson_state_new ("projectile", "scene=slope");

  drag (wall, "Top of the wall", kl_point (-60, -200));
  g_assert_cmpfloat (get_param (wall, "wall_x"), <, 9);
  kl_test_assert_reports (wall, "does not clear");
  kl_test_run_until (wall, 10);
  g_assert_cmpfloat (kl_test_get_column (wall, "x"), ==, get_param (wall, "wall_x"));

  double height = get_param (wall, "wall_height");
  nudge (wall, "Top of the wall", kl_point (0, 8));
  g_assert_cmpfloat (get_param (wall, "wall_height"), <, height);

  nudge (slope, "Slope of the ground", kl_point (0, -8));
  kl_assert_near (get_param (slope, "slope"), -18 * KL_DEGREE);
  drag (slope, "Slope of the ground", kl_point (0, -120));
  g_assert_cmpfloat (get_param (slope, "slope"), >, 0);
  kl_test_run_until (slope, 10);
  kl_assert_near (kl_test_get_column (slope, "y"),
                  kl_test_get_column (slope, "x") * tan (get_param (slope, "slope")));
}

/* Wherever the target and the launcher are, and on any world. Linear drag slows both falls alike. */
static void
test_falling_target_is_hit (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (int i = 0; i < 40; i++)
    {
      int x = g_rand_int_range (random, -20, 20), y = g_rand_int_range (random, 6, 20),
          y0 = g_rand_int_range (random, 0, 5);
      int v0 = g_rand_int_range (random, 28, 50);
      g_autofree char *settings =
          g_strdup_printf ("scene=monkey|target_x=%d|target_y=%d|y0=%d|v0=%d|g=%d%s", x, y, y0, v0,
                           g_rand_int_range (random, 1, 12), i % 4 == 3 ? "|b=1" : "");
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", settings);

      kl_test_assert_reports (state, "hits the target");
      kl_test_run_until (state, 100);
      g_assert_cmpfloat_with_epsilon (kl_test_get_column (state, "x"), x, 1e-7);
      g_assert_cmpfloat_with_epsilon (kl_test_get_column (state, "y"), kl_test_get_column (state, "y2"),
                                      1e-7);
      if (i % 4 != 3)
        kl_assert_near (kl_test_get_column (state, "t"), hypot (x, y - y0) / v0);
    }
}

static void
test_aim_follows_the_target (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "scene=monkey");

  drag (state, "Target", kl_point (-130, 20));
  kl_test_assert_reports (state, "hits the target");
  drag (state, "Launch arrow", kl_point (-20, -25));
  kl_test_assert_reports (state, "not aimed straight");
  kl_test_type (state, "target_x=12|target_y=8|angle=33");
  drag (state, "Launch arrow", kl_point (5, -4));
  g_assert_cmpfloat (get_param (state, "aim"), ==, TRUE);
}

/* The run of a solved problem ends where the solver says, though the two share no formula. */
static void
test_runs_agree_with_the_solver (void)
{
  static const struct
  {
    const char *set_up, *givens;
    const char *pairs; /* a quantity, and the column that ends at its size */
  } cases[] = {
    { "slope", "v0=18.6|angle=59|slope=-30", "t t x x y y v v" },
    { "slope", "along=25|angle=59|slope=20|y0=3", "t t x x y y vy vy" },
    { "wall", "v0=14|angle=45|wall_x=10|wall_height=6", "t_wall t y_wall y" },
    { "wall", "angle=59|wall_x=12|wall_height=5|clearance=0", "t t x x" },
    { "wall", "v0=20|angle=50|slope=10|wall_x=12|wall_height=30", "t_wall t y_wall y" },
    { "cliff", "y0=20|x=30", "t t v v" },
    { "fall", "m=3.9|cd=0.5|area=0.1|t=3", "v v dy y" },
    { "fall", "v_terminal=50|dy=3000", "t t v v dy y" },
    { "linear-drag", "m=3.9|t=2|v=15|b=?", "v v dy y" },
    { "stokes", "m=1 mg|radius=0.5 mm|viscosity=1.5|dy=0.3", "t t v v dy y" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state =
          kl_test_lesson_state_new ("projectile", "air=linear|ax=2|wind=3|ground=-1");
      const KlSolvable *solvable = kl_lesson_find_solvable (state->lesson, cases[i].set_up, NULL);
      g_auto (GStrv) words = g_strsplit_set (cases[i].givens, "=|", -1),
                     pairs = g_strsplit (cases[i].pairs, " ", -1);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, solvable);

      g_test_message ("%s", cases[i].givens);
      for (char **word = words; *word != NULL; word += 2)
        kl_problem_form_type (form, kl_model_find_quantity (solvable->model, word[0]), word[1]);
      kl_test_run_until (state, INFINITY);
      for (char **pair = pairs; *pair != NULL; pair += 2)
        kl_assert_within (fabs (kl_test_get_column (state, pair[1])),
                          fabs (kl_problem_form_get_solution (form)
                                    ->values.of[kl_model_find_quantity (solvable->model, pair[0])]
                                    .value),
                          1e-7, 0);
    }
}

/* With every vector on, as the shot comes down and once it has landed. */
static void
test_arrows_stay_above_ground (void)
{
  static const char *const scenes[] = { "", "scene=components", "v0=3|angle=0|y0=30", "scene=slope",
                                        "scene=slope|slope=25|angle=70" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", scenes[i / 2]);
      KlSnapshot snapshot;

      state->layers =
          1 << LAYER_VELOCITY | 1 << LAYER_COMPONENTS | 1 << LAYER_FORCES | 1 << LAYER_ACCELERATION;
      kl_test_run_until (state, kl_recording_get_end (state->player.recording) * (i % 2 == 0 ? 0.97 : 1));
      kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);

      cairo_surface_t *surface =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) KL_TEST_CANVAS.x, (int) KL_TEST_CANVAS.y);
      cairo_t *cr = cairo_create (surface);
      g_auto (KlCanvas) canvas = { 0 };
      kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
      kl_canvas_begin (&canvas, &snapshot.picture.scene);
      state->lesson->draw (&snapshot.frame, &canvas);
      g_assert_cmpuint (canvas.arrows->len, >=, 5);
      for (guint k = 0; k < canvas.arrows->len; k++)
        {
          KlPoint tip = kl_camera_unproject (&canvas.camera, g_array_index (canvas.arrows, KlSegment, k).to);

          g_assert_cmpfloat ((tip.y - tip.x * tan (get_param (state, "slope"))) * canvas.camera.scale.y, >,
                             -8);
        }
      kl_canvas_end (&canvas);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

static void
test_aiming_buttons (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("projectile", "scene=target|object=football|air=quadratic|wind=-3|v0=14");
  static const char *const buttons[] = { "Aim low", "Aim high", "Slowest" };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      double before = get_param (state, "angle");

      press (state, buttons[i]);
      g_assert_cmpfloat (get_param (state, "angle"), !=, before);
      kl_test_assert_reports (state, "hits the target");
    }
  kl_test_assert_reports (state, "Only one angle");
}

static void
test_volley (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");

  kl_test_run_until (state, 0.5);
  press (state, "Fire another");
  kl_test_type (state, "angle=90");
  press (state, "Fire");
  kl_test_assert_reports (state, "Shots in the air: 3");
  kl_test_run_until (state, 1.7);
  kl_test_assert_reports (state, "Shots in the air: 2");
  kl_assert_near (kl_test_get_column (state, "y"), 2.2 + 10.6 * 1.2 - 4.9 * 1.2 * 1.2);

  for (int i = 0; i < 40; i++)
    press (state, "Fire");
  kl_test_assert_reports (state, "Shots in the air: 24");
  press (state, "Clear the shots");
  kl_test_assert_reports (state, "Shots in the air: 0");
  g_assert_false (kl_lesson_state_type (state, kl_params_find (state->draft, "shots"), "0 10"));
}

static void
test_solving_sets_the_scene (void)
{
  static const struct
  {
    int solvable;
    const char *givens, *report;
  } cases[] = {
    { 0, "v0=22|angle=0|y=-15", "Time of flight: 1.75 s|Range: 38.5 m" },
    { 0, "v0=14|x=10", "Range: 10.0 m" },
    { 1, "x=30|y=10", "hits the target|Only one angle|Least speed: 20.2 m/s" },
    { 1, "v0=10|y0=2", "hits the target|Range: 12.0 m" },
    { 2, "m=75|cd=0.7|area=0.18", "Terminal speed: 97.6 m/s" },
    { 2, "m=80|v_terminal=55", "Terminal speed: 55.0 m/s" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "air=linear|ax=2|wind=3");
      const KlSolvable *solvable = &state->lesson->solvables[cases[i].solvable];
      g_auto (GStrv) words = g_strsplit_set (cases[i].givens, "=|", -1);
      KlProblemForm *form = kl_problem_form_new (state, solvable);

      for (char **word = words; *word != NULL; word += 2)
        kl_problem_form_type (form, kl_model_find_quantity (solvable->model, word[0]), word[1]);
      kl_test_run_until (state, 0.01);
      kl_test_assert_reports (state, cases[i].report);
      kl_problem_form_free (form);
    }
}

/* Whatever the fields accept must draw, and report only numbers. */
static void
test_extremes (void)
{
  static const char *const names[] = {
    "v0",       "y0",     "g",  "m",      "diameter",    "b",        "wind",     "ax",     "target_x",
    "target_y", "height", "dt", "wall_x", "wall_height", "duration", "airspeed", "cart_v", "cart_a"
  };
  static const double sizes[] = { 0, 1e-30, 1e-6, 0.02, 1, 30, 5e3, 1e9, 1e30 };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < (g_test_thorough () ? 3000 : 126); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");
      g_autoptr (KlParams) params = kl_params_copy (state->draft);

      kl_params_set (params, kl_params_find (params, "scene"), i % N_SCENES);
      kl_params_set (params, kl_params_find (params, "slope"),
                     g_rand_int_range (random, -2, 3) * 44 * KL_DEGREE);
      kl_params_set (params, kl_params_find (params, "air"), i % 3);
      kl_params_set (params, kl_params_find (params, "method"),
                     fmin (g_rand_int_range (random, 0, 14), KL_METHOD_REFERENCE));
      kl_params_set (params, kl_params_find (params, "angle"),
                     g_rand_int_range (random, -5, 7) * 30 * KL_DEGREE);
      for (guint k = 0; k < G_N_ELEMENTS (names); k++)
        if (g_rand_int_range (random, 0, 3) == 0)
          kl_params_set (params, kl_params_find (params, names[k]),
                         sizes[g_rand_int_range (random, 0, G_N_ELEMENTS (sizes))]);

      g_autoptr (GError) error = NULL;
      if (!kl_lesson_state_edit (state, params, KL_EDIT_BY_DRAG, &error))
        {
          g_assert_nonnull (error);
          continue;
        }

      g_autofree char *report = kl_test_dup_report (state);
      g_assert_false (g_regex_match_simple ("\\b(nan|inf)\\b|∞", report, G_REGEX_CASELESS, 0));
      state->layers = G_MAXUINT;
      state->view.hides_future = i % 11 == 0;
      cairo_surface_destroy (
          kl_test_draw (state, i % 5 < 3 ? KL_TEST_CANVAS : kl_point (640, 480), i % KL_N_THEMES));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/projectile/scenes/reports", test_reports);
  g_test_add_func ("/projectile/scenes/lands-on-its-marker", test_lands_on_its_marker);
  g_test_add_func ("/projectile/scenes/total-energy-holds", test_total_energy_holds);
  g_test_add_func ("/projectile/scenes/keys-and-presets", test_keys_and_presets);
  g_test_add_func ("/projectile/scenes/dragging", test_dragging);
  g_test_add_func ("/projectile/scenes/dragging-the-ground", test_dragging_the_ground);
  g_test_add_func ("/projectile/scenes/falling-target-is-hit", test_falling_target_is_hit);
  g_test_add_func ("/projectile/scenes/aim-follows-the-target", test_aim_follows_the_target);
  g_test_add_func ("/projectile/scenes/runs-agree-with-the-solver", test_runs_agree_with_the_solver);
  g_test_add_func ("/projectile/scenes/arrows-stay-above-ground", test_arrows_stay_above_ground);
  g_test_add_func ("/projectile/scenes/aiming-buttons", test_aiming_buttons);
  g_test_add_func ("/projectile/scenes/volley", test_volley);
  g_test_add_func ("/projectile/scenes/solving-sets-the-scene", test_solving_sets_the_scene);
  g_test_add_func ("/projectile/scenes/extremes", test_extremes);
  return g_test_run ();
}
