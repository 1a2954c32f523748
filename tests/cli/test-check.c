/* kinelab-cli check, as a script sees it. */
#include <glib/gstdio.h>

#include "support/cli.h"
#include "support/near.h"

#define SHOT "projectile v0=17.0 angle=32"

static const struct
{
  const char *problem, *answer;
  const char *judged; /* a verdict with no slip, or a slip */
} cases[] = {
  { "projectile v0=17.0 angle=32", "x=26.5 m", "correct" },
  { "projectile v0=17.0 angle=32", "x=86.96 ft", "correct" },
  { "projectile v0=17.0 angle=32", "t=1,84 s", "correct" },
  { "projectile v0=17.0 angle=32", "x=26.505253 m", "correct" },
  { "kinematics v0=0 a=2.08 t=5", "v=10 m/s", "correct" },
  { "incline m=10 angle=90 F=100", "a=0.190", "correct" },
  { "kinematics v0=0 a=14.0 t=3", "v=43.26", "close" },
  { "kinematics v0=0 a=14.0 t=3", "v=57.54", "wrong" },
  { "kinematics v0=4 a=0 t=2", "dx=0 km", "wrong" },
  { "free-fall v0=20 dy=15", "t=0.99", "correct" },
  { "free-fall v0=20 dy=15", "t=3.09", "correct" },
  { "kinematics v0=17.0 v=0 t=4.5", "a=3.778", "sign" },
  { "pulley m=4 m2=2 tension=13", "a=3.3", "correct" },
  { "pulley m=4 m2=2 tension=13", "a=0", "wrong" },
  { "incline angle=30 mu_k=0.2", "a=3.20", "correct" },
  { "incline angle=30 mu_k=0.2", "a=-3.20", "correct" },
  { "incline angle=30 mu_k=0.2 positive=up", "a=3.20", "sign" },
  { "incline angle=30 mu_k=0.2 positive=down", "a=-3.20", "sign" },
  { "incline angle=30 mu_k=0.2 positive=down", "a=3.20 m/s² down the slope", "correct" },
  { "incline angle=30 mu_k=0.2", "a=3.20 m/s² up the slope", "sign" },
  { "incline angle=30 mu_k=0.2", "a=6.60", "friction-reversed" },
  { "incline angle=30 mu_k=0.2 positive=down", "a=2.94", "normal-is-weight" },
  { "incline angle=30 mu_k=0.2 v0=5", "a=6.60", "sign" },
  { "incline m=5 F=40 mu_k=0.2", "f=9.8", "correct" },
  { "incline m=5 F=-40 mu_k=0.2", "f=-9.8", "sign" },
  { "incline m=5 F=40 f=10", "a=10", "friction-reversed" },
  { "free-fall v0=0 t=2", "v=19.6", "correct" },
  { "free-fall v0=5 t=2", "v=14.6", "sign" },
  { "free-fall v0=0 t=2", "y=19.6", "sign" },
  { "projectile v0=9 angle=0 y0=19.6", "vy=19.6", "correct" },
  { "kinematics v0=12 a=0 t=12", "dx=140 m", "correct" },
  { "kinematics v0=12 a=0 t=12", "dx=140.0 m", "close" },
  { "kinematics v0=12 a=0 t=12", "dx=100 m", "wrong" },
  { "projectile v0=17.0 angle=32", "vy0=9.374", "radian-mode" },
  { "projectile v0=17.0 angle=32", "t=2.942", "sin-cos-swapped" },
  { "kinematics v0=0 'v=88.3 km/h' t=4.5", "a=19.62", "unit-not-converted" },
  { "kinematics v0=0 a=2 t=4.5", "v=900", "power-of-ten" },
  { "kinematics v0=3 a=2 t=4.5", "dx=54", "missing-half" },
  { "kinematics v0=0 a=3 dx=14.0", "v=84", "missing-square-root" },
  { "free-fall y0=14.0 v0=10 y=0", "t=-0.954", "rejected-root" },
  { "projectile v0=17.0 angle=32", "x=13.25", "half-flight" },
  { "projectile v0=17.0 angle=32 y0=14.0", "x=26.51", "height-ignored" },
  { "incline m=5.5 angle=36 mu_s=0.55 mu_k=0.3", "N=4.45", "mass-for-weight" },
  { "incline m=5.5 angle=36 mu_s=0.55 mu_k=0.3", "f=16.17", "normal-is-weight" },
  { "incline m=5.5 angle=36 mu_s=0.55 mu_k=0.3", "a=-1.4", "wrong-coefficient" },
  { "incline m=5.5 angle=36 mu_s=0.55 mu_k=0.3", "a=-8.139", "friction-reversed" },
  { "wire 'Y=70 GPa' L=2 'diameter=2 mm' F=50.5", "dL=0.0001148", "diameter-for-radius" },
  { "spring k=50.5 m=0.3", "period=2.065", "period-frequency-swapped" },
  { "kinematics v0=0 a=2 t=3", "v=6 m/s^2", "wrong-dimension" },
  { SHOT, "direction=328", "correct" },
  { SHOT, "x=27", "correct" },
  { SHOT, "x=25.6", "close" },
  { SHOT, "x=26.0", "rounded-g" },
  { SHOT " --tolerance 2%", "x=26.0", "correct" },
  { SHOT " --tolerance 0.1%", "x=26.60", "close" },
  { SHOT, "x=26.5 ft", "unit-not-converted" },
  { "incline m=10 angle=90 F=100 g=9.8", "a=0.190", "close" },
  { "projectile v0=20 x=30", "angle=66.3", "correct" },
  { "projectile v0=20 x=30", "angle=0.413 rad", "correct" },
  { "projectile v0=20 x=30", "angle=0.413", "radian-mode" },
  { "projectile v0=20 'angle=0.5 rad'", "vy0=0.1745", "radian-mode" },
  { "spring k=50 m=0.3", "period=2.05 Hz", "period-frequency-swapped" },
  { "incline angle=30 a=-3", "mu_k=0.224 rad", "wrong-dimension" },
  /* Within 5%, but a slip explains it better. */
  { "incline m=10 angle=15", "N=98.0", "normal-is-weight" },
  /* Only the size of a slipped answer. */
  { "incline m=5.5 angle=36 mu_s=0.55 mu_k=0.3", "a=1.40", "wrong-coefficient" },
  /* The block holds, and is taken to slide. */
  { "incline m=4 angle=25 mu_s=0.6 mu_k=0.3", "a=-1.477", "wrong-coefficient" },
  { "incline m=4 angle=25 mu_s=0.6 mu_k=0.3", "f=21.3", "wrong-coefficient" },
  { "incline m=4 angle=25 mu_s=0.6 mu_k=0.3", "a=0", "correct" },
  /* The block slides, and is taken to hold. */
  { "incline m=4 angle=33 mu_s=0.6 mu_k=0.3", "f=21.35", "normal-is-weight" },
  { "kinematics v0=0 a=0 t=2", "v=1", "wrong" },
};

