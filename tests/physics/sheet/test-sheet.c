#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/sheet/sheet.h"
#include "support/near.h"

#define G 9.8
#define TOSS "toss: free-fall v0 = 20; dy = 15"

static KlValue
get (const char *text, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, &error);
  KlValue value;

  g_assert_no_error (error);
  kl_sheet_look_up (sheet, name, &value, &error);
  g_assert_no_error (error);
  return value;
}

static double
get_spread (const char *text, const char *name)
{
  KlValue value = get (text, name);

  return kl_value_get_uncertainty (&value);
}

static const KlSheetLine *
get_last (const KlSheet *sheet)
{
  return kl_sheet_get_line (sheet, kl_sheet_get_n_lines (sheet) - 1);
}

static void
assert_noted (const char *text, const char *part)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    for (guint j = 0; j < kl_sheet_get_line (sheet, i)->notes->len; j++)
      g_string_append (notes, kl_sheet_get_line (sheet, i)->notes->pdata[j]);
  kl_assert_says (notes->str, part);
}

static void
test_stages (void)
{
  double root = sqrt (400 - 2 * G * 15);

  kl_assert_near (get (TOSS "; solution = 1", "toss.t").si, (20 - root) / G);
  kl_assert_near (get (TOSS "; solution = 2", "toss.v").si, -root);
  kl_assert_near (get (TOSS, "toss.y_max").si, 400 / (2 * G));
  kl_assert_near (get ("open: kinematics u = 3\nw = 2 * open.u", "w").si, 6);
  kl_assert_near (get ("well: free-fall v0 = 0; y = 0; t = 2; find = y0", "well.y0").si, 2 * G);
  kl_assert_near (get ("well: free-fall v0 = 0; y = 0; t = 2; y0 = ?", "well.y0").si, 2 * G);
  kl_assert_near (get ("b: incline angle = 30; motion = verge-down; find = mu_s", "b.mu_s").si,
                  tan (G_PI / 6));
  kl_assert_near (get ("n = 30\np: projectile v0 = 2 * 5; angle = n\nq = sin(p.angle)", "q").si, 0.5);
}

static void
test_names_and_units (void)
{
  kl_assert_near (get ("m = 2 kg\nx = 3 m", "x").si, 3);
  kl_assert_near (get ("m = 2 kg\nx = 3 * m", "x").si, 6);
  kl_assert_near (get ("v = 36 km/h\nh = 2 m\ns = 3 m/s^2", "v").si, 10);
  kl_assert_near (get ("s = 3e2 m/s", "s").si, 300);
  kl_assert_near (get ("x = (2 + 3) m\nm = 1 kg", "x").si, 5);
  kl_assert_near (get ("h = 2 m\nv = 10 m/s -> km/h", "v").si, 10);
  assert_noted ("area = 2 m * h\nh = 3 m", "not defined until line 2");
}

static void
test_words_with_two_meanings (void)
{
  static const struct
  {
    const char *text;
    double x;
  } rows[] = {
    { "h = 20 m\nx = 72 km/h", 20 },
    { "m = 2 kg\ns = 0.6 s\nx = 28 m/s", 28 },
    { "s = 0.6 m\nx = 9 m s^-2", 9 },
    { "h = 20 m\nx = 100 m / h", 5 },
    { "t = 5 s\nx = 100 m/t", 20 },
    { "m = 2 kg\nr: kinematics v0 = 0; a = 10 N/m; t = 1\nx = r.v", 5 },
    { "m = 2 kg\nx = 5 N m", 5 },
    { "m = 2 kg\nx = 1/m", 0.5 },
    { "g = 1.62 m/s^2\nv = 18 m/s\nx = v^2/(2g)", 100 },
    { "g = 1.62 m/s^2\nr: kinematics v0 = 0; a = 2 g; t = 1\nx = r.v", 3.24 },
    { "g = 9.8 m/s^2\nm = 500 g\nx = m*g", 4.9 },
    { "t = 5 s\nx = 4.9 t^2", 122.5 },
    { "m = 2 kg\nv = 3 m/s\nx = 1/2 m v^2", 9 },
    { "s = 8 m\nt = 2 s\nx = 2s/t^2", 4 },
    { "m = 3 kg\nx = 2m*g", 6 * G },
    { "t = 3 s\nx = 5 m/s * 2t", 30 },
    { "m = 3 kg\nx = 2 m/s^2 * 5 m", 10 },
    { "m = 3 kg\nx = 2m + 5m", 7 },
    { "N = 50 N\nx = 0.3 N", 0.3 },
    { "h: free-fall v0 = 0; t = 1\nx = 2 h", 7200 },
    { "m = 5 kg\nx = m*g", 5 * G },
    { "m = 5 kg\nh = 2 m\nx = m g h", 10 * G },
    { "x = 5 kg * g", 5 * G },
    { "v = 14 m/s\nx = v^2/(2*g)", 10 },
    { "x = 49 N / g", 5 },
    { "w = 10 rad/s\nx = 2*pi/w -> s", G_PI / 5 },
    { "up = 2 m/s\nr: free-fall v0 = 3 up; t = 1\nx = r.v0", 6 },
    { "r: free-fall v0 = 3 m/s up; t = 1; positive = down\nx = r.v", G - 3 },
  };
  static const char *const undefined[] = { "x = 0.5*20*t^2", "v = 3 m/s\nx = v*t", "x = 100 m/t",
                                           "x = 3 m/s * t", "m = 2 kg\nx = m*g*h" };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_test_message ("%s", rows[i].text);
      kl_assert_near (get (rows[i].text, "x").si, rows[i].x);
    }
  for (guint i = 0; i < G_N_ELEMENTS (undefined); i++)
    {
      g_autoptr (KlSheet) sheet = kl_sheet_run (undefined[i], NULL, NULL);

      kl_assert_says (get_last (sheet)->cause, "is not defined");
    }
  assert_noted ("N = 50 N\nx = 0.3 N", "which gives 0.3\u00a0N. As a name it would give 15\u00a0N");

  g_autoptr (KlSheet) blocked = kl_sheet_run ("t = 5 blips\nx = 4.9 t^2", NULL, NULL);
  g_assert_cmpint (get_last (blocked)->kind, ==, KL_SHEET_BLOCKED);
}

