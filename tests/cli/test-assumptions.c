/* Which problem the solver takes to be meant, as a script sees it. Expected values are closed forms. */
#include "support/cli.h"
#include "support/near.h"

#define G 9.8
#define SIN_30 0.5
#define COS_30 (1.7320508075688772 / 2)
#define SLIDING_A (G * (SIN_30 - 0.2 * COS_30))
#define CRATE_MU ((G * SIN_30 - 2) / (G * COS_30))

typedef struct
{
  const char *arguments;
  const char *name; /* of the one solution's quantity */
  double value;
  const char *inferred; /* the names, run together with spaces */
  const char *positive; /* or NULL */
  const char *note;     /* or NULL */
} Case;

static const Case cases[] = {
  /* A rounded surplus leaves the defaults alone. */
  { "pulley m=4 m2=2 tension=13 --find a", "a", G / 3, "", "up", "Not needed: tension" },
  { "pulley m=400 m2=200 tension=1310 --find a", "a", G / 3, "" },
  { "incline angle=30 mu_k=0.2 t=2 a=-3.20 v=-6.41 --find dx", "dx", -2 * SLIDING_A, "" },
  { "incline a=-3.20 angle=30 mu_k=0.2 t=2 --find v", "v", -2 * SLIDING_A, "" },
  { "pendulum L=1.00 period=2.01", "g", G, "" },
  /* Two figures that are more than 1% out, or a number as round as 4000, are meant as they stand. */
  { "free-fall v0=0 dy=-20 t=2", "g", 10, "g", "up", "not assumed: g = 10.00 m/s²" },
  { "incline m=1000 F=4000 a=3.97", "mu_k", 30 / (1000 * G), "mu_k" },
  /* A mass or a launch speed of two figures is doubted only to save gravity. */
  { "incline m=50 F=200 a=3.97", "f", -1.5, "mu_k" },
  { "projectile v0=25 angle=30 x=54.5", "v0", 25, "y" },
  { "incline m=50 weight=493", "g", G, "", "up", "Not needed: m" },
  /* Likely mistakes are pointed out beside the result. */
  { "free-fall v=0 t=3 y=0 --find y0", "y0", -4.5 * G, "", "up", "still moving" },
  { "incline m=10 angle=30 v0=2 v=6 dx=5 --find a", "a", 3.2, "F", "up", "make that positive" },
  /* Friction as a size, and the axis that turns. */
  { "incline m=1000 F=4000 f=500 --find a", "a", 3.5, "", "up", "read as a size" },
  { "incline m=5 angle=30 f=10 dx=2 --find a", "a", G *SIN_30 - 2, "", "down" },
  { "incline angle=30 a=2 --find mu_k", "mu_k", CRATE_MU, "", "down", "down the slope, so that is positive" },
  { "incline angle=30 a=2", "mu_k", CRATE_MU, "mu_k", "down" },
  { "incline angle=30 a=2 motion=down positive=down --find mu_k", "mu_k", CRATE_MU, "", "down" },
  { "incline angle=30 a=2 motion=down --find mu_k", "mu_k", (G * SIN_30 + 2) / (G * COS_30), "", "up",
    "slows" },
  { "free-fall v0=0 dy=44.1", "t", 3, "", "down" },
  { "free-fall y0=44.1 y=0 v0=0 positive=down", "dy", 44.1, "", "down" },
  { "pulley m=6 m2=2 angle=90 t=2 positive=down", "v", G, "", "down" },
  { "incline m=2 F=10 F_angle=30 positive=down", "N", 2 * G - 10 * SIN_30, "", "down" },
  /* Direction words. */
  { "incline angle=30 'a=2 m/s² down the slope' --find mu_k", "mu_k", CRATE_MU, "", "up" },
  { "free-fall 'v0=20 m/s up' t=1 positive=down", "v", G - 20, "", "down" },
  { "free-fall 'v0=72 km/h, Downward' t=1 'g=9.8 m/s² down'", "v", -20 - G, "" },
  { "projectile v0=20 'angle=30° below the horizontal' y0=9", "vy0", -20 * SIN_30, "" },
  { "kinematics 'v0=5 m/s east' 'a=2 m/s^2 west' t=1", "v", 3, "" },
  { "incline m=2 'F=10 N to the left' 'F_angle=30° above the horizontal'", "N", 2 * G - 10 * SIN_30, "" },
  /* What gives way, in order. */
  { "incline m=5 F=10 a=1", "mu_k", 1 / G, "mu_k" },
  { "incline m=20 mu_k=0.3 a=2", "F", 20 * (2 + 0.3 * G), "F" },
  { "incline m=10 angle=30 mu_k=0.2 a=0 motion=up", "F", 10 * G *(SIN_30 + 0.2 * COS_30), "F" },
  { "incline mu_s=1 motion=verge-down", "angle", 45, "angle" },
  { "incline m=5 f=10 --find a", "a", -2, "v0", "up", "sliding already" },
  { "incline angle=30 a=-7", "mu_k", (7 - G * SIN_30) / (G * COS_30), "mu_k v0" },
  { "incline a=3 --find mu_k", "mu_k", 3 / G, "v0" },
  { "projectile v0=20 angle=30 t=1 --find vy", "vy", 10 - G, "y" },
  { "projectile v0=20 angle=30 y_max=8", "y0", 8 - 50 / G, "y0" },
  { "incline m=5 weight=8.1 --find N", "N", 8.1, "g", "up", "g = 1.620 m/s²" },
  /* A block that is said to slide starts from rest only where nothing else is known of its start. */
  { "incline angle=30 mu_k=0.2 motion=down t=2 --find v", "v", -2 * SLIDING_A, "" },
  { "incline m=5 mu_k=0.3 motion=up v=5 t=2", "v0", 5 + 0.6 * G, "" },
  /* Limits and turns. */
  { "projectile v0=20 x=40.82 --find angle", "angle", 45, "", NULL, "limit" },
  { "projectile v0=22.1 x=50.0 --find angle", "angle", 45, "" },
  { "free-fall v0=20 dy=20.41 --find t", "t", 20 / G, "" },
  { "incline angle=26 a=4.30 --find mu_k", "mu_k", 0, "", "down" },
  { "kinematics v0=20 a=-5 t=6", "dx", 30, "", NULL, "stops after 4.000 s, at a displacement of 40.00 m" },
  { "incline angle=30 v0=4.9 t=3", "dx", -7.35, "", "up", "stops after 2.450 m and 1.000 s" },
  { "pulley m=6 m2=2 angle=90 v0=4.9 t=3", "dx", -7.35, "" },
};

