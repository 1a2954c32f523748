/* Significant figures and spreads. The expected values follow from the textbook rules, worked on paper. */
#include "physics/expr/figures.h"
#include "support/cli.h"
#include "support/near.h"

static KlFigures *
new_figures (const char *text)
{
  g_autoptr (GError) error = NULL;
  KlFigures *figures = kl_figures_new (text, NULL, NULL, &error);

  g_test_message ("%s", text);
  g_assert_no_error (error);
  return figures;
}

static void
test_digits (void)
{
  static const struct
  {
    const char *text, *roles;
    int figures, doubtful;
  } rows[] = {
    { "0.004050 kg", "l llnbnt", 4 }, { "1200 m", "nndd", 2, 2 },
    { "100. m", "ntt ", 3 },          { "-1 020 000", "n bnd ddd", 3, 4 },
    { "3.00e8 m/s", "n tt", 3 },      { "1.20 × 10^3", "n nt", 3 },
    { "93 million mi", "nn", 2 },     { "\\left(2.50\\right)\\,\\mathrm{m}", "n nt", 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlFigures) figures = new_figures (rows[i].text);

      g_assert_cmpstr (g_array_index (figures->numbers, KlTypedNumber, 0).roles, ==, rows[i].roles);
      g_assert_cmpint (figures->figures, ==, rows[i].figures);
      g_assert_cmpint (figures->doubtful, ==, rows[i].doubtful);
    }
}

static void
test_calculations (void)
{
  static const char *const rows[][2] = {
    { "4.56 m × 1.4 m", "6.4 m²" },
    { "62.5 ft / 0.463 s", "135 ft/s" },
    { "12.11 g + 18.0 g + 1.013 g", "31.1 g" },
    { "1.25 m + 3.2 cm", "1.28 m" },
    { "(2.5 + 1.24) m", "3.7 m" },
    { "1200 + 34", "1.2×10³" },
    { "9.96 + 0.1 - 0.1", "10.0" },
    { "100.15 - 100.1", "0.1" },
    { "5.0 - 5.0", "0.0" },
    { "25.0 °C - 20.12 °C", "4.9 K" },
    { "40.0 × 3.00", "1.20×10²" },
    /* Rounding 0.56 to 0.6 on the way would give 5. */
    { "(25.46 m − 24.9 m) / 0.1250 s", "4 m/s" },
    { "3.0^2 + 4.00^2", "25.0" },
    { "sqrt(2.25 cm^2)", "1.50 cm" },
    { "10.6 m/s * cos 40°", "8.1 m/s" },
    { "atan(3.0/4.0)", "37°" },
    { "log(2.50e3)", "3.398" },
    { "exp(1.25)", "3.5" },
    /* Exact numbers. */
    { "2*pi*3.50 cm", "22.0 cm" },
    { "2.*pi*3.50 cm", "2×10¹ cm" },
    { "½ × 2.50 kg × (3.2 m/s)²", "13 J" },
    { "0.5*2.50 kg*(3.21 m/s)^2", "12.9 J" },
    { "(1.21 + 1.32 + 1.70)/3", "1.41" },
    { "25 × 3.456", "86" },
    { "5.25 km * 1000 m / 1 km", "5.25×10³ m" },
    { "12.55 in * 2.54 cm/in", "31.88 cm" },
    { "20 swings / 31.4 s", "0.637 Hz" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlFigures) figures = new_figures (rows[i][0]);
      g_autoptr (GString) rounded = g_string_new (figures->rounded);

      g_string_replace (rounded, "\u00a0", " ", 0);
      g_assert_cmpstr (rounded->str, ==, rows[i][1]);
    }
}

static void
test_command (void)
{
  g_autoptr (JsonObject) speed = kl_test_run_json ("convert '100.0 m / 9.6 s' km/h", 0);
  g_autoptr (JsonObject) warmth = kl_test_run_json ("convert '37.0 °C' K", 0);
  g_autoptr (JsonObject) sum = kl_test_run_json ("convert '(6 ± 0.3 m) + (4 ± 0.4 m)' cm", 0);
  JsonObject *figures = json_object_get_object_member (speed, "figures");
  JsonObject *worst = json_object_get_object_member (sum, "worst_case");
  JsonObject *quadrature = json_object_get_object_member (sum, "quadrature");

  g_assert_cmpint (json_object_get_int_member (figures, "count"), ==, 2);
  g_assert_cmpstr (json_object_get_string_member (figures, "rounded"), ==, "38 km/h");
  g_assert_cmpstr (
      json_object_get_string_member (json_object_get_object_member (warmth, "figures"), "rounded"), ==,
      "310.2 K");
  g_assert_false (json_object_has_member (speed, "worst_case"));
  kl_assert_near (json_object_get_double_member (worst, "uncertainty"), 70);
  kl_assert_near (json_object_get_double_member (worst, "low"), 930);
  kl_assert_near (json_object_get_double_member (quadrature, "percent"), 5);
  kl_assert_near (json_object_get_double_member (quadrature, "high"), 1050);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/digits", test_digits);
  g_test_add_func ("/figures/calculations", test_calculations);
  g_test_add_func ("/figures/command", test_command);
  return g_test_run ();
}
