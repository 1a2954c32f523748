/* The working, against what a teacher writes for the same problem. */
#include "physics/models/models.h"
#include "physics/solve/working.h"
#include "support/near.h"

/* @givens are separated by semicolons. */
static char *
dup_working_in (KlUnitSystem system, const char *model, const char *givens, const char *wanted,
                char *(*write) (const GPtrArray *) )
{
  g_auto (GStrv) pairs = g_strsplit (givens, ";", -1);
  KlProblem problem;

  kl_problem_init (&problem, kl_models_find (model));
  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);

      g_assert_true (kl_problem_read_given (&problem, parts[0], parts[1], NULL, NULL));
    }
  g_assert_true (kl_problem_want (&problem, wanted, NULL));

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  g_autoptr (GPtrArray) working =
      kl_working_new (answer, 0, problem.wanted, (KlWording){ { system, 3 }, TRUE });
  return write (working);
}

static char *
dup_working (const char *model, const char *givens, const char *wanted, char *(*write) (const GPtrArray *) )
{
  return dup_working_in (KL_UNITS_SI, model, givens, wanted, write);
}

/* 10 lb times 32.2 ft/s² is not 10 lbf on a calculator. A slug is 32.174 lb. */
static void
test_us_numbers_multiply_out (void)
{
  const double slug = 0.45359237 * 9.80665 / 0.3048;
  g_autofree char *weight =
      dup_working_in (KL_UNITS_US, "incline", "m=10 lb;angle=0;g=32.2 ft/s^2", "N", kl_working_to_text);
  g_autofree char *mass =
      dup_working_in (KL_UNITS_US, "spring", "k=40 lbf/ft;period=1", "m", kl_working_to_text);

  kl_assert_says (weight, "m = 10 lb = 0.3108 slug");
  kl_assert_says (weight, "(0.3108 slug)(32.2 ft/s²) = 10.0 lbf");
  kl_assert_says (mass, "= 1.01 slug = 32.6 lb");
  for (KlKind kind = 0; kind < KL_KIND_TEMPERATURE; kind++)
    {
      KlDimension dimension = kl_kind_get_dimension (kind);

      kl_assert_near (kl_kind_get_scale (kind, KL_UNITS_US_COHERENT) / kl_kind_get_scale (kind, KL_UNITS_SI),
                      pow (slug, dimension.power[KL_BASE_MASS])
                          * pow (0.3048, dimension.power[KL_BASE_LENGTH]));
    }
}

static void
test_a_point_in_the_air_is_no_range (void)
{
  const KlModel *model = kl_models_find ("projectile");
  int x = kl_model_find_quantity (model, "x"), y = kl_model_find_quantity (model, "y");
  KlValues values = { 0 };

  kl_values_set (&values, y, 10);
  g_assert_cmpstr (kl_model_get_label (model, &values, x), ==, "Horizontal position");
  kl_values_set (&values, y, -10);
  g_assert_cmpstr (kl_model_get_label (model, &values, x), ==, "Range");
}

static void
test_a_lift_has_no_slope (void)
{
  g_autofree char *lift =
      dup_working ("incline", "m=70;angle=90;F_angle=0;mu_k=0;a=1.2", "F", kl_working_to_text);
  g_autofree char *atwood = dup_working ("pulley", "m=3;m2=4;angle=90", "a", kl_working_to_text);

  kl_assert_says (lift, "Add the vertical forces");
  kl_assert_says (lift, "84.0 N + 686 N = 770 N");
  kl_assert_says (atwood, "= 1.40 m/s²");
  g_assert_null (strstr (lift, "sin"));
  g_assert_null (strstr (atwood, "sin"));
}

static void
test_shot_put (void)
{
  g_autofree char *text = dup_working ("projectile", "v0=10.6;angle=40;y0=2.20", "x", kl_working_to_text);

  kl_assert_says (text, "v0y = v0 sin θ = (10.6 m/s) sin 40° = 6.81 m/s\n     vx = v0 cos θ");
  kl_assert_says (text, "0 = y0 + v0y t − ½ g t²");
  kl_assert_says (text, "−0.270 s, is rejected");
  kl_assert_says (text,
                  "3. The horizontal velocity never changes\n     x = vx t = (8.120 m/s)(1.661 s) = 13.5 m");
  g_assert_null (strstr (text, "4. "));
}

static void
test_conversions_come_first (void)
{
  g_autofree char *text = dup_working ("kinematics", "v0=90 km/h;v=0;a=-5", "dx", kl_working_to_text);

  g_assert_true (g_str_has_prefix (text, "1. Convert the units\n     v0 = 90 km/h = 25 m/s\n"));
  kl_assert_says (text, "(v = 0)");
  kl_assert_says (text, "= 62.5 m");
  g_assert_null (strstr (text, "3. "));
}

