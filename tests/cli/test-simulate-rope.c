/* The rope on the command line, against closed forms. */
#include "support/cli.h"
#include "support/near.h"

#define G 9.8
#define STEEL "L=2 m=8.43 Y=200GPa 'area=1 mm^2'"
#define STEEL_MASS 0.0157

#define simulate(...) kl_test_run_format ("simulate rope " __VA_ARGS__)

static void
test_settles (void)
{
  g_auto (KlTestRun) run = simulate ("L=1 m=2 k=100 links=1 angle=0 damping=2 --until 30 --every 1");

  kl_assert_within (kl_test_get_last (&run, "y"), -1.196, 1e-9, 0);
  kl_assert_within (kl_test_get_last (&run, "tension"), 19.6, 1e-9, 0);
  /* Of the weight's work m g x, the rope keeps half. */
  kl_assert_within (kl_test_get_last (&run, "lost"), 19.6 * 0.196 / 2, 1e-6, 0);
}

static void
test_spring_bounces (void)
{
  g_auto (KlTestRun) run = simulate ("L=1 m=1.58 k=75.63 angle=0 slack=no --until 5");
  double sag = 1.58 * G / 75.63;

  kl_assert_within (kl_test_get_last (&run, "y"), -1 - sag * (1 - cos (5 * sqrt (75.63 / 1.58))), 1e-7, 0);
  kl_assert_within (kl_test_get_least (&run, "y"), -1 - 2 * sag, 1e-5, 0);
}

static void
test_only_a_spring_pushes (void)
{
  g_auto (KlTestRun) rope = simulate ("L=1 k=75.63 stretch=-0.5 --until 0.25");
  g_auto (KlTestRun) chain = simulate ("L=1 k=75.63 stretch=-0.5 links=50 rope_mass=0.1 --until 0.02");
  g_auto (KlTestRun) spring = simulate ("L=1 k=75.63 stretch=-0.5 slack=no --until 0.25");

  kl_assert_near (kl_test_get_last (&rope, "y"), -0.80625);
  g_assert_cmpfloat (kl_test_get_most (&rope, "tension"), ==, 0);
  kl_assert_within (kl_test_get_last (&chain, "vy"), -G * 0.02, 1e-4, 0);
  g_assert_cmpfloat (kl_test_get_most (&chain, "tension"), ==, 0);
  kl_assert_near (kl_test_get_least (&spring, "tension"), -75.63 / 2);
}

/* A fall through h, part of a harmonic cycle, and the same fall backwards: it is back where it began. */
static void
test_slack_and_taut_are_located (void)
{
  double omega = sqrt (1e5 / 8.43), speed = sqrt (2 * G * 0.5);
  double period = 2 * speed / G + (G_PI + 2 * atan (G / omega / speed)) / omega;
  g_auto (KlTestRun) run = simulate (STEEL " stretch=-0.5 --until %.15g --every 1", 10 * period);

  kl_assert_within (kl_test_get_last (&run, "y"), -1.5, 0, 1e-6);
  kl_assert_within (kl_test_get_last (&run, "vy"), 0, 0, 1e-4);
}

/* Multiplying the velocity by 0.99 in each of 25 frames a second is a damping of 0.2513 /s, at any step. */
static void
test_damping_is_a_rate (void)
{
  for (int rate = 25; rate <= 400; rate *= 4)
    {
      g_auto (KlTestRun) run =
          simulate ("L=1000 k=1 stretch=-999 damping=0.2513 --dt %g --until 4 --every 4", 1.0 / rate);

      kl_assert_within (kl_test_get_last (&run, "vy"), -G / 0.2513 * (1 - pow (0.99, 100)), 2e-4, 0);
    }
}

/* The pull is along the rope in every quadrant, and a bob that passes through its anchor is no error. */
static void
test_any_direction (void)
{
  for (int degrees = -180; degrees < 180; degrees += 45)
    {
      g_auto (KlTestRun) run =
          simulate ("L=1 k=4 g=0 slack=no stretch=0.5 angle=%d --until 1 --every 1", degrees);
      double distance = 1 + 0.5 * cos (2);

      kl_assert_within (kl_test_get_last (&run, "x"), distance * sin (degrees * G_PI / 180), 0, 1e-8);
      kl_assert_within (kl_test_get_last (&run, "y"), -distance * cos (degrees * G_PI / 180), 0, 1e-8);
    }

  g_auto (KlTestRun) through = simulate ("L=1 k=100 g=2 angle=180 --until 1.25");
  kl_assert_within (kl_test_get_last (&through, "y"), 1 - 1.25 * 1.25, 0, 1e-9);
}

