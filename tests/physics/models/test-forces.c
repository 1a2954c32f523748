/* The models that come from set-ups, as someone types them. Expected values are closed forms. */
#include <math.h>

#include "physics/units/kind.h"
#include "support/cli.h"
#include "support/near.h"

#define G 9.8

static void
assert_is (const char *problem, const char *name, double expected)
{
  kl_test_assert_finds (problem, name, 0, 1, expected, 1e-9);
}

static void
assert_tells (const char *arguments, int status, const char *part)
{
  g_auto (KlTestRun) run = kl_test_run_cli (arguments);
  g_autofree char *all = g_strconcat (run.output, run.errors, NULL);

  g_assert_cmpint (run.status, ==, status);
  kl_assert_says (all, part);
}

static void
test_blocks (void)
{
  assert_is ("blocks m1=2 m2=3 F=-10 angle=30", "T1", 6);
  assert_is ("blocks m2=500 a=2", "T1", 1000);
  assert_is ("blocks m1=2 m2=3 angle=30 a=-8", "T1", 3 * (8 - G / 2));
  assert_tells ("solve blocks m1=2 m2=3 F=10 mu_s=0.5", 0, "force between them is not fixed");
  assert_tells ("solve blocks m1=2 m2=3 F=20 T1=8", 3, "T1 = 12.00 N");
}

static void
test_two_slopes (void)
{
  assert_is ("pulley m=2 m2=4 angle=30 angle2=30 mu_k=0.1 mu_k2=0", "a", G * (1 - 0.1 * sqrt (3)) / 6);
  assert_is ("pulley m=2 m2=2 angle=30 angle2=30", "tension", G);
  assert_tells ("solve pulley m=4 m2=4 angle=30 angle2=35 mu_k=0.3", 0, "force between them is not fixed");
}

static void
test_stack (void)
{
  assert_is ("stack m1=2 m2=4 F=12 motion=together", "f", 4);
  assert_is ("stack m1=2 m2=4 F_max=29.4", "mu_s", 0.5);
  assert_is ("stack m1=2 m2=4 F=12 mu_s=0.4 mu_floor=0.3", "f_floor", 12);
}

static void
test_grip (void)
{
  assert_tells ("solve grip mu_s=0.5 m=1000 f=2450", 0, "share = 0.5000");
  assert_tells ("solve grip mu_s=1 a_max=0", 0, "angle = 45.00°");
  kl_test_assert_refused ("solve grip mu_s=0.9 share=50", 3, "at most 1");
}

/* A weak spring stops the block as far beyond k x = m g sin θ as it started short of it. */
static void
test_spring_launch (void)
{
  assert_is ("spring-launch k=400 x=0.22 m=2 v=2.5", "dx", 0.22 * 9.68 / (9.68 - 6.25));
  assert_is ("spring-launch k=100 x=0.15 m=2 angle=30", "dx", 2 * (0.15 - G / 100));
  kl_test_assert_refused ("solve spring-launch k=100 x=0.15 m=2 angle=30 --find v", 3, "too weak");
  assert_tells ("solve spring-launch k=100 x=0.15 m=2", 0, "never stops");
}

static void
test_forces (void)
{
  assert_is ("forces F1=30 angle1=180 F2=40 angle2=270", "direction", atan2 (-40, -30) / KL_DEGREE);
  assert_is ("forces F1=30 F2=40 angle2=90 F_net=0", "F3", 50);
  assert_is ("two-ropes weight=100 T1=60 T2=80", "angle1", asin (0.6) / KL_DEGREE);
  kl_test_assert_refused ("solve forces F1=30 F2=40 angle2=90 F_net=0", 3, "one more force");
  assert_tells ("solve incline m=70 angle=90 a=-12", 0, "go slack");
}

/* cos (π t) is ½ at t = 1/3 s, and every 2 s after that. */
static void
test_a_later_time_is_right (void)
{
  assert_tells ("check spring period=2 amplitude=0.1 position=0.05 --answer t=2.33", 0, "Correct");
  assert_tells ("check spring period=2 amplitude=0.1 position=0.05 --answer t=2.5", 1, "Not yet");
}

static void
test_a_trip_goes_forward (void)
{
  assert_is ("trip v0=0 t1=2.5 a2=0 t=10 distance=100", "v1", 100 / 8.75);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forces/blocks", test_blocks);
  g_test_add_func ("/forces/two-slopes", test_two_slopes);
  g_test_add_func ("/forces/stack", test_stack);
  g_test_add_func ("/forces/grip", test_grip);
  g_test_add_func ("/forces/spring-launch", test_spring_launch);
  g_test_add_func ("/forces/on-a-point", test_forces);
  g_test_add_func ("/forces/a-later-time-is-right", test_a_later_time_is_right);
  g_test_add_func ("/forces/a-trip-goes-forward", test_a_trip_goes_forward);
  return g_test_run ();
}
