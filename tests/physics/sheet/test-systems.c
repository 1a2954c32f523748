/* Sheets with unknowns. Expected values are closed forms. */
#include "physics/sheet/sheet.h"
#include "physics/solve/working.h"
#include "support/near.h"

#define G 9.8
#define DEGREE (G_PI / 180)
#define WELL "h = ? m\nfall: free-fall v0 = 0; dy = -h\nfall.t + h / (340 m/s) = 2.75 s"
#define THROW "T = ? s\n13 m/s * T - 5 m/s^2 * T^2 = 6 m"

static KlValue
get (const char *text, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, &error);
  KlValue value;

  g_assert_no_error (error);
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    g_assert_cmpstr (kl_sheet_get_line (sheet, i)->cause, ==, NULL);
  kl_sheet_look_up (sheet, name, &value, &error);
  g_assert_no_error (error);
  return value;
}

static void
assert_fails (const char *text, guint number, KlSheetLineKind kind, const char *part)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);

  kl_assert_says (kl_sheet_get_line (sheet, number - 1)->cause, part);
  g_assert_cmpint (kl_sheet_get_line (sheet, number - 1)->kind, ==, kind);
}

static char *
dup_working (const char *text)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);
  const GPtrArray *working = NULL;

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    if (kl_sheet_get_line (sheet, i)->offers_working)
      {
        g_assert_null (working);
        working = kl_sheet_get_line (sheet, i)->working;
      }
  g_assert_nonnull (working);
  return kl_working_to_text (working);
}

static double
get_depth (double time, double sound)
{
  return pow (sound * (sqrt (2 / G + 4 * time / sound) - sqrt (2 / G)) / 2, 2);
}

static void
test_shared_unknown (void)
{
  kl_assert_near (get (WELL, "h").si, get_depth (2.75, 340));
  kl_assert_near (get (WELL, "fall.v").si, -sqrt (2 * G * get_depth (2.75, 340)));
  kl_assert_near (get ("u = ? km/h\nreact: kinematics v0 = u; a = 0; t = 0.8 s\nbrake: kinematics v0 = u; v "
                       "= 0; a = -6.4\nreact.dx + brake.dx = 42 m",
                       "u")
                      .si,
                  6.4 * (sqrt (0.64 + 84 / 6.4) - 0.8));
  kl_assert_near (get ("H = ? m\nwhole: free-fall v0 = 0; dy = -H\nearly: free-fall v0 = 0; dy = "
                       "-H/2\nwhole.t - early.t = 1 s",
                       "H")
                      .si,
                  G / 2 * pow (2 + G_SQRT2, 2));
  kl_assert_near (
      get ("T = ? s\nup: free-fall v0 = 18; t = T\ndown: free-fall y0 = 27; v0 = 0; t = T\nup.y = down.y",
           "T")
          .si,
      1.5);
  kl_assert_near (get ("θ = ? °\nshot: projectile v0 = 22; angle = θ\nshot.x = 3 * shot.y_max", "θ").si,
                  atan (4.0 / 3));
  kl_assert_near (get ("μ = ?\nrough: incline angle = 35; mu_k = μ; d = 2 m\nsmooth: incline angle = 35; d = "
                       "2 m\nrough.t = 1.5 * smooth.t",
                       "μ")
                      .si,
                  tan (35 * DEGREE) * (1 - 1 / 2.25));
  kl_assert_near (get ("M = ? kg\nrig: pulley m = 4 kg; m2 = M; mu_k = 0.2\nrig.a = 1.4 m/s^2", "M").si,
                  4 * (1.4 + 0.2 * G) / (G - 1.4));
  kl_assert_near (get ("T = ? s\nfirst: kinematics v0 = 0; a = 1.2; t = T\nsecond: kinematics v0 = first.v; "
                       "v = 0; a = -2\nfirst.dx + second.dx = 960 m",
                       "T")
                      .si,
                  sqrt (1000));
  kl_assert_near (get ("m = ? kg\nk = ? N/m\nlight: spring m = m; k = k\nheavy: spring m = m + 0.3 kg; k = "
                       "k\nlight.period = 0.8 s\nheavy.period = 1.2 s",
                       "m")
                      .si,
                  0.3 / (2.25 - 1));
  kl_assert_near (get ("van: kinematics v0 = 24; a = 0\nbike: kinematics v0 = 0; a = 4\nvan.t = bike.t + 1.5 "
                       "s\nvan.dx = bike.dx",
                       "bike.t")
                      .si,
                  6 + sqrt (54));
}

