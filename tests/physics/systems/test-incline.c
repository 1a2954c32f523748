/* `simulate incline` against closed forms. */
#include "physics/models/models.h"
#include "physics/systems/incline/sliding.h"
#include "support/cli.h"
#include "support/near.h"

#define G 9.8

static KlTestRun
simulate (const char *arguments)
{
  g_autofree char *whole = g_strconcat ("simulate incline ", arguments, NULL);

  return kl_test_run_cli (whole);
}

/* Static friction is what balance needs, not μs N, and a block that holds has a = 0. */
static void
test_holds_without_creep (void)
{
  g_auto (KlTestRun) run = simulate ("m=1 angle=20 mu_s=0.5 mu_k=0.3 --until 600 --every 10");

  g_assert_cmpfloat (kl_test_get_least (&run, "x"), ==, 0);
  g_assert_cmpfloat (kl_test_get_most (&run, "x"), ==, 0);
  g_assert_cmpfloat (kl_test_get_last (&run, "a"), ==, 0);
  kl_assert_near (kl_test_get_last (&run, "f"), G * sin (20 * KL_DEGREE));
  kl_assert_near (kl_test_get_last (&run, "N"), G * cos (20 * KL_DEGREE));
}

/* Friction adds to gravity on the way up, and opposes it on the way down. */
static void
test_up_and_back (void)
{
  static const char *const options[] = { "",
                                         "--dt 3",
                                         "--method heun",
                                         "--method velocity-verlet --dt 0.7",
                                         "--method rk4",
                                         "--method reference --dt 0.1" };
  double angle = 37.15 * KL_DEGREE;

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *arguments =
          g_strconcat ("m=2 angle=37.15 mu_s=0.4 mu_k=0.3 v0=5.16 --until 3 ", options[i], NULL);
      g_auto (KlTestRun) run = simulate (arguments);

      kl_assert_near (kl_test_get_last (&run, "x"), -8.474554703291203);
      kl_assert_near (kl_test_get_last (&run, "a"), -3.574908809133152);
      kl_assert_near (kl_test_get_least (&run, "a"), -G * (sin (angle) + 0.3 * cos (angle)));
    }
}

static void
test_up_and_stay (void)
{
  g_auto (KlTestRun) run = simulate ("m=2 angle=37.15 mu_s=0.9 mu_k=0.3 v0=5.16 --until 60 --every 1");

  kl_assert_near (kl_test_get_last (&run, "x"), 1.611405956959662);
  g_assert_cmpfloat (kl_test_get_last (&run, "v"), ==, 0);
  kl_assert_near (kl_test_get_last (&run, "f"), 11.83651411256524);
}

static void
test_every_method_stops_dead (void)
{
  for (KlMethod method = 0; method < KL_N_METHODS; method++)
    {
      KlSliding sliding = {
        { &kl_incline_setup, G, { { 1, 0.3 } }, .surfaces = { { 0.8, 0.5 } }, 1, { KL_OUTSIDE } },
        { KL_ENDLESS_SLIDE },
        3,
        .has_method = TRUE,
        method
      };
      KlSlidingState state = kl_sliding_start (&sliding);

      for (int i = 0; i < 2000; i++)
        kl_sliding_advance (&sliding, &state, 0.001);
      g_assert_cmpfloat (state.v[0], ==, 0);
      g_assert_cmpfloat (state.at.x[0], ==, state.stop.x);
      kl_assert_within (state.at.x[0], 9 / (2 * G * (sin (0.3) + 0.5 * cos (0.3))), 0.005, 0);
    }
}

static void
test_method_is_obeyed (void)
{
  g_auto (KlTestRun) run = simulate ("angle=90 --method forward-euler --dt 0.5 --until 1");

  kl_assert_near (kl_test_get_last (&run, "x"), -G * 0.5 * 0.5);
}

