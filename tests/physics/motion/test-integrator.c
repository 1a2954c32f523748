/* Every integrator against closed forms, and against the rule that is shown for it. */
#include <complex.h>
#include <gsl/gsl_sf_elljac.h>

#include "physics/systems/integrators/convergence.h"
#include "physics/systems/integrators/update-rule.h"
#include "support/near.h"

static const int orders[KL_METHOD_REFERENCE] = { 1, 1, 1, 2, 2, 4 };

#define SPAN 2.0

static double
solve_spring (double t)
{
  return cos (2 * t);
}

static double
solve_damped_spring (double t)
{
  double omega = sqrt (4 - 0.09);

  return exp (-0.3 * t) * (cos (omega * t) + 0.3 / omega * sin (omega * t));
}

static double
solve_throw_with_drag (double t)
{
  return (20 + 9.8 / 0.8) / 0.8 * (1 - exp (-0.8 * t)) - 9.8 / 0.8 * t;
}

/* From rest at θ0, sin (θ/2) = k cd (ωt, k) with k = sin (θ0/2). */
static double
solve_pendulum (double t)
{
  double k = sin (0.5), sn, cn, dn;

  gsl_sf_elljac_e (sqrt (9.8 / 2) * t, k * k, &sn, &cn, &dn);
  return 2 * 2 * asin (k * cn / dn);
}

static double
solve_circular_orbit (double t)
{
  return 4 * cos (1.5 * t);
}

/* Level flight with quadratic drag and no gravity. */
static double
solve_coasting_shell (double t)
{
  return log (1 + 0.01 * 100 * t) / 0.01;
}

static const struct
{
  KlTestSystem system;
  double (*solve) (double t);
} problems[] = {
  { { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 4 }, solve_spring },
  { { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 4, .b = 0.6 }, solve_damped_spring },
  { { KL_TEST_SYSTEM_THROW, .v0 = 20, .g = 9.8, .m = 1, .b = 0.8 }, solve_throw_with_drag },
  { { KL_TEST_SYSTEM_PENDULUM, .angle = 1, .g = 9.8, .m = 1, .length = 2 }, solve_pendulum },
  { { KL_TEST_SYSTEM_ORBIT, .x0 = 4, .v0 = 6, .g = 9, .m = 1 }, solve_circular_orbit },
  { { KL_TEST_SYSTEM_SHELL, .v0 = 100, .m = 1, .air = 0.01 }, solve_coasting_shell },
};

static KlStepper
run_for (const KlTestSystem *system, KlMethod method, double dt, int n_steps)
{
  KlDynamics dynamics = kl_test_system_get_dynamics (system);
  KlStepper stepper = kl_stepper_start (system);

  for (int i = 0; i < n_steps; i++)
    kl_stepper_step (&stepper, system, &dynamics, (KlScheme){ method }, i * dt, dt);
  return stepper;
}

static double
get_worst_error (guint problem, KlMethod method, int n_steps)
{
  double worst = 0;

  for (int quarter = 1; quarter <= 4; quarter++)
    {
      KlStepper stepper = run_for (&problems[problem].system, method, SPAN / n_steps, n_steps * quarter / 4);

      worst = fmax (worst, fabs (stepper.phase.x[0] - problems[problem].solve (SPAN * quarter / 4)));
    }
  return worst;
}

/* Half of these problems have drag, which would drop a careless velocity Verlet to first order. */
static void
test_orders (void)
{
  for (guint problem = 0; problem < G_N_ELEMENTS (problems); problem++)
    for (KlMethod method = 0; method < KL_METHOD_REFERENCE; method++)
      {
        int n_steps = orders[method] == 4 ? 128 : 512;
        double order = log2 (get_worst_error (problem, method, n_steps)
                             / get_worst_error (problem, method, 2 * n_steps));

        g_test_message ("problem %u, %s: order %.3f", problem, kl_method_get_integrator (method)->name,
                        order);
        g_assert_cmpint (kl_method_get_integrator (method)->order, ==, orders[method]);
        kl_assert_within (order, orders[method], 0, 0.1);
      }
}

static void
test_reference (void)
{
  for (guint problem = 0; problem < G_N_ELEMENTS (problems); problem++)
    g_assert_cmpfloat (get_worst_error (problem, KL_METHOD_REFERENCE, 4), <, 1e-10);
}