static char *
dup_joined (JsonObject *reply, const char *key)
{
  JsonArray *array = json_object_get_array_member (reply, key);
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (array); i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? " " : "", json_array_get_string_element (array, i));
  g_string_replace (joined, "\u00a0", " ", 0);
  return g_string_free (joined, FALSE);
}

static void
test_cases (void)
{
  for (const Case *row = cases; row < cases + G_N_ELEMENTS (cases); row++)
    {
      g_autofree char *arguments = g_strconcat ("solve ", row->arguments, NULL);
      g_autoptr (JsonObject) reply = kl_test_run_json (arguments, 0);
      JsonArray *solutions = json_object_get_array_member (reply, "solutions");
      JsonObject *found =
          json_object_get_object_member (json_array_get_object_element (solutions, 0), row->name);
      g_autofree char *inferred = dup_joined (reply, "inferred"), *notes = dup_joined (reply, "notes");

      g_assert_cmpuint (json_array_get_length (solutions), ==, 1);
      kl_assert_within (json_object_get_double_member (found, "value"), row->value, 1e-6, 1e-12);
      g_assert_cmpstr (inferred, ==, row->inferred);
      if (row->positive != NULL)
        g_assert_cmpstr (json_object_get_string_member (reply, "positive"), ==, row->positive);
      if (row->note != NULL)
        kl_assert_says (notes, row->note);
    }
}

