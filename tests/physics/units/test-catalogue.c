/* The catalogue against GNU units, and against itself. */
#include <gio/gio.h>

#include "physics/units/quantity.h"
#include "support/near.h"

/* NULL for the units of games, which GNU units does not have. */
static const char *
get_gnu_name (const char *symbol)
{
  static const char *const renamed[][2] = {
    { "px", NULL },
    { "step", NULL },
    { "frame", NULL },
    { "cycle", "1" },
    { "Å", "angstrom" },
    { "fl oz", "usfloz" },
    { "pt", "uspint" },
    { "qt", "usquart" },
    { "gal", "usgallon" },
    { "cup", "uscup" },
    { "tbsp", "ustbsp" },
    { "tsp", "ustsp" },
    { "t", "tonne" },
    { "st", "stone" },
    { "ton", "shortton" },
    { "long ton", "longton" },
    { "ct", "carat" },
    { "h", "hour" },
    { "d", "day" },
    { "yr", "julianyear" },
    { "month", "julianyear / 12" },
    { "decade", "10 julianyear" },
    { "century", "100 julianyear" },
    { "millennium", "1000 julianyear" },
    { "acre", "intacre" },
    { "furlong", "mile / 8" },
    { "fathom", "2 yard" },
    { "sqft", "ft^2" },
    { "sqm", "m^2" },
    { "mps", "m/s" },
    { "kn", "knot" },
    { "gₙ", "gravity" },
    { "ozf", "oz force" },
    { "tonf", "shortton force" },
    { "cal", "cal_th" },
    { "Cal", "1000 cal_th" },
    { "Wh", "W hour" },
    { "Btu", "btu_IT" },
    { "mb", "millibar" },
    { "cmHg", "cm Hg" },
    { "Torr", "torr" },
    { "°", "degree" },
    { "rad", "radian" },
    { "Pfund", "500 g" },
    { "PS", "metrichorsepower" },
    { "rev", "revolution" },
    { "bpm", "1/minute" },
    { "cps", "Hz" },
    { "°C", "degC" },
    { "°F", "degF" },
    { "°R", "degR" },
    { "C°", "degC" },
    { "F°", "degF" },
    { "Ω", "ohm" },
    { "gpm", "usgallon/minute" },
    { "cfm", "ft^3/minute" },
    { "imp gal", "brgallon" },
    { "imp qt", "brquart" },
    { "imp pt", "brpint" },
    { "imp fl oz", "brfloz" },
    { "imp mpg", "mile/brgallon" },
    { "count", "1" },
    { "mpg", "mile/usgallon" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (renamed); i++)
    if (g_str_equal (symbol, renamed[i][0]))
      return renamed[i][1];
  return symbol;
}

/* The answer comes in our own base units, so a wrong dimension makes GNU units refuse. */
static void
ask (GString *questions, GArray *ours, const char *gnu_name, const KlUnit *unit)
{
  static const char *const bases[] = { "kg", "m", "s", "A", "K", "mol", "cd" };
  KlDimension dimension = kl_unit_get_dimension (unit);
  double factor = (double) kl_unit_get_factor (unit);

  g_string_append_printf (questions, "%s\n1", gnu_name);
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    g_string_append_printf (questions, " %s^(%d)", bases[i], dimension.power[i]);
  g_string_append_c (questions, '\n');
  g_array_append_val (ours, factor);
}

static void
test_against_gnu_units (void)
{
  g_autoptr (GString) questions = g_string_new (NULL);
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_units, n_prefixes;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  for (guint i = 0; i < n_units; i++)
    if (get_gnu_name (units[i].symbol) != NULL)
      ask (questions, ours, get_gnu_name (units[i].symbol), &(KlUnit){ { { &units[i], NULL, 1 } }, 1 });
  for (guint i = 0; i < n_prefixes; i++)
    {
      g_autofree char *name = g_strconcat (prefixes[i].name, "meter", NULL);
      static const char *const newest[][2] = { { "quectometer", "1e-30 m" },
                                               { "rontometer", "1e-27 m" },
                                               { "ronnameter", "1e27 m" },
                                               { "quettameter", "1e30 m" } };
      const char *gnu_name = name;
      KlUnit unit;

      /* The prefixes of 2022 are missing from older releases. */
      for (guint j = 0; j < G_N_ELEMENTS (newest); j++)
        gnu_name = g_str_equal (name, newest[j][0]) ? newest[j][1] : gnu_name;
      g_assert_true (kl_quantity_read_unit (name, &unit, NULL));
      ask (questions, ours, gnu_name, &unit);
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "units",
                        "--terse", "--digits", "15", "--history", "", NULL);
  g_autofree char *output = NULL;
  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (process, questions->str, NULL, &output, NULL, NULL));

  g_auto (GStrv) asked = g_strsplit (questions->str, "\n", -1);
  g_auto (GStrv) answers = g_strsplit (g_strstrip (output), "\n", -1);
  for (guint i = 0; i < ours->len; i++)
    {
      /* The dalton is measured, and GNU units has the parsec from before its definition of 2015. */
      double tolerance = g_str_equal (asked[2 * i], "u")    ? 1e-8
                         : g_str_equal (asked[2 * i], "pc") ? 1e-10
                                                            : 1e-13;

      g_assert_nonnull (answers[i]);
      g_test_message ("%s: %s", asked[2 * i], answers[i]);
      kl_assert_within (g_array_index (ours, double, i), g_ascii_strtod (answers[i], NULL), tolerance, 0);
    }
}

static void
assert_reads_as (const char *text, KlUnitTerm term)
{
  KlUnit unit, expected = kl_unit_from_term (term, 1);

  g_test_message ("%s", text);
  g_assert_true (kl_quantity_read_unit (text, &unit, NULL));
  g_assert_true (kl_dimension_equal (kl_unit_get_dimension (&unit), kl_unit_get_dimension (&expected)));
  kl_assert_within ((double) kl_unit_get_factor (&unit), (double) kl_unit_get_factor (&expected), 1e-15, 0);
}

/* No spelling is hidden by another, and what is written for a unit reads back as that unit. */
static void
test_every_spelling (void)
{
  guint n_units;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);

  for (guint i = 0; i < n_units; i++)
    {
      KlUnit unit = { { { &units[i], NULL, 1 } }, 1 };
      g_autofree char *ascii = kl_unit_to_ascii (&unit);
      g_autofree char *list =
          g_strjoin (",", units[i].symbol, ascii, units[i].other_symbols, units[i].names, NULL);
      g_auto (GStrv) spellings = g_strsplit (list, ",", -1);

      for (char **spelling = spellings; *spelling != NULL; spelling++)
        if (**spelling != '\0')
          assert_reads_as (*spelling, unit.terms[0]);
    }
}

static void
test_every_prefix (void)
{
  static const char *const symbols[] = { "m", "g", "s", "N", "J", "W", "Pa", "Hz", "L" };
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  g_assert_cmpuint (n_prefixes, ==, 24);
  for (guint i = 0; i < n_prefixes; i++)
    for (guint j = 0; j < G_N_ELEMENTS (symbols); j++)
      {
        g_autofree char *text = g_strconcat (prefixes[i].symbol, symbols[j], NULL);

        assert_reads_as (text,
                         (KlUnitTerm){ kl_unit_from_symbols (symbols[j]).terms[0].named, &prefixes[i] });
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalogue/against-gnu-units", test_against_gnu_units);
  g_test_add_func ("/catalogue/every-spelling", test_every_spelling);
  g_test_add_func ("/catalogue/every-prefix", test_every_prefix);
  return g_test_run ();
}
