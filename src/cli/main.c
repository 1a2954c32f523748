#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "workspace/files/installation.h"

/* In the order of --help. */
static const KlCliCommand *const commands[] = {
  &kl_convert_command, &kl_solve_command,    &kl_check_command,  &kl_run_command,
  &kl_read_command,    &kl_simulate_command, &kl_render_command, &kl_worksheet_command,
  &kl_mark_command,    &kl_slides_command,   &kl_list_command,
};

static void
print_overview (void)
{
  g_autoptr (GString) summaries = g_string_new (NULL), examples = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const KlUsage *usage = &commands[i]->usage;

      g_string_append_printf (summaries, "  %-10s %s\n", usage->name, _ (usage->summary));
      kl_cli_print_examples (usage, examples);
    }
  kl_cli_print ("%s\n\n%s\n%s\n%s\n%s\n%s\n", _ ("Usage: kinelab-cli COMMAND [ARGUMENT…]"), _ ("Commands:"),
                summaries->str, _ ("Examples:"), examples->str, _ ("Each command has its own --help."));
}

static KlExit
dispatch (char **argv, GError **error)
{
  const char *name = argv[0] != NULL ? argv[0] : "";

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->usage.name))
      return commands[i]->run (argv, error);

  if (g_str_equal (name, "--version"))
    kl_cli_print ("kinelab-cli %s\n", KL_VERSION);
  else if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    print_overview ();
  else if (name[0] == '\0')
    return kl_cli_refuse (error, KL_ERROR_SYNTAX, _ ("A command is needed. Try --help."));
  else
    return kl_cli_refuse (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a command. Try --help."), name);
  return KL_EXIT_DONE;
}

/* At exit, because GOption leaves by itself after printing a command's help. */
static void
check_output (void)
{
  /* An earlier failure's errno is long gone, so fail once more to learn the cause. */
  if (ferror (stdout))
    putchar ('\n');

  int cause = fflush (stdout) != 0 ? errno : ferror (stdout) ? EIO : 0;
  /* A reader that has seen enough, such as head, is no failure. */
  if (cause == 0 || cause == EPIPE)
    return;

  g_autofree char *message = g_strdup_printf (_ ("The output could not be written: %s"), g_strerror (cause));
  kl_cli_complain (message);
  _Exit (KL_EXIT_BAD_INPUT);
}

/* g_print () would turn the help's “…” into “?” in the C locale. */
static void
print_help (const char *text)
{
  kl_cli_print ("%s", text);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  kl_installation_set_locale ();
  g_set_prgname ("kinelab-cli");
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
  g_set_print_handler (print_help);
  atexit (check_output);

  KlExit status = dispatch (argv + MIN (argc, 1), &error);
  if (error != NULL)
    kl_cli_complain (error->message);
  return status;
}