static void
test_tilt_stops_at_slip (void)
{
  g_auto (KlTestRun) before =
      simulate ("m=1 angle=0 mu_s=0.4 mu_k=0.3 tilt_rate=2 --until 10.8807 --every 1");
  g_auto (KlTestRun) after = simulate ("m=1 angle=0 mu_s=0.4 mu_k=0.3 tilt_rate=2 --until 10.9207 --every 1");
  double slip = atan (0.4) / KL_DEGREE, a = -0.9099071570675542;

  g_assert_cmpfloat (kl_test_get_last (&before, "x"), ==, 0);
  g_assert_cmpfloat (kl_test_get_last (&before, "v"), ==, 0);
  kl_assert_near (kl_test_get_last (&before, "angle"), 2 * 10.8807);
  kl_assert_near (kl_test_get_last (&after, "a"), a);
  kl_assert_near (kl_test_get_last (&after, "angle"), slip);
  kl_assert_within (kl_test_get_last (&after, "v"), a * (10.9207 - slip / 2), 1e-8, 0);
}

/* With θ = ω t, the velocity is the integral of −g (sin θ − μk cos θ) from the slip. */
static void
test_tilt_goes_on (void)
{
  g_auto (KlTestRun) run = simulate ("mu_s=0.4 mu_k=0.3 tilt_rate=10 keeps_tilting=yes --dt 4 --until 10");
  g_auto (KlTestRun) smooth = simulate ("tilt_rate=10 --until 6");
  double rate = 10 * KL_DEGREE, slip = atan (0.4);

  kl_assert_near (kl_test_get_last (&run, "angle"), 90);
  kl_assert_near (kl_test_get_last (&run, "v"), G / rate * (0.3 - cos (slip) - 0.3 * sin (slip)) - G);
  kl_assert_near (kl_test_get_last (&smooth, "v"), G / rate * (cos (6 * rate) - 1));
}

/* F = 20 t on 10 kg slips at 49 N, and then a = 2 t − 2.94. */
static void
test_growing_pull (void)
{
  g_auto (KlTestRun) run = simulate ("m=10 mu_s=0.5 mu_k=0.3 F=-100 F_time=5 --until 4");

  kl_assert_near (kl_test_get_last (&run, "v"), -(16 - 2.45 * 2.45 - 2.94 * (4 - 2.45)));
  kl_assert_near (kl_test_get_last (&run, "f"), 29.4);
  kl_assert_near (kl_test_get_most (&run, "f"), 49);
}

static void
test_level_and_upright (void)
{
  g_auto (KlTestRun) level = simulate ("v0=2 --until 3");
  g_auto (KlTestRun) fall = simulate ("angle=90 mu_s=5 --until 2");
  g_auto (KlTestRun) hover = simulate ("m=3 angle=90 F=29.4 --until 100 --every 50");
  g_auto (KlTestRun) pinned = simulate ("angle=90 mu_s=0.5 F=19.6 F_angle=-90 --until 9");

  kl_assert_near (kl_test_get_last (&level, "x"), 6);
  kl_assert_near (kl_test_get_last (&fall, "x"), -2 * G);
  g_assert_cmpfloat (kl_test_get_most (&fall, "N"), ==, 0);
  g_assert_cmpfloat (kl_test_get_last (&hover, "x"), ==, 0);
  g_assert_cmpfloat (kl_test_get_last (&pinned, "x"), ==, 0);
  kl_assert_near (kl_test_get_last (&pinned, "f"), G);
}

static void
test_missing_coefficient (void)
{
  g_auto (KlTestRun) slides = simulate ("angle=30 mu_s=0.2 --until 1");
  g_auto (KlTestRun) holds = simulate ("angle=10 mu_k=0.2 --until 1");

  kl_assert_near (kl_test_get_last (&slides, "a"), -3.2025902085825);
  g_assert_cmpfloat (kl_test_get_last (&holds, "x"), ==, 0);
}

