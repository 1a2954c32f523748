/* libFuzzer's side. KL_FUZZ_PARSER names the parser, and its seeds go into the folder KL_FUZZ_CORPUS. */
#include <locale.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

#include "parsers.h"

/* A fatal warning ends in a trap, and libFuzzer saves the input only on an abort. */
static void
keep_the_input (int number)
{
  abort ();
}

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names. */
int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const KlParser *
find_parser (void)
{
  for (const KlParser *parser = kl_parsers; parser->name != NULL; parser++)
    if (g_strcmp0 (parser->name, g_getenv ("KL_FUZZ_PARSER")) == 0)
      return parser;
  g_error ("KL_FUZZ_PARSER names no parser");
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *corpus = g_getenv ("KL_FUZZ_CORPUS");

  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  (void) signal (SIGTRAP, keep_the_input);
  if (corpus == NULL)
    return 0;

  g_autoptr (GPtrArray) seeds = kl_parser_load_seeds (find_parser ());
  g_ptr_array_extend_and_steal (seeds, kl_parser_load_kept (find_parser ()));
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);
      gsize length;
      const char *bytes = g_bytes_get_data (seeds->pdata[i], &length);

      g_assert_true (
          g_file_set_contents_full (path, bytes, (gssize) length, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
    }
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  find_parser ()->read ((const char *) data, size);
  return 0;
}
/* NOLINTEND(readability-identifier-naming) */
