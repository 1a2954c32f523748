/* Motion from a formula in t. Expected values are closed forms. */
#include <gsl/gsl_sf_expint.h>

#include "physics/check/check.h"
#include "physics/models/models.h"
#include "physics/sheet/sheet.h"
#include "physics/solve/working.h"
#include "support/near.h"

#define N_DRAWS (g_test_thorough () ? 2000 : 40)

static const KlWording wording = { { KL_UNITS_SI, 3 } };

/* @givens are NAME=VALUE, with semicolons between. */
static gboolean
pose (const char *givens, KlProblem *problem, GError **error)
{
  g_auto (GStrv) each = g_strsplit (givens, ";", -1);

  kl_problem_init (problem, &kl_varying_model);
  for (char **given = each; *given != NULL; given++)
    {
      g_auto (GStrv) parts = g_strsplit (*given, "=", 2);

      if (!(g_str_equal (parts[1], "?") ? kl_problem_want (problem, parts[0], error)
                                        : kl_problem_read_given (problem, parts[0], parts[1], NULL, error)))
        return FALSE;
    }
  return TRUE;
}

static KlAnswer *
solve (const char *givens)
{
  g_autoptr (GError) error = NULL;
  KlProblem problem;

  g_test_message ("%s", givens);
  pose (givens, &problem, &error);
  g_assert_no_error (error);
  return kl_solve (&problem);
}

static double
get (const KlAnswer *answer, guint solution, const char *name)
{
  const KlValues *values = &kl_answer_get_solution (answer, solution)->values;
  int quantity = kl_model_find_quantity (&kl_varying_model, name);

  return kl_values_know (values, quantity) ? values->of[quantity].value : NAN;
}

static void
test_values (void)
{
  const struct
  {
    const char *givens, *name;
    double value;
  } cases[] = {
    { "x(t)=3t+0.5t³;t=2", "v", 9 },
    { "s(t)=3t+0.5t³;t=0", "v", 3 },
    { "x (t)=2 m + (3 m/s)t - (4 cm/s²)t²;t=1 min", "x", 38 },
    { "v(t)=(2 m/s^3) t^2;t=3", "x", 18 },
    { "v(t)=(36 km/h) e^(-t/(2 s));t=1", "dx", 20 * (1 - exp (-0.5)) },
    { "v(t)=4e^(-t/2);x=5", "t", 2 * log (8 / 3.0) },
    { "v(t)=5 sin 2t;t=4", "distance", 10 + 2.5 * (1 - cos (8)) },
    { "v(t)=5 sin 2t;distance=12.5", "t", 1.25 * G_PI },
    { "v(t)=5 sin 2t;distance=10", "t", G_PI },
    { "x(t)=4cos(2πt + 30°);t=0.25", "x", -2 },
    { "x(t)=20t-½gt²;x=0", "t", 40 / 9.8 },
    { "x(t)=t^3-9t^2+24t;t=6", "distance", 44 },
    { "x(t)=t^2 + 1;v_avg=3", "t", 3 },
    { "x(t)=t^2;v=0", "t", 0 },
    { "x(t)=3√t;t=4", "v", 0.75 },
    { "v(t)=1/(t+2);t=3", "x", log (2.5) },
    { "v(t)=|t-2|;t=3", "x", 2.5 },
    { "v(t)=sqrt(4-t^2);v=0", "x", G_PI },
    { "v(t)=e^(-t^2);t=2", "x", sqrt (G_PI) / 2 * erf (2) },
    { "a(t)=e^(-t^2);t=2", "x", sqrt (G_PI) * erf (2) + (exp (-4) - 1) / 2 },
    { "v(t)=sin(t)/t;t=20", "x", gsl_sf_Si (20) },
    { "v(t)=exp(-1000(t-50)^2);t=1000", "x", sqrt (G_PI / 1000) },
    /* A start that the other givens fix. */
    { "v(t)=2t;t=2;x=10", "x0", 6 },
    { "a(t)=2t;t=2;x=20;v=9", "x0", 22 / 3.0 },
    { "a(t)=-2t;v=0;dx=18", "v0", 9 },
    { "a(t)=2t;t=3;distance=15", "v0", 2 },
    { "a(t)=2t;a=6;v=10;v0=?", "v0", 1 },
    /* 4.3²/5.2 = 3.556, which rounds to the height given. */
    { "x(t)=4.3t-1.3t^2;x=3.56", "t", 4.3 / 2.6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlAnswer) answer = solve (cases[i].givens);

      g_assert_cmpint (answer->outcome, ==, KL_OUTCOME_SOLVED);
      g_assert_cmpuint (answer->solutions->len, ==, 1);
      kl_assert_near (get (answer, 0, cases[i].name), cases[i].value);
    }
}

