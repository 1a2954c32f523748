#include "cli/command.h"
#include "workspace/deck/deck.h"
#include "workspace/files/text-file.h"
#include "workspace/marking/class-marks.h"

#define MOST_SLIPS 3

static void
print_summary (const KlClassMarks *marks)
{
  g_autofree char *total = kl_verdict_counts_to_string (marks->counts);

  for (guint i = 0; i < marks->tallies->len; i++)
    {
      const KlTally *tally = marks->tallies->pdata[i];
      g_autofree char *counts = kl_verdict_counts_to_string (tally->counts);

      kl_cli_print ("%s: %s\n", tally->name, counts);
      for (guint j = 0; j < MIN (tally->slips->len, MOST_SLIPS); j++)
        kl_cli_print ("  %u × %s\n", g_array_index (tally->slips, KlSlipCount, j).count,
                      g_array_index (tally->slips, KlSlipCount, j).words);
    }
  for (guint i = 0; i < marks->faults->len; i++)
    kl_cli_print ("%s\n", (const char *) marks->faults->pdata[i]);
  if (total[0] != '\0')
    kl_cli_print (_ ("In all: %s\n"), total);
  kl_cli_print_notes (marks->notes);
}

static gboolean
mark (char **arguments, const char *path, const char *deck_path, GError **error)
{
  if (g_strv_length (arguments) != 1)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("One file of answers is needed."));
  if (path == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Name the file for the marks with -o."));
  if (!kl_class_marks_check_place (path, arguments[0], error))
    return FALSE;

  g_autoptr (KlDeck) deck = deck_path != NULL ? kl_deck_open (deck_path, error) : NULL;
  if (deck_path != NULL && deck == NULL)
    return FALSE;

  g_autoptr (KlClassMarks) marks = kl_class_marks_open (arguments[0], deck != NULL ? deck->templates : NULL,
                                                        &(KlJob){ .report = kl_cli_show_progress }, error);
  kl_cli_end_progress ();
  if (marks == NULL || !kl_file_save (path, marks->csv->str, marks->csv->len, error))
    return FALSE;
  print_summary (marks);
  return TRUE;
}

static KlExit
run_command (char **argv, GError **error)
{
  g_autofree char *path = NULL, *deck_path = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The CSV file for the marks"), N_ ("FILE") },
    { "deck", 0, 0, G_OPTION_ARG_FILENAME, &deck_path, N_ ("The deck whose own exercises were set"),
      N_ ("FILE") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_mark_command.usage, entries, argv, error);

  return arguments != NULL && mark (arguments, path, deck_path, error) ? KL_EXIT_DONE : KL_EXIT_BAD_INPUT;
}

const KlCliCommand kl_mark_command = {
  { "mark", "ANSWERS.csv -o MARKS.csv", N_ ("Mark a class’s answers, from the columns code and answer"),
    "mark answers.csv -o marks.csv", .takes_files = TRUE },
  run_command,
};
