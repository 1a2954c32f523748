/* Pasted text, less usual units, and targets that are more than one plain unit. */
#include <math.h>

#include "physics/error.h"
#include "physics/expr/formula.h"
#include "physics/units/quantity.h"
#include "support/near.h"

#define MILE 1609.344
#define GALLON 3.785411784
#define IMPERIAL_GALLON 4.54609

typedef struct
{
  const char *text, *target;
  double result;
  const char *note; /* part of one, or NULL where that is not checked */
} Row;

static KlConversion
convert (const char *text, const char *target, const char *note)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;
  KlConversion conversion;

  g_test_message ("%s", text);
  kl_quantity_read_tree (NULL, text, NULL, target, NULL, &conversion, NULL, notes, &error);
  g_assert_no_error (error);

  g_autofree char *said = g_strjoinv (" ", (char **) notes->pdata);
  if (note != NULL)
    g_assert_nonnull (strstr (said, note));
  return conversion;
}

static void
assert_rows (const Row *rows, guint n_rows)
{
  for (const Row *row = rows; row < rows + n_rows; row++)
    kl_assert_near (convert (row->text, row->target, row->note).result, row->result);
}

static void
test_latex (void)
{
  const Row rows[] = {
    { "9.8\\,\\mathrm{m/s^2}", "m/s^2", 9.8 },
    { "$9.8\\,\\frac{\\text{m}}{\\text{s}^{2}}$", "\\mathrm{cm\\,s^{-2}}", 980 },
    { "\\(3.0 \\times 10^{8}~{\\rm m/s}\\)", "m/s", 3e8 },
    { "6.67\\cdot 10^{-11}\\;\\mathrm{N\\cdot m^2/kg^2}", "N m^2/kg^2", 6.67e-11 },
    { "2\\pi\\sqrt{\\frac{0.8\\,m}{9.8\\,m/s^2}}", "s", 2 * G_PI * sqrt (0.8 / 9.8) },
    { "\\sqrt[3]{8\\,m^3}", "m", 2 },
    { "\\frac{1+2}{3+3}", NULL, 0.5 },
    { "\\frac12 (2\\,kg)\\left(3\\,m/s\\right)^2", "J", 9 },
    { "1\\frac{1}{2}\\,\\text{in}", "cm", 3.81 },
    { "\\sin^{2} 30^\\circ", NULL, 0.25 },
    { "\\sin\\frac{\\pi}{6}", NULL, 0.5 },
    { "\\tan^{-1}\\left(1\\right)", "deg", 45 },
    { "20\\,^{\\circ}\\mathrm{C}", "K", 293.15 },
    { "5\\,\\mu\\mathrm{m} + 5 \\mu m", "nm", 10000 },
    { "3{,}5\\ \\mathrm{km}", "m", 3500 },
    { "\\SI{72}{\\kilo\\metre\\per\\hour}", "m/s", 20 },
    { "25\\,\\%", "1", 0.25 },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
  kl_assert_near (convert ("(12.0 \\pm 0.3)\\,\\mathrm{m}", "cm", NULL).uncertainty, 30);
}

static void
test_latex_formulas (void)
{
  static const char *const names[] = { "v_0", "t", "g", "θ", "μ_k", "m", NULL };
  static const char *const pairs[][2] = {
    { "v_{0}t - \\frac{g t^{2}}{2}", "v_0*t - g*t^2/2" },
    { "g\\left(\\sin\\theta - \\mu_{k}\\cos\\theta\\right)", "g*(sin(θ) - μ_k*cos(θ))" },
    { "\\frac{v_0^2\\sin 2\\theta}{g}", "v_0^2*sin(2*θ)/g" },
    { "\\frac{t}{mg}", "t/(m*g)" },
  };
  static const KlDimension dimensions[6] = { [3] = { .power[KL_BASE_ANGLE] = 1 } };
  KlVariables variables = { names, dimensions };
  KlScope scope = kl_variables_get_scope (&variables);
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      KlTypedFormula read[2];

      for (int j = 0; j < 2; j++)
        g_assert_true (kl_formula_read (pool, pairs[i][j], (KlFormulaSyntax){ &scope, KL_UNITS_UNCHECKED },
                                        &read[j], NULL, NULL));
      g_assert_true (kl_expr_equal (read[0].relation.left, read[1].relation.left));
    }
}