static void
test_roots (void)
{
  const double near = acos (0.99999999);
  const struct
  {
    const char *givens;
    guint n_rejected;
    double times[5]; /* ends with 0 */
  } cases[] = {
    { "x(t)=t^3-9t^2+24t;v=0", 0, { 2, 4 } },
    { "x(t)=t(t+1)(t-3);x=0", 2, { 3 } },
    { "x(t)=t^2-2.2t+1.21;x=0", 0, { 1.1 } },
    { "x(t)=(t-1.1)^4(t-3)^3;x=0", 0, { 1.1, 3 } },
    { "x(t)=(t-1)(t-1.00001)(t-500);x=0", 0, { 1, 1.00001, 500 } },
    { "x(t)=(t-2)^2 e^-t;x=0", 0, { 2 } },
    { "x(t)=1-cos t;x=0", 1, { 2 * G_PI, 4 * G_PI, 6 * G_PI, 8 * G_PI } },
    { "x(t)=sin t;x=0.99999999", 0, { G_PI_2 - near, G_PI_2 + near, 5 * G_PI_2 - near, 5 * G_PI_2 + near } },
    { "x(t)=sin(1e5 t);x=0", 1, { G_PI / 1e5, 2 * G_PI / 1e5, 3 * G_PI / 1e5, 4 * G_PI / 1e5 } },
    { "x(t)=tan t;x=1", 0, { G_PI_4 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlAnswer) answer = solve (cases[i].givens);
      guint count = 0;

      for (; cases[i].times[count] != 0; count++)
        {
          g_assert_cmpuint (count, <, answer->solutions->len);
          kl_assert_near (get (answer, count, "t"), cases[i].times[count]);
        }
      g_assert_cmpuint (answer->solutions->len, ==, count);
      g_assert_cmpuint (answer->rejected->len, ==, cases[i].n_rejected);
      g_assert_true ((answer->caveat.text != NULL) == (count == 4));
    }
}

static void
test_outcomes (void)
{
  static const struct
  {
    const char *givens;
    KlOutcome outcome;
    const char *part;
  } cases[] = {
    { "t=2", KL_OUTCOME_NEEDS_MORE, "Give one of x(t)" },
    { "a(t)=2;a=2", KL_OUTCOME_NEEDS_MORE, "not enough to find t" },
    { "a(t)=2t;t=2;v0=?", KL_OUTCOME_NEEDS_MORE, "not enough to find v0" },
    { "x(t)=2t+1;x0=0;t=1", KL_OUTCOME_CONTRADICTION, "clash" },
    { "v(t)=3+t;v0=5;t=1", KL_OUTCOME_CONTRADICTION, "clash" },
    { "x(t)=2t;t=1;x=9", KL_OUTCOME_CONTRADICTION, "clash" },
    { "x(t)=2t+1;x=0", KL_OUTCOME_IMPOSSIBLE, "before the start" },
    { "x(t)=4.4t-t^2;x=5", KL_OUTCOME_IMPOSSIBLE, "4.84" },
    { "x(t)=sin t;x=2", KL_OUTCOME_IMPOSSIBLE, "at no time" },
    { "x(t)=abs(t-2);v=0", KL_OUTCOME_IMPOSSIBLE, "at no time" },
    /* An asymptote is never reached, although rounding says that it is. */
    { "v(t)=12.7exp(-t/2.2);v=0", KL_OUTCOME_IMPOSSIBLE, "at no time" },
    { "v(t)=12.7exp(-t/2.2);x=27.94", KL_OUTCOME_IMPOSSIBLE, "at no time" },
    { "v(t)=12.7exp(-t/2.2);distance=27.94", KL_OUTCOME_IMPOSSIBLE, "at no time" },
    { "v(t)=1/(2-t)^2;t=3", KL_OUTCOME_IMPOSSIBLE, "ends at t" },
    { "v(t)=1/t;t=3;x=?", KL_OUTCOME_UNSUPPORTED, "no value at t = 0" },
    { "v(t)=1/(t+t^2);t=3;x=?", KL_OUTCOME_UNSUPPORTED, "no value at t = 0" },
    { "v(t)=sin t;t=1e9;distance=?", KL_OUTCOME_UNSUPPORTED, "too long" },
    { "x(t)=sin t + cos t;x=1.8", KL_OUTCOME_UNSUPPORTED, "searched as far as" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlAnswer) answer = solve (cases[i].givens);
      g_autofree char *message = kl_answer_dup_message (answer, wording);

      kl_assert_says (message, cases[i].part);
      g_assert_cmpint (answer->outcome, ==, cases[i].outcome);
    }
}

static void
test_refusals (void)
{
  g_autofree char *digits = g_strnfill (600, '1'), *long_one = g_strconcat ("x(t)=", digits, NULL);
  const char *const cases[][2] = {
    { "x(t)=(2 m/s^3) t^2", "a length is needed" },
    { "x(t)=b t", "can use: t" },
    { "x(t)=t;v(t)=1", "given already" },
    { "x(t)=t;v(t)=?", "is a formula" },
    { "x(t)=t;t=-1", "negative" },
    { long_one, "at most 500" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      KlProblem problem;

      g_assert_false (pose (cases[i][0], &problem, &error));
      kl_assert_says (error->message, cases[i][1]);
    }
}

/* The same motion, x = x₀ + b t + c t³ + A sin ωt, from each of its formulas and each of its values. */
static void
test_round_trip (void)
{
  static const char *const names[] = { "t", "x", "v", "a", "dx", "v_avg", "distance" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1687);

  for (int i = 0; i < N_DRAWS; i++)
    {
      double x0 = g_rand_double_range (random, -9, 9), b = g_rand_double_range (random, -9, 9);
      double c = g_rand_double_range (random, 0.2, 2), size = i % 2 * g_rand_double_range (random, 1, 3);
      double w = g_rand_double_range (random, 0.5, 1.5), t = g_rand_double_range (random, 0.3, 4),
             distance = 0;
#define MOVED(t) (b * (t) + c * pow (t, 3) + size * sin (w * (t)))
      for (int j = 0; j < 20000; j++)
        distance += fabs (MOVED (t * (j + 1) / 20000) - MOVED (t * j / 20000));

      const double truth[] = { t,
                               x0 + MOVED (t),
                               b + 3 * c * t * t + size * w * cos (w * t),
                               6 * c * t - size * w * w * sin (w * t),
                               MOVED (t),
                               MOVED (t) / t,
                               distance };
      g_autofree char *x =
          g_strdup_printf ("x(t)=%.17g + %.17g t + %.17g t^3 + %.17g sin(%.17g t)", x0, b, c, size, w);
      g_autofree char *v =
          g_strdup_printf ("v(t)=%.17g + %.17g t^2 + %.17g cos(%.17g t);x0=%.17g", b, 3 * c, size * w, w, x0);
      g_autofree char *a = g_strdup_printf ("a(t)=%.17g t - %.17g sin(%.17g t);x0=%.17g;v0=%.17g", 6 * c,
                                            size * w * w, w, x0, b + size * w);

      for (guint k = 0; k < 3 * G_N_ELEMENTS (names); k++)
        {
          g_autofree char *givens =
              g_strdup_printf ("%s;%s=%.17g", (char *[]){ x, v, a }[k % 3], names[k / 3], truth[k / 3]);
          g_autoptr (KlAnswer) answer = solve (givens);
          guint best = 0;

          g_assert_cmpint (answer->outcome, ==, KL_OUTCOME_SOLVED);
          for (guint s = 0; s < answer->solutions->len; s++)
            best = fabs (get (answer, s, "t") - t) < fabs (get (answer, best, "t") - t) ? s : best;
          for (guint q = 0; q < G_N_ELEMENTS (names); q++)
            kl_assert_within (get (answer, best, names[q]), truth[q], 1e-4, 1e-4);
          g_ptr_array_unref (kl_working_new (answer, best, 0, wording));
        }
    }
}

static void
test_working (void)
{
  static const char *const cases[][2] = {
    { "x(t)=3t+2t³;t=2", "v = dx/dt = 3 + 6 t²" },
    { "x(t)=3t+2t³;t=2", "v = 3 + 6(2)² = 27.0 m/s" },
    { "a(t)=6t;v0=5;t=2", "v = v0 + ∫ a dt = v0 + 3 t² = 5 + 3 t²" },
    { "v(t)=12-3t^2;v=0", "t = √(12/3) = 2.00 s" },
    { "v(t)=12-3t^2;v=0", "t = −2.00 s, is rejected" },
    { "x(t)=4t-t^2;t=5", "|4 − 0| + |−5 − 4| = 13.0 m" },
    { "v(t)=t + e^t;v=5", "root is found numerically" },
    { "v(t)=e^(-t^2);t=1", "taken numerically" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlAnswer) answer = solve (cases[i][0]);
      g_autoptr (GPtrArray) working = kl_working_new (answer, 0, 0, wording);
      g_autofree char *text = kl_working_to_text (working);

      kl_assert_says (text, cases[i][1]);
    }
}

static void
test_laws (void)
{
  static const struct
  {
    const char *givens;
    int n_laws;
  } cases[] = { { "x(t)=1+3t+t^3;t=2", 7 },
                { "v(t)=2+sin t;x0=4;t=2", 6 },
                { "a(t)=6t;x0=1;v0=2;t=2", 5 },
                { "v(t)=e^(-t^2);t=1", 5 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlAnswer) answer = solve (cases[i].givens);
      KlRelation laws[KL_MAX_EQUATIONS];
      KlEquation about[KL_MAX_EQUATIONS];
      const KlValues *values = &kl_answer_get_solution (answer, 0)->values;

      g_assert_cmpint (kl_varying_model.list_laws (&answer->problem, answer->pool, laws, about), ==,
                       cases[i].n_laws);
      for (int j = 0; j < cases[i].n_laws; j++)
        kl_assert_near (kl_expr_get_value (laws[j].left, values), kl_expr_get_value (laws[j].right, values));
    }
}

static void
test_sheet (void)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run ("b = 50 cm/s^3\n"
                                            "t = 2 s\n"
                                            "s: varying x(t) = 3t + b t^3; t = t\n"
                                            "r: varying x(t) = 3t + t^3; t = t\n"
                                            "stop: varying a(t) = -2t; v0 = s.v; v = 0\n"
                                            "late: varying x(t) = q t; t = 1\n",
                                            NULL, NULL);
  static const struct
  {
    const char *name;
    double value;
  } results[] = { { "s.x", 10 }, { "r.x", 14 }, { "stop.t", 3 }, { "stop.dx", 18 } };
  KlValue value;

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_assert_true (kl_sheet_look_up (sheet, results[i].name, &value, NULL));
      kl_assert_near (value.si, results[i].value);
    }
  kl_assert_says (kl_sheet_find_line (sheet, "late")->cause, "“q” is not defined");
}

