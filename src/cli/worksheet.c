#include "workspace/export/worksheet.h"
#include "cli/command.h"
#include "lessons/registry.h"
#include "workspace/practise/library.h"

typedef struct
{
  char *path, *key_path, *count, *variants, *seed, *paper, *title, *only;
  gboolean has_figures;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->path);
  g_free (options->key_path);
  g_free (options->count);
  g_free (options->variants);
  g_free (options->seed);
  g_free (options->paper);
  g_free (options->title);
  g_free (options->only);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* Leaves @number alone where the option is not given. */
static gboolean
read_whole (const char *option, const char *text, guint least, guint most, guint64 *number, GError **error)
{
  return text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL)
         || kl_fail (error, KL_ERROR_LIMIT, _ ("%s must be a whole number from %u to %u."), option, least,
                     most);
}

static gboolean
apply_only (const char *bytes, KlWorksheet *worksheet, GError **error)
{
  g_autofree char *list = kl_cli_dup_text (bytes, error);
  g_auto (GStrv) names = g_regex_split_simple ("\\s*,[\\s,]*", list != NULL ? g_strstrip (list) : "", 0, 0);
  guint n_names = g_strv_length (names);

  if (n_names > 0 && names[n_names - 1][0] == '\0')
    g_clear_pointer (&names[n_names - 1], g_free);
  return (list != NULL && kl_worksheet_keep_only (worksheet, (const char *const *) names, error))
         || kl_blame ("--only", error);
}

static gboolean
apply_options (const Options *options, KlWorksheet *worksheet, GError **error)
{
  if (options->only != NULL && !apply_only (options->only, worksheet, error))
    return FALSE;

  guint64 count = worksheet->count, n_variants = worksheet->n_variants, seed = worksheet->seed;

  if (!read_whole ("--count", options->count, 1, KL_WORKSHEET_MAX_COUNT, &count, error)
      || !read_whole ("--variants", options->variants, 1, KL_WORKSHEET_MAX_VARIANTS, &n_variants, error)
      || !read_whole ("--seed", options->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  worksheet->count = (int) count;
  worksheet->n_variants = (int) n_variants;
  worksheet->seed = seed;
  worksheet->format = kl_worksheet_format_from_path (options->path);
  worksheet->has_figures = options->has_figures;
  if (options->title != NULL)
    {
      g_free (worksheet->title);
      worksheet->title = kl_cli_dup_text (options->title, error);
      if (worksheet->title == NULL)
        return FALSE;
    }
  if (options->paper == NULL)
    return TRUE;
  worksheet->paper = g_ascii_strcasecmp (options->paper, "letter") == 0 ? KL_PAPER_LETTER : KL_PAPER_A4;
  return worksheet->paper == KL_PAPER_LETTER || g_ascii_strcasecmp (options->paper, "a4") == 0
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("--paper must be a4 or letter."));
}

static KlWorksheet *
open_source (const char *name, GError **error)
{
  if (kl_lessons_find (name, NULL) == NULL
      && (strpbrk (name, "./") != NULL || g_file_test (name, G_FILE_TEST_EXISTS)))
    {
      g_autoptr (KlDeck) deck = kl_deck_open (name, error);

      return deck != NULL ? kl_worksheet_new_for_deck (deck, error) : NULL;
    }

  g_autofree char *id = g_utf8_make_valid (name, -1);
  const KlLesson *lesson = kl_lessons_find (id, error);
  if (lesson == NULL)
    return NULL;

  g_autoptr (GPtrArray) templates = kl_library_load (lesson);
  return kl_worksheet_new (_ (lesson->title), templates, KL_WORKSHEET_USUAL_COUNT);
}

static gboolean
save (char **arguments, const Options *options, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlJob job = { .report = kl_cli_show_progress };

  if (g_strv_length (arguments) != 1)
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("One lesson or one deck is needed. “kinelab-cli list” shows the lessons."));
  if (options->path == NULL || kl_worksheet_format_from_path (options->path) == KL_N_WORKSHEET_FORMATS)
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("Name the file with -o, ending in .pdf, .xml for Moodle, or .zip for QTI."));
  if (options->key_path != NULL && kl_format_from_path (options->key_path) != KL_FORMAT_PDF
      && kl_format_from_path (options->key_path) != KL_FORMAT_CSV)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The name after --key must end in .pdf or .csv."));

  g_autoptr (KlWorksheet) worksheet = open_source (arguments[0], error);
  if (worksheet == NULL || !apply_options (options, worksheet, error))
    return FALSE;

  char *omission = kl_worksheet_dup_omission (worksheet);
  if (omission != NULL)
    g_ptr_array_add (notes, omission);

  gboolean is_saved = kl_worksheet_save (worksheet, options->path, options->key_path, notes, &job, error);
  kl_cli_end_progress ();
  if (is_saved)
    kl_cli_print_notes (notes);
  return is_saved;
}

static KlExit
run_command (char **argv, GError **error)
{
  g_auto (Options) options = { .has_figures = TRUE };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.path,
      N_ ("Sheets as .pdf, a Moodle quiz as .xml, or a QTI quiz as .zip"), N_ ("FILE") },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &options.key_path, N_ ("The answer key, as .pdf or .csv"),
      N_ ("FILE") },
    { "only", 0, 0, G_OPTION_ARG_FILENAME, &options.only,
      N_ ("Just these exercises, with commas between; list LESSON names them"), N_ ("NAMES") },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &options.count,
      N_ ("Exercises on each sheet; 6, or all of a deck’s"), "N" },
    { "variants", 0, 0, G_OPTION_ARG_FILENAME, &options.variants,
      N_ ("Sheets, each with its own numbers; 1 if left out"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed,
      N_ ("Decides the exercises and numbers; 1 if left out"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &options.paper, N_ ("a4 or letter; the locale’s if left out"),
      N_ ("SIZE") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &options.title, N_ ("The heading of each sheet"), N_ ("TEXT") },
    { "no-figures", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &options.has_figures,
      N_ ("Leave out the figures") },
    { NULL },
  };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_worksheet_command.usage, entries, argv, error);

  return arguments != NULL && save (arguments, &options, error) ? KL_EXIT_DONE : KL_EXIT_BAD_INPUT;
}

const KlCliCommand kl_worksheet_command = {
  { "worksheet", "LESSON|FILE -o FILE.pdf|xml|zip",
    N_ ("Make exercises to print or for a course system, and their key"),
    "worksheet projectile --variants 30 --seed 7 -o sheets.pdf --key key.pdf\n"
    "worksheet kinematics --only braking,runway --variants 20 -o quiz.xml --key key.csv",
    .takes_files = TRUE },
  run_command,
};