static void
test_powers (void)
{
  const Row rows[] = {
    { "9.8 m/s 2", "m/s^2", 9.8, "stands apart" },
    { "20 m s −1", "m/s", 20, "stands apart" },
    { "20 m s − 1", "km h −1", 72 },
    { "20 ms −1", "m/s", 20 },
    { "5 cm 3", "mL", 5 },
    { "2 N⋅m 2 /kg 2", "N m^2/kg^2", 2 },
    { "3 kg m 2 s −2", "J", 3 },
    { "9 ft 2", "yd^2", 1 },
    /* What reads as it stands is no power. */
    { "5 ft 2", "in", 62 },
    { "20 m/s -2 * 5 m/s", "m/s", 10 },
    { "2*pi*sqrt(0.8 m)/sqrt(9.8 m/s^2)", "s", 2 * G_PI * sqrt (0.8 / 9.8) },
    { "(4 m)^1.5 / sqrt(1 m)", "m", 8 },
    { "(4 s)^-0.5 * (sqrt(1 s) + sqrt(9 s))", NULL, 2 },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
}

static void
test_units (void)
{
  const Row rows[] = {
    { "2 imperial gallons", "L", 2 * IMPERIAL_GALLON },
    { "8 UK pints", "L", IMPERIAL_GALLON },
    { "160 imp. fl oz", "L", IMPERIAL_GALLON },
    { "1 gal (UK)", "US gallons", IMPERIAL_GALLON / GALLON },
    { "30′", "deg", 0.5, "minutes of arc" },
    { "30′ 18″", "deg", 0.505 },
    { "30′", "yd", 10 },
    { "36 seconds of arc", "deg", 0.01 },
    { "15 breaths/min", "Hz", 0.25 },
    { "20 swings / 40 s", "Hz", 0.5 },
    { "300 counts per minute", "1/s", 5 },
    { "10%", "rad", atan (0.1), "slope" },
    { "2 * 5", "deg", 10 },
    { "-8 % grade", "rad", -atan (0.08) },
    { "1 in 10", "rad", atan (0.1) },
    { "1:1", "deg", 45 },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
}

static void
test_targets (void)
{
  const Row rows[] = {
    { "0.075 L/km", "L/100km", 7.5 },
    { "7.5 litres per 100 km", "mL/km", 75 },
    { "4.0 cm/year", "km/(million years)", 40 },
    { "4.0 cm/year", "km per million years", 40 },
    { "32 mpg in L/100km", NULL, 1e5 * GALLON / (32 * MILE), "reciprocal" },
    { "7.5 L/100km", "imp mpg", 1e5 * IMPERIAL_GALLON / (7.5 * MILE), "reciprocal" },
    { "25 min / 5 km", "km/h", 12, "reciprocal" },
    { "50 Hz", "ms", 20, "reciprocal" },
    { "1 ft^2", "ft in", 12 },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
  /* A relative uncertainty is that of the reciprocal too. */
  kl_assert_near (convert ("5 ± 0.1 min/km", "km/h", NULL).uncertainty, 0.24);
}

static void
test_written (void)
{
  static const char *const rows[][3] = {
    { "5000 s", "h min s", "1 h 23 min 20 s" },
    { "-3599.99999 s", "h:min:s", "−1 h" },
    { "0.2 s", "h min s", "0.2 s" },
    { "5000 ± 3 s", "h, min, s", "1 h 23 min 20 s ± 3 s" },
    { "70.5 in", "feet and inches", "5 ft 10.5 in" },
    { "12.5125°", "° ′ ″", "12° 30′ 45″" },
    { "0.075 L/km", "L/100km", "7.5 L/(100 km)" },
    { "0.000047 m", "best", "47 µm" },
    { "0.0047 kg", "best", "4.7 g" },
    { "1000 mm", "best", "1 m" },
    { "-2500 mL", "best", "−2.5 L" },
    { "0.00002 m^2", "best", "20 mm²" },
    { "3 mi in best", NULL, "4.828 km" },
    { "0 m", "best", "0 m" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      KlConversion conversion = convert (rows[i][0], rows[i][1], NULL);
      g_autofree char *written = kl_conversion_format (&conversion, 4);
      g_autoptr (GString) plain = g_string_new (written);

      g_string_replace (plain, "\u00a0", " ", 0);
      g_assert_cmpstr (plain->str, ==, rows[i][2]);
    }
}

static void
test_refusals (void)
{
  static const char *const rows[][3] = {
    { "\\bar{v}", NULL, "\\bar" },
    { "\\frac{1}{2", NULL, "bracket" },
    { "\\frac{1}", NULL, "missing" },
    { "$5", NULL, "$5" },
    { "5 m - 3", NULL, "like quantities" },
    { "5 m/s 2", "m/s", "an acceleration, but a speed" },
    { "10 m 2 s", NULL, "2 s" },
    { "sqrt(2 m)", NULL, "no usable unit" },
    { "sqrt(2 m) + 1 m", NULL, "half power" },
    { "4 rad/s", "s", "a time is needed" },
    { "sqrt(9.8 m/s^2 / 2 m)", "s", "a time is needed" },
    { "0 mpg", "L/km", "zero" },
    { "5 kg", "h min s", "a time is needed" },
    { "5 ppm", "deg", "an angle is needed" },
    { "5 L/m^2", "L/100 m^2", "one plain unit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      KlConversion conversion;

      g_test_message ("%s", rows[i][0]);
      g_assert_false (
          kl_quantity_read_tree (NULL, rows[i][0], NULL, rows[i][1], NULL, &conversion, NULL, NULL, &error));
      g_assert_nonnull (strstr (error->message, rows[i][2]));
    }

  g_autoptr (GString) deep = g_string_new (NULL);
  KlConversion conversion;
  while (deep->len < KL_QUANTITY_MAX_BYTES - 8)
    g_string_append (deep, "\\sqrt");
  g_assert_false (kl_quantity_convert (deep->str, NULL, NULL, &conversion, NULL, NULL));
}

/* A learner's upside-down answer, or given, must stay wrong. */
static void
test_no_silent_reciprocal (void)
{
  KlConversion conversion;

  g_assert_false (kl_quantity_convert ("0.2 s/m", "m/s", NULL, &conversion, NULL, NULL));
  g_assert_false (kl_quantity_read ("5 min/km", KL_KIND_SPEED, NULL, &conversion.value, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/latex", test_latex);
  g_test_add_func ("/notation/latex-formulas", test_latex_formulas);
  g_test_add_func ("/notation/powers", test_powers);
  g_test_add_func ("/notation/units", test_units);
  g_test_add_func ("/notation/targets", test_targets);
  g_test_add_func ("/notation/written", test_written);
  g_test_add_func ("/notation/refusals", test_refusals);
  g_test_add_func ("/notation/no-silent-reciprocal", test_no_silent_reciprocal);
  return g_test_run ();
}
