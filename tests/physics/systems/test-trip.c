#include "physics/systems/kinematics/journey.h"
#include "support/cli.h"
#include "support/near.h"

/* 12 m/s at −3 m/s² turns at 4 s and 24 m, and is back at 18 m after 6 s. */
static void
test_turning (void)
{
  KlTrip trip = kl_trip_new (5, 12, -3);
  KlTripState state = kl_trip_get_state (&trip, 6);
  KlStretch stretches[KL_MAX_STRETCHES];
  double least, most;

  kl_assert_near (state.x, 23);
  kl_assert_near (state.v, -6);
  kl_assert_near (state.displacement, 18);
  kl_assert_near (state.distance, 30);
  kl_assert_near (state.work, -54);
  g_assert_cmpint (kl_trip_list_stretches (&trip, 6, stretches), ==, 2);
  kl_assert_near (stretches[1].from, 4);
  g_assert_cmpint (kl_trip_list_stretches (&trip, 4, stretches), ==, 1);
  kl_trip_get_reach (&trip, 6, &least, &most);
  kl_assert_near (least, 5);
  kl_assert_near (most, 29);
}

static void
test_turning_after_a_rest (void)
{
  KlTrip trip = kl_trip_new (0, 4, -2);
  KlStretch stretches[KL_MAX_STRETCHES];

  kl_trip_add_leg (&trip, 2, 0, 0);
  kl_trip_add_leg (&trip, 5, 0, -1);
  g_assert_cmpint (kl_trip_list_stretches (&trip, 7, stretches), ==, 2);
  kl_assert_near (stretches[0].to, 5);
  kl_assert_near (kl_trip_get_state (&trip, 7).distance, 6);
  kl_assert_near (kl_trip_get_state (&trip, 7).x, 2);
}

static void
test_stop_is_exact (void)
{
  for (int tenths = 1; tenths < 100; tenths++)
    {
      KlTrip trip = kl_trip_new (0, 27.7, -tenths / 10.0);

      g_assert_cmpfloat (kl_trip_get_state (&trip, 277.0 / tenths).v, ==, 0);
      g_assert_cmpfloat (kl_trip_get_state (&trip, 554.0 / tenths).x, ==, 0);
    }
}

/* The reference adds up thin slices, and shares no formula with the trip. */
static void
test_legs_against_slices (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < 60; round++)
    {
      double x = g_rand_double_range (random, -50, 50), v = g_rand_double_range (random, -8, 8), x0 = x,
             v0 = v;
      double a = g_rand_double_range (random, -9, 9), distance = 0, t = 0, folded = 0;
      KlTrip trip = kl_trip_new (x, v, a);
      KlStretch stretches[KL_MAX_STRETCHES];

      for (int leg = 0; leg < KL_MAX_LEGS; leg++)
        {
          double span = g_rand_double_range (random, 0.5, 4), dt = span / 4000;

          if (leg > 0)
            kl_trip_add_leg (&trip, t, 0, a = g_rand_double_range (random, -9, 9));
          for (int slice = 0; slice < 4000; slice++)
            {
              x += (v + a * dt / 2) * dt;
              distance += fabs (v + a * dt / 2) * dt;
              v += a * dt;
            }
          t += span;
        }

      KlTripState state = kl_trip_get_state (&trip, t);
      kl_assert_within (state.x, x, 0, 1e-7);
      kl_assert_within (state.distance, distance, 0, 1e-4);
      kl_assert_within (state.work, (v * v - v0 * v0) / 2, 0, 1e-6);
      kl_assert_within (kl_trip_get_mean_velocity (&trip, 0, t), (x - x0) / t, 0, 1e-7);
      for (int i = kl_trip_list_stretches (&trip, t, stretches) - 1; i >= 0; i--)
        folded += fabs (kl_trip_get_state (&trip, stretches[i].to).x
                        - kl_trip_get_state (&trip, stretches[i].from).x);
      kl_assert_within (folded, distance, 0, 1e-4);
    }
}

