/* Each antiderivative is compared with GSL's quadrature of the formula that it came from. */
#include <gsl/gsl_integration.h>

#include "physics/calculus/time-formula.h"
#include "physics/expr/antiderivative.h"
#include "physics/expr/evaluate.h"
#include "support/near.h"

static double
evaluate (double t, void *formula)
{
  KlValues values = { 0 };

  kl_values_set (&values, KL_TIME_VARIABLE, t);
  return kl_expr_get_value (formula, &values);
}

static const KlExpr *
read_formula (KlPool *pool, const char *text)
{
  g_autoptr (GError) error = NULL;
  const KlExpr *formula = kl_time_formula_read (pool, text, KL_KIND_SPEED, NULL, NULL, &error);

  g_assert_no_error (error);
  return formula;
}

static void
test_exact (void)
{
  static const char *const formulas[] = {
    "7",
    "3t + 0.5t³",
    "(t + 1)(t - 2)",
    "t(3 - t)^2",
    "(t^2 + 1)/t",
    "4/t^2",
    "3√t",
    "2t^(3/2)",
    "t^-0.3",
    "sqrt(2t)",
    "sqrt(2t + 1)",
    "1/(t + 2)",
    "6/(5 - 2t)",
    "3/(t - 4)",
    "8/(2t + 1)^2",
    "1/sqrt(t + 3)",
    "(2t - 7)^-3",
    "5 sin 2t",
    "4cos(πt/3 + 30°)",
    "sin(-t)",
    "4e^(-t/2)",
    "9(1 - e^(-2t))",
    "1/e^t",
    "(e^t)^2",
    "2^(3t)",
    "t e^-t",
    "t^2 sin(3t)",
    "(1 + t) cos t",
    "sin²(2t + 1)",
    "cos(t)^2",
    "ln(2t + 1)",
  };
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    {
      const KlExpr *formula = read_formula (pool, formulas[i]);
      const KlExpr *integral = kl_expr_antidifferentiate (pool, formula, KL_TIME_VARIABLE);
      double area, error;
      size_t n_samples;

      g_test_message ("%s", formulas[i]);
      g_assert_nonnull (integral);
      g_assert_cmpint (gsl_integration_qng (&(gsl_function){ evaluate, (void *) formula }, 0.5, 2, 1e-11, 0,
                                            &area, &error, &n_samples),
                       ==, 0);
      kl_assert_within (evaluate (2, (void *) integral) - evaluate (0.5, (void *) integral), area, 1e-10,
                        1e-10);
    }
}

static void
test_none (void)
{
  static const char *const formulas[] = { "e^(-t^2)", "sin(t)/t", "sqrt((t - 1)^2)", "abs(t - 1)",
                                          "t^t",      "(-2)^t",   "1/sin(t)" };
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    if (kl_expr_antidifferentiate (pool, read_formula (pool, formulas[i]), KL_TIME_VARIABLE) != NULL)
      g_test_fail_printf ("%s was integrated", formulas[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/antiderivative/exact", test_exact);
  g_test_add_func ("/antiderivative/none", test_none);
  return g_test_run ();
}