static void
test_literal_stays (void)
{
  g_autoptr (KlSheet) sheet =
      kl_sheet_run ("speed = 60.0 mph\ncar: kinematics v0 = speed; v = speed / 2; t = 3", NULL, NULL);
  const KlProblem *problem = get_last (sheet)->stage->problem;
  g_autofree char *unit = kl_unit_to_string (&problem->givens[0].unit);

  g_assert_true (problem->givens[0].is_literal);
  g_assert_cmpfloat (problem->givens[0].number, ==, 60);
  g_assert_cmpint (problem->givens[0].figures, ==, 3);
  g_assert_cmpstr (unit, ==, "mph");
  g_assert_false (problem->givens[1].is_literal);
}

static void
test_pasted_spellings (void)
{
  static const char *const texts[] = {
    "\ufeffa: FREE-FALL v0 = 0; y = 0; t = 2; find = y0\r\n",
    "\ta\u00a0:\u2009Free\u2013Fall v\u2080\u202f=\u202f0 ; y=0;; t = 2\u00a0s; \ufb01nd = y0;",
    "a\uff1a free fall \U0001d4630 \uff1d 0\u037e y = 0; t\u200b = 2; Find = y0, v # the well",
    "# one\ra: freefall: v0 = 0; y = 0; t = 2; find = y0\r",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    kl_assert_near (get (texts[i], "a.y0").si, 2 * G);
  kl_assert_near (get ("x = 3 ft \u2212> m", "x").si, 0.9144);
  kl_assert_near (get ("x = 3 ft → m", "x").si, 0.9144);
}

static void
test_causes (void)
{
  static const struct
  {
    const char *text, *cause;
    KlSheetLineKind kind;
  } cases[] = {
    { "just words", "A comment starts with #", KL_SHEET_BAD },
    { "2x = 3", "cannot be a name", KL_SHEET_BAD },
    { "kinematics v0 = 3", "a name and a colon", KL_SHEET_BAD },
    { "a = kinematics v0 = 3", "colon", KL_SHEET_BAD },
    { "a: cinematics v0 = 3", "“cinematics” is not a model", KL_SHEET_BAD },
    { "a: kinematics v0 = 3, t = 2", "semicolon", KL_SHEET_BAD },
    { "a: kinematics v0 = 3; v0 = 4", "twice", KL_SHEET_BAD },
    { "a: kinematics v0 = 3 kg", "v0: ", KL_SHEET_BAD },
    { "a: kinematics v0 = 3; t = 2 blorps", "character 29", KL_SHEET_BAD },
    { "a: free-fall g = -9.8", "magnitude", KL_SHEET_BAD },
    { TOSS "; solution = 3", "only 2 solutions", KL_SHEET_BAD },
    { TOSS "; solution = 0", "by its number", KL_SHEET_BAD },
    { TOSS "\nx = toss.t", "solution = 1 (0.990\u00a0s), solution = 2 (3.09\u00a0s)", KL_SHEET_BAD },
    { TOSS "\nx = toss", "is a stage", KL_SHEET_BAD },
    { TOSS "\nx = toss.zz", "not a quantity", KL_SHEET_BAD },
    { TOSS "\nx = Toss.t", "Did you mean “toss”?", KL_SHEET_BAD },
    { "a: kinematics v0 = 3\nx = a.t", "Line 1 leaves a.t open", KL_SHEET_BAD },
    { "x = 1\nx = 2", "already defined on line 1", KL_SHEET_BAD },
    { "x = 2 * speed", "“speed” is not defined above", KL_SHEET_BAD },
    { "t = 2 * t", "line that defines it", KL_SHEET_BAD },
    { "x = 1 / 0", "zero", KL_SHEET_BAD },
    { "x = 3 m ->", "unit", KL_SHEET_BAD },
    { "a: projectile v0 = 10; x = 30", "10.2", KL_SHEET_NO_RESULT },
    { "a: kinematics v0 = 3; find = t", "not enough", KL_SHEET_NO_RESULT },
    { "a: projectile v0 = 10; x = 30\nb = a.t", "line 1 has no result", KL_SHEET_BLOCKED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlSheet) sheet = kl_sheet_run (cases[i].text, NULL, NULL);

      kl_assert_says (get_last (sheet)->cause, cases[i].cause);
      g_assert_cmpint (get_last (sheet)->kind, ==, cases[i].kind);
    }
}

static void
test_bad_line_is_contained (void)
{
  static const KlSheetLineKind kinds[] = { KL_SHEET_BAD,     KL_SHEET_VALUE, KL_SHEET_BAD,
                                           KL_SHEET_BLOCKED, KL_SHEET_BLANK, KL_SHEET_VALUE };
  g_autoptr (KlSheet) sheet =
      kl_sheet_run ("d = 3 * t\nt = 2 s\nm = 3 kg +\nw = 2 * m\n\nz = 2 * t", NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_assert_cmpint (kl_sheet_get_line (sheet, i)->kind, ==, kinds[i]);
  kl_assert_says (kl_sheet_get_line (sheet, 0)->cause, "not defined until line 2");
  kl_assert_near (get_last (sheet)->conversion->result, 4);
}

static void
test_uncertainties (void)
{
  const char *stop = "u = 20 ± 1 m/s\nr: kinematics v0 = u; a = 0; t = 0.6 ± 0.1\n"
                     "b: kinematics v0 = r.v; v = 0; a = -5\ntotal = r.dx + b.dx\nnone = b.t - u / (5 m/s^2)";

  kl_assert_within (get_spread (stop, "total"), hypot (0.6 + 20.0 / 5, 20 * 0.1), 1e-7, 0);
  kl_assert_within (get_spread (stop, "none"), 0, 0, 1e-9);
  kl_assert_within (get_spread ("a: free-fall v0 = 20; dy = 15 ± 0.2; solution = 2", "a.t"),
                    0.2 / sqrt (400 - 30 * G), 1e-6, 0);
  /* About zero, on the edge of a range, on a peak, and beside a surplus given. */
  kl_assert_within (get_spread ("a: kinematics v0 = 5; a = 0 ± 0.1; t = 2", "a.dx"), 0.2, 1e-7, 0);
  kl_assert_within (get_spread ("a: incline angle = 0 ± 1; m = 2; F = 10", "a.a"), G * KL_DEGREE, 1e-6, 0);
  g_assert_cmpfloat (get_spread ("a: projectile v0 = 20; angle = 45 ± 1", "a.x"), ==, 0);
  kl_assert_within (get_spread ("a: kinematics v0 = 0; a = 2 ± 0.1; t = 3; v = 12/2", "a.dx"), 0.45, 1e-6, 0);
  /* At the longest shot the angle has no slope: sin 2θ = (10/10.1)² one deviation away. */
  kl_assert_within (get_spread ("a: projectile v0 = 10 ± 0.1; x = 100/9.8", "a.angle"),
                    acos (pow (10 / 10.1, 2)) / 2, 1e-6, 0);
  assert_noted ("a: projectile v0 = 10 ± 0.1; x = 100/9.8", "only rough");
}

static void
test_range_uncertainty_property (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 40; i++)
    {
      int speed = g_rand_int_range (random, 2, 900), degrees = g_rand_int_range (random, 3, 88);
      g_autofree char *text =
          g_strdup_printf ("a: projectile v0 = %d ± 2%%; angle = %d ± 0.5", speed, degrees);
      double twice = 2 * degrees * KL_DEGREE;

      kl_assert_within (get_spread (text, "a.x"),
                        speed * speed / G * hypot (0.04 * sin (twice), KL_DEGREE * cos (twice)), 1e-6, 0);
    }
}

static KlAnswer *
count_solves (const KlProblem *problem, gpointer count)
{
  ++*(int *) count;
  return kl_solve (problem);
}

static void
test_only_changes_are_solved (void)
{
  int count = 0;
  KlSheetOptions options = { .solve = count_solves, .data = &count };
  KlSheet *first =
      kl_sheet_run ("a: pendulum L = 1\nb: pendulum L = 2\nc: pendulum period = b.period", &options, NULL);
  KlValue value;

  g_assert_cmpint (count, ==, 3);
  options.previous = first;
  g_autoptr (KlSheet) second = kl_sheet_run (
      "# moved\nz: pendulum L = 1\nb: pendulum L = 3\nc: pendulum period = b.period", &options, NULL);
  kl_sheet_unref (first);
  g_assert_cmpint (count, ==, 5);
  g_assert_true (kl_sheet_look_up (second, "z.omega", &value, NULL));
  kl_assert_near (value.si, sqrt (G));
  g_assert_true (kl_sheet_look_up (second, "c.L", &value, NULL));
  kl_assert_near (value.si, 3);
}

static KlAnswer *
double_first_given (const KlProblem *problem, gpointer data)
{
  KlProblem slip = *problem;

  slip.givens[0].value *= 2;
  return kl_solve (&slip);
}

static void
test_hook_reaches_every_stage (void)
{
  g_autoptr (KlSheet) sheet =
      kl_sheet_run ("a: kinematics v0 = 1; a = 0; t = 1\nb: kinematics v0 = a.v0; a = 0; t = 1\nx = b.dx",
                    &(KlSheetOptions){ .solve = double_first_given }, NULL);

  kl_assert_near (get_last (sheet)->conversion->result, 4);
}

static void
test_long_chain (void)
{
  g_autoptr (GString) text = g_string_new ("s0: kinematics v0 = 0; a = 2; t = 1\n");
  const int seconds = KL_SHEET_STAGES_WITH_STEPS + 20;

  for (int i = 1; i < seconds; i++)
    g_string_append_printf (text, "s%d: kinematics x0 = s%d.x; v0 = s%d.v; a = 2; t = 1\n", i, i - 1, i - 1);

  g_autoptr (KlSheet) sheet = kl_sheet_run (text->str, NULL, NULL);
  KlValue value;
  g_assert_true (kl_sheet_stage_get_value (get_last (sheet)->stage, 0, KL_KINEMATICS_X, &value, NULL));
  kl_assert_near (value.si, seconds * seconds);
  g_assert_cmpint (kl_answer_get_solution (kl_sheet_get_line (sheet, 0)->stage->answer, 0)->n_steps, >, 0);
  g_assert_cmpint (kl_answer_get_solution (get_last (sheet)->stage->answer, 0)->n_steps, ==, 0);
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new ("n1 = 1\n");
  g_autofree char *spaces = g_strnfill (KL_QUANTITY_MAX_BYTES, ' ');
  g_autofree char *wide = g_strconcat ("x = 1", spaces, "+ 1", NULL);
  g_autoptr (KlSheet) sheet = kl_sheet_run (wide, NULL, NULL);
  g_autoptr (GError) error = NULL;

  kl_assert_says (get_last (sheet)->cause, "4096");
  for (int i = 2; i <= KL_SHEET_MAX_LINES; i++)
    g_string_append_printf (text, "n%d = n%d + 1\n", i, i - 1);
  kl_assert_near (get (text->str, "n10000").si, 10000);
  g_string_append (text, "more = 1");
  g_assert_null (kl_sheet_run (text->str, NULL, &error));
  g_assert_error (error, KL_ERROR, KL_ERROR_LIMIT);
  g_assert_null (kl_sheet_run ("# kinelab-sheet 2\nx = 1", NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/stages", test_stages);
  g_test_add_func ("/sheet/names-and-units", test_names_and_units);
  g_test_add_func ("/sheet/words-with-two-meanings", test_words_with_two_meanings);
  g_test_add_func ("/sheet/literal-stays", test_literal_stays);
  g_test_add_func ("/sheet/pasted-spellings", test_pasted_spellings);
  g_test_add_func ("/sheet/causes", test_causes);
  g_test_add_func ("/sheet/bad-line-is-contained", test_bad_line_is_contained);
  g_test_add_func ("/sheet/uncertainties", test_uncertainties);
  g_test_add_func ("/sheet/range-uncertainty-property", test_range_uncertainty_property);
  g_test_add_func ("/sheet/only-changes-are-solved", test_only_changes_are_solved);
  g_test_add_func ("/sheet/hook-reaches-every-stage", test_hook_reaches_every_stage);
  g_test_add_func ("/sheet/long-chain", test_long_chain);
  g_test_add_func ("/sheet/limits", test_limits);
  return g_test_run ();
}