static void
test_check (void)
{
  static const struct
  {
    const char *givens, *name, *answer;
    KlSlipSet mistakes;
  } cases[] = {
    { "x(t)=t^3-9t^2+24t;v=0", "t", "4 s", 0 },
    { "v(t)=3t^2;t=2", "dx", "12 m", KL_SLIP_BIT (KL_SLIP_CONSTANT_ACCELERATION) },
    { "x(t)=4t-t^2;t=5", "distance", "5 m", KL_SLIP_BIT (KL_SLIP_TURN_IGNORED) },
    { "x(t)=t^2-t;x=6", "t", "-2 s", KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT) },
    { "x(t)=t^2;t=2 min", "x", "4 m", KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KlProblem problem;

      g_assert_true (pose (cases[i].givens, &problem, NULL));

      g_autoptr (KlAnswerKey) key =
          kl_answer_key_new (&problem, kl_model_find_quantity (problem.model, cases[i].name), wording, NULL);
      g_autoptr (KlCheck) check = kl_check_new (key, cases[i].answer, KL_USUAL_TOLERANCE, NULL);
      g_assert_cmpuint (check->mistakes, ==, cases[i].mistakes);
      g_assert_true ((check->verdict == KL_VERDICT_CORRECT) == (cases[i].mistakes == 0));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/varying/values", test_values);
  g_test_add_func ("/varying/roots", test_roots);
  g_test_add_func ("/varying/outcomes", test_outcomes);
  g_test_add_func ("/varying/refusals", test_refusals);
  g_test_add_func ("/varying/round-trip", test_round_trip);
  g_test_add_func ("/varying/working", test_working);
  g_test_add_func ("/varying/laws", test_laws);
  g_test_add_func ("/varying/sheet", test_sheet);
  g_test_add_func ("/varying/check", test_check);
  return g_test_run ();
}
