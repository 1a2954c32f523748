/* Formulas of a first course, right and wrong, checked by their dimensions. */
#include "physics/expr/dimension-words.h"
#include "support/near.h"

static KlDimensionCheck *
new_check (const char *formula, const char *stated)
{
  g_autoptr (GError) error = NULL;
  KlDimensionCheck *check = kl_dimension_check_new (formula, stated, &error);

  g_test_message ("%s", formula);
  g_assert_no_error (error);
  return check;
}

static void
test_true_formulas (void)
{
  static const char *const formulas[] = {
    "v² = v0² + 2 a x",
    "v^2=u^2+2as",
    "s=ut+1/2at^2",
    "x = x_0 + v_0t + 0.5at^2",
    "vf = vi + at",
    "Δx = ½(v₀ + v)Δt",
    "T = 2π√(L/g)",
    "T = 2pi sqrt(m/k)",
    "T - mg = mv²/r",
    "F = GMm/r^2",
    "F = G m1 m2 / r²",
    "W = mg",
    "W = F d cos θ",
    "a = g(sin θ − μk cos θ)",
    "a = g*(sin(theta) - mu_k*cos(theta))",
    "f = μN",
    "f = 1/T",
    "ω = 2πf",
    "p = mv",
    "p = ρgh",
    "P = Fv",
    "KE = ½mv²",
    "E = mc²",
    "mgh = ½mv² + ½kx²",
    "R = v0² sin 2θ / g",
    "h = v²/2g",
    "L = m v r",
    "x = A sin(ωt + φ)",
    "v = v0 e^(-t/τ)",
    "F = ½ Cd ρ A v²",
    "ΣF = ma",
    "F_net = m a",
    "v = dx/dt",
    "V = IR",
    "N - mg cos θ = 0",
    "speed = distance/time",
    "y = 4.9 m/s^2 * t^2",
    "T = 2π√L/√g",
    "f_s ≤ μ_s N",
    "v_{f}^{2} = v_{i}^{2} + 2a\\Delta x",
    "T = 2\\pi\\sqrt{\\frac{L}{g}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    {
      g_autoptr (KlDimensionCheck) check = new_check (formulas[i], "");

      g_assert_cmpstr (kl_dimension_check_get_verdict (check), ==, "The dimensions agree.");
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const char *formula;
    guint term;
    const char *reason;
  } rows[] = {
    { "v² = v0² + 2 a t", 2, "is L/T, but v² is L²/T². It would take a factor of L/T" },
    { "v = v0² + 2 a x", 0, "v is L/T" },
    { "T = 2π√(g/L)", 1, "is 1/T, but T is T" },
    { "T - mg = m v/r", 2, "is M/T" },
    { "v = √g", 1, "is √L/T" },
    { "v = √(v0² + 2 a)", 1, "joins L²/T² to L/T²" },
    { "x = A sin(t)", 1, "needs a pure number, but is given T" },
    { "h = 4.9 t²", 1, "give it its unit" },
    { "E = m v", 1, "factor of L/T" },
    { "F = k x²", 1, "factor of 1/L" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlDimensionCheck) check = new_check (rows[i].formula, "");
      g_autofree char *reason = kl_dimension_check_dup_reason (check);

      g_assert_cmpuint (check->n_faults, ==, 1);
      g_assert_cmpint (check->terms[rows[i].term].verdict, >=, KL_TERM_ODD);
      kl_assert_says (reason, rows[i].reason);
    }
}

static void
test_stated (void)
{
  static const char *const rows[][3] = {
    { "F = k v", "k: kg/s", "Every term is M·L/T²" },
    { "F = k v", "k = M/T; F: force", "Every term is M·L/T²" },
    { "x = L", "L: L", "Every term is L" },
    { "thrust = m a", "thrust: N", "Every term is M·L/T²" },
    { "W = m g", "W: work", "is M·L/T², but W is M·L²/T²" },
    { "F = b v²", "", "[b]\u00a0=\u00a0M/L" },
    { "x = A t² + B t", "A: ?", "[A]\u00a0=\u00a0L/T², [B]\u00a0=\u00a0L/T" },
    { "x = x0 e^(-b t)", "", "[b]\u00a0=\u00a01/T" },
    { "T = 2π√(m/k)", "k: ?, T: period", "[k]\u00a0=\u00a0M/T²" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlDimensionCheck) check = new_check (rows[i][0], rows[i][1]);
      g_autofree char *reason = kl_dimension_check_dup_reason (check);

      kl_assert_says (reason, rows[i][2]);
    }
}

static void
test_refusals (void)
{
  static const char *const rows[][3] = {
    { "v = ", "", "missing" },
    { "F = b B", "", "Say under Symbols what “b” is" },
    { "v = a t", "v velocity", "a symbol and what it is" },
    { "v = a t", "v: blorps", "blorps" },
    { "x = x+x+x+x+x+x+x+x", "", "too long" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kl_dimension_check_new (rows[i][0], rows[i][1], &error));
      kl_assert_says (error->message, rows[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dimension-check/true-formulas", test_true_formulas);
  g_test_add_func ("/dimension-check/faults", test_faults);
  g_test_add_func ("/dimension-check/stated", test_stated);
  g_test_add_func ("/dimension-check/refusals", test_refusals);
  return g_test_run ();
}
