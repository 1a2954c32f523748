#include "workspace/files/text-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "physics/error.h"

static gboolean
is_control_code (gunichar c)
{
  return c < ' ' && c != '\t' && !(c >= '\n' && c <= '\r');
}

char *
kl_text_dup_with_plain_line_ends (const char *text, gssize length)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  GString *plain = g_string_sized_new (end - text);

  for (const char *at = text; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean starts_line = plain->len == 0 || plain->str[plain->len - 1] == '\n';

      if (c == '\r')
        {
          /* A file converted to CRLF twice has two returns before each line feed. */
          at += end - at > 2 && at[1] == '\r' && at[2] == '\n' ? 2 : end - at > 1 && at[1] == '\n';
          g_string_append_c (plain, '\n');
        }
      else if (c == 0x85 || c == 0x2028 || c == 0x2029 || c == '\v' || (c == '\f' && !starts_line))
        g_string_append_c (plain, '\n');
      else if (c != 0xfeff && c != '\f')
        g_string_append_unichar (plain, is_control_code (c) ? 0xfffd : c);
    }
  return g_string_free (plain, FALSE);
}

static gboolean
starts_with (const char *bytes, gsize length, const char *mark, gsize mark_length)
{
  return length >= mark_length && memcmp (bytes, mark, mark_length) == 0;
}

char *
kl_text_decode (const char *bytes, gsize length, GError **error)
{
  const char *encoding = "WINDOWS-1252";

  if (starts_with (bytes, length, "\xff\xfe\0\0", 4) || starts_with (bytes, length, "\0\0\xfe\xff", 4))
    encoding = "UTF-32";
  else if (starts_with (bytes, length, "\xff\xfe", 2) || starts_with (bytes, length, "\xfe\xff", 2))
    encoding = "UTF-16";
  else if (g_utf8_validate_len (bytes, length, NULL))
    encoding = "UTF-8";
  /* Damaged UTF-8 is known by the first bytes of a mark, an accent, a Greek letter or a sign. As Windows-1252
   * it would be garbled, and then saved that way. */
  for (gsize i = 1; i < length && encoding[0] == 'W'; i++)
    if ((bytes[i] & 0xc0) == 0x80 && strchr ("\xef\xc2\xc3\xce\xcf\xe2", bytes[i - 1]) != NULL)
      encoding = "UTF-8";

  gsize size = 0;
  g_autofree char *text = g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &size, NULL);
  gboolean is_text = text != NULL && g_utf8_validate_len (text, size, NULL);

  for (gsize i = 0; is_text && i < size; i++)
    is_text = !is_control_code ((guchar) text[i]);
  if (is_text)
    return kl_text_dup_with_plain_line_ends (text, (gssize) size);
  return kl_fail_null (error, KL_ERROR_SYNTAX,
                       _ ("It is not plain text, or it is damaged. Save it as plain text, in UTF-8."));
}

static gboolean
fail_with_errno (int number, GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));
  return FALSE;
}

static gboolean
read_bytes (const char *path, GString *bytes, GError **error)
{
  FILE *file = g_str_equal (path, "-") ? stdin : g_fopen (path, "rb");
  char block[16384];

  if (file == NULL)
    return fail_with_errno (errno, error);
  while (bytes->len <= KL_TEXT_FILE_MAX_BYTES && !feof (file) && !ferror (file))
    g_string_append_len (bytes, block, (gssize) fread (block, 1, sizeof block, file));

  int failure = ferror (file) ? errno : 0;
  if (file != stdin)
    fclose (file);
  if (failure != 0)
    return fail_with_errno (failure, error);
  if (bytes->len > KL_TEXT_FILE_MAX_BYTES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A file can be at most %d MiB."), KL_TEXT_FILE_MAX_BYTES >> 20);
  return TRUE;
}

char *
kl_text_file_read (const char *path, GError **error)
{
  gboolean is_plain_utf8;

  return kl_text_file_read_full (path, &is_plain_utf8, error);
}

char *
kl_text_file_read_full (const char *path, gboolean *is_plain_utf8, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *name = g_filename_display_name (path);
  char *text = read_bytes (path, bytes, error) ? kl_text_decode (bytes->str, bytes->len, error) : NULL;

  *is_plain_utf8 =
      g_utf8_validate_len (bytes->str, bytes->len, NULL) && !g_str_has_prefix (bytes->str, "\ufeff");
  if (text == NULL && g_str_equal (path, "-"))
    g_prefix_error (error, "%s ", _ ("The input could not be read."));
  else if (text == NULL)
    /* Translators: the reason follows, as a sentence. */
    g_prefix_error (error, _ ("“%s” could not be read. "), name);
  return text;
}

gboolean
kl_text_file_differs (const char *path, const char *text)
{
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  g_autofree char *found = kl_text_file_read (path, NULL);
  return g_strcmp0 (found, text) != 0;
}

gboolean
kl_file_check_place (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_filename_display_name (path);
  int failure = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR
                : g_access (g_file_test (path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) != 0 ? errno
                                                                                               : 0;

  return failure == 0
         || kl_fail (error, KL_ERROR_RANGE, _ ("“%s” could not be saved. %s."), name, g_strerror (failure));
}

gboolean
kl_file_is_same (const char *one, const char *other)
{
  g_autofree char *first = g_canonicalize_filename (one, NULL),
                  *second = g_canonicalize_filename (other, NULL);
  GStatBuf a, b;

  return g_str_equal (first, second)
         || (g_stat (one, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev
             && a.st_ino == b.st_ino);
}

/* GIO would write in place through a link, where a failure loses the old text. */
static GFile *
new_file_past_links (const char *path)
{
  g_autofree char *target = realpath (path, NULL);

  return g_vfs_get_file_for_path (g_vfs_get_local (), target != NULL ? target : path);
}

/* Not g_file_replace_contents (), which puts half a file in place of the old one when the disk is full. */
static gboolean
replace (const char *path, const char *bytes, gsize length, GError **error)
{
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS);

  /* Opening a pipe would wait for its reader. */
  if (!is_new && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return kl_fail (error, KL_ERROR_RANGE, _ ("It is not an ordinary file."));

  g_autoptr (GFile) file = new_file_past_links (path);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (stream, length > 0 ? bytes : "", length, NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  /* A close that is cancelled keeps the old file. */
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GFile) begun = new_file_past_links (path);
  g_cancellable_cancel (cancelled);
  g_output_stream_close (stream, cancelled, NULL);
  if (is_new)
    g_file_delete (begun, NULL, NULL);
  return FALSE;
}

static gboolean
fail_to_save (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: the reason follows, as a sentence. */
  g_prefix_error (error, _ ("“%s” could not be saved. "), name);
  return FALSE;
}

gboolean
kl_file_save (const char *path, const char *bytes, gsize length, GError **error)
{
  return replace (path, bytes, length, error) || fail_to_save (path, error);
}

gboolean
kl_text_file_save (const char *path, const char *text, GError **error)
{
  if (strlen (text) <= KL_TEXT_FILE_MAX_BYTES)
    return kl_file_save (path, text, strlen (text), error);
  g_set_error (error, KL_ERROR, KL_ERROR_LIMIT, _ ("A file can be at most %d MiB."),
               KL_TEXT_FILE_MAX_BYTES >> 20);
  return fail_to_save (path, error);
}