static void
test_chord_becomes_tangent (void)
{
  KlTrip trip = kl_trip_new (1e9, 12, -3);

  for (int power = 0; power < 20; power++)
    kl_assert_near (kl_trip_get_mean_velocity (&trip, 1, 1 + pow (10, -power)), 9 - 1.5 * pow (10, -power));
}

static void
test_meetings (void)
{
  const struct
  {
    KlTrip one, other;
    int count;
    double times[2];
  } cases[] = {
    { kl_trip_new (0, 30, 0), kl_trip_new (0, 0, 4), 1, { 15 } },
    { kl_trip_new (0, 30, 0), kl_trip_new_delayed (0, 0, 4, 4), 1, { 22.281929326423914 } },
    { kl_trip_new (0, 6, 0), kl_trip_new (8, 0, 2), 2, { 2, 4 } },
    { kl_trip_new (0, 0.6, 0), kl_trip_new (0.9, 0, 0.2), 1, { 3 } }, /* they just touch */
    { kl_trip_new (0, 20, 0), kl_trip_new (100, -5, 0), 1, { 4 } },
    { kl_trip_new (10, 30, 0), kl_trip_new (0, 20, 0), 0 },
    { kl_trip_new (3, 2, 1), kl_trip_new (3, 2, 1), 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double times[2];

      g_assert_cmpint (kl_trip_list_meetings (&cases[i].one, &cases[i].other, times), ==, cases[i].count);
      for (int k = 0; k < cases[i].count; k++)
        kl_assert_near (times[k], cases[i].times[k]);
    }
}

static void
test_simulate (void)
{
  g_auto (KlTestRun) run = kl_test_run_cli ("simulate kinematics x0=0 v0=35 a=-0.5 --until 10");
  g_auto (KlTestRun) neutral = kl_test_run_cli ("simulate kinematics a=2 --until 3 --every 3");

  kl_assert_near (kl_test_get_last (&run, "x"), 325);
  kl_assert_near (kl_test_get_last (&run, "v"), 30);
  g_assert_cmpstr (neutral.output, ==, "t (s),x (m),v (m/s),a (m/s^2)\n0,0,0,2\n3,9,6,2\n");
  kl_test_assert_refused ("simulate kinematics v0=1", 2, "--until");
  kl_test_assert_refused ("simulate kinematics y0=1 --until 1", 2, "y0");
}

/* Each Euler method misses the top of a 49 m/s throw by ½·g·t·dt, on opposite sides. */
static void
test_simulate_methods (void)
{
  static const struct
  {
    const char *method;
    double peak;
  } cases[] = { { "forward-euler", 124.95 },
                { "semi-implicit-euler", 120.05 },
                { "heun", 122.5 },
                { "velocity-verlet", 122.5 },
                { "rk4", 122.5 },
                { "reference", 122.5 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strdup_printf (
          "simulate kinematics v0=49 a=-9.8 --dt 0.1 --until 10 --method %s", cases[i].method);
      g_auto (KlTestRun) run = kl_test_run_cli (arguments);

      kl_assert_near (kl_test_get_most (&run, "x"), cases[i].peak);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinematics/trip/turning", test_turning);
  g_test_add_func ("/kinematics/trip/turning-after-a-rest", test_turning_after_a_rest);
  g_test_add_func ("/kinematics/trip/stop-is-exact", test_stop_is_exact);
  g_test_add_func ("/kinematics/trip/legs-against-slices", test_legs_against_slices);
  g_test_add_func ("/kinematics/trip/chord-becomes-tangent", test_chord_becomes_tangent);
  g_test_add_func ("/kinematics/trip/meetings", test_meetings);
  g_test_add_func ("/kinematics/simulate/exact", test_simulate);
  g_test_add_func ("/kinematics/simulate/methods", test_simulate_methods);
  return g_test_run ();
}
