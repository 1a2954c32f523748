/* Events are located inside a step, on each method's own path. */
#include "physics/motion/advance.h"
#include "physics/systems/integrators/stepper.h"
#include "support/near.h"

static const KlTestSystem drop = { KL_TEST_SYSTEM_THROW, .x0 = 4.9, .v0 = -1, .g = 9.8, .m = 1,
                                   .has_ground = TRUE };

/* One step of length τ reaches 4.9 − τ − c τ², where c is 0 for forward Euler, g for the other two Eulers,
 * and g/2 for the rest. */
static void
test_landing (void)
{
  KlDynamics dynamics = kl_test_system_get_dynamics (&drop);

  for (KlMethod method = 0; method < KL_N_METHODS; method++)
    {
      KlPhase phase = kl_test_system_get_start (&drop);
      KlAdvance advance = kl_advance (&dynamics, method, 0, 10, &phase);
      double c = method <= KL_METHOD_BACKWARD_EULER ? 9.8 : 4.9;
      double expected = method == KL_METHOD_FORWARD_EULER ? 4.9 : (sqrt (1 + 4 * c * 4.9) - 1) / (2 * c);

      g_assert_cmpint (advance.event, ==, 0);
      kl_assert_near (advance.elapsed, expected);
      kl_assert_near (phase.v[0], -1 - 9.8 * expected);
      g_assert_true (phase.x[0] <= 0 && phase.x[0] > -1e-12);
    }
}

static void
test_no_event (void)
{
  KlDynamics dynamics = kl_test_system_get_dynamics (&drop);
  KlPhase phase = kl_test_system_get_start (&drop);
  KlAdvance advance = kl_advance (&dynamics, KL_METHOD_RK4, 0, 0.5, &phase);

  g_assert_cmpint (advance.event, ==, KL_NO_EVENT);
  g_assert_cmpfloat (advance.elapsed, ==, 0.5);
  kl_assert_near (phase.x[0], 4.9 - 0.5 - 4.9 * 0.25);
}

static void
test_from_the_ground (void)
{
  KlDynamics dynamics = kl_test_system_get_dynamics (&drop);
  KlPhase hop = { { 0 }, { 0.049 } }, dive = { { 0 }, { -1 } };

  kl_assert_near (kl_advance (&dynamics, KL_METHOD_RK4, 0, 1, &hop).elapsed, 0.01);
  kl_assert_near (hop.v[0], -0.049);

  KlAdvance advance = kl_advance (&dynamics, KL_METHOD_RK4, 0, 1, &dive);
  g_assert_cmpint (advance.event, ==, 0);
  g_assert_cmpfloat (advance.elapsed, ==, 0);
}

static double
get_height_over_shelf (gconstpointer model, int event, double t, const KlPhase *phase)
{
  static const double shelves[] = { 1, 3, 2 };

  return phase->x[0] - shelves[event];
}

static void
test_earliest_wins (void)
{
  KlDynamics dynamics = kl_test_system_get_dynamics (&drop);
  KlPhase phase = { { 7.9 } };

  dynamics.n_events = 3;
  dynamics.gap = get_height_over_shelf;

  KlAdvance advance = kl_advance (&dynamics, KL_METHOD_HEUN, 0, 5, &phase);
  g_assert_cmpint (advance.event, ==, 1);
  kl_assert_near (advance.elapsed, 1);
}

/* Dropped from 4.9 m with e = ½, it lands at 1, 2, 2.5, … s, and has stopped by 3 s. */
static void
test_bounces (void)
{
  const KlTestSystem ball = { KL_TEST_SYSTEM_BOUNCE, .x0 = 4.9, .g = 9.8, .m = 2, .restitution = 0.5 };
  KlDynamics dynamics = kl_test_system_get_dynamics (&ball);

  for (KlMethod method = KL_METHOD_HEUN; method < KL_N_METHODS; method++)
    {
      KlStepper stepper = kl_stepper_start (&ball);

      kl_stepper_step (&stepper, &ball, &dynamics, (KlScheme){ method }, 0, 2.25);
      g_assert_cmpint (stepper.n_bounces, ==, 2);
      kl_assert_near (stepper.phase.x[0], 4.9 / 16);
      kl_stepper_step (&stepper, &ball, &dynamics, (KlScheme){ method }, 2.25, 0.749);
      g_assert_cmpint (stepper.status, ==, KL_STEPPER_MOVING);
      kl_stepper_step (&stepper, &ball, &dynamics, (KlScheme){ method }, 2.999, 0.002);
      g_assert_cmpint (stepper.status, ==, KL_STEPPER_RESTING);
      g_assert_cmpfloat (stepper.phase.x[0], ==, 0);
      kl_assert_near (stepper.lost, 2 * 9.8 * 4.9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/landing", test_landing);
  g_test_add_func ("/events/no-event", test_no_event);
  g_test_add_func ("/events/from-the-ground", test_from_the_ground);
  g_test_add_func ("/events/earliest-wins", test_earliest_wins);
  g_test_add_func ("/events/bounces", test_bounces);
  return g_test_run ();
}
