/* `kinelab-cli simulate integrators`, against worked values, closed forms and the solver. */
#include "physics/motion/integrator.h"
#include "support/cli.h"
#include "support/near.h"

#define simulate(...) kl_test_run_format ("simulate integrators " __VA_ARGS__)

static double
solve (const char *problem, const char *name)
{
  g_autofree char *line = g_strconcat ("solve ", problem, NULL);
  g_autoptr (JsonObject) reply = kl_test_run_json (line, 0);
  JsonObject *solution = json_array_get_object_element (json_object_get_array_member (reply, "solutions"), 0);

  return json_object_get_double_member (json_object_get_object_member (solution, name), "value");
}

static void
test_each_method (void)
{
  static const struct
  {
    double throw_x, peak, spring_x, spring_v, table_x, table_v;
  } expected[KL_N_METHODS] = {
    { 4.9, 124.95, -1.4088469829160175, 0.8485069287577801, 30, 27 },
    { -4.9, 120.05, -0.8093848211332112, 0.5482021195435134, 57, 27 },
    { -4.9, 120.05, -0.5208665260401024, 0.3137025253006963, 86, 34 },
    { 0, 122.5, -0.8309544211249281, 0.5585855765153918, 54.5, 30.5 },
    { 0, 122.5, -0.8367949271103875, 0.5468316142446552, 54.5, 30.5 },
    { 0, 122.5, -0.8390754644130642, 0.5440137662487732, 167.0 / 3, 30.5 },
    { 0, 122.5, -0.8390715290764524, 0.5440211108893698, 167.0 / 3, 30.5 },
  };

  for (KlMethod method = 0; method < KL_N_METHODS; method++)
    {
      const char *name = kl_method_get_integrator (method)->name;
      g_auto (KlTestRun) throw =
          simulate ("system=throw x0=0 v0=49 b=0 --method %s --dt 0.1 --until 10", name);
      g_auto (KlTestRun) spring =
          simulate ("system=spring m=1 k=1 b=0 x0=1 v0=0 --method %s --dt 0.1 --until 10", name);
      g_auto (KlTestRun) table = simulate (
          "system=table 'accelerations=1 2 5 10 9 8' interval=1 --method %s --dt 1 --until 5", name);

      kl_assert_within (kl_test_get_last (&throw, "x"), expected[method].throw_x, 0, 1e-9);
      kl_assert_near (kl_test_get_last (&throw, "v"), -49);
      kl_assert_near (kl_test_get_most (&throw, "x"), expected[method].peak);
      kl_assert_near (kl_test_get_last (&spring, "x"), expected[method].spring_x);
      kl_assert_near (kl_test_get_last (&spring, "v"), expected[method].spring_v);
      kl_assert_near (kl_test_get_last (&table, "x"), expected[method].table_x);
      kl_assert_near (kl_test_get_last (&table, "v"), expected[method].table_v);
    }
}

static void
test_table (void)
{
  static const double speeds[] = { 0, 1.5, 5, 12.5, 22, 30.5 };
  g_auto (KlTestRun) run = simulate ("system=table 'accelerations=1 2 5 10 9 8' --dt 1.7 --every 1");
  g_autoptr (GArray) v = kl_test_new_column (&run, "v");

  g_assert_cmpuint (v->len, ==, G_N_ELEMENTS (speeds));
  for (guint i = 0; i < v->len; i++)
    kl_assert_near (g_array_index (v, double, i), speeds[i]);
}

static void
test_units_in_a_table (void)
{
  static const char *const lists[] = { "10 ft/s^2, 30 ft/s^2", "10 ft/s^2 30 ft / s^2", "10, 30 ft/s²",
                                       "10ft/s^2; 9.144" };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_auto (KlTestRun) run = simulate ("system=table 'accelerations=%s' --every 1", lists[i]);

      kl_assert_near (kl_test_get_last (&run, "t"), 1);
      kl_assert_near (kl_test_get_last (&run, "v"), 20 * 0.3048);
    }
}

static void
test_drag (void)
{
  static const char *const methods[] = { "velocity-verlet", "rk4", "reference" };

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_auto (KlTestRun) run =
          simulate ("system=throw v0=55.07 m=1 b=0.2 --method %s --dt 0.01 --until 4", methods[i]);

      kl_assert_within (kl_test_get_last (&run, "x"), 90.54167352160368, i == 0 ? 5e-5 : 1e-9, 0);
    }
}

static void
test_verlet_holds_energy (void)
{
  g_auto (KlTestRun) run =
      simulate ("system=spring k=1 x0=1 --method velocity-verlet --dt 0.1 --until 10000 --every 100");

  kl_assert_within (kl_test_get_least (&run, "energy"), 0.5, 0.003, 0);
  kl_assert_within (kl_test_get_most (&run, "energy"), 0.5, 0.003, 0);
}

