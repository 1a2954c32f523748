/* Textbook problems through the real command line. Every expected value is from a closed form. */
#include "support/cli.h"
#include "support/near.h"

typedef struct
{
  const char *arguments;
  const char *solutions; /* NAME=VALUE pairs; a bar between solutions */
} Solved;

static const Solved solved[] = {
  { "kinematics v0=0 'v=60 mph' 't=3.9 s'", "a=6.877538462 dx=52.30368" },
  { "kinematics v0=0 a=1.68 t=2.59", "v=4.3512" },
  { "kinematics v0=35 v=0 dx=1207", "a=-0.5074565037 t=68.97142857" },
  { "kinematics 'x0=118 mi' 'x=28 mi' 't=1.5 h' --find v_avg", "dx=-144840.96 v_avg=-26.8224" },
  { "kinematics v0=368 a=0 'dx=223 mi'", "t=975.2274783" },
  { "kinematics v0=0 a=11 'dx=0.25 mi'", "t=8.552894247 v=94.08183672" },
  { "kinematics v0=20 a=-9.8 dx=15", "t=0.9902418223 v=10.29563014 | t=3.091390831 v=-10.29563014" },
  { "kinematics v0=10 a=-2 t=8", "dx=16 distance=34" },
  { "kinematics u=4 a=0 s=12", "t=3" },
  { "kinematics v0=0 v=26.8 t=3.90 dx=52.3", "v_avg=13.4" },
  { "kinematics v0=1000 a=1e-12 dx=1", "t=0.001" },
  { "kinematics v0=9.8 a=-9.8 dx=4.9", "t=1 v=0" },
  { "free-fall y0=1.5 v0=5.2 v=0", "y=2.879591837" },
  { "free-fall y0=25 v0=10.3 y=0", "t=3.542342289" },
  { "free-fall y0=2.1 y_max=23.1 --find v0", "v0=20.28792744" },
  { "free-fall v0=0 dy=-1.62 t=1.414 --find g", "g=1.620489388" },
  { "chase v1=30 v2=0 a2=4", "t=15 x=450 v2_end=60" },
  { "chase v1=30 v2=0 a2=4 delay=4", "t=22.28192933 x=668.4578798" },
  { "chase v1=20 x2=1000 v2=-30", "t=20 x=400" },
  { "projectile v0=22 angle=0 y0=15", "t=1.749635531 x=38.49198167" },
  { "projectile v0=10.6 angle=40 y0=2.2", "t=1.660851158 x=13.48622948" },
  { "projectile v0=25.9 angle=35 y0=0", "t=3.031761164 x=64.32195989" },
  { "projectile v0=23 angle=30 y0=1.5", "t=2.470833197 x=49.21549929" },
  { "projectile v0=20 angle=-20 y0=15", "t=1.185727102 x=22.28438017" },
  { "projectile v0=20 angle=90 y0=0", "t=4.081632653 x=0" },
  { "projectile v0=33 angle=0 y0=42", "v=43.72870911 direction=-41.00494411" },
  { "projectile 'v0=120 mph' 'x=405 ft'", "angle=12.42925234 | angle=77.57074766" },
  { "projectile v0=25 x=30 y=10", "angle=34.05950573 | angle=74.3754431" },
  { "projectile v0=14 x=20", "angle=45" },
  { "projectile v0=20 x=40.8", "angle=44.1896883 | angle=45.8103117" },
  { "projectile angle=35 x=50 y0=2", "v0=22.20965288" },
  { "projectile t=4 x=60", "vx=15 vy0=19.6 v0=24.68116691" },
  { "projectile y_max=10 x=40", "angle=45" },
  { "projectile v0=3 angle=0 x=1.5 --find y0", "y0=1.225" },
  { "projectile v0=20 θ=30° t=1", "vx=17.32050808 vy=0.2 y=5.1" },
  { "projectile v0=20 angle=120", "t=3.534797566 x=-35.34797566" },
  { "projectile v0=5.7 angle=15.26", "vx=5.499025989 vy0=1.500237706" },
  { "projectile v0=10 angle=45 g=1.62", "x=61.72839506" },
  { "projectile v0=0 y0=20", "t=2.020305089 x=0 direction=-90" },
  { "projectile v0=20 angle=-90 y0=10", "t=0.4503174726" },
  { "projectile v0=20 x=30", "angle=23.65360805 | angle=66.34639195" },
  { "best-angle x=30 y=10", "v0=20.19661384 angle=54.21747441" },
  { "best-angle v0=10 y0=2 --find x", "x=12.0390867 angle=40.28392287" },
  { "best-angle x=0 y=10", "angle=90 v0=14" },
  { "best-angle v0=14", "x=20 angle=45" },
  { "best-angle x=-20", "v0=14 angle=135" },
  { "drag m=75 cd=0.7 area=0.18 --find v_terminal", "v_terminal=97.59000729" },
  { "drag 'diameter=0.2' cd=0.5 v=10", "F=0.9621127502" },
  { "incline 'm=50 kg' --find weight", "weight=490" },
  { "incline 'weight=200 lbf' --find m", "m=90.78003296" },
  { "incline 'weight=0.25 lbf' angle=30", "N=0.9630682301" },
  { "incline m=2 angle=40 mu_s=0.62 mu_k=0.48", "a=-2.695845514 f=7.206946121" },
  { "incline m=2 angle=28 mu_s=0.62 mu_k=0.48", "a=0 f=9.201642631" },
  { "incline 'weight=1500 lbf' angle=0 mu_s=1.0 mu_k=0.9 v0=10", "f=-6005.099181" },
  { "incline angle=30 mu_k=0.2 --find a", "a=-3.202590209" },
  { "incline angle=30 a=-2 F=0 motion=down --find mu_k", "mu_k=0.3416970981" },
  { "incline mu_s=0.74 F=0 motion=verge-down --find angle", "angle=36.50144112" },
  { "incline angle=30 mu_k=0.3 v0=5 v=0 F=0 --find dx", "dx=1.678727837" },
  { "incline m=20 angle=0 F=100 F_angle=25 mu_s=0.4 mu_k=0.3", "N=153.7381738 a=2.225466328" },
  { "incline m=1700 angle=90 a=1.2 --find F", "F=18700" },
  { "incline m=10 angle=0 mu_s=0.5 mu_k=0.3 F=49", "a=0 f=-49" },
  { "incline m=10 angle=0 mu_s=0.5 mu_k=0.3 F=-49", "a=0 f=49" },
  { "incline m=20 mu_k=0.3 a=2", "angle=0 F=98.8" },
  { "incline m=5 angle=30 a=0 --find F", "F=24.5 f=0" },
  { "incline m=70 angle=90 a=0 --find F", "F=686" },
  { "incline m=5 angle=0 mu_k=0.3 a=0 motion=up --find F", "F=14.7" },
  { "pulley m=2 m2=3 angle=90", "a=1.96 tension=23.52" },
  { "pulley m=4 m2=2 angle=0 mu_s=0.3 mu_k=0.25", "a=1.633333333 tension=16.33333333" },
  { "pulley m=4 m2=1 angle=0 mu_s=0.3 mu_k=0.25", "a=0 tension=9.8" },
  { "pulley m=4 angle=30 a=0 --find m2", "m2=2" },
  { "pulley m=3 m2=3 angle=90", "a=0 tension=29.4" },
  { "pulley m=3 m2=1 angle=90", "a=-4.9 tension=14.7" },
  { "spring 'F=10 N' 'x=4 cm' --find k", "k=250 U=0.2" },
  { "spring k=50 m=0.5 'amplitude=10 cm' --find period", "period=0.6283185307 v_max=1 energy=0.25" },
  { "spring k=200 U=1", "x=0.1 F=20" },
  { "pendulum period=2", "L=0.9929475997" },
  { "pendulum 'frequency=30 rpm' L=1 --find g", "g=9.869604401" },
  { "wire 'Y=200 GPa' L=2 'diameter=1 mm' F=98", "dL=0.001247774754" },
  { "sag m=70 angle=5 --find tension", "tension=3935.483643" },
  { "sag weight=100 span=8 sag=3", "tension=83.33333333" },
};

