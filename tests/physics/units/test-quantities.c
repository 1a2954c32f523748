/* Around the reader: kinds, uncertainty, limits, the locale, rounding, completion and the command. */
#include <glib/gstdio.h>
#include <locale.h>

#include "physics/error.h"
#include "physics/units/completion.h"
#include "physics/units/number-format.h"
#include "physics/units/quantity.h"
#include "support/cli.h"
#include "support/near.h"

static KlConversion
convert (const char *text, const char *target, const KlScope *scope)
{
  g_autoptr (GError) error = NULL;
  KlConversion conversion;

  kl_quantity_convert (text, target, scope, &conversion, NULL, &error);
  g_assert_no_error (error);
  return conversion;
}

static double
read_as (const char *text, KlKind kind)
{
  KlValue value;

  g_assert_true (kl_quantity_read (text, kind, NULL, &value, NULL, NULL));
  return value.si;
}

static void
assert_taken (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_kinds (void)
{
  kl_assert_near (read_as ("12", KL_KIND_LENGTH), 12);
  kl_assert_near (read_as ("30", KL_KIND_ANGLE), G_PI / 6);
  kl_assert_near (read_as ("pi/6", KL_KIND_ANGLE), G_PI / 6);
  kl_assert_near (read_as ("3 ms^-1", KL_KIND_SPEED), 3);
  kl_assert_near (read_as ("1 lb", KL_KIND_FORCE), 4.4482216152605);
  kl_assert_near (read_as ("1 lb", KL_KIND_MASS), 0.45359237);
  kl_assert_near (read_as ("60 rpm", KL_KIND_FREQUENCY), 1);
}

static void
test_uncertainty (void)
{
  static const struct
  {
    const char *text, *target;
    double value, spread;
  } rows[] = {
    { "12.0 ± 0.3 m", "cm", 1200, 30 },
    { "(12.0 +/- 0.3) m", "m", 12, 0.3 },
    { "12 m ± 2%", "m", 12, 0.24 },
    { "4.2 km ± 25 m", "m", 4200, 25 },
    { "(3.0 ± 0.1)×10^8 m/s", "m/s", 3e8, 1e7 },
    { "20 ± 1 °C", "°F", 68, 1.8 },
    { "(1 ± 0.3 m) + (1 ± 0.4 m)", "m", 2, 0.5 },
    { "(12.0 +/- 0.3) m * (5 m ± 2%)", "m^2", 60, 1.9209372712298547 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      KlConversion conversion = convert (rows[i].text, rows[i].target, NULL);

      kl_assert_near (conversion.result, rows[i].value);
      kl_assert_near (conversion.uncertainty, rows[i].spread);
    }
}

static gboolean
defines (const char *name, gpointer data)
{
  return g_str_equal (name, "r") || g_str_equal (name, "m");
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  *value = *(KlValue *) data;
  return TRUE;
}

static void
test_names (void)
{
  guint next_source = 0;
  KlValue radius;
  KlScope scope = { defines, look_up, &radius, &next_source };

  radius = convert ("3.0 ± 0.1 km", NULL, &scope).value;
  kl_assert_near (convert ("r - r", NULL, &scope).uncertainty, 0);
  kl_assert_near (convert ("r + r", NULL, &scope).uncertainty, 200);
  kl_assert_near (convert ("r + (1 km ± 100 m)", NULL, &scope).uncertainty, 100 * G_SQRT2);
  kl_assert_near (convert ("2 r", NULL, &scope).result, 6000);
  /* A word straight after a number is a unit; elsewhere the name comes first, and ends a unit. */
  kl_assert_near (convert ("2 m", NULL, &scope).result, 2);
  kl_assert_near (convert ("2 * m", NULL, &scope).result, 6000);
  kl_assert_near (convert ("2 N * r", "J", &scope).result, 6000);
}

static void
assert_past_limit (const char *text)
{
  g_autoptr (GError) error = NULL;
  KlConversion conversion;

  kl_quantity_convert (text, NULL, NULL, &conversion, NULL, &error);
  g_assert_error (error, KL_ERROR, KL_ERROR_LIMIT);
}

static char *
dup_nested (const char *opening, const char *middle, const char *closing, int depth)
{
  GString *text = g_string_new (middle);

  for (int i = 0; i < depth; i++)
    g_string_append (g_string_prepend (text, opening), closing);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *longest = g_strdup_printf ("%4096s", "1 m"), *too_long = g_strdup_printf ("%4097s", "1 m");
  g_autofree char *deepest = dup_nested ("(", "1 m", ")", 64), *too_deep = dup_nested ("(", "1 m", ")", 65);
  g_autofree char *roots = dup_nested ("√", "4", "", 1000), *tower = dup_nested ("1^", "1", "", 1000);
  g_autofree char *groups = dup_nested ("m(", "m", ")", 1000);

  kl_assert_near (convert (longest, NULL, NULL).result, 1);
  kl_assert_near (convert (deepest, NULL, NULL).result, 1);
  assert_past_limit (too_long);
  assert_past_limit (too_deep);
  assert_past_limit (roots);
  assert_past_limit (tower);
  assert_past_limit (groups);
  assert_past_limit ("1 m^25");
  assert_past_limit ("1 m s kg A K mol cd V ft yd mi h min d N J W");
}

/* Any jumble of the pieces of quantities gives a finite number or a reason. */
static void
test_jumbles (void)
{
  static const char *const pieces[] = { "1",   "0",  "25",   "1e300", ".", ",",   " ",   " ",  "/",  "*",
                                        "^",   "-",  "(",    ")",     "±", "%",   "°",   "°C", "m",  "s",
                                        "kg",  "ft", "lb",   "'",     "²", "⁻¹",  "sin", "√",  "pi", "×10",
                                        ":30", "½",  "per ", "sq ",   "h", "rad", "and", "Nm" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 4000; trial++)
    {
      g_autoptr (GString) text = g_string_new (trial % 2 == 0 ? "3" : "");
      g_autoptr (GError) error = NULL;
      KlConversion conversion;

      for (int n = g_rand_int_range (random, 1, 8); n > 0; n--)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      if (kl_quantity_convert (text->str, NULL, NULL, &conversion, NULL, &error))
        g_assert_true (isfinite (conversion.result) && isfinite (conversion.uncertainty));
      else
        g_assert_true (error != NULL && g_utf8_validate (error->message, -1, NULL));
    }
}

static void
test_rounding (void)
{
  assert_taken (kl_number_format (1.005, 3), "1.01");
  assert_taken (kl_number_format (-2.5, 1), "−3");
  assert_taken (kl_number_format (999.5, 3), "1000");
  assert_taken (kl_number_format (27, 3), "27.0");
  assert_taken (kl_number_format (0.00012345, 2), "0.00012");
  assert_taken (kl_number_format (299792458, 3), "3.00×10⁸");
  assert_taken (kl_number_format (NAN, 3), "—");
  assert_taken (kl_number_format_short (27, 3), "27");
  assert_taken (kl_number_format_uncertain (12, 0.3), "12.0 ± 0.3");
  assert_taken (kl_number_format_uncertain (60.123, 1.92), "60.1 ± 1.9");
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_tree (inner);
    }
  g_remove (path);
}

static void
test_comma_locale (void)
{
  g_autofree char *folder = g_dir_make_tmp ("kinelab-locale-XXXXXX", NULL);
  g_autofree char *command = g_strdup_printf ("localedef -i de_DE -f UTF-8 '%s/de_DE.UTF-8'", folder);
  char ascii[G_ASCII_DTOSTR_BUF_SIZE];

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
  g_setenv ("LOCPATH", folder, TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, ""));

  kl_assert_near (convert ("1,500 m", NULL, NULL).result, 1.5);
  kl_assert_near (convert ("1.500 m", NULL, NULL).result, 1.5);
  kl_assert_near (convert ("0,125 m", NULL, NULL).result, 0.125);
  kl_assert_near (convert ("1,234,567.8 m", NULL, NULL).result, 1234567.8);
  kl_assert_near (convert ("1.234,5 m", NULL, NULL).result, 1234.5);
  kl_assert_near (convert ("2.5e-3 + 1/4", NULL, NULL).result, 0.2525);
  assert_taken (kl_number_format (1.005, 3), "1,01");
  g_assert_cmpstr (kl_number_to_ascii (1.5, ascii), ==, "1.5");

  g_auto (KlTestRun) plain = kl_test_run_cli ("convert '1,500 km' mi");
  g_auto (KlTestRun) json = kl_test_run_cli ("convert '1,500 m' km --json");
  kl_assert_says (plain.output, "0,9320567884 mi");
  kl_assert_says (json.output, "0.0015");

  g_unsetenv ("LOCPATH");
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  setlocale (LC_NUMERIC, "C");
  remove_tree (folder);
}

