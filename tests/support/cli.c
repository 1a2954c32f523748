#include "support/cli.h"

#include <sys/wait.h>

#include "support/near.h"

KlTestRun
kl_test_run_cli (const char *arguments)
{
  g_autofree char *program = g_shell_quote (g_getenv ("KL_TEST_CLI"));
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  KlTestRun run = { 0 };
  int wait_status;

  g_test_message ("kinelab-cli %.200s", arguments);
  g_spawn_command_line_sync (command, &run.output, &run.errors, &wait_status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (wait_status))
    g_error ("kinelab-cli crashed: %s", run.errors);
  run.status = WEXITSTATUS (wait_status);
  return run;
}

KlTestRun
kl_test_run_format (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return kl_test_run_cli (line);
}

void
kl_test_run_clear (KlTestRun *run)
{
  g_clear_pointer (&run->output, g_free);
  g_clear_pointer (&run->errors, g_free);
}

void
kl_test_assert_refused (const char *arguments, int status, const char *part)
{
  g_auto (KlTestRun) run = kl_test_run_cli (arguments);

  kl_assert_says (run.errors, part);
  g_assert_cmpint (run.status, ==, status);
}

JsonObject *
kl_test_run_json (const char *arguments, int status)
{
  g_autofree char *with_json = g_strconcat (arguments, " --json", NULL);
  g_auto (KlTestRun) run = kl_test_run_cli (with_json);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (run.errors, ==, "");
  g_assert_cmpint (run.status, ==, status);

  g_autoptr (JsonNode) root = json_from_string (run.output, &error);
  g_assert_no_error (error);
  return json_node_dup_object (root);
}

GArray *
kl_test_new_column (const KlTestRun *run, const char *name)
{
  if (run->status != 0)
    g_error ("The run failed: %s", run->errors);

  g_autofree char *header = g_strndup (run->output, strcspn (run->output, "\n"));
  g_auto (GStrv) titles = g_strsplit (header, ",", -1);
  GArray *column = g_array_new (FALSE, FALSE, sizeof (double));
  guint index = 0;

  while (titles[index] != NULL
         && !(g_str_has_prefix (titles[index], name) && strcspn (titles[index], " ") == strlen (name)))
    index++;
  g_assert_nonnull (titles[index]);
  for (const char *at = run->output + strlen (header); at[1] != '\0'; at = strchr (at, '\n'))
    {
      at++;
      for (guint i = 0; i < index; i++)
        at = strchr (at, ',') + 1;

      double value = g_ascii_strtod (at, NULL);
      g_assert_true (isfinite (value));
      g_array_append_val (column, value);
    }
  g_assert_cmpuint (column->len, >, 0);
  return column;
}

static double
fold (const KlTestRun *run, const char *name, double (*pick) (double, double))
{
  g_autoptr (GArray) column = kl_test_new_column (run, name);
  double kept = g_array_index (column, double, column->len - 1);

  for (guint i = 0; pick != NULL && i < column->len; i++)
    kept = pick (kept, g_array_index (column, double, i));
  return kept;
}

double
kl_test_get_last (const KlTestRun *run, const char *name)
{
  return fold (run, name, NULL);
}

double
kl_test_get_least (const KlTestRun *run, const char *name)
{
  return fold (run, name, fmin);
}

double
kl_test_get_most (const KlTestRun *run, const char *name)
{
  return fold (run, name, fmax);
}

void
kl_test_assert_finds (const char *problem, const char *name, guint index, guint count, double expected,
                      double tolerance)
{
  g_autofree char *arguments = g_strdup_printf ("solve %s --find %s", problem, name);
  g_autoptr (JsonObject) reply = kl_test_run_json (arguments, 0);
  JsonArray *solutions = json_object_get_array_member (reply, "solutions");

  g_test_message ("%s", arguments);
  g_assert_cmpuint (json_array_get_length (solutions), ==, count);
  kl_assert_within (
      json_object_get_double_member (
          json_object_get_object_member (json_array_get_object_element (solutions, index), name), "value"),
      expected, tolerance, 0);
}