static void
test_no_solution (void)
{
  static const char *const rows[][2] = {
    { "incline m=8 F=40 a=6 --find mu_k", "cannot happen" },
    { "incline m=8 angle=90 F=60 dx=5 v0=0 --find t", "other sign" },
    { "free-fall v0=0 dy=45 positive=up", "other sign" },
    { "free-fall v0=20 dy=20.7", "rises only" },
    { "projectile v0=20 x=41.5", "longest shot" },
    { "incline angle=30.0 mu_k=0.578 v0=0 dx=-2 --find t", "cannot happen" },
    { "kinematics v0=0 a=3 t=2 dx=9", "clash" },
    { "kinematics v0=10.0 a=-2.00 t=4.00 v=-8.70", "clash" },
    { "incline angle=30 mu_k=0.2 v0=4.9 t=3", "Friction then changes" },
    { "free-fall y0=20 y=0 v0=0 v=0", "still moving" },
    { "free-fall y0=20 y=0 v=0", "still moving" },
    { "free-fall v0=20 v=0 t=4.08", "still moving" },
    { "incline m=60 angle=15 v0=3 dx=50 mu_k=0.1 --find v", "down the slope, make that positive" },
    { "projectile angle=0 v0=15 y0=20 direction=52.9 --find x", "other sign" },
    { "incline m=20 F=50 a=0 --find mu_k", "mu_k. If the block is already sliding" },
    { "free-fall v0=0 v=0 t=2", "still moving" },
    { "projectile v0=15 angle=0 y0=20 vy=0", "still moving" },
    { "projectile v0=20 angle=30 v=0", "still moving" },
    { "kinematics v0=0 a=9.8 dx=20 v=0", "still moving" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *arguments = g_strconcat ("solve ", rows[i][0], NULL);

      kl_test_assert_refused (arguments, 3, rows[i][1]);
    }
}

static void
test_bad_directions (void)
{
  kl_test_assert_refused ("solve free-fall 'v0=-3 m/s down' t=1", 2, "either way");
  kl_test_assert_refused ("solve free-fall 'v0=3 m/s left' t=1", 2, "Give it a sign");
  kl_test_assert_refused ("solve projectile 'v0=3 m/s up'", 2, "no direction");
  kl_test_assert_refused ("solve pulley m=1 m2=2 'a=3 m/s^2 down'", 2, "Give it a sign");
  kl_test_assert_refused ("solve incline 'F_angle=30° above the horizontal' angle=10", 2, "from the surface");
  kl_test_assert_refused ("solve kinematics 'v0=3 m/s east' 'a=2 m/s^2 north'", 2, "one line");
  kl_test_assert_refused ("check kinematics 'v0=30 m/s east' v=0 t=5 --answer 'a=6 m/s^2 down'", 2,
                          "one line");
  kl_test_assert_refused ("solve free-fall v0=0 t=1 positive=left", 2, "up, down");
  kl_test_assert_refused ("solve kinematics v0=0 positive=up", 2, "not a quantity");
}

static void
test_inferred_is_shown (void)
{
  g_auto (KlTestRun) solve = kl_test_run_cli ("solve free-fall v0=0 dy=-3.24 t=2 --find v");
  g_auto (KlTestRun) check = kl_test_run_cli ("check free-fall v0=0 dy=-3.24 t=2 --answer v=-3");
  g_auto (KlTestRun) hidden = kl_test_run_cli ("check incline m=7 a=3 --answer F_net=2");

  kl_assert_says (solve.output, "Gravity (inferred)");
  kl_assert_says (check.errors, "1.620");
  kl_assert_says (hidden.output, "no friction");
  kl_assert_says (hidden.errors, "not assumed: F.");
  g_assert_null (strstr (hidden.output, "21"));
}

static void
test_working_follows_the_axis (void)
{
  g_auto (KlTestRun) slope =
      kl_test_run_cli ("solve incline angle=30 mu_k=0.2 positive=down --find a --steps");
  g_auto (KlTestRun) fall = kl_test_run_cli ("solve free-fall v0=2 t=3 positive=down --steps");

  kl_assert_says (slope.output, "a = g(sin θ − μk cos θ)");
  kl_assert_says (fall.output, "v = v0 + g t");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/assumptions/cases", test_cases);
  g_test_add_func ("/assumptions/no-solution", test_no_solution);
  g_test_add_func ("/assumptions/bad-directions", test_bad_directions);
  g_test_add_func ("/assumptions/inferred-is-shown", test_inferred_is_shown);
  g_test_add_func ("/assumptions/working-follows-the-axis", test_working_follows_the_axis);
  return g_test_run ();
}