static void
test_cases (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("check %s --answer '%s'", cases[i].problem, cases[i].answer);

      g_autoptr (JsonObject) reply = kl_test_run_json (arguments, !g_str_equal (cases[i].judged, "correct"));
      JsonArray *mistakes = json_object_get_array_member (reply, "mistakes");
      const char *verdict = json_object_get_string_member (reply, "verdict");
      gboolean is_named = json_array_get_length (mistakes) == 0 && g_str_equal (verdict, cases[i].judged);

      for (guint j = 0; j < json_array_get_length (mistakes); j++)
        is_named |= g_str_equal (verdict, "wrong")
                    && g_str_equal (json_array_get_string_element (mistakes, j), cases[i].judged);
      if (!is_named)
        g_test_fail_printf ("%s should be %s", arguments, cases[i].judged);
    }
}

static void
test_expected (void)
{
  g_autoptr (JsonObject) reply = kl_test_run_json ("check " SHOT " --answer 'x=43.5 ft'", 1);
  JsonObject *expected = json_object_get_object_member (reply, "expected");
  g_auto (KlTestRun) run = kl_test_run_cli ("check " SHOT " --answer x=13.25");

  kl_assert_near (json_object_get_double_member (expected, "value"), 17 * 17 * sin (64 * G_PI / 180) / 9.8);
  g_assert_cmpstr (json_object_get_string_member (expected, "unit"), ==, "m");
  kl_assert_says (run.output, "still has to come down");
  /* The only digit is in the advice on the ½, "or the 2 that it turns into". */
  g_assert_null (strpbrk (json_object_get_string_member (reply, "message"), "013456789"));
  g_assert_null (strstr (run.output, "26"));
}

static void
test_figures (void)
{
  g_auto (KlTestRun) many = kl_test_run_cli ("check " SHOT " --answer x=26.505253");
  g_auto (KlTestRun) few = kl_test_run_cli ("check kinematics v0=0 a=2.08 t=5.00 --answer v=10");
  g_auto (KlTestRun) usual = kl_test_run_cli ("check " SHOT " --answer x=26.5");

  kl_assert_says (many.errors, "more figures");
  kl_assert_says (few.errors, "too few figures");
  g_assert_cmpstr (usual.errors, ==, "");
  g_assert_cmpint (many.status + few.status + usual.status, ==, 0);
}

