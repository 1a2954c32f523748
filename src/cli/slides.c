#include "cli/command.h"
#include "workspace/present/slide-pdf.h"

static gboolean
save (char **arguments, const char *path, const char *shape, GError **error)
{
  gboolean is_narrow = g_strcmp0 (shape, "4:3") == 0;

  if (g_strv_length (arguments) != 1)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("One deck is needed."));
  if (path == NULL || kl_format_from_path (path) != KL_FORMAT_PDF)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Name the file with -o, ending in .pdf."));
  if (shape != NULL && !is_narrow && !g_str_equal (shape, "16:9"))
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("--shape must be 16:9 or 4:3."));

  g_autoptr (KlDeck) deck = kl_deck_open (arguments[0], error);
  g_autoptr (GBytes) pdf =
      deck != NULL ? kl_deck_render (deck, KL_FORMAT_PDF, is_narrow ? KL_SLIDES_NARROW : KL_SLIDES_WIDE,
                                     KL_SLIDE_PREFERENCES_DEFAULT, NULL, error)
                   : NULL;
  return pdf != NULL && kl_output_save (path, pdf, error);
}

static KlExit
run_command (char **argv, GError **error)
{
  g_autofree char *path = NULL, *shape = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The PDF file for the slides"), N_ ("FILE") },
    { "shape", 0, 0, G_OPTION_ARG_FILENAME, &shape, N_ ("16:9 or 4:3; 16:9 if left out"), N_ ("SHAPE") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_slides_command.usage, entries, argv, error);

  if (arguments != NULL && save (arguments, path, shape, error))
    return KL_EXIT_DONE;
  return g_error_matches (*error, KL_ERROR, KL_ERROR_IMPOSSIBLE) ? KL_EXIT_NO_RESULT : KL_EXIT_BAD_INPUT;
}

const KlCliCommand kl_slides_command = {
  { "slides", "DECK -o FILE.pdf", N_ ("Draw a deck as PDF slides, with a page for each beat"),
    "slides week-3.kinelab -o week-3.pdf", .takes_files = TRUE },
  run_command,
};
