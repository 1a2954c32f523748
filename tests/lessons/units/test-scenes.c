/* The scenes, driven as the window drives them. */
#include "support/lesson-state.h"
#include "support/near.h"

static const char *const scenes[] = { "scene=convert",     "scene=prefixes", "scene=dimensions",
                                      "scene=temperature", "scene=kind",     "scene=weight",
                                      "scene=formula",     "scene=figures",  "scene=uncertainty" };

static void
test_reports (void)
{
  static const char *const rows[][2] = {
    { "", "Result: 31.3 m/s" },
    { "", "Use 1 mi = 1609.344 m. Then use 1 h = 3600 s." },
    { "quantity=24 mi|target=m", "Full value: 38624.256 m" },
    { "quantity=30°|target=rad", "π rad = 180°" },
    { "quantity=490 N|target=lbf", "1 lbf ≈ 4.448222 N" },
    { "quantity=200 lb|target=N", "The pound is read as a force." },
    { "quantity=12.0 ± 0.3 m|target=cm", "Result: 1200 ± 30 cm" },
    { "quantity=20 °C|target=°F", "Result: 68 °F" },
    { "target=|quantity=2 h", "Result: 7200 s" },
    { "target=|quantity=5000 s|target=h min s", "Result: 1 h 23 min 20 s" },
    { "target=|quantity=5 min/km|target=km/h", "turn 5 min/km over: that makes 0.2 km/min." },
    { "target=|quantity=8 L/100km|target=km/L", "turn 8 L/(100 km) over: that makes 12.5 km/L." },
    { "target=best|quantity=0.000047 m", "Result: 47 µm" },
    { "scene=prefixes", "Result: 47600 cm" },
    { "scene=prefixes|metric=3 mm|prefix=none", "Factor: 10⁻³" },
    { "scene=prefixes|metric=3 µm|prefix=none", "Factor: 10⁻⁶" },
    { "scene=prefixes|metric=5 cm^2|prefix=none", "Result: 0.0005 m²" },
    { "scene=prefixes|metric=1 Qg|prefix=quecto", "Result: 1×10⁶⁰ qg" },
    { "scene=dimensions", "that is 15 yd·ft. With 1 yd = 3 ft, that is 45 ft²." },
    { "scene=dimensions|compound=2.7 g/cm^3|compound_target=kg/m^3", "Result: 2700 kg/m³" },
    { "scene=temperature", "Kelvin: 293.15 K\nCelsius: 20 °C" },
    { "scene=temperature|temperature=-40 °C", "Fahrenheit: −40 °F" },
    { "scene=temperature|temperature=0 K", "Fahrenheit: −459.67 °F" },
    { "scene=temperature|change=yes|temperature=-300 °C", "Fahrenheit: −540 °F" },
    { "scene=temperature|temperature=30 °C - 20 °C", "Fahrenheit: 18 °F" },
    { "scene=kind|sample=150 m", "Kind: Length" },
    { "scene=kind|sample=256 px/step", "Kind: Speed" },
    { "scene=kind|sample=13.7 mph/s", "Kind: Acceleration\nDimension: length/time²" },
    { "scene=kind|sample=3 N m", "an energy or a torque" },
    { "scene=kind|sample=3 rpm", "Kind: Angular speed" },
    { "scene=kind|sample=3 kg^2", "Kind: Unnamed" },
    { "scene=weight|m=50 kg", "Earth: 490 N" },
    { "scene=weight|m=50 kg", "Moon: 81.0 N" },
    { "scene=formula", "The dimensions agree. Every term is L²/T²." },
    { "scene=formula|formula=T = m g", "tension" },
    { "scene=formula|formula=T = m g|symbols=T: period", "The dimensions do not agree." },
    { "scene=figures", "Precision: 4 significant figures" },
    { "scene=figures|calculation=1200 m", "Precision: 2 to 4 significant figures" },
    { "scene=figures|calculation=100.0 m / 9.6 s in km/h", "Result: 38 km/h" },
    { "scene=uncertainty",
      "Worst case: 60.0 ± 2.7 cm²\nAs a percentage: 4.5 %\nBounds: 57.3 cm² to 62.7 cm²" },
    { "scene=uncertainty|measured=(25.4 ± 0.3 cm) - (24.1 ± 0.4 cm)", "In quadrature: 1.3 ± 0.5 cm" },
    { "scene=uncertainty|measured=9.857 ± 0.2449 m",
      "Result: 9.86 ± 0.24 m\nAs a percentage: 2.5 %\nBounds: 9.62 m to 10.10 m" },
    { "scene=uncertainty|measured=12.4 m", "Bounds: 12.35 m to 12.45 m" },
    { "scene=uncertainty|measured=20.0 ± 0.5 °C", "As a percentage: —" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", rows[i][0]);

      kl_test_assert_reports (state, rows[i][1]);
    }
}

static void
test_refusals (void)
{
  static const char *const rows[][4] = {
    { "", "quantity", "5 kg", "Change the target" },
    { "", "target", "blorps", "blorps" },
    { "scene=prefixes", "metric", "5 mi", "takes prefixes" },
    { "scene=prefixes", "metric", "1e305 m^3 * 1", "too large" },
    { "scene=dimensions|compound_target=", "compound", "20 °C", "Temperature scene" },
    { "scene=temperature", "temperature", "-1 K", "absolute zero" },
    { "scene=temperature", "temperature", "1e99 K", "too large" },
    { "scene=weight", "m", "700 N", "Mass is not weight" },
    { "scene=formula", "symbols", "v: blorps", "blorps" },
    { "scene=figures", "calculation", "1+2+3+4+5+6+7+8+9", "too long" },
    { "scene=uncertainty", "measured", "2 m * 3 m", "no uncertainty" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", rows[i][0]);
      g_autofree char *before = kl_test_dup_report (state);
      int param = kl_params_find (state->draft, rows[i][1]);

      g_assert_false (kl_lesson_state_type (state, param, rows[i][2]));
      kl_assert_says (state->fields[param].error, rows[i][3]);

      g_autofree char *after = kl_test_dup_report (state);
      g_assert_cmpstr (after, ==, before);
    }
}

/* How many pixels are dark enough to be writing. */
static int
count_ink (const KlLessonState *state)
{
  cairo_surface_t *surface = kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT);
  const guint32 *pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (surface);
  int count = 0, width = cairo_image_surface_get_stride (surface) / 4;

  for (int i = 115 * width; i < 340 * width; i++)
    count += (pixels[i] >> 8 & 0xff) < 160;
  cairo_surface_destroy (surface);
  return count;
}

static void
test_factors_appear_in_turn (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", "quantity=300 km/h");
  int ink = 0;

  g_assert_true (state->player.is_playing);
  kl_player_pause (&state->player);
  for (int step = 0; step <= 3; step++)
    {
      kl_test_run_until (state, step);
      g_assert_cmpint (count_ink (state), >, ink + 200);
      ink = count_ink (state);
    }
  g_assert_cmpint (kl_lesson_state_get_frame (state).progress, ==, KL_MOTION_ENDED);
}

/* To the place on the scale that has the value @to. */
static void
drag_handle (KlLessonState *state, double to, gboolean is_upright)
{
  KlPointer pointer = { state, KL_TEST_CANVAS };
  KlHandle handles[KL_MAX_HANDLES + 2];
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (&pointer, &snapshot);
  g_assert_cmpint (
      kl_picture_layout_list_handles (&snapshot.picture, &snapshot.frame, &state->view, NULL, handles), ==,
      1);

  KlPoint at = handles[0].at;
  kl_pointer_press (&pointer, kl_camera_project (&snapshot.picture.scene, at.x, at.y));
  kl_pointer_move (
      &pointer, kl_camera_project (&snapshot.picture.scene, is_upright ? at.x : to, is_upright ? to : at.y));
  kl_pointer_release (&pointer);
}

static void
test_drags (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", "");

  drag_handle (state, 25.2, FALSE);
  kl_test_assert_reports (state, "25 mi/h is the same amount as 11.176 m/s");
  g_assert_false (state->player.is_playing);
  kl_test_type (state, "scene=prefixes");
  drag_handle (state, -5.4, TRUE);
  kl_test_assert_reports (state, "Result: 4.76×10⁸ µm");
  kl_test_type (state, "scene=temperature");
  drag_handle (state, 373.15, TRUE);
  kl_test_assert_reports (state, "Celsius: 100 °C");
  drag_handle (state, -50, TRUE);
  kl_test_assert_reports (state, "Kelvin: 0 K");
}

static void
draw_to_the_end (KlLessonState *state, KlPoint size)
{
  kl_player_pause (&state->player);
  kl_test_run_until (state, 1000);
  cairo_surface_destroy (kl_test_draw (state, size, KL_THEME_DARK));
}

/* "Next example" goes round and comes back to where it began. */
static void
test_examples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", scenes[i]);
      g_autoptr (KlParams) first = kl_params_copy (state->draft);
      int count = 0;

      do
        {
          g_assert_true (kl_lesson_state_run_command (state, 0, NULL));
          g_assert_cmpint (++count, <, 20);
          draw_to_the_end (state, KL_TEST_CANVAS);
        }
      while (!kl_params_equal (first, state->draft));
      g_assert_cmpint (count, >, 2);
    }
}

