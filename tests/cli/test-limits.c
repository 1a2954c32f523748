/* The command line at each documented limit with little memory, and with nowhere to put its output. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/cli.h"
#include "support/near.h"

#define MEMORY_CAP ((rlim_t) 512 << 20)
#define BAD_INPUT 2

typedef enum
{
  OUTLET_ORDINARY,
  OUTLET_CLOSED_PIPE,
  OUTLET_FULL_DEVICE,
  OUTLET_FULL_FILES, /* no file may grow past 100 bytes */
} Outlet;

/* In the child, just before it becomes kinelab-cli. */
static void
confine (gpointer data)
{
  Outlet outlet = *(Outlet *) data;
  int ends[2];

  /* AddressSanitizer reserves terabytes of addresses, so there main () caps what is resident instead. */
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP });
#endif
  if (outlet == OUTLET_CLOSED_PIPE && pipe (ends) == 0)
    {
      close (ends[0]);
      dup2 (ends[1], STDOUT_FILENO);
    }
  if (outlet == OUTLET_FULL_DEVICE)
    dup2 (open ("/dev/full", O_WRONLY), STDOUT_FILENO);
  if (outlet == OUTLET_FULL_FILES)
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, 100 });
}

static KlTestRun
run_confined (const char *arguments, Outlet outlet)
{
  g_autofree char *program = g_shell_quote (g_getenv ("KL_TEST_CLI"));
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  KlTestRun run = { 0 };
  int wait_status;

  g_test_message ("kinelab-cli %.100s", arguments);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_spawn_sync (NULL, argv, NULL, G_SPAWN_DEFAULT, confine, &outlet, &run.output, &run.errors, &wait_status,
                &error);
  g_assert_no_error (error);
  if (!WIFEXITED (wait_status))
    g_error ("kinelab-cli ended with signal %d: %s", WTERMSIG (wait_status), run.errors);
  run.status = WEXITSTATUS (wait_status);
  return run;
}

/* With no @refusal, the command must succeed. */
static void
expect (const char *arguments, const char *refusal)
{
  g_auto (KlTestRun) run = run_confined (arguments, OUTLET_ORDINARY);

  if (refusal != NULL)
    kl_assert_says (run.errors, refusal);
  else
    g_assert_cmpstr (run.errors, ==, "");
  g_assert_cmpint (run.status, ==, refusal != NULL ? BAD_INPUT : 0);
}

static void
write_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

/* @format may hold one %d, which counts from 1. */
static char *
dup_repeated (const char *start, const char *format, int count)
{
  GString *text = g_string_new (start);

  for (int i = 1; i <= count; i++)
    g_string_append_printf (text, format, i);
  return g_string_free (text, FALSE);
}

static void
expect_of_value (const char *before, const char *middle, const char *after, int count, const char *refusal)
{
  g_autofree char *opening = dup_repeated ("", before, count), *closing = dup_repeated (middle, after, count);
  g_autofree char *arguments = g_strdup_printf ("convert '%s%s'", opening, closing);

  expect (arguments, refusal);
}

static void
expect_of_file (const char *arguments, const char *start, const char *format, int count, const char *refusal)
{
  g_autofree char *text = dup_repeated (start, format, count);

  write_file ("input", text);
  expect (arguments, refusal);
}

static void
test_value (void)
{
  expect_of_value ("", "10", "+1", 2047, NULL);
  expect_of_value ("", "100", "+1", 2047, "at most 4096 bytes");
  expect_of_value ("(", "1", ")", 64, NULL);
  expect_of_value ("(", "1", ")", 65, "at most 64 deep");
  expect_of_value ("(", "1", ")", 2000, "at most 64 deep");
  expect_of_value ("abs(", "1", ")", 800, "at most 64 deep");
  expect_of_value ("1^", "1", "", 2000, "at most 64 deep");
  expect ("convert '1e308 * 10'", "large");
  expect ("convert '1 m / 0'", "zero");
}

static void
test_sheet (void)
{
  expect_of_file ("run input", "", "a%d = 1 m\n", 10000, NULL);
  expect_of_file ("run input", "", "a%d = 1 m\n", 10001, "at most 10000 lines");
  expect_of_file ("run input", "", "\n", 8 << 20, "at most 10000 lines");
}

static void
test_file (void)
{
  g_autofree char *comment = g_strnfill ((8 << 20) - strlen ("a = 1\n"), '#');

  expect_of_file ("run input", "a = 1\n", comment, 1, NULL);
  expect_of_file ("run input", "a = 10\n", comment, 1, "at most 8 MiB");
  expect ("run /dev/zero", "at most 8 MiB");
  expect ("worksheet /dev/zero -o out.pdf", "at most 8 MiB");
}

