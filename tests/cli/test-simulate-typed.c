/* `kinelab-cli simulate integrators system=custom`, against closed forms and the built-in systems. */
#include <gsl/gsl_sf_ellint.h>
#include <gsl/gsl_sf_elljac.h>

#include "physics/motion/integrator.h"
#include "support/cli.h"
#include "support/near.h"

#define simulate(...) kl_test_run_format ("simulate integrators system=custom " __VA_ARGS__)

static void
test_as_built_in (void)
{
  static const char *const pairs[][2] = {
    { "'a=-4x - 0.3v' x0=1", "system=spring k=4 b=0.3 x0=1" },
    { "'a=-g sin x' x0=1", "system=pendulum 'angle=1 rad'" },
    { "'a=-g - v/2' v0=30 g=1.6", "system=throw v0=30 g=1.6 b=0.5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (KlMethod method = 0; method < KL_N_METHODS; method++)
      {
        const char *name = kl_method_get_integrator (method)->name;
        g_auto (KlTestRun) typed = simulate ("%s --method %s --dt 0.05 --until 4", pairs[i][0], name);
        g_auto (KlTestRun) built_in =
            kl_test_run_format ("simulate integrators %s --method %s --dt 0.05 --until 4", pairs[i][1], name);

        g_assert_true (g_str_has_prefix (typed.output, "t (s),x (m),v (m/s)\n"));
        kl_assert_near (kl_test_get_last (&typed, "x"), kl_test_get_last (&built_in, "x"));
        kl_assert_near (kl_test_get_last (&typed, "v"), kl_test_get_last (&built_in, "v"));
      }
}

static void
test_closed_forms (void)
{
  const double t = 3;
  double sn, cn, dn;

  gsl_sf_elljac_e (t, 0.5, &sn, &cn, &dn);

  const struct
  {
    const char *arguments;
    double x, v;
  } cases[] = {
    { "a=-g v0=20", 20 * t - 4.9 * t * t, 20 - 9.8 * t },
    { "'a=-32 ft/s²'", -16 * 0.3048 * t * t, -32 * 0.3048 * t },
    { "'a=2 cos 3t'", 2 * (1 - cos (3 * t)) / 9, 2 * sin (3 * t) / 3 },
    { "'a=a(t, x, v) = -4*x + cos(t*1 rad/s)'", (cos (t) - cos (2 * t)) / 3,
      (2 * sin (2 * t) - sin (t)) / 3 },
    { "'a=a = -0.5v' v0=4", 8 * (1 - exp (-t / 2)), 4 * exp (-t / 2) },
    { "'a=-0.1 v|v|' v0=-5", -10 * log (1 + t / 2), -5 / (1 + t / 2) },
    { "a=-x^3 x0=1", cn, -sn * dn },
    { "'a=-1000x - 1001v' x0=1 v0=-1", exp (-t), -exp (-t) },
    /* It crosses the jump at t = 2, at a speed of 2. */
    { "'a=-x/|x|' x0=2", -1.5, -1 },
    { "'a=|t - 1| + t - 1'", 8.0 / 3, 4 },
    { "'a=-1e4 x' x0=1e-20 --dt 1", 1e-20 * cos (100 * t), -1e-18 * sin (100 * t) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (KlTestRun) run = simulate ("%s --until 3 --every 1", cases[i].arguments);

      g_test_message ("%s", cases[i].arguments);
      kl_assert_within (kl_test_get_last (&run, "x"), cases[i].x, 1e-9, 0);
      kl_assert_within (kl_test_get_last (&run, "v"), cases[i].v, 1e-9, 0);
    }
}

/* With no drag, v²/2 + U stays as it was. */
static void
test_first_integrals (void)
{
  g_auto (KlTestRun) swing = simulate ("'a=-9.8 sin(x)' x0=3 --until 5");
  g_auto (KlTestRun) soft = simulate ("'a=-x/(x²+1)' x0=2 --until 5");

  kl_assert_near (pow (kl_test_get_last (&swing, "v"), 2) / 2,
                  9.8 * (cos (kl_test_get_last (&swing, "x")) - cos (3)));
  kl_assert_near (pow (kl_test_get_last (&soft, "v"), 2),
                  log (5 / (pow (kl_test_get_last (&soft, "x"), 2) + 1)));
}

/* Each is one step of 1 s from v = 1, so the new velocity u solves u = 1 + a(u). */
static void
test_implicit (void)
{
  static const struct
  {
    const char *formula;
    double u;
  } cases[] = {
    { "-1e9 v", 1 / (1 + 1e9) },
    { "-999e6 v^3", 1e-3 },
    { "-(1e18 - 1e12) v^3", 1e-6 },
    { "-99.99 √v", 1e-4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (KlTestRun) run =
          simulate ("'a=%s' v0=1 --method backward-euler --dt 1 --until 1", cases[i].formula);

      kl_assert_within (kl_test_get_last (&run, "v"), cases[i].u, 1e-6, 0);
    }
}

static void
test_stops (void)
{
  const struct
  {
    const char *arguments, *cause;
    double when; /* 0 where there is no closed form */
  } cases[] = {
    { "a=x^3 x0=1", "beyond all bounds", gsl_sf_ellint_Kcomp (sqrt (0.5), GSL_PREC_DOUBLE) },
    { "a=-1/x^2 x0=1", "beyond all bounds", G_PI / sqrt (8) },
    { "'a=sqrt(2 - t)'", "root of a negative", 2 },
    { "'a=asin(t/3)'", "beyond ±1", 3 },
    { "'a=ln(x) - 1' x0=1", "logarithm" },
    { "'a=-1e9 v - x' x0=1", "very stiff" },
    { "'a=1/(t - 1)' --method heun --dt 0.25", "divides by zero", 0.75 },
    { "'a=-sqrt(x)' x0=1 --method rk4", "root of a negative" },
    { "'a=-v/|v|' v0=0.9 --method backward-euler --dt 0.25", "No velocity was found", 0.75 },
    { "'a=-1e9 x' x0=1 --method forward-euler", "diverged" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (KlTestRun) run = simulate ("%s --until 5", cases[i].arguments);

      g_test_message ("%s", cases[i].arguments);
      g_assert_cmpint (run.status, ==, 3);
      kl_assert_says (run.errors, cases[i].cause);
      g_assert_null (strstr (run.output, "nan"));
      g_assert_null (strstr (run.output, "inf"));
      if (cases[i].when > 0)
        kl_assert_within (g_ascii_strtod (strpbrk (run.errors, "0123456789"), NULL), cases[i].when, 1e-5, 0);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "system=custom a=-kx", "a: “kx” has no meaning here. The formula can use: t, x, v, g." },
    { "system=custom", "a: Type a formula" },
    { "system=custom 'a=-4 m'", "a length" },
    { "system=custom 'a=-(4x'", "bracket" },
    { "system=custom a=-1/x", "cannot start from this x0 and v0 at t = 0. The formula divides by zero" },
    { "system=custom a=-x k=3", "“k” plays no part" },
    { "system=custom a=-x m=3", "“m” plays no part" },
    { "system=spring a=-x", "“a” plays no part" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = g_strdup_printf ("simulate integrators %s --until 1", cases[i][0]);

      kl_test_assert_refused (line, 2, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulate/typed/as-built-in", test_as_built_in);
  g_test_add_func ("/simulate/typed/closed-forms", test_closed_forms);
  g_test_add_func ("/simulate/typed/first-integrals", test_first_integrals);
  g_test_add_func ("/simulate/typed/implicit", test_implicit);
  g_test_add_func ("/simulate/typed/stops", test_stops);
  g_test_add_func ("/simulate/typed/refusals", test_refusals);
  return g_test_run ();
}