typedef struct
{
  const char *arguments, *outcome, *says;
} Unsolved;

static const Unsolved unsolved[] = {
  { "kinematics v0=10 a=-9.8 dx=15", "impossible", "5.102 m" },
  { "kinematics v0=0 a=0 dx=5", "impossible", "never gets" },
  { "kinematics v0=10 a=2 --find t", "needs-more", "Give one more of" },
  { "kinematics v0=0 a=2.00 t=3.00 v=9.00", "contradiction", "v = 6.000 m/s, not v = 9 m/s" },
  { "free-fall v0=-1 dy=45", "impossible", "other sign" },
  { "chase x1=10 v1=30 v2=20", "impossible", "This assumes" },
  { "projectile v0=10 x=100", "impossible", "At 10 m/s the longest shot is 10.20 m" },
  { "projectile v0=10 angle=45 g=0 y0=0 y=0", "impossible", "no gravity" },
  { "best-angle v0=10 y=6", "impossible", "straight up" },
  { "incline m=1 angle=0 mu_k=0.3 F=100 F_angle=80", "impossible", "lift off" },
  { "incline angle=30 mu_k=0.3 v0=5 dx=5", "impossible", "stops after 1.679 m" },
  { "incline angle=30 mu_k=0.3 v0=5 t=3", "impossible", "0.6715 s" },
  { "sag m=1 angle=0", "impossible", "must sag" },
  { "spring F=1 x=-1", "impossible", "same sign" },
};

