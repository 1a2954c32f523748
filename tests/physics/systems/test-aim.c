/* Aiming, against the closed forms in a vacuum and against shots that are known to hit in air. */
#include "physics/systems/projectile/aim.h"
#include "physics/systems/projectile/flight.h"
#include "physics/systems/projectile/survey.h"
#include "physics/units/kind.h"
#include "support/near.h"

static double
get_angle_between (double a, double b)
{
  return fabs (remainder (a - b, 2 * G_PI));
}

static double
get_angle_to_nearer (const double *angles, int n_angles, double angle)
{
  return fmin (get_angle_between (angles[0], angle), get_angle_between (angles[n_angles - 1], angle));
}

/* Often printed as α + 45°, which would be 63.4° here. */
static void
test_least_speed_halves_the_elevation (void)
{
  KlShot shot = { .g = 9.8, .m = 1 };
  double angles[2];

  g_assert_true (kl_aim_find_slowest (&shot, 30, 10));
  kl_assert_within (shot.v0, 20.196613842337563, 1e-6, 0);
  kl_assert_within (shot.angle / KL_DEGREE, 54.217474411461005, 0, 1e-3);

  shot.v0 = 20.196613842337563;
  g_assert_cmpint (kl_aim_find_angles (&shot, 30, 10, angles), ==, 1);
  shot.v0 = 20.197;
  g_assert_cmpint (kl_aim_find_angles (&shot, 30, 10, angles), ==, 2);
  shot.v0 = 20.196;
  g_assert_cmpint (kl_aim_find_angles (&shot, 30, 10, angles), ==, 0);
}

static void
test_vacuum (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 400; i++)
    {
      KlShot shot = { g_rand_double_range (random, 5, 50), .y0 = 20, .g = 9.8, .m = 1 }, slowest = shot;
      double x = g_rand_double_range (random, -60, 60),
             y = i % 5 == 0 ? 0 : g_rand_double_range (random, -20, 40);
      double square = shot.v0 * shot.v0, room = square * square - 9.8 * (9.8 * x * x + 2 * y * square),
             angles[2];

      g_assert_cmpint (kl_aim_find_angles (&shot, x, 20 + y, angles), ==, room > 0 ? 2 : 0);
      for (int k = 0; room > 0 && k < 2; k++)
        g_assert_cmpfloat (get_angle_between (angles[k], atan2 (square + (2 * k - 1) * sqrt (room), 9.8 * x)),
                           <, 1e-5);

      g_assert_true (kl_aim_find_slowest (&slowest, x, 20 + y));
      kl_assert_within (slowest.v0, sqrt (9.8 * (y + hypot (x, y))), 1e-4, 0);
      g_assert_cmpfloat (get_angle_between (slowest.angle, atan2 (y + hypot (x, y), x)), <, 1e-4);
    }
}

static void
test_straight_up_and_down (void)
{
  KlShot shot = { 20, .y0 = 5, .g = 9.8, .m = 1 }, slowest = shot;
  double angles[2];

  g_assert_cmpint (kl_aim_find_angles (&shot, 0, 15, angles), ==, 1);
  kl_assert_within (angles[0], G_PI_2, 1e-6, 0);
  g_assert_true (kl_aim_find_slowest (&slowest, 0, 15));
  kl_assert_within (slowest.v0, 14, 1e-6, 0);
  g_assert_true (kl_aim_find_slowest (&slowest, 0, 0));
  g_assert_cmpfloat (slowest.v0, ==, 0);
}

/* The target is a point on a path that RK4 found, so that shot's angle must be one of the answers. */
static void
test_air (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i < (g_test_thorough () ? 3000 : 40); i++)
    {
      KlShot shot = { g_rand_double_range (random, 8, 50),
                      g_rand_double_range (random, -G_PI, G_PI),
                      .y0 = 10,
                      .g = 9.8,
                      .m = 1,
                      .wind = i % 3 == 0 ? 0 : g_rand_double_range (random, -15, 15),
                      .ax = i % 4 == 0 ? g_rand_double_range (random, -4, 4) : 0 };
      g_auto (KlFlight) path = { 0 };
      double angles[2];

      *(i % 5 == 0 ? &shot.b : &shot.c) = pow (10, g_rand_double_range (random, -3, -0.7));
      kl_flight_init_stepped (&path, &shot, KL_METHOD_RK4, 0.002, INFINITY);

      KlShotPoint target =
          g_array_index (path.knots, KlShotPoint, g_rand_int_range (random, 20, path.knots->len));
      int n_angles = kl_aim_find_angles (&shot, target.x, target.y, angles);
      g_assert_cmpint (n_angles, >, 0);
      g_assert_cmpfloat (get_angle_to_nearer (angles, n_angles, shot.angle), <, n_angles == 2 ? 1e-3 : 1e-2);

      KlShot slowest = shot;
      g_assert_true (kl_aim_find_slowest (&slowest, target.x, target.y));
      g_assert_cmpfloat (slowest.v0, <=, shot.v0 * (1 + 1e-5));
      slowest.v0 *= 0.995;
      g_assert_cmpint (kl_aim_find_angles (&slowest, target.x, target.y, angles), ==, 0);
    }
}