static void
test_own_equations (void)
{
  kl_assert_near (
      get ("a = ? m/s^2\nT = ? N\nT - 3 kg * 9.8 m/s^2 = 3 kg * a\n5 kg * 9.8 m/s^2 - T = 5 kg * a", "T").si,
      30 * G / 8);
  kl_assert_near (get ("v = ? km/h\nw = ? km/h\n36 km / (v + w) = 2 h\n36 km / (v - w) = 3 h", "w").si,
                  3 / 3.6);
  kl_assert_near (
      get ("T1 = ? N\nT2 = ? N\nT1 cos 30° = T2 cos 50°\nT1 sin 30° + T2 sin 50° = 120 N", "T1").si,
      120 * cos (50 * DEGREE) / sin (80 * DEGREE));
  kl_assert_near (get ("L = ? m\ng = 9.8 m/s^2\n2π sqrt(L / g) = 2.0 s", "L").si, G / (G_PI * G_PI));
  kl_assert_near (get ("x = ? m\ny = ? m\nx^2 + y^2 = 25 m^2\nx * y = 12 m^2\nx > y\ny > 0", "x").si, 4);
  kl_assert_near (get ("θ = ? °\nsin θ cos θ = 0.25\nθ > 45°\nθ < 90°", "θ").si, 75 * DEGREE);
  kl_assert_near (get ("θ = ? °\nsin(θ) * cos(θ) = cos(θ)^2\nθ > 50°\nθ < 100°", "θ").si, G_PI_2);
  /* The fixed point of the cosine. */
  kl_assert_near (get ("x = ? rad\ncos x = x", "x").si, 0.7390851332151607);
  kl_assert_near (get ("θ = ? rad\nθ = 0.5\nφ = θ + 1", "φ").si, 1.5);
  kl_assert_near (get ("m = ? kg\nv = ? m/s\nm g * 4.5 m = 1/2 m v^2\nv > 0", "v").si, sqrt (9 * G));
  /* The omega constant, for which x eˣ = 1. */
  kl_assert_near (get ("x = ?\nx * exp(x) = 1", "x").si, 0.5671432904097838);
}

static void
test_cancelling (void)
{
  kl_assert_near (get ("u = ? m/s\nearth: projectile v0 = u; angle = 30\nmars: projectile v0 = u; angle = "
                       "30; g = 3.71\nratio = mars.x / earth.x",
                       "ratio")
                      .si,
                  G / 3.71);
  kl_assert_near (get ("v = ? m/s\nslow: kinematics v0 = v; v = 0; a = -6\nfast: kinematics v0 = 2v; v = 0; "
                       "a = -6\nratio = fast.dx / slow.dx",
                       "ratio")
                      .si,
                  4);
  kl_assert_near (
      get ("d = ? km\nout = d / (60 km/h)\nback = d / (40 km/h)\nmean = 2 d / (out + back)", "mean").si,
      48 / 3.6);
}

/* A sample's number must never pass for a result. */
static void
test_open_results (void)
{
  static const char *const texts[] = { "h = ? m\nfall: free-fall v0 = 0; dy = -h\nT = fall.t",
                                       "μ = ?\nramp: incline angle = 20; mu_k = μ\nT = ramp.a", THROW };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (KlSheet) sheet = kl_sheet_run (texts[i], NULL, NULL);
      KlValue value;

      g_assert_cmpint (kl_sheet_find_line (sheet, "T")->kind, ==, KL_SHEET_OPEN);
      g_assert_false (kl_sheet_look_up (sheet, "T", &value, NULL));
      g_assert_false (kl_sheet_line_has_scene (kl_sheet_get_line (sheet, 1)));
    }

  /* The formula is in SI, and is read back with a number for the unknown. */
  g_autoptr (KlSheet) sheet = kl_sheet_run (texts[0], NULL, NULL);
  g_autofree char *again = g_strconcat (
      "h = 7\nT = ",
      g_array_index (kl_sheet_find_line (sheet, "T")->open_results, KlSheetOpenResult, 0).formula, NULL);
  kl_assert_near (get (again, "T").si, sqrt (14 / G));
}

static void
test_several_solutions (void)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (THROW, NULL, NULL);
  const GArray *values =
      g_array_index (kl_sheet_find_line (sheet, "T")->open_results, KlSheetOpenResult, 0).values;

  g_assert_cmpuint (values->len, ==, 2);
  kl_assert_near (g_array_index (values, double, 0), 0.6);
  kl_assert_near (g_array_index (values, double, 1), 2);
  kl_assert_near (get (THROW "\nT > 1 s", "T").si, 2);
  kl_assert_near (get (THROW "\n1 s ≥ T", "T").si, 0.6);
  assert_fails (THROW "\nT > 3 s", 2, KL_SHEET_NO_RESULT, "Line 3 rules it out");
}

static void
test_solutions_where_mass_cancels (void)
{
  g_autoptr (KlSheet) sheet =
      kl_sheet_run ("m = ? kg\nv = ? m/s\nm * g * (4.5 m) = 0.5 * m * v^2", NULL, NULL);
  const GArray *values =
      g_array_index (kl_sheet_find_line (sheet, "v")->open_results, KlSheetOpenResult, 0).values;

  g_assert_cmpuint (values->len, ==, 2);
  kl_assert_near (g_array_index (values, double, 1), sqrt (9 * G));
  g_assert_null (kl_sheet_get_line (sheet, 2)->cause);
}

