/* What Kinelab takes from libcsv and libarchive. They are in a module that is loaded on first use, since
 * libarchive and all that it needs would slow the start of both programs. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name;
  GBytes *bytes;
} KlZipEntry;

typedef struct
{
  /* The cells of the row that starts at *@text, which moves past it. Lines end with "\n". A row whose quotes
   * do not match ends with its first line, so that it cannot swallow the rest. */
  GStrv (*read_csv_row) (const char **text, char separator);
  /* @entries holds KlZipEntry. The same entries always give the same bytes. */
  GBytes *(*new_zip) (const GArray *entries, GError **error);
} KlFormats;

/* Fails only where the module is missing. */
const KlFormats *kl_formats_load (GError **error);