/* Files that are within 8 MiB, but as costly as that allows. */
static void
test_crowded_deck (void)
{
  const char *command = "worksheet input -o out.pdf", *header = "[Kinelab Deck]\nVersion=1\n";

  expect_of_file (command, header, "[Slide %d]\nLesson=units\n", 501, "at most 500 slides");
  expect_of_file (command, header, "[Slide %d]\nLesson=units\n", 250000, "at most 100000 lines");
  expect_of_file (command, header, "k%d=1\n", 800000, "at most 1000 keys");
  expect_of_file (command, header, "\n", 8000000, "at most 100000 lines");

  g_autofree char *exercise =
      g_strconcat (header, "[Exercise a]\nLesson=units\nText=?\nStep1=x = 1\nAsk1=x\nVary=", NULL);
  expect_of_file (command, exercise, "a%d = 1 to 9999 by 1;", 200000, "at most 4096 bytes");
}

static void
test_runs (void)
{
  expect ("simulate rope L=2 m=1 k=1000 rope_mass=1 links=2000 --until 0.005", NULL);
  expect ("simulate rope L=2 m=1 k=1000 rope_mass=1 links=2001 --until 0.005", "2000");
  expect ("simulate rope L=2 m=1 k=1000 rope_mass=1 links=1e12 --until 0.005", "2000");
  expect ("simulate integrators system=spring k=1 x0=1 --dt 1e-6 --until 101", "10⁸ steps");
}

static void
test_picture (void)
{
  expect ("render projectile --size 16384x16 -o out.png", NULL);
  expect ("render projectile --size 16384x16384 -o out.svg", NULL);
  expect ("render projectile --size 16385x16 -o out.png", "16,384 pixels");
  expect ("render projectile --size 16x99999999999999999999 -o out.png", "16,384 pixels");
#ifndef __SANITIZE_ADDRESS__
  expect ("render projectile --size 16384x16384 -o out.png", "not enough memory");
#endif
}

static void
test_lost_output (void)
{
  static const char *const commands[] = {
    "--help",
    "--version",
    "convert --help",
    "convert '70 mph' m/s",
    "list units",
    "solve projectile v0=10.6 angle=40 y0=2.20 --steps",
    "solve projectile v0=10.6 angle=40 y0=2.20 --json",
    "check kinematics v0=0 a=2 t=3 --answer dx=9",
    "run input",
    "run input --json",
    /* These would take minutes if they went on after the reader had gone. */
    "simulate integrators system=spring k=1 x0=1 --dt 1e-6 --until 100",
    "simulate integrators system=spring k=1 x0=1 --dt 1e-3 --until 100 --every 1e-6",
  };
  g_autofree char *sheet = dup_repeated ("", "a%d = 1 m\n", 2000);

  write_file ("input", sheet);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (KlTestRun) unread = run_confined (commands[i], OUTLET_CLOSED_PIPE);
      g_auto (KlTestRun) unwritten = run_confined (commands[i], OUTLET_FULL_DEVICE);

      g_assert_cmpstr (unread.errors, ==, "");
      g_assert_cmpint (unread.status, ==, 0);
      kl_assert_says (unwritten.errors, "could not be written: No space left on device");
      g_assert_cmpint (unwritten.status, ==, BAD_INPUT);
    }
}

/* The old file stays whole, and no temporary one is left beside it. */
static void
test_lost_file (void)
{
  static const char *const commands[] = { "render projectile --size 300x200 -o old.pdf",
                                          "worksheet units --count 1 -o old.pdf --key key.pdf" };

  write_file ("old.pdf", "old");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (KlTestRun) run = run_confined (commands[i], OUTLET_FULL_FILES);
      g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
      g_autofree char *text = NULL;

      kl_assert_says (run.errors, "could not be saved");
      g_assert_cmpint (run.status, ==, BAD_INPUT);
      g_assert_true (g_file_get_contents ("old.pdf", &text, NULL, NULL));
      g_assert_cmpstr (text, ==, "old");
      g_assert_cmpstr (g_dir_read_name (folder), ==, "old.pdf");
      g_assert_null (g_dir_read_name (folder));
    }
}

static void
enter_folder (char **folder, gconstpointer data)
{
  *folder = g_dir_make_tmp ("kinelab-limits-XXXXXX", NULL);
  g_assert_cmpint (g_chdir (*folder), ==, 0);
}

static void
remove_folder (char **folder, gconstpointer data)
{
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_unlink (name);
  g_assert_cmpint (g_chdir ("/"), ==, 0);
  g_assert_cmpint (g_rmdir (*folder), ==, 0);
  g_free (*folder);
}

static void
run_test (char **folder, gconstpointer test)
{
  ((GTestFunc) test) ();
}

static void
add_test (const char *path, GTestFunc test)
{
  g_test_add (path, char *, test, enter_folder, run_test, remove_folder);
}

int
main (int argc, char **argv)
{
  g_setenv ("ASAN_OPTIONS", "hard_rss_limit_mb=512:quarantine_size_mb=16", TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test ("/limits/value", test_value);
  add_test ("/limits/sheet", test_sheet);
  add_test ("/limits/file", test_file);
  add_test ("/limits/runs", test_runs);
  add_test ("/limits/picture", test_picture);
  add_test ("/limits/lost-output", test_lost_output);
  add_test ("/limits/lost-file", test_lost_file);
  add_test ("/limits/crowded-deck", test_crowded_deck);
  return g_test_run ();
}