static void
test_working (void)
{
  g_autofree char *well = dup_working (WELL), *chosen = dup_working (THROW "\nT > 1 s");
  g_autofree char *numerical = dup_working ("x = ?\nx * exp(x) = 1");
  const char *const steps[] = { "Name the unknown", "Write “fall” in terms of h", "Join them", "Solve for h",
                                "came in with the squaring" };
  const char *rest = well;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      kl_assert_says (rest, steps[i]);
      rest = strstr (rest, steps[i]);
    }
  kl_assert_says (chosen, "is rejected. Line 3 rules it out.");
  kl_assert_says (numerical, "the root is numerical");
  g_assert_null (strstr (well, "numerical"));
}

static void
test_uncertainty (void)
{
  KlValue side = get ("x = ? m\nx^2 = (16.0 ± 0.4) m^2\nx > 0 m", "x");

  kl_assert_within (kl_value_get_uncertainty (&side), 0.05, 1e-6, 0);
}

static void
test_bad_systems (void)
{
  assert_fails ("x = ? m\ny = ? m\nx + y = 5 m", 3, KL_SHEET_NO_RESULT, "not enough to find x, y");
  assert_fails ("x = ? m\n2 * x = 2.20 m\n# aside\n3 * x = 22.50 m", 4, KL_SHEET_NO_RESULT, "clash: 2, 4");
  assert_fails ("x = ? m\n2 * x = 2.2 s", 2, KL_SHEET_BAD,
                "left side is a length, but the right side is a time");
  assert_fails ("x = ? m\nx * x + 2.2 m^2 = 0 m^2", 2, KL_SHEET_NO_RESULT, "No real value");
  assert_fails ("x = ? m\n1 m^2 / x = 0 m", 2, KL_SHEET_NO_RESULT, "Line 2 cannot hold");
  assert_fails ("x = ? m\n2 * x = 2.2 s", 1, KL_SHEET_BLOCKED, "together with line 2");
  assert_fails ("t = ? s\n20 t - 4.9 t^2 = 12", 2, KL_SHEET_BAD, "a time and");
  assert_fails ("h = ? m\nf: free-fall v0 = 0; dy = -h\nf.v = 14 m/s", 3, KL_SHEET_NO_RESULT,
                "Check the signs");
  assert_fails ("x = ? m\n0 m < x < 5 m", 2, KL_SHEET_BAD, "one comparison at a time");
  /* A repeat that agrees to its digits is no clash. */
  kl_assert_near (get ("x = ? m\n3 * x = 1.00 m\n2 * x = 0.667 m", "x").si, 1.0 / 3);
}

/* Every equation holds every unknown, and the solution is xᵢ = i + 1. */
static char *
dup_dense (int size)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < size; i++)
    g_string_append_printf (text, "x%d = ?\n", i);
  for (int i = 0; i < size; i++)
    {
      int sum = 0;

      for (int j = 0; j < size; j++)
        {
          int factor = i == j ? 300 : 1 + (i * 7 + j * 3) % 4;

          g_string_append_printf (text, "%s%d*x%d", j > 0 ? " + " : "", factor, j);
          sum += factor * (j + 1);
        }
      g_string_append_printf (text, " = %d\n", sum);
    }
  return g_string_free (text, FALSE);
}

/* xᵢ + 2 xᵢ₊₁ = 3 all the way round, or from x₀ = 1 onward. */
static char *
dup_chain (int size, gboolean is_ring)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < size; i++)
    g_string_append_printf (text, "x%d = ?\n", i);
  g_string_append_printf (text, "x%d + 2 * x0 = 3\n", is_ring ? size - 1 : 0);
  for (int i = 1; i < size; i++)
    g_string_append_printf (text, "x%d + 2 * x%d = 3\n", i - 1, i);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *dense = dup_dense (64), *ring = dup_chain (64, TRUE), *wider = dup_chain (65, TRUE),
                  *chain = dup_chain (500, FALSE);

  kl_assert_near (get (dense, "x40").si, 41);
  kl_assert_near (get (ring, "x63").si, 1);
  assert_fails (wider, 130, KL_SHEET_BAD, "At most 64 unknowns");
  kl_assert_near (get (chain, "x499").si, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/systems/shared-unknown", test_shared_unknown);
  g_test_add_func ("/systems/own-equations", test_own_equations);
  g_test_add_func ("/systems/cancelling", test_cancelling);
  g_test_add_func ("/systems/open-results", test_open_results);
  g_test_add_func ("/systems/several-solutions", test_several_solutions);
  g_test_add_func ("/systems/mass-cancels", test_solutions_where_mass_cancels);
  g_test_add_func ("/systems/working", test_working);
  g_test_add_func ("/systems/uncertainty", test_uncertainty);
  g_test_add_func ("/systems/bad", test_bad_systems);
  g_test_add_func ("/systems/limits", test_limits);
  return g_test_run ();
}