static void
test_steel (gconstpointer data)
{
  int links = GPOINTER_TO_INT (data);
  double mass = links > 1 ? STEEL_MASS : 0;
  g_auto (KlTestRun) hang =
      simulate (STEEL " links=%d rope_mass=%g damping=5 --until 6 --every 1", links, mass);
  g_auto (KlTestRun) swing =
      simulate (STEEL " links=%d rope_mass=%g angle=60 --until 10.6616 --every 1", links, mass);

  kl_assert_within (kl_test_get_last (&hang, "y") + 2, -(8.43 + mass / 2) * G / 1e5, 1e-5, 0);
  kl_assert_within (kl_test_get_last (&hang, "tension"), (8.43 + mass) * G, 1e-5, 0);
  /* Three and a half periods of a rigid pendulum, by the elliptic integral. */
  kl_assert_within (kl_test_get_last (&swing, "x"), -sqrt (3), 0, 0.002);
  kl_assert_within (kl_test_get_last (&swing, "y"), -1, 0, 0.002);
  kl_assert_within (kl_test_get_last (&swing, "energy"), -(8.43 + mass / 2) * G, 5e-4, 0);
}

static void
test_snap (void)
{
  g_auto (KlTestRun) run = simulate (STEEL " links=100 rope_mass=0.0157 angle=130 --until 20 --every 0.05");
  g_auto (KlTestRun) first = simulate (STEEL " links=100 rope_mass=0.0157 angle=130 --until 1 --every 1");
  double height = -2 * cos (130 * G_PI / 180), energy = (8.43 + STEEL_MASS / 2) * G * height;

  kl_assert_within (kl_test_get_most (&run, "y"), height, 0, 1e-3);
  kl_assert_within (kl_test_get_least (&run, "y"), -2, 0, 0.1);
  kl_assert_within (kl_test_get_most (&run, "energy"), energy, 1e-4, 0);
  /* The first snap comes after a fall of twice the height. */
  kl_assert_within (kl_test_get_last (&first, "energy"), energy, 0, 0.001 * 2 * energy);
}

/* Two steps of each method on x″ = −x from x = 1, worked by hand with dt = 1/2. */
static void
test_methods_are_exact (void)
{
  const struct
  {
    const char *name;
    double x;
  } methods[] = {
    { "forward-euler", 0.75 },      { "semi-implicit-euler", 0.3125 },
    { "backward-euler", 0.48 },     { "heun", 0.515625 },
    { "velocity-verlet", 0.53125 }, { "rk4", pow (337.0 / 384, 2) - pow (23.0 / 48, 2) },
    { "reference", cos (1) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_auto (KlTestRun) one =
          simulate ("L=5 k=1 g=0 slack=no stretch=1 --method %s --dt 0.5 --until 1", methods[i].name);

      kl_assert_within (kl_test_get_last (&one, "y"), -5 - methods[i].x, 1e-8, 0);
    }
}

/* Two unit masses on unit springs have the modes ω = φ and 1/φ, with φ the golden ratio. Halving the step
 * divides each method's error by two to the power of its order. */
static void
test_methods_on_a_chain (void)
{
  const struct
  {
    const char *name;
    int order;
  } methods[] = { { "forward-euler", 1 }, { "semi-implicit-euler", 1 }, { "backward-euler", 1 },
                  { "heun", 2 },          { "velocity-verlet", 2 },     { "rk4", 4 } };
  double phi = (1 + sqrt (5)) / 2, slow = phi * phi * phi / sqrt (5);
  double exact = -10 - slow * cos (2 / phi) - (2 - slow) * cos (2 * phi);

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      double errors[2];

      for (int fine = 0; fine < 2; fine++)
        {
          g_auto (KlTestRun) run =
              simulate ("L=10 k=0.5 g=0 balls=2 slack=no stretch=2 --method %s --dt %g --until 2 --every 2",
                        methods[i].name, fine ? 0.005 : 0.01);

          errors[fine] = kl_test_get_last (&run, "y") - exact;
        }
      kl_assert_within (log2 (errors[0] / errors[1]), methods[i].order, 0.06, 0);
    }
}

static void
test_divergence_is_reported (void)
{
  kl_test_assert_refused ("simulate rope " STEEL " links=100 rope_mass=0.0157 --method rk4 --until 1", 3,
                          "diverged");
  kl_test_assert_refused ("simulate rope " STEEL " --method forward-euler --dt 0.1 --until 10", 3,
                          "diverged");
}

/* A heavy spring's slowest mode has β tan β = M/m, with ω = β √(k/M). For M = m, β = 0.8603336. */
static void
test_heavy_spring (void)
{
  double period = 2 * G_PI / (0.8603336 * sqrt (50));
  g_auto (KlTestRun) run =
      simulate ("L=1 k=50 rope_mass=1 links=200 slack=no --until %g --every 1", 2.25 * period);

  /* A quarter of a cycle on, it passes the place of rest; the faster modes are what is left. */
  kl_assert_within (kl_test_get_last (&run, "y"), -1 - 1.5 * G / 50, 0, 0.01);
}