static void
test_long_quadratic (void)
{
  g_autofree char *text = dup_working ("projectile", "v0=25;x=30;y=10", "angle", kl_working_to_text);

  kl_assert_says (text, "A tan² θ + B tan θ + C = 0");
  kl_assert_says (text, "= 7.056 m");
  kl_assert_says (text, "= 0.6760\n     θ = 34.1°");
  g_assert_null (strstr (text, "rejected"));
}

static void
test_friction_is_argued (void)
{
  g_autofree char *holds = dup_working ("incline", "m=10;F=40;mu_s=0.5;angle=0", "f", kl_working_to_text);
  g_autofree char *slides = dup_working ("incline", "m=10;F=60;mu_s=0.5;angle=0", "a", kl_working_to_text);
  g_autofree char *lift = dup_working ("incline", "m=10;a=1;angle=90", "F", kl_working_to_text);

  kl_assert_says (holds, "takes 40.0 N of friction, and static friction can give up to 49.0 N");
  kl_assert_says (slides, "would take 60.0 N of friction, but static friction gives at most 49.0 N");
  g_assert_null (strstr (lift, "riction"));
}

/* Returns how many lines it could redo: those of the form "x = … = numbers = result". */
static int
redo_on_calculator (const char *working)
{
  g_auto (GStrv) lines = g_strsplit (working, "\n", -1);
  int n_redone = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) sides = g_strsplit (*line, " = ", -1);
      guint n_sides = g_strv_length (sides);
      KlConversion redone, printed;

      if (n_sides != 4 || !kl_quantity_convert (sides[2], NULL, NULL, &redone, NULL, NULL))
        continue;
      g_assert_true (kl_quantity_convert (sides[3], NULL, NULL, &printed, NULL, NULL));
      if (fabs (redone.value.si - printed.value.si)
          > printed.value.rounding * pow (10, MAX (printed.value.figures - 3, 0)) * (1 + 1e-9) + 1e-9)
        g_test_fail_printf ("%s gives %g", *line, redone.result);
      n_redone++;
    }
  return n_redone;
}

static void
test_lines_multiply_out (void)
{
  static const char *const shapes[][3] = {
    { "projectile", "vy0=%.3g;angle=%.2g", "x" },
    { "projectile", "v0=%.3g mph;angle=%.2g;y0=2", "direction" },
    { "kinematics", "v0=%.3g km/h;v=%.2g mph;dx=120", "t" },
    { "incline", "m=%.3g;angle=%.2g;mu_k=0.2;t=2", "F_net" },
    { "pulley", "m=%.3g lb;m2=9;angle=%.2g;mu_k=0.2", "tension" },
    { "sag", "m=%.3g;span=%.2g;sag=0.4", "tension" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1905);

  for (guint i = 0; i < 20 * G_N_ELEMENTS (shapes); i++)
    {
      const char *const *shape = shapes[i % G_N_ELEMENTS (shapes)];
      double first = g_rand_double_range (random, 5, 30), second = g_rand_double_range (random, 20, 70);
      g_autofree char *givens = g_strdup_printf (shape[1], first, second);
      g_autofree char *text = dup_working (shape[0], givens, shape[2], kl_working_to_text);

      g_assert_cmpint (redo_on_calculator (text), >=, 1);
    }
}

static void
test_latex (void)
{
  g_autofree char *latex = dup_working ("pendulum", "L=2", "period", kl_working_to_latex);
  g_autofree char *split = dup_working ("projectile", "v0=20;angle=30", "y_max", kl_working_to_latex);

  kl_assert_says (latex, "\\pi \\,\\sqrt{\\frac{L}{g}}");
  kl_assert_says (latex, "\\mathrm{9.8\\,m/s{}^{2}}");
  kl_assert_says (split, "y_\\mathrm{max}");
  kl_assert_says (split, "30{}^{\\circ}");
  g_assert_true (g_str_is_ascii (latex) && g_str_is_ascii (split));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/working/shot-put", test_shot_put);
  g_test_add_func ("/working/a-lift-has-no-slope", test_a_lift_has_no_slope);
  g_test_add_func ("/working/conversions-come-first", test_conversions_come_first);
  g_test_add_func ("/working/long-quadratic", test_long_quadratic);
  g_test_add_func ("/working/friction-is-argued", test_friction_is_argued);
  g_test_add_func ("/working/lines-multiply-out", test_lines_multiply_out);
  g_test_add_func ("/working/latex", test_latex);
  g_test_add_func ("/working/us-numbers-multiply-out", test_us_numbers_multiply_out);
  g_test_add_func ("/working/point-in-the-air", test_a_point_in_the_air_is_no_range);
  return g_test_run ();
}