static void
test_extremes (void)
{
  static const char *const rows[] = {
    "quantity=0 m|target=ft",
    "quantity=-1e300 m|target=ly",
    "quantity=1e-200 ft|target=m",
    "quantity=5|target=%",
    "quantity=50%|target=",
    "quantity=-459.67 °F|target=K",
    "quantity=1e90 °C|target=°F",
    "quantity=1 Qm^4|target=qm^4",
    "quantity=1 hp psi acre kn/(gal eV slug Torr wk)|target=",
    "scene=prefixes|metric=0 m|prefix=kilo",
    "scene=prefixes|metric=-1.23456789 qm^3|prefix=quetta",
    "scene=prefixes|metric=1 hm|prefix=hecto",
    "scene=prefixes|metric=1 dam|prefix=none|metric=1 Qm|prefix=deca",
    "scene=dimensions|compound=1 ly^3|compound_target=fm^3",
    "scene=dimensions|compound=1 m^2|compound_target=m^2",
    "scene=dimensions|compound=1 m^2|compound_target=ft^2",
    "scene=dimensions|compound=1 m^20|compound_target=ft^20",
    "scene=dimensions|compound_target=|compound=1 hp psi acre kn/(gal eV slug Torr wk)",
    "scene=temperature|temperature=0 K",
    "scene=temperature|temperature=1e30 K",
    "scene=temperature|temperature=3 nK",
    "scene=temperature|change=yes|temperature=-1e20 °R",
    "scene=temperature|change=yes|temperature=0 K",
    "scene=kind|sample=7",
    "scene=kind|sample=1 hp psi acre kn/(gal eV slug Torr wk)",
    "scene=kind|sample=1 lx^9/V^9",
    "scene=weight|m=1e30",
    "scene=weight|m=1e-30",
  };
  const KlPoint sizes[] = { KL_TEST_CANVAS, { 420, 600 }, { 1500, 330 } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_test_message ("%s", rows[i]);
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("units", rows[i]);
      g_autofree char *report = kl_test_dup_report (state);

      g_assert_null (strstr (report, "—"));
      state->notation = (KlNotation){ KL_UNITS_US, 8 };
      for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
        draw_to_the_end (state, sizes[j]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/units/reports", test_reports);
  g_test_add_func ("/units/refusals", test_refusals);
  g_test_add_func ("/units/factors-appear-in-turn", test_factors_appear_in_turn);
  g_test_add_func ("/units/drags", test_drags);
  g_test_add_func ("/units/examples", test_examples);
  g_test_add_func ("/units/extremes", test_extremes);
  return g_test_run ();
}