/* With no load, and links that hardly stretch, a slung rope is the catenary y = a cosh (x/a). */
static void
test_catenary (void)
{
  g_auto (KlTestRun) run = simulate ("span=2 L=%.12g k=1e9 m=0 rope_mass=%.12g links=200 --until 1 --every 1",
                                     2 * sinh (1), 2 * sinh (1));

  kl_assert_within (kl_test_get_last (&run, "y"), 1 - cosh (1), 1e-4, 0);
  kl_assert_within (kl_test_get_last (&run, "tension"), G * cosh (1), 1e-4, 0);
}

static void
test_balls (void)
{
  g_auto (KlTestRun) run = simulate ("L=3 k=100 balls=3 loaded=yes --until 1 --every 1");

  kl_assert_within (kl_test_get_last (&run, "y"), -3 - (3 + 2 + 1) * G / 300, 1e-9, 0);
  kl_assert_within (kl_test_get_last (&run, "tension"), 3 * G, 1e-8, 0);
}

/* The lower end of a hanging spring stays where it is until the news of the cut has come down to it. */
static void
test_cut (void)
{
  g_auto (KlTestRun) bob = simulate ("L=1 k=98 loaded=yes cut_time=0.501 --until 1.501 --every 1");
  g_auto (KlTestRun) slinky =
      simulate ("L=0.1 k=5 m=0 rope_mass=1 links=100 loaded=yes cut_at=0 cut_time=0.1 --until 0.25");

  kl_assert_near (kl_test_get_last (&bob, "y"), -1.1 - G / 2);
  kl_assert_near (kl_test_get_last (&bob, "lost"), 98 * 0.1 * 0.1 / 2);
  kl_assert_within (kl_test_get_last (&slinky, "y"), -0.1 - G / 10, 0, 1e-4);
  g_assert_cmpfloat (kl_test_get_last (&slinky, "tension"), ==, 0);
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "L=2 k=100 rope_mass=0.1 links=100000", "2000" },
    { "L=2 k=100 links=2", "rope_mass" },
    { "L=2 k=100 links=2 rope_mass=1e-20", "one link" },
    { "k=100", "length" },
    { "L=2", "stiffness" },
    { "L=2 Y=1e9", "area or diameter" },
    { "L=2 k=1 Y=1e9 area=1", "not both" },
    { "L=2 Y=1e9 area=1 diameter=1", "not both" },
    { "L=2 k=1 m=0", "mass" },
    { "L=2 k=1 stretch=-2", "whole length" },
    { "L=2 k=1 stretch=1 loaded=yes", "not both" },
    { "L=2 k=1 cut_at=2", "cut" },
    { "L=2 k=1 span=1 g=0", "gravity" },
    { "L=2 k=1 span=1 angle=5", "do not apply" },
    { "L=1e-20 k=1e30", "steps" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strdup_printf ("simulate rope %s --until 1", cases[i][0]);

      kl_test_assert_refused (command, 2, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rope/settles", test_settles);
  g_test_add_func ("/rope/spring-bounces", test_spring_bounces);
  g_test_add_func ("/rope/only-a-spring-pushes", test_only_a_spring_pushes);
  g_test_add_func ("/rope/slack-and-taut-are-located", test_slack_and_taut_are_located);
  g_test_add_func ("/rope/damping-is-a-rate", test_damping_is_a_rate);
  g_test_add_func ("/rope/any-direction", test_any_direction);
  g_test_add_data_func ("/rope/steel/1", GINT_TO_POINTER (1), test_steel);
  g_test_add_data_func ("/rope/steel/100", GINT_TO_POINTER (100), test_steel);
  g_test_add_data_func ("/rope/steel/1000", GINT_TO_POINTER (1000), test_steel);
  g_test_add_func ("/rope/snap", test_snap);
  g_test_add_func ("/rope/methods-are-exact", test_methods_are_exact);
  g_test_add_func ("/rope/methods-on-a-chain", test_methods_on_a_chain);
  g_test_add_func ("/rope/divergence-is-reported", test_divergence_is_reported);
  g_test_add_func ("/rope/heavy-spring", test_heavy_spring);
  g_test_add_func ("/rope/catenary", test_catenary);
  g_test_add_func ("/rope/balls", test_balls);
  g_test_add_func ("/rope/cut", test_cut);
  g_test_add_func ("/rope/refusals", test_refusals);
  return g_test_run ();
}
