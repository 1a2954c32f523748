/* kinelab-cli run, from outside. */
#include "support/cli.h"
#include "support/near.h"

#define STOPPING                                                                                             \
  "react: kinematics v0 = 100 km/h; a = 0; t = 0.6 s\nbrake: kinematics v0 = react.v; v = 0; a = -7 m/s^2\n" \
  "total = react.dx + brake.dx -> ft\n"

static KlTestRun
run_input (const char *text, gboolean as_json)
{
  g_autoptr (GSubprocess) process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
      g_getenv ("KL_TEST_CLI"), "run", "-", as_json ? "--json" : NULL, NULL);
  KlTestRun run = { 0 };

  g_assert_true (g_subprocess_communicate_utf8 (process, text, NULL, &run.output, &run.errors, NULL));
  run.status = g_subprocess_get_exit_status (process);
  return run;
}

static JsonObject *
run_json (const char *text, int status)
{
  g_auto (KlTestRun) run = run_input (text, TRUE);
  g_autoptr (JsonNode) root = json_from_string (run.output, NULL);

  g_assert_cmpint (run.status, ==, status);
  return json_node_dup_object (root);
}

static JsonObject *
find_result (JsonObject *reply, const char *name)
{
  JsonObject *results = json_object_get_object_member (reply, "results");

  return json_object_has_member (results, name) ? json_object_get_object_member (results, name) : NULL;
}

static double
get_number (JsonObject *reply, const char *name, const char *key)
{
  return json_object_get_double_member (find_result (reply, name), key);
}

static void
test_chain (void)
{
  g_autoptr (GString) windows = g_string_new ("\ufeff# Stopping\n\n" STOPPING);
  double v = 100 / 3.6;

  g_string_replace (windows, "\n", "  \r\n", 0);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (JsonObject) reply = run_json (i == 0 ? STOPPING : windows->str, 0);

      kl_assert_near (get_number (reply, "total", "value"), (0.6 * v + v * v / 14) / 0.3048);
      g_assert_cmpstr (json_object_get_string_member (find_result (reply, "total"), "unit"), ==, "ft");
      kl_assert_near (get_number (reply, "brake.t", "value"), v / 7);
      kl_assert_near (get_number (reply, "brake.a", "value"), -7);
    }
}

static void
test_solutions (void)
{
  g_autoptr (JsonObject) picked = run_json ("toss: free-fall v0 = 20; dy = 15; solution = 2\n", 0);
  g_autoptr (JsonObject) both = run_json ("toss: free-fall v0 = 20; dy = 15\n", 0);
  g_auto (KlTestRun) used = run_input ("toss: free-fall v0 = 20; dy = 15\ntwice = 2 * toss.t\n", TRUE);

  kl_assert_near (get_number (picked, "toss.t", "value"), (20 + sqrt (106)) / 9.8);
  g_assert_null (find_result (both, "toss.t"));
  kl_assert_near (get_number (both, "toss.t_apex", "value"), 20 / 9.8);
  g_assert_cmpint (used.status, ==, 2);
  kl_assert_says (used.errors, "Line 2: ");
  kl_assert_says (used.errors, "solution = 2");
}

static void
test_uncertainty (void)
{
  g_autoptr (JsonObject) reply =
      run_json ("side = 2.0 ± 0.1 m\nface = side * side\nshot: projectile vx = 10; vy0 = 10 ± 0.1\n", 0);

  kl_assert_near (get_number (reply, "face", "value"), 4);
  kl_assert_near (get_number (reply, "face", "uncertainty"), 0.4);
  kl_assert_within (get_number (reply, "shot.angle", "uncertainty"), 0.005 * 180 / G_PI, 1e-6, 0);
}

static void
test_statuses (void)
{
  g_auto (KlTestRun) bad =
      run_input ("\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nfirst = 3 m\nsecond = first + 2 s\n", FALSE);
  g_autoptr (JsonObject) impossible = run_json ("a: projectile v0 = 10; x = 30\nb = a.t\nc = 2", 3);
  g_autoptr (JsonObject) clash = run_json ("a: kinematics v0 = 0; a = 2.0; t = 3.0; v = 9.0", 3);
  g_autoptr (JsonObject) both = run_json ("a: projectile v0 = 10; x = 30\nb = 1 +", 2);
  g_autoptr (JsonObject) empty = run_json ("", 0);

  g_assert_cmpint (bad.status, ==, 2);
  kl_assert_says (bad.errors, "Line 17: ");
  g_assert_cmpstr (bad.output, ==, "first = 3 m\n");
  g_assert_cmpstr (json_object_get_string_member (impossible, "outcome"), ==, "impossible");
  kl_assert_near (get_number (impossible, "c", "value"), 2);
  g_assert_cmpstr (json_object_get_string_member (clash, "outcome"), ==, "contradiction");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (both, "errors")), ==, 2);
  g_assert_cmpuint (json_object_get_size (json_object_get_object_member (empty, "results")), ==, 0);
  kl_test_assert_refused ("run", 2, "standard input");
  kl_test_assert_refused ("run no-such.sheet", 2, "no-such.sheet");
}

/* The fixture is never edited: it stands for the sheets that people have saved. */
static void
test_first_format (void)
{
  g_autofree char *path = g_shell_quote (g_getenv ("KL_TEST_SHEET"));
  g_autofree char *arguments = g_strconcat ("run ", path, NULL);
  g_autoptr (JsonObject) reply = kl_test_run_json (arguments, 0);

  /* 20 m/s falls to 10 m/s over 30 m, and the drop takes 2 s. */
  kl_assert_near (get_number (reply, "total", "value"), (12 + 30 + 20) / 0.3048);
  kl_assert_within (get_number (reply, "total", "uncertainty"), (0.6 + 2 * 20.0 / 10) / 0.3048, 1e-6, 0);
  kl_assert_near (get_number (reply, "well.y0", "value"), 19.6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/chain", test_chain);
  g_test_add_func ("/run/solutions", test_solutions);
  g_test_add_func ("/run/uncertainty", test_uncertainty);
  g_test_add_func ("/run/statuses", test_statuses);
  g_test_add_func ("/run/first-format", test_first_format);
  return g_test_run ();
}