static void
test_against_the_solver (void)
{
  char period[G_ASCII_DTOSTR_BUF_SIZE];
  g_auto (KlTestRun) throw = simulate ("system=throw x0=15 v0=12");
  g_auto (KlTestRun) shell = simulate ("system=shell v0=800 angle=30 --dt 1");
  g_auto (KlTestRun) spring =
      simulate ("system=spring m=2 k=50 v0=3 --until %s",
                g_ascii_dtostr (period, sizeof period, solve ("spring m=2 k=50", "period") / 4));
  g_auto (KlTestRun) pendulum =
      simulate ("system=pendulum L=2 angle=0.01 --until %s",
                g_ascii_dtostr (period, sizeof period, solve ("pendulum L=2", "period") / 2));

  kl_assert_near (kl_test_get_last (&throw, "t"), solve ("free-fall y0=15 v0=12 y=0", "t"));
  kl_assert_near (kl_test_get_last (&throw, "v"), solve ("free-fall y0=15 v0=12 y=0", "v"));
  kl_assert_near (kl_test_get_last (&shell, "x"), solve ("projectile v0=800 angle=30", "x"));
  kl_assert_near (kl_test_get_last (&spring, "x"), solve ("spring m=2 k=50 v_max=3", "amplitude"));
  kl_assert_near (kl_test_get_last (&pendulum, "angle"), -0.01);
}

/* With GM = g x0² = 980 m³/s², the vis-viva equation gives the semi-major axis, and Kepler's third law the
 * period. */
static void
test_orbit (void)
{
  double axis = 1 / (2 / 10.0 - 11.0 * 11.0 / 980);
  char half[G_ASCII_DTOSTR_BUF_SIZE];
  g_auto (KlTestRun) run =
      simulate ("system=orbit x0=10 v0=11 --dt 0.1 --until %s",
                g_ascii_dtostr (half, sizeof half, G_PI * sqrt (axis * axis * axis / 980)));

  kl_assert_near (kl_test_get_last (&run, "x"), 10 - 2 * axis);
  kl_assert_near (kl_test_get_last (&run, "energy"), -980 / (2 * axis));
}

/* Straight up with quadratic drag c v² a kilogram, the top is at ln (1 + c v0²/g)/2c. */
static void
test_shell_in_air (void)
{
  double c = 1.225 * 0.25 * G_PI * 0.203 * 0.203 / 8 / 116;
  g_auto (KlTestRun) run = simulate ("system=shell v0=800 angle=90 m=116 diameter=0.203 cd=0.25 --dt 0.05");

  kl_assert_within (kl_test_get_most (&run, "y"), log (1 + c * 800 * 800 / 9.8) / (2 * c), 1e-6, 0);
}

/* y += vy/n − g/n tends to 55,131 m, where the true range is 56,516 m, and gets worse on the way. */
static void
test_wrong_step (void)
{
  static const char *const steps[] = { "1", "0.25", "0.01", "0.0001" };
  double range = 56516;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_auto (KlTestRun) run =
          simulate ("system=shell v0=800 angle=30 g=9.807 wrong_step=yes --dt %s --every 50", steps[i]);

      g_assert_cmpfloat (kl_test_get_last (&run, "x"), <, range);
      range = kl_test_get_last (&run, "x");
    }
  kl_assert_within (range, 55131, 0, 1);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *cause;
  } cases[] = {
    { "system=spring --dt 1e-9 --until 1000", 2, "at most" },
    { "system=spring --dt 0 --until 1", 2, "greater than zero" },
    { "system=spring x0=1", 2, "--until" },
    { "system=throw v0=5 g=0", 2, "--until" },
    { "system=throw v0=5 k=3", 2, "“k” plays no part in system=throw" },
    { "system=table accelerations=1", 2, "at least two" },
    { "system=bounce x0=-1 --until 1", 2, "below the ground" },
    { "system=bounce x0=1 restitution=1.2 --until 1", 2, "between 0 and 1" },
    { "system=bounce x0=1e-20 --until 1", 2, "bounces" },
    { "system=orbit v0=1 --until 1", 2, "distance x0" },
    { "system=orbit x0=1 --until 1", 2, "falls straight" },
    { "system=shell v0=800", 2, "fired upward" },
    { "system=shell v0=800 angle=30 cd=0.25", 2, "diameter" },
    { "system=shell v0=800 angle=30 wrong_step=yes --method rk4", 2, "leave out --method" },
    { "system=spring k=1e4 x0=1 --method forward-euler --dt 0.1 --until 10", 3, "diverged" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = g_strconcat ("simulate integrators ", cases[i].arguments, NULL);

      kl_test_assert_refused (line, cases[i].status, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulate/each-method", test_each_method);
  g_test_add_func ("/simulate/table", test_table);
  g_test_add_func ("/simulate/units-in-a-table", test_units_in_a_table);
  g_test_add_func ("/simulate/drag", test_drag);
  g_test_add_func ("/simulate/verlet-holds-energy", test_verlet_holds_energy);
  g_test_add_func ("/simulate/against-the-solver", test_against_the_solver);
  g_test_add_func ("/simulate/orbit", test_orbit);
  g_test_add_func ("/simulate/shell-in-air", test_shell_in_air);
  g_test_add_func ("/simulate/wrong-step", test_wrong_step);
  g_test_add_func ("/simulate/refusals", test_refusals);
  return g_test_run ();
}
