/* Shots onto a slope and at a wall. The contacts come from a separate integration, by RK4 in steps of 2⁻¹⁰ s.
 */
#include "physics/systems/projectile/flight.h"
#include "support/cli.h"
#include "support/near.h"

static void
test_contacts (void)
{
  static const char *const methods[] = { "", "--method rk4 --dt 0.005" };
  static const struct
  {
    const char *arguments;
    double t, x, y;
  } cases[] = {
    { "v0=18.6 angle=59 slope=-30", 4.3824814076, 41.9828930475, -24.2388346023 },
    { "v0=18.6 angle=59 slope=20", 2.54215982811, 24.3531493341, 8.86382146824 },
    { "v0=20 angle=10 y0=3 slope=40", 0.212813373708, 4.19160520745, 3.51717438361 },
    { "v0=15 angle=130 slope=25 ax=2", 2.97909092054, -19.848858265, -9.25567461458 },
    { "v0=18.6 angle=59 wall_x=12 wall_height=15", 1.25264775897, 12, 12.2826343887 }, /* hits the wall */
    { "v0=18.6 angle=59 wall_x=12 wall_height=12", 3.25373710062, 31.1698519618, 0 },
    { "m=0.43 diameter=0.22 cd=0.25 v0=25 angle=50 slope=15 wind=-6", 2.71680813068, 26.1059598313,
      6.99507085444 },
    { "m=0.43 diameter=0.22 cd=0.25 v0=25 angle=-10 slope=-35", 2.33897609585, 41.1605717842,
      -28.8209426403 },
    { "v0=25 angle=50 b=0.4 slope=-20", 4.05238199411, 32.2313701619, -11.7312593485 },
    { "m=0.43 diameter=0.22 cd=0.25 v0=25 angle=40 wall_x=30 wall_height=9", 1.9926810848, 30,
      8.23864472219 }, /* hits the wall */
    { "m=0.43 diameter=0.22 cd=0.25 v0=25 angle=40 slope=10 wall_x=20 wall_height=9", 1.23151842292, 20,
      10.0490706589 }, /* hits the wall */
    { "v0=20 angle=60 b=1 wind=-9 wall_x=1.5 wall_height=3", 0.178566306709, 1.5,
      2.68510507751 }, /* hits the wall */
    { "v0=20 angle=60 ax=-5.5 wall_x=3 wall_height=4", 3.3064277767, 3,
      3.69993225954 }, /* clears the wall, and is pushed back into it */
    { "v0=20 angle=10 slope=20", 0, 0, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases) * G_N_ELEMENTS (methods); i++)
    {
      guint k = i / G_N_ELEMENTS (methods);
      g_auto (KlTestRun) run = kl_test_run_format ("simulate projectile %s %s --every 1", cases[k].arguments,
                                                   methods[i % G_N_ELEMENTS (methods)]);

      g_test_message ("%s", cases[k].arguments);
      g_assert_cmpfloat_with_epsilon (kl_test_get_last (&run, "t"), cases[k].t, 1e-7);
      g_assert_cmpfloat_with_epsilon (kl_test_get_last (&run, "x"), cases[k].x, 1e-6);
      g_assert_cmpfloat_with_epsilon (kl_test_get_last (&run, "y"), cases[k].y, 1e-6);
    }
}

static void
test_refusals (void)
{
  kl_test_assert_refused ("simulate projectile v0=9 angle=40 wall_x=3", 2, "both wall_x and wall_height");
  kl_test_assert_refused ("simulate projectile v0=9 angle=40 slope=90", 2, "less steep than 90°");
  /* The push takes it away from the slope faster than gravity brings it back. */
  kl_test_assert_refused ("simulate projectile v0=9 angle=40 slope=-60 ax=9", 2, "--until");
}

/* Up a slope that is steeper than the path ever falls, the landing is the highest point. */
static void
test_top (void)
{
  g_auto (KlFlight) rising = { 0 }, over = { 0 }, stopped = { 0 };
  KlShot shot = { 20, 60 * KL_DEGREE, .slope = 50 * KL_DEGREE, .g = 9.8, .m = 1 };

  kl_flight_init (&rising, &shot, KL_FLIGHT_FINE);
  kl_assert_near (rising.top.t, 40 * sin (10 * KL_DEGREE) / (9.8 * cos (shot.slope)));
  shot.slope = 10 * KL_DEGREE;
  kl_flight_init (&over, &shot, KL_FLIGHT_FINE);
  kl_assert_near (over.top.y, 300 / 19.6);
  shot.wall_x = 5;
  shot.wall_height = 20;
  kl_flight_init (&stopped, &shot, KL_FLIGHT_FINE);
  kl_assert_near (stopped.top.t, 0.5);
}

/* A shot that was worked out to graze the top is not stopped by rounding, but one a micrometre lower is. */
static void
test_grazing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (int i = 0; i < 200; i++)
    {
      double angle = g_rand_double_range (random, 0.7, 1.3), x = g_rand_double_range (random, 5, 30),
             height = x * g_rand_double_range (random, 0.1, 0.7);
      KlShot shot = { x / cos (angle) * sqrt (4.9 / (x * tan (angle) - height)),
                      angle,
                      .wall_x = x,
                      .wall_height = height + i % 2 * 1e-6,
                      .g = 9.8,
                      .m = 1 };
      g_auto (KlFlight) flight = { 0 };

      kl_flight_init (&flight, &shot, KL_FLIGHT_FINE);
      g_assert_true (flight.reaches_wall);
      g_assert_cmpint (flight.hits_wall, ==, i % 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/projectile/terrain/contacts", test_contacts);
  g_test_add_func ("/projectile/terrain/refusals", test_refusals);
  g_test_add_func ("/projectile/terrain/top", test_top);
  g_test_add_func ("/projectile/terrain/grazing", test_grazing);
  return g_test_run ();
}
