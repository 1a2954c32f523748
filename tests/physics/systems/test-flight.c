/* Flights against closed forms, the solver, and values from an independent integration. */
#include "physics/models/models.h"
#include "physics/solve/solver.h"
#include "physics/systems/projectile/flight.h"
#include "support/cli.h"
#include "support/near.h"

static void
test_landings (void)
{
  static const struct
  {
    const char *arguments;
    double t, x, tolerance;
  } cases[] = {
    { "v0=22 angle=0 y0=15", 1.749635530559413, 38.491981672307084, 1e-12 },
    { "v0=10.6 angle=40 y0=2.2", 1.6608511578150926, 13.48622948309491, 1e-12 },
    { "v0=25.9 angle=35 y0=0", 3.0317611635698145, 64.3219598927954, 1e-12 },
    { "v0=23 angle=30 y0=1.5", 2.4708331967839823, 49.21549928936341, 1e-12 },
    { "v0=20 angle=-20 y0=15", 1.1857271023538223, 22.28438016695489, 1e-12 },
    { "v0=20 angle=90", 40 / 9.8, 0, 1e-12 },
    { "v0=20 angle=150 x0=5", 20 / 9.8, 5 - 35.34797566467096, 1e-12 },
    { "v0=0 angle=0 y0=100 --dt 0.1", 4.5175395145262565, 0, 1e-12 },
    { "v0=20 angle=-20", 0, 0, 0 },
    { "v0=10 angle=-30 y0=5 g=0", 1, 8.660254037844387, 1e-12 },
    { "v0=20 angle=20.57 ax=-1.5", 1.4340875, 25.310653466683526, 1e-5 },
    { "v0=23.36 angle=54.66 m=0.145 diameter=0.074 cd=0.35", 3.617090694962499, 41.05826584676075, 1e-8 },
    { "v0=39.09 angle=33.93 m=0.43 diameter=0.22 cd=0.25 wind=-8", 3.3777824051066627, 48.38028036281667,
      1e-8 },
    { "v0=32.39 angle=40.73 m=1 b=0.2 y0=5", 4.117876047283652, 68.86567087950733, 1e-8 },
    { "v0=36.29 angle=52.61 m=0.01 diameter=1 cd=0.47", 0.3423966543859738, 0.150444234487413, 1e-8 },
    { "v0=718.77 angle=20.57 m=116 diameter=0.203 cd=0.25 --every 1", 42.67927140748833, 18563.777459880243,
      1e-8 },
    { "v0=23.36 angle=54.66 m=0.145 diameter=0.074 cd=0.35 --method rk4", 3.617090694962499,
      41.05826584676075, 1e-8 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("simulate projectile ", cases[i].arguments, NULL);
      g_auto (KlTestRun) run = kl_test_run_cli (arguments);

      kl_assert_within (kl_test_get_last (&run, "t"), cases[i].t, cases[i].tolerance, 0);
      kl_assert_within (kl_test_get_last (&run, "x"), cases[i].x, cases[i].tolerance, 0);
      g_assert_cmpfloat (kl_test_get_last (&run, "y"), ==, 0);
      g_assert_cmpfloat (kl_test_get_least (&run, "y"), ==, 0);
    }
}

static void
test_refusals (void)
{
  kl_test_assert_refused ("simulate projectile v0=10 angle=45 g=0", 2, "never lands");
  kl_test_assert_refused ("simulate projectile v0=10 angle=-45 y0=20 b=1 g=0", 2, "never lands");
  kl_test_assert_refused ("simulate projectile v0=10 y0=-1", 2, "below the ground");
  kl_test_assert_refused ("simulate projectile v0=10 angle=45 cd=0.4", 2, "diameter");
  kl_test_assert_refused ("simulate projectile v0=10 angle=45 g=-9.8", 2, "magnitude");
  kl_test_assert_refused (
      "simulate projectile v0=36 angle=53 m=0.01 diameter=1 cd=0.47 --method semi-implicit-euler", 3,
      "diverged");
}

static void
test_no_gravity (void)
{
  g_auto (KlTestRun) vacuum = kl_test_run_cli ("simulate projectile v0=10 angle=30 g=0 --until 4");
  g_auto (KlTestRun) air = kl_test_run_cli ("simulate projectile v0=10 angle=30 g=0 b=0.5 --until 4");

  kl_assert_near (kl_test_get_last (&vacuum, "y"), 20);
  kl_assert_near (kl_test_get_last (&air, "y"), 10 * (1 - exp (-2)));
}

static void
test_methods (void)
{
  static const struct
  {
    const char *method;
    double top;
  } cases[] = { { "forward-euler", 124.95 },
                { "semi-implicit-euler", 120.05 },
                { "heun", 122.5 },
                { "velocity-verlet", 122.5 },
                { "rk4", 122.5 },
                { "reference", 122.5 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strconcat ("simulate projectile v0=49 angle=90 --dt 0.1 --method ", cases[i].method, NULL);
      g_auto (KlTestRun) run = kl_test_run_cli (arguments);

      kl_assert_near (kl_test_get_most (&run, "y"), cases[i].top);
      kl_assert_within (kl_test_get_last (&run, "y"), 0, 0, 1e-12);
    }
}

static void
test_energy_is_audited (void)
{
  g_auto (KlTestRun) run =
      kl_test_run_cli ("simulate projectile v0=30 angle=50 y0=2 m=0.43 diameter=0.22 cd=0.25 wind=6");

  g_assert_cmpfloat (kl_test_get_last (&run, "lost"), >, 50);
  kl_assert_within (kl_test_get_last (&run, "energy") + kl_test_get_last (&run, "lost"), 0.43 * (450 + 19.6),
                    1e-8, 0);
}

static void
test_against_solver (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);

  for (int i = 0; i < 40; i++)
    {
      KlShot shot = { g_rand_double_range (random, 1, 80), g_rand_double_range (random, -3.1, 3.1),
                      .y0 = g_rand_double_range (random, 0.1, 50), .g = g_rand_double_range (random, 0.5, 25),
                      .m = 1 };
      const char *const names[] = { "v0", "angle", "y0", "g" };
      const double values[] = { shot.v0, shot.angle / KL_DEGREE, shot.y0, shot.g };
      g_auto (KlFlight) flight = { 0 };
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      KlProblem problem;

      kl_problem_init (&problem, &kl_projectile_model);
      for (guint k = 0; k < G_N_ELEMENTS (names); k++)
        g_assert_true (kl_problem_read_given (&problem, names[k],
                                              g_ascii_dtostr (text, sizeof text, values[k]), NULL, NULL));
      g_autoptr (KlAnswer) answer = kl_solve (&problem);
      const KlValues *solved = &kl_answer_get_solution (answer, 0)->values;

      /* A trace of air sends every other shot through the numerical path. */
      shot.c = i % 2 * 1e-15;
      kl_flight_init (&flight, &shot, KL_FLIGHT_FINE);
      kl_assert_near (flight.end.t, solved->of[KL_PROJECTILE_T].value);
      kl_assert_near (flight.end.x, solved->of[KL_PROJECTILE_X].value);
      kl_assert_near (flight.end.vy, solved->of[KL_PROJECTILE_VY].value);
      kl_assert_near (flight.top.y, solved->of[KL_PROJECTILE_Y_MAX].value);
    }
}

/* v relaxes to its steady value as exp (−b t / m). */
static void
test_linear_drag (void)
{
  KlShot shot = { 30, 1, .y0 = 400, .g = 9.8, .ax = -2, .m = 2, .b = 3, .wind = 5 };
  double tau = shot.m / shot.b, steady_x = shot.wind + shot.ax * tau, steady_y = -shot.g * tau;
  g_auto (KlFlight) flight = { 0 };

  kl_flight_init (&flight, &shot, KL_FLIGHT_FINE);
  for (int i = 0; i < 60; i++)
    {
      double t = flight.end.t * pow (0.85, i), fading = tau * -expm1 (-t / tau);
      KlShotPoint point = kl_flight_get_point (&flight, t);

      kl_assert_within (point.x, steady_x * t + (30 * cos (1) - steady_x) * fading, 1e-8, 0);
      kl_assert_within (point.y, 400 + steady_y * t + (30 * sin (1) - steady_y) * fading, 0, 1e-6);
    }
}

/* From rest the drop is (v_t²/g) ln cosh (g t / v_t), from a cannonball to a speck that sinks for days. */
static void
test_quadratic_fall (void)
{
  for (int decade = -4; decade <= 8; decade++)
    {
      KlShot shot = { .y0 = 100, .g = 9.8, .m = 1, .c = pow (10, decade) };
      double terminal = sqrt (9.8 / shot.c), depth = 100 * shot.c;
      g_auto (KlFlight) flight = { 0 };

      kl_flight_init (&flight, &shot, KL_FLIGHT_FINE);
      kl_assert_within (flight.end.t, terminal / 9.8 * (depth + log1p (sqrt (-expm1 (-2 * depth)))), 1e-8, 0);
      kl_assert_near (kl_shot_get_terminal_speed (&shot), terminal);
      g_assert_cmpuint (flight.knots->len, <, 2000);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/projectile/simulate/landings", test_landings);
  g_test_add_func ("/projectile/simulate/refusals", test_refusals);
  g_test_add_func ("/projectile/simulate/no-gravity", test_no_gravity);
  g_test_add_func ("/projectile/simulate/methods", test_methods);
  g_test_add_func ("/projectile/simulate/energy-is-audited", test_energy_is_audited);
  g_test_add_func ("/projectile/flight/against-solver", test_against_solver);
  g_test_add_func ("/projectile/flight/linear-drag", test_linear_drag);
  g_test_add_func ("/projectile/flight/quadratic-fall", test_quadratic_fall);
  return g_test_run ();
}