static void
assert_holds (JsonObject *solution, const char *pairs)
{
  g_auto (GStrv) each = g_strsplit (pairs, " ", -1);

  for (char **pair = each; *pair != NULL; pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);
      JsonObject *quantity = json_object_get_object_member (solution, parts[0]);

      kl_assert_within (json_object_get_double_member (quantity, "value"), g_ascii_strtod (parts[1], NULL),
                        1e-8, 1e-9);
    }
}

static JsonObject *
solve (const char *arguments, int status)
{
  g_autofree char *command = g_strconcat ("solve ", arguments, NULL);

  g_test_message ("%s", command);
  return kl_test_run_json (command, status);
}

static void
test_solved (gconstpointer data)
{
  const Solved *problem = data;
  g_autoptr (JsonObject) reply = solve (problem->arguments, 0);
  g_auto (GStrv) expected = g_strsplit (problem->solutions, " | ", -1);
  JsonArray *solutions = json_object_get_array_member (reply, "solutions");

  g_assert_cmpuint (json_array_get_length (solutions), ==, g_strv_length (expected));
  for (guint i = 0; expected[i] != NULL; i++)
    assert_holds (json_array_get_object_element (solutions, i), expected[i]);
}

static void
test_unsolved (gconstpointer data)
{
  const Unsolved *problem = data;
  g_autoptr (JsonObject) reply = solve (problem->arguments, 3);

  g_assert_cmpstr (json_object_get_string_member (reply, "outcome"), ==, problem->outcome);
  kl_assert_says (json_object_get_string_member (reply, "message"), problem->says);
}

static void
test_bad_input (void)
{
  kl_test_assert_refused ("solve spring k=50 m=-1", 2, "greater than zero");
  kl_test_assert_refused ("solve free-fall v0=0 t=2 g=-9.8", 2, "magnitude");
  kl_test_assert_refused ("solve kinematics 'v0=3 kg' a=1 t=1", 2, "v0");
  kl_test_assert_refused ("solve kinematics v0=1 u=2", 2, "twice");
  kl_test_assert_refused ("solve kinematics w=1", 2, "v_avg");
  kl_test_assert_refused ("solve orbit", 2, "not a model");
}

static void
test_rejected_and_assumed (void)
{
  g_autoptr (JsonObject) reply = solve ("projectile v0=20 angle=30 y0=15", 0);
  JsonArray *assumed = json_object_get_array_member (reply, "assumed");
  JsonObject *root = json_array_get_object_element (json_object_get_array_member (reply, "rejected"), 0);

  g_assert_cmpuint (json_array_get_length (assumed), ==, 2);
  g_assert_cmpstr (json_array_get_string_element (assumed, 0), ==, "g");
  g_assert_cmpstr (json_array_get_string_element (assumed, 1), ==, "y");
  kl_assert_near (json_object_get_double_member (root, "value"), (10 - sqrt (100 + 2 * 9.8 * 15)) / 9.8);
}

static void
test_turning_note (void)
{
  g_autoptr (JsonObject) reply = solve ("chase v1=10 x2=100 v2=10 a2=-5", 0);

  kl_assert_says (json_array_get_string_element (json_object_get_array_member (reply, "notes"), 0),
                  "Body 2 has turned round");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (solved); i++)
    {
      g_autofree char *path = g_strdup_printf ("/solve/solved/%u", i + 1);

      g_test_add_data_func (path, &solved[i], test_solved);
    }
  for (guint i = 0; i < G_N_ELEMENTS (unsolved); i++)
    {
      g_autofree char *path = g_strdup_printf ("/solve/unsolved/%u", i + 1);

      g_test_add_data_func (path, &unsolved[i], test_unsolved);
    }
  g_test_add_func ("/solve/bad-input", test_bad_input);
  g_test_add_func ("/solve/rejected-and-assumed", test_rejected_and_assumed);
  g_test_add_func ("/solve/turning-note", test_turning_note);
  return g_test_run ();
}