static void
test_energy_adds_up (void)
{
  g_auto (KlTestRun) run =
      simulate ("m=2 m2=0.3 angle=30 mu_s=0.5 mu_k=0.2 v0=4 F=-3 F_angle=20 tilt_rate=4 --until 6");

  g_assert_cmpfloat (kl_test_get_last (&run, "lost"), >, 10);
  kl_assert_near (kl_test_get_last (&run, "energy") + kl_test_get_last (&run, "lost")
                      - kl_test_get_last (&run, "work"),
                  2.3 * 4 * 4 / 2);
}

static void
test_lift_off (void)
{
  g_auto (KlTestRun) run = simulate ("mu_k=0.3 F=40 F_angle=30 F_time=4 --until 9");

  kl_assert_near (kl_test_get_last (&run, "t"), 1.96);
  kl_assert_near (kl_test_get_last (&run, "N"), 0);
  kl_test_assert_refused ("simulate incline mu_k=0.3 F=100 F_angle=80 --until 1", 3, "lift off");
  kl_test_assert_refused ("simulate incline m2=1 F=100 --until 1", 3, "slack");
}

/* A released column keeps its place, and a set-up adds only its own. */
static void
test_other_setups (void)
{
  g_auto (KlTestRun) row = simulate ("scene=blocks m=2 m2=3 m3=5 F=40 mu_k=0.1 --until 2");
  g_auto (KlTestRun) stack = simulate ("scene=stack m=2 m2=4 F=40 mu_s=0.5 mu_k=0.25 --until 2");
  g_auto (KlTestRun) launch = simulate ("scene=spring m=2 k=200 x=0.3 angle=30 --until 9");

  kl_assert_near (kl_test_get_last (&row, "x"), 2 * (4 - 0.1 * G));
  kl_assert_near (kl_test_get_last (&row, "T1"), 32);
  kl_assert_near (kl_test_get_last (&row, "T2"), 20);
  kl_assert_near (kl_test_get_last (&stack, "v1"), 2 * 0.25 * G);
  kl_assert_near (kl_test_get_last (&stack, "v"), 2 * (40 - 0.5 * G) / 4);
  kl_assert_near (kl_test_get_last (&stack, "total"), kl_test_get_last (&stack, "work"));
  kl_assert_near (kl_test_get_last (&launch, "x"), 9 / G);
  kl_assert_near (kl_test_get_last (&launch, "total"), 9);
  kl_test_assert_refused ("simulate incline scene=stack F=4 --until 1", 2, "second mass");
  kl_test_assert_refused ("simulate incline scene=spring angle=60 k=1 x=0.1 --until 1", 3, "too weak");
}

static void
test_bad_input (void)
{
  kl_test_assert_refused ("simulate incline angle=30", 2, "--until");
  kl_test_assert_refused ("simulate incline angle=91 --until 1", 2, "between 0° and 90°");
  kl_test_assert_refused ("simulate incline mu_k=-0.1 --until 1", 2, "negative");
  kl_test_assert_refused ("simulate incline g=-9.8 --until 1", 2, "magnitude");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/incline/holds-without-creep", test_holds_without_creep);
  g_test_add_func ("/incline/up-and-back", test_up_and_back);
  g_test_add_func ("/incline/up-and-stay", test_up_and_stay);
  g_test_add_func ("/incline/every-method-stops-dead", test_every_method_stops_dead);
  g_test_add_func ("/incline/method-is-obeyed", test_method_is_obeyed);
  g_test_add_func ("/incline/tilt-stops-at-slip", test_tilt_stops_at_slip);
  g_test_add_func ("/incline/tilt-goes-on", test_tilt_goes_on);
  g_test_add_func ("/incline/growing-pull", test_growing_pull);
  g_test_add_func ("/incline/level-and-upright", test_level_and_upright);
  g_test_add_func ("/incline/missing-coefficient", test_missing_coefficient);
  g_test_add_func ("/incline/energy-adds-up", test_energy_adds_up);
  g_test_add_func ("/incline/lift-off", test_lift_off);
  g_test_add_func ("/incline/other-setups", test_other_setups);
  g_test_add_func ("/incline/bad-input", test_bad_input);
  return g_test_run ();
}
