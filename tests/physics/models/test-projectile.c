/* Slopes, walls and falls with drag, as someone types them. Expected values are closed forms. */
#include <math.h>

#include "physics/units/kind.h"
#include "support/cli.h"
#include "support/near.h"

/* Up a slope α the range is v0² (sin (2θ − α) − sin α)/(g cos² α), so its two angles add up to 90° + α. */
static void
test_slope (void)
{
  double alpha = 20 * KL_DEGREE,
         low = (asin (20 * 9.8 * pow (cos (alpha), 2) / 400 + sin (alpha)) + alpha) / 2 / KL_DEGREE;

  kl_test_assert_finds ("projectile v0=20 slope=20 along=20", "angle", 0, 2, low, 1e-9);
  kl_test_assert_finds ("projectile v0=20 slope=20 along=20", "angle", 1, 2, 110 - low, 1e-9);
  kl_test_assert_finds ("projectile v0=20 angle=0 'slope=30° below the horizontal'", "t", 0, 1,
                        40 * tan (G_PI / 6) / 9.8, 1e-9);
  kl_test_assert_finds ("projectile v0=20 angle=0 t=2", "slope", 0, 1, -atan (0.49) / KL_DEGREE, 1e-9);
  kl_test_assert_finds ("projectile v0=20 angle=0 slope=-10% x0=5", "x", 0, 1, 5 + 80 / 9.8, 1e-9);
  kl_test_assert_refused ("solve projectile v0=20 angle=10 slope=20", 3, "aimed above the slope");
  kl_test_assert_refused ("solve projectile v0=14 slope=30 along=50", 3, "longest shot is 13.33 m");
  kl_test_assert_refused ("solve projectile v0=14 angle=50 slope=30 y0=-1", 3, "under the slope");
}

/* At 14 m/s and 45° the path is y = x − x²/20. */
static void
test_wall (void)
{
  g_auto (KlTestRun) hit =
      kl_test_run_cli ("solve projectile v0=14 angle=45 wall_x=10 wall_height=6 --find x");
  g_auto (KlTestRun) checked =
      kl_test_run_cli ("check projectile v0=14 angle=45 wall_x=10 wall_height=6 --answer x=20 --json");
  g_auto (KlTestRun) clear =
      kl_test_run_cli ("solve projectile v0=14 angle=45 wall_x=10 wall_height=4 --find x");

  kl_test_assert_finds ("projectile v0=14 angle=45 wall_x=10 wall_height=6", "clearance", 0, 1, -1, 1e-9);
  kl_test_assert_finds ("projectile v0=14 angle=45 wall_height=3.2 clearance=0", "wall_x", 0, 2, 4, 1e-9);
  kl_test_assert_finds ("projectile v0=14 angle=45 wall_height=3.2 clearance=0", "wall_x", 1, 2, 16, 1e-9);
  kl_test_assert_finds ("projectile v0=14 wall_x=10 wall_height=5 clearance=0", "angle", 1, 2,
                        atan (3) / KL_DEGREE, 1e-9);
  kl_test_assert_finds ("projectile v0=14 angle=45 slope=10% wall_x=10 wall_height=3", "clearance", 0, 1, 1,
                        1e-9);
  kl_assert_says (hit.output, "Range with no wall");
  kl_assert_says (hit.errors, "hits 1.000 m below the top");
  kl_assert_says (checked.output, "if the wall were not there");
  g_assert_null (strstr (clear.output, "no wall"));
  g_assert_cmpstr (clear.errors, ==, "");
  kl_test_assert_refused ("solve projectile v0=14 angle=45 wall_x=25 wall_height=1 --find clearance", 3,
                          "lands at x = 20.00 m, before it reaches the wall");
  kl_test_assert_refused ("solve projectile vx=10 vy0=10 wall_x=25 wall_height=1 --find clearance", 3,
                          "before it reaches the wall");
  kl_test_assert_refused ("solve projectile v0=14 angle=45 wall_x=-5 wall_height=1 --find clearance", 3,
                          "behind the launch");
}

static void
test_falls (void)
{
  /* The terminal speed is 9.8 m/s, so that times are in time constants. */
  kl_test_assert_finds ("drag m=2 b=2 v=4.9", "t", 0, 1, G_LN2, 1e-9);
  kl_test_assert_finds ("drag v_terminal=9.8 v=4.9", "t", 0, 1, atanh (0.5), 1e-9);
  kl_test_assert_finds ("drag m=2 b=2 dy=9.8e6", "t", 0, 1, 1e6 + 1, 1e-9);
  kl_test_assert_finds ("drag v_terminal=9.8 dy=9.8e6", "t", 0, 1, 1e6 + G_LN2, 1e-9);
  kl_test_assert_finds ("drag m=2 t=1 v=6.1948", "b", 0, 1, 2, 1e-4);
  kl_test_assert_finds ("drag b=2 t=1 dy=3.60522", "m", 0, 1, 2, 1e-4);
  kl_test_assert_finds ("drag m=2 b=1e-9 t=2", "dy", 0, 1, 19.6, 1e-8);
  kl_test_assert_finds ("drag 'm=1 mg' 'radius=0.5 mm' 'viscosity=1500 mPa s'", "v_terminal", 0, 1,
                        9.8e-6 / (4.5e-3 * G_PI), 1e-9);
  kl_test_assert_refused ("solve drag m=2 b=2 v=10 --find t", 3, "slower than the terminal speed");
  kl_test_assert_refused ("solve drag m=2 t=2 v=19.6 --find b", 3, "slower than free fall");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/models/projectile/slope", test_slope);
  g_test_add_func ("/models/projectile/wall", test_wall);
  g_test_add_func ("/models/drag/falls", test_falls);
  return g_test_run ();
}