static void
test_refusals (void)
{
  g_autoptr (JsonObject) reply = kl_test_run_json ("check projectile v0=5 x=100 --answer angle=30", 3);

  g_assert_cmpstr (json_object_get_string_member (reply, "outcome"), ==, "impossible");
  g_assert_false (json_object_has_member (reply, "verdict"));
  kl_test_assert_refused ("check kinematics v0=1 --answer t=2", 3, "kinelab-cli");
  kl_test_assert_refused ("check " SHOT, 2, "--answer");
  kl_test_assert_refused ("check " SHOT " --answer x=1 --answer t=1", 2, "one answer");
  kl_test_assert_refused ("check " SHOT " --answer v0=17", 2, "one of the givens");
  kl_test_assert_refused ("check " SHOT " --answer z=1", 2, "not a quantity");
  kl_test_assert_refused ("check " SHOT " --answer 'x=3 blips'", 2, "blips");
  kl_test_assert_refused ("check " SHOT " --answer 'x=3 m + 2 s'", 2, "added");
  kl_test_assert_refused ("check " SHOT " --answer x=m", 2, "needs a number");
  kl_test_assert_refused ("check " SHOT " --answer vx=m/s^1", 2, "needs a number");
  kl_test_assert_refused ("check " SHOT " --answer x=", 2, "Nothing was typed");
  kl_test_assert_refused ("check " SHOT " --answer x=1 --tolerance 5", 2, "--tolerance");
}

static char *
dup_working_file (const char *text)
{
  char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("working-XXXXXX.txt", &path, NULL), NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

/* As Windows saves it, with a comment and a blank line that take no number. */
static void
test_working (void)
{
  g_autofree char *path = dup_working_file (
      "\xef\xbb\xbf# across\r\nvx = v0 sin θ = 9.01\r\n\r\nt = 1.84 s\r\nx = vx t = 16.6 m\r\nx = (\r\n");
  g_autofree char *arguments = g_strconcat ("check " SHOT " --find x --working ", path, NULL);
  g_autoptr (JsonObject) reply = kl_test_run_json (arguments, 1);
  JsonArray *lines = json_object_get_array_member (reply, "lines");
  static const char *const verdicts[] = { "wrong", "correct", "follows", "unreadable" };

  g_assert_cmpuint (json_array_get_length (lines), ==, G_N_ELEMENTS (verdicts));
  for (guint i = 0; i < G_N_ELEMENTS (verdicts); i++)
    g_assert_cmpstr (json_object_get_string_member (json_array_get_object_element (lines, i), "verdict"), ==,
                     verdicts[i]);
  g_assert_cmpstr (
      json_array_get_string_element (
          json_object_get_array_member (json_array_get_object_element (lines, 0), "mistakes"), 0),
      ==, "sin-cos-swapped");
  g_assert_cmpint (json_object_get_int_member (reply, "first_wrong"), ==, 1);
  g_assert_false (json_object_get_boolean_member (reply, "done"));

  g_assert_true (g_file_set_contents (path, "x = 26.5 m", -1, NULL));
  g_autoptr (JsonObject) right = kl_test_run_json (arguments, 0);
  g_assert_true (json_object_get_null_member (right, "first_wrong"));
  g_assert_true (json_object_get_boolean_member (right, "done"));
  g_unlink (path);
}

static void
test_working_refusals (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i <= 200; i++)
    g_string_append (text, "v0 = 17\n");

  g_autofree char *path = dup_working_file (text->str),
                  *long_one = g_strconcat ("check " SHOT " --working ", path, NULL);
  g_autofree char *open_one = g_strconcat ("check projectile v0=17 --find x --working ", path, NULL);
  kl_test_assert_refused (long_one, 2, "200 lines");
  kl_test_assert_refused (open_one, 3, "angle");
  kl_test_assert_refused ("check " SHOT " --working /dev/null", 2, "no lines");
  kl_test_assert_refused ("check " SHOT " --working no-such-file", 2, "no-such-file");
  kl_test_assert_refused ("check " SHOT " --working - --answer x=1", 2, "neither");
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/cases", test_cases);
  g_test_add_func ("/check/expected", test_expected);
  g_test_add_func ("/check/figures", test_figures);
  g_test_add_func ("/check/refusals", test_refusals);
  g_test_add_func ("/check/working", test_working);
  g_test_add_func ("/check/working-refusals", test_working_refusals);
  return g_test_run ();
}
