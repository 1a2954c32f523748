/* The clock is given made-up times, so nothing here waits. */
#include "physics/motion/clock.h"
#include "physics/systems/integrators/test-system-motion.h"
#include "support/near.h"

#define STEPS_IN_TEN_SECONDS 2400

typedef struct
{
  double rate, speed;
  double stall; /* seconds without a wake, from 3 s on */
} Schedule;

/* Forward Euler on a spring, which would show any change of step. Returns the real time that it took. */
static double
play_ten_seconds (Schedule schedule, KlStepper *state)
{
  const KlTestSystem spring = { KL_TEST_SYSTEM_SPRING, .x0 = 1, .m = 1, .k = 1 };
  g_auto (KlMotion) motion = kl_test_system_motion_new (&spring, (KlScheme){ KL_METHOD_FORWARD_EULER });
  KlClock clock = { 0 };
  gint64 index = 0;
  double t = 0, now = 0;

  motion.start (motion.model, state);
  kl_clock_start (&clock, 0);
  for (int wake = 1; index < STEPS_IN_TEN_SECONDS; wake++)
    {
      now = wake / schedule.rate + (wake > 3 * schedule.rate ? schedule.stall : 0);
      for (guint due = kl_clock_wake (&clock, llround (now * G_USEC_PER_SEC), motion.step, schedule.speed);
           due > 0 && index < STEPS_IN_TEN_SECONDS; due--)
        kl_motion_take_step (&motion, state, index++, &t);
      g_assert_true (clock.owed >= 0 && clock.owed < 1);
    }
  kl_assert_near (t, 10);
  return now;
}

static void
test_same_state (void)
{
  static const Schedule schedules[] = { { 30, 1 },    { 60, 1 },    { 144, 1 },
                                        { 60, 1, 5 }, { 60, 0.05 }, { 60, 100 } };
  const double h = KL_DEFAULT_STEP;
  KlStepper first;

  play_ten_seconds (schedules[0], &first);
  kl_assert_near (first.phase.x[0],
                  pow (1 + h * h, STEPS_IN_TEN_SECONDS / 2.0) * cos (STEPS_IN_TEN_SECONDS * atan (h)));
  for (guint i = 0; i < G_N_ELEMENTS (schedules); i++)
    {
      Schedule schedule = schedules[i];
      KlStepper state;
      double taken = play_ten_seconds (schedule, &state);

      g_assert_cmpfloat (state.phase.x[0], ==, first.phase.x[0]);
      g_assert_cmpfloat (state.phase.v[0], ==, first.phase.v[0]);
      /* It keeps to real time within a frame, and makes up no more than a quarter of a second of a stall. */
      kl_assert_within (taken, 10 / schedule.speed + schedule.stall, 0,
                        1.01 / schedule.rate + (schedule.stall > 0 ? 0.25 : 0));
    }
}

static void
test_part_steps_add_up (void)
{
  KlClock clock = { 0 };

  kl_clock_start (&clock, 0);
  g_assert_cmpuint (kl_clock_wake (&clock, 75000, 0.1, 1), ==, 0);
  kl_assert_near (clock.owed, 0.75);
  g_assert_cmpuint (kl_clock_wake (&clock, 225000, 0.1, 1), ==, 2);
  kl_assert_near (clock.owed, 0.25);
}

static void
test_odd_times (void)
{
  KlClock clock = { 0 };

  kl_clock_start (&clock, G_USEC_PER_SEC);
  g_assert_cmpuint (kl_clock_wake (&clock, 0, KL_DEFAULT_STEP, 1), ==, 0);
  g_assert_cmpuint (kl_clock_wake (&clock, (gint64) 3600 * G_USEC_PER_SEC, 1.0 / 256, 1), ==, 64);
  g_assert_cmpuint (kl_clock_wake (&clock, (gint64) 3601 * G_USEC_PER_SEC, 1e-30, 100), ==, G_MAXINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/same-state", test_same_state);
  g_test_add_func ("/clock/part-steps-add-up", test_part_steps_add_up);
  g_test_add_func ("/clock/odd-times", test_odd_times);
  return g_test_run ();
}