static void
assert_completes (const char *text, const KlKind *kind, gsize start, const char *first)
{
  gsize word_start;
  g_auto (GStrv) names = kl_unit_complete (text, kind, &word_start);

  g_assert_cmpstr (names[0], ==, first);
  g_assert_cmpuint (word_start, ==, start);
  g_assert_cmpuint (g_strv_length (names), <=, KL_MAX_COMPLETIONS);
}

static void
test_completion (void)
{
  assert_completes ("70 furl", NULL, 3, "furlong");
  assert_completes ("3 m/fortn", NULL, 4, "fortnight");
  assert_completes ("5 Fahr", NULL, 2, "fahrenheit");
  assert_completes ("5 picos", NULL, 2, "picosecond");
  assert_completes ("5 kilo", &(KlKind){ KL_KIND_FORCE }, 2, "kilonewton");
  assert_completes ("5 kilo", &(KlKind){ KL_KIND_MASS }, 2, "kilogram");
  assert_completes ("5 mi/h", &(KlKind){ KL_KIND_SPEED }, 5, "hour");
  assert_completes ("70 ", NULL, 3, NULL);
  assert_completes ("5 blorp", NULL, 2, NULL);
  assert_completes ("5 \377m", NULL, 4, NULL);
}

static void
test_command (void)
{
  g_auto (KlTestRun) run = kl_test_run_cli ("convert '-70 mph'");
  g_autoptr (JsonObject) reply = kl_test_run_json ("convert '12.0 ± 0.3 lb' oz", 0);

  g_assert_cmpstr (run.output, ==, "−31.2928 m/s\n");
  kl_assert_near (json_object_get_double_member (reply, "value"), 192);
  kl_assert_near (json_object_get_double_member (reply, "uncertainty"), 4.8);
  g_assert_cmpstr (json_object_get_string_member (reply, "unit"), ==, "oz");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (reply, "notes")), ==, 1);
  kl_test_assert_refused ("convert '3 blorps' m", 2, "blorps");
  kl_test_assert_refused ("convert 70 mph m/s", 2, "in quotes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/quantities/kinds", test_kinds);
  g_test_add_func ("/quantities/uncertainty", test_uncertainty);
  g_test_add_func ("/quantities/names", test_names);
  g_test_add_func ("/quantities/limits", test_limits);
  g_test_add_func ("/quantities/jumbles", test_jumbles);
  g_test_add_func ("/quantities/rounding", test_rounding);
  g_test_add_func ("/quantities/comma-locale", test_comma_locale);
  g_test_add_func ("/quantities/completion", test_completion);
  g_test_add_func ("/quantities/command", test_command);
  return g_test_run ();
}
