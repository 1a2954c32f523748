/* The module that formats.h describes. */
#include <archive.h>
#include <archive_entry.h>
#include <csv.h>
#include <gio/gio.h>

#include "workspace/files/formats.h"

typedef struct
{
  GStrvBuilder *cells;
  gboolean is_whole;
} Row;

static void
add_cell (void *bytes, size_t length, void *row)
{
  g_autofree char *cell = g_strndup (length > 0 ? bytes : "", length);

  g_strv_builder_add (((Row *) row)->cells, cell);
}

static void
end_row (int last, void *row)
{
  ((Row *) row)->is_whole = TRUE;
}

/* Strictly, over as many lines as the row takes; or else leniently, from one line. NULL for bad quotes. */
static GStrv
parse_row (const char **text, char separator, gboolean is_strict)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  Row row = { cells };
  struct csv_parser parser;
  const char *at = *text;
  gboolean is_sound;

  csv_init (&parser, CSV_REPALL_NL | (is_strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
  csv_set_delim (&parser, separator);
  do
    {
      size_t length = strcspn (at, "\n"), with_end = length + (at[length] == '\n');
      size_t fed = is_strict ? with_end : length;

      is_sound = csv_parse (&parser, at, fed, add_cell, end_row, &row) == fed;
      at += with_end;
    }
  while (is_strict && is_sound && !row.is_whole && *at != '\0');
  is_sound = is_sound && csv_fini (&parser, add_cell, end_row, &row) == 0;
  csv_free (&parser);
  if (is_strict && !is_sound)
    return NULL;
  *text = at;
  return g_strv_builder_end (cells);
}

static GStrv
read_csv_row (const char **text, char separator)
{
  return parse_row (text, separator, TRUE) ?: parse_row (text, separator, FALSE);
}

static la_ssize_t
collect (struct archive *archive, void *zip, const void *bytes, size_t length)
{
  g_byte_array_append (zip, bytes, (guint) length);
  return (la_ssize_t) length;
}

static gboolean
add_entry (struct archive *archive, const KlZipEntry *file)
{
  struct archive_entry *entry = archive_entry_new ();
  gsize length;
  const void *bytes = g_bytes_get_data (file->bytes, &length);

  archive_entry_set_pathname (entry, file->name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) length);

  gboolean is_added = archive_write_header (archive, entry) == ARCHIVE_OK
                      && archive_write_data (archive, bytes, length) == (la_ssize_t) length;
  archive_entry_free (entry);
  return is_added;
}

static GBytes *
new_zip (const GArray *entries, GError **error)
{
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  struct archive *archive = archive_write_new ();
  gboolean is_sound = archive_write_set_format_zip (archive) == ARCHIVE_OK
                      && archive_write_set_bytes_in_last_block (archive, 1) == ARCHIVE_OK
                      && archive_write_open (archive, zip, NULL, collect, NULL) == ARCHIVE_OK;

  for (guint i = 0; is_sound && i < entries->len; i++)
    is_sound = add_entry (archive, &g_array_index (entries, KlZipEntry, i));
  is_sound = is_sound && archive_write_close (archive) == ARCHIVE_OK;
  if (!is_sound)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         archive_error_string (archive) ?: g_strerror (archive_errno (archive)));
  archive_write_free (archive);
  return is_sound ? g_byte_array_free_to_bytes (g_steal_pointer (&zip)) : NULL;
}

const KlFormats kl_formats = { read_csv_row, new_zip };