static void
test_heavy_damping (void)
{
  KlTestSystem spring = { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 4, .b = 4 };

  kl_assert_near (run_for (&spring, KL_METHOD_REFERENCE, 0.5, 3).phase.x[0], (1 + 2 * 1.5) * exp (-2 * 1.5));
  spring.b = 5;
  kl_assert_near (run_for (&spring, KL_METHOD_REFERENCE, 0.5, 3).phase.x[0],
                  (4 * exp (-1.5) - exp (-4 * 1.5)) / 3);
  spring.b = 4e12;
  kl_assert_near (run_for (&spring, KL_METHOD_REFERENCE, 1e12, 1).phase.x[0], exp (-1));
}

/* On x″ = −x, a Runge–Kutta method multiplies x − iv by a function of ih at each step. This tells backward
 * Euler from semi-implicit Euler, and RK4 from the trapezoid rule that is often printed under its name. */
static void
test_amplification (void)
{
  const KlTestSystem spring = { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 1 };
  double complex z = 0.3 * I;
  const struct
  {
    KlMethod method;
    double complex factor;
  } cases[] = {
    { KL_METHOD_FORWARD_EULER, 1 + z },
    { KL_METHOD_BACKWARD_EULER, 1 / (1 - z) },
    { KL_METHOD_HEUN, 1 + z + z * z / 2 },
    { KL_METHOD_RK4, 1 + z + z * z / 2 + z * z * z / 6 + z * z * z * z / 24 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KlPhase phase = run_for (&spring, cases[i].method, 0.3, 40).phase;

      kl_assert_near (phase.x[0], creal (cpow (cases[i].factor, 40)));
      kl_assert_near (phase.v[0], -cimag (cpow (cases[i].factor, 40)));
    }

  /* Semi-implicit Euler removes no energy here: it keeps x² + v² − h x v for ever. */
  KlPhase phase = run_for (&spring, KL_METHOD_SEMI_IMPLICIT_EULER, 0.3, 10000).phase;
  kl_assert_near (phase.x[0] * phase.x[0] + phase.v[0] * phase.v[0] - 0.3 * phase.x[0] * phase.v[0], 1);
}

static void
test_backward_euler_is_stable (void)
{
  const KlTestSystem stiff = { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 1e8 };

  kl_assert_within (run_for (&stiff, KL_METHOD_BACKWARD_EULER, 0.1, 1).phase.x[0], 1 / (1 + 1e6), 1e-6, 0);
  g_assert_cmpint (run_for (&stiff, KL_METHOD_FORWARD_EULER, 0.1, 10).status, ==, KL_STEPPER_DIVERGED);
}

/* Multiplying v by 0.99 at each of 25 frames a second is a drag of 0.2513 /s, whatever the step. */
static void
test_drag_is_a_rate (void)
{
  const KlTestSystem coasting = { KL_TEST_SYSTEM_THROW, .v0 = 1, .m = 1, .b = 0.2513 };

  for (int rate = 25; rate <= 400; rate *= 4)
    kl_assert_within (run_for (&coasting, KL_METHOD_RK4, 1.0 / rate, rate).phase.v[0], pow (0.99, 25), 1e-4,
                      0);
}

/* The work against drag is integrated on its own, so this balance is not true by construction. */
static void
test_energy_balances (void)
{
  for (guint problem = 0; problem < G_N_ELEMENTS (problems); problem++)
    {
      const KlTestSystem *system = &problems[problem].system;
      KlStepper first = kl_stepper_start (system), last = run_for (system, KL_METHOD_RK4, SPAN / 500, 500);

      kl_assert_within (kl_test_system_get_kinetic (system, &last.phase)
                            + kl_test_system_get_potential (system, &last.phase) + last.lost,
                        kl_test_system_get_kinetic (system, &first.phase)
                            + kl_test_system_get_potential (system, &first.phase),
                        1e-8, 0);
    }
}

static double
evaluate (const KlExpr *expr, const KlValues *values)
{
  KlEstimate result;

  g_assert_cmpint (kl_expr_evaluate (expr, values, &result), ==, KL_EVALUATED);
  return result.value;
}

/* The typeset rule, evaluated line by line, must give the numbers that the integrator gave. */
static void
test_rules_are_the_methods (void)
{
  g_autoptr (KlPool) pool = kl_pool_new ();

  for (int i = 0; i <= KL_METHOD_REFERENCE; i++)
    {
      KlScheme scheme = { i % KL_METHOD_REFERENCE, i == KL_METHOD_REFERENCE };
      g_autoptr (KlComparison) comparison = kl_comparison_new (&problems[1].system, 2, 0.25, NULL);
      KlUpdateRule rule = kl_update_rule_get (pool, scheme);

      kl_comparison_add (comparison, scheme, 0.25);

      KlWorkedStep step = kl_run_work_step (&comparison->runs[0], &comparison->system, 3);
      const KlValues *values = &step.values;
      kl_assert_near (values->of[KL_RULE_X_NEW].value, comparison->runs[0].samples[4].of[KL_SAMPLE_X]);
      kl_assert_near (values->of[KL_RULE_V_NEW].value, comparison->runs[0].samples[4].of[KL_SAMPLE_VX]);
      for (const KlRuleLine *line = rule.lines; line < rule.lines + rule.n_lines; line++)
        {
          double first = evaluate (line->parts[0], values);

          if (line->is_probe)
            kl_assert_near (first, step.probes[line->result - KL_RULE_A1].t);
          kl_assert_near (values->of[line->result].value, line->is_probe
                                                              ? -4 * evaluate (line->parts[1], values)
                                                                    - 0.6 * evaluate (line->parts[2], values)
                                                              : first);
        }
    }
}

static void
test_measured_slopes (void)
{
  static const double costs[] = { 1, 1, NAN, 2, 1, 4 };

  for (guint problem = 0; problem < 5; problem++)
    {
      g_autoptr (KlComparison) comparison = kl_comparison_new (&problems[problem].system, 3, 0.1, NULL);

      for (KlMethod method = 0; method < KL_METHOD_REFERENCE; method++)
        {
          KlConvergence convergence = kl_convergence_measure (comparison, (KlScheme){ method });

          kl_assert_within (convergence.slope, orders[method], 0, 0.12);
          if (problem == 0 && method != KL_METHOD_BACKWARD_EULER)
            kl_assert_within (convergence.evaluations_a_step, costs[method], 0, 0.01);
          if (problem == 1 && method == KL_METHOD_VELOCITY_VERLET)
            kl_assert_near (convergence.evaluations_a_step, 2);
        }
    }
}

/* RK4 is then so nearly exact that any error in the reference would be taken for its own. */
static void
test_slope_in_faint_drag (void)
{
  for (int speed = 5; speed <= 40; speed += 5)
    for (int i = 1; i <= 8; i++)
      {
        KlTestSystem throw = { KL_TEST_SYSTEM_THROW, .v0 = speed, .g = 9.8, .m = 1, .b = 0.0025 * i };
        g_autoptr (KlComparison) comparison = kl_comparison_new (&throw, 2 * speed / 9.8, 0.1, NULL);
        KlConvergence convergence = kl_convergence_measure (comparison, (KlScheme){ KL_METHOD_RK4 });

        if (!convergence.is_exact)
          kl_assert_within (convergence.slope, 4, 0, 0.12);
      }
}

static void
test_names (void)
{
  g_autoptr (GError) error = NULL;
  KlMethod method;

  g_assert_true (kl_method_parse ("Velocity-Verlet", &method, NULL));
  g_assert_cmpint (method, ==, KL_METHOD_VELOCITY_VERLET);
  g_assert_false (kl_method_parse ("euler", &method, &error));
  kl_assert_says (error->message, "forward-euler, semi-implicit-euler, backward-euler");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/methods/orders", test_orders);
  g_test_add_func ("/methods/reference", test_reference);
  g_test_add_func ("/methods/heavy-damping", test_heavy_damping);
  g_test_add_func ("/methods/amplification", test_amplification);
  g_test_add_func ("/methods/backward-euler-is-stable", test_backward_euler_is_stable);
  g_test_add_func ("/methods/drag-is-a-rate", test_drag_is_a_rate);
  g_test_add_func ("/methods/energy-balances", test_energy_balances);
  g_test_add_func ("/methods/rules-are-the-methods", test_rules_are_the_methods);
  g_test_add_func ("/methods/measured-slopes", test_measured_slopes);
  g_test_add_func ("/methods/slope-in-faint-drag", test_slope_in_faint_drag);
  g_test_add_func ("/methods/names", test_names);
  return g_test_run ();
}