/* Flat shots from the ground, against a wind or a sideways pull that sends all steeper ones backwards. */
static void
test_gale (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (int i = 0; i < (g_test_thorough () ? 2000 : 24); i++)
    {
      double side = i % 2 == 0 ? 1 : -1, elevation = g_rand_double_range (random, 0.5, 5) * KL_DEGREE;
      KlShot shot = { g_rand_double_range (random, 10, 40), side > 0 ? elevation : G_PI - elevation, .g = 9.8,
                      .m = 1 };
      g_auto (KlFlight) path = { 0 };
      double angles[2];

      if (i % 4 == 3)
        shot.ax = -side * g_rand_double_range (random, 50, 100);
      else
        {
          shot.c = g_rand_double_range (random, 0.1, 0.5);
          shot.wind = -side * g_rand_double_range (random, 12, 25);
        }
      kl_flight_init_stepped (&path, &shot, KL_METHOD_RK4, 0.0005, INFINITY);

      KlShotPoint target =
          i % 3 == 0 ? g_array_index (path.knots, KlShotPoint, g_rand_int_range (random, 10, path.knots->len))
                     : path.end;
      int n_angles = kl_aim_find_angles (&shot, target.x, target.y, angles);
      g_assert_cmpint (n_angles, >, 0);
      g_assert_cmpfloat (get_angle_to_nearer (angles, n_angles, shot.angle), <, 1e-3);

      KlShot slowest = shot;
      g_assert_true (kl_aim_find_slowest (&slowest, target.x, target.y));
      g_assert_cmpfloat (slowest.v0, <=, shot.v0 * (1 + 1e-4));
    }
}

static void
test_45_degrees_is_not_always_best (void)
{
  KlShot level = { 10, .g = 9.8, .m = 1 }, raised = level, in_air = level;

  raised.y0 = 2;
  in_air.c = 0.1;
  kl_assert_within (kl_aim_find_longest (&level, 1), G_PI_4, 0, 2e-5);
  kl_assert_within (kl_aim_find_longest (&level, -1), 3 * G_PI_4, 0, 2e-5);
  kl_assert_within (kl_aim_find_longest (&raised, 1), 40.28392286606868 * KL_DEGREE, 0, 2e-5);
  g_assert_cmpfloat (kl_aim_find_longest (&in_air, 1), <, 43 * KL_DEGREE);
}

static void
test_survey (void)
{
  KlShot shot = { 14, .y0 = 3, .g = 9.8, .m = 1 };
  KlEnvelope envelope;
  KlSweep sweep;

  kl_envelope_init (&envelope, &shot);
  for (int i = 0; i < KL_ENVELOPE_POINTS; i++)
    kl_assert_within (envelope.y[i], 13 - envelope.x[i] * envelope.x[i] / 40, 0, 0.03);

  shot.y0 = 0;
  kl_sweep_init (&sweep, &shot, 0, G_PI);
  for (int i = 0; i < KL_SWEEP_POINTS; i++)
    kl_assert_near (sweep.range[i], 20 * sin (2 * sweep.angle[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/projectile/aim/least-speed-halves-the-elevation", test_least_speed_halves_the_elevation);
  g_test_add_func ("/projectile/aim/vacuum", test_vacuum);
  g_test_add_func ("/projectile/aim/straight-up-and-down", test_straight_up_and_down);
  g_test_add_func ("/projectile/aim/45-degrees-is-not-always-best", test_45_degrees_is_not_always_best);
  g_test_add_func ("/projectile/aim/survey", test_survey);
  g_test_add_func ("/projectile/aim/air", test_air);
  g_test_add_func ("/projectile/aim/gale", test_gale);
  return g_test_run ();
}
