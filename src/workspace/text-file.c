#include "workspace/text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "physics/error.h"

#define MAX_LINKS 40

/* Without a mark, wide text gives itself away by where the zero bytes of its ASCII characters lie. */
static const char *
guess_wide_encoding (const char *bytes, gsize length)
{
  gsize zeros[4] = { 0 }, n_words = length / 4;

  if (length >= 4 && (memcmp (bytes, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0))
    return "UTF-16";

  for (gsize i = 0; i < length; i++)
    zeros[i % 4] += bytes[i] == '\0';
  if (length % 4 == 0 && n_words > 0 && (zeros[0] == n_words || zeros[3] == n_words)
      && 2 * MIN (zeros[1], zeros[2]) > n_words)
    return zeros[3] == n_words ? "UTF-32LE" : "UTF-32BE";
  if (length % 2 == 0 && 8 * MAX (zeros[0] + zeros[2], zeros[1] + zeros[3]) > length)
    return zeros[1] + zeros[3] > zeros[0] + zeros[2] ? "UTF-16LE" : "UTF-16BE";
  return NULL;
}

/* Line by line, because a UTF-8 file that an older editor added to holds both. */
static gboolean
append_narrow (GString *text, const char *bytes, gsize length)
{
  for (const char *at = bytes, *end = bytes + length; at < end;)
    {
      const char *newline = memchr (at, '\n', end - at);
      gsize size = (newline != NULL ? newline + 1 : end) - at;

      if (memchr (at, '\0', size) != NULL)
        return FALSE;
      if (g_utf8_validate_len (at, size, NULL))
        g_string_append_len (text, at, (gssize) size);
      else
        {
          g_autofree char *line = g_convert (at, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

          if (line == NULL)
            return FALSE;
          g_string_append (text, line);
        }
      at += size;
    }
  return TRUE;
}

static gboolean
append_wide (GString *text, const char *bytes, gsize length, const char *encoding)
{
  gsize read = 0, written = 0;
  g_autofree char *converted = g_convert (bytes, (gssize) length, "UTF-8", encoding, &read, &written, NULL);

  if (converted == NULL || read != length || strlen (converted) != written)
    return FALSE;
  g_string_append (text, converted);
  return TRUE;
}

static gboolean
has_control_codes (const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    if ((guchar) *at < ' ' && strchr ("\t\n\v\f\r", *at) == NULL)
      return TRUE;
  return FALSE;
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
        g_string_append_unichar (plain, c);
    }
  return g_string_free (plain, FALSE);
}

char *
kl_text_decode (const char *bytes, gsize length, GError **error)
{
  const char *encoding = guess_wide_encoding (bytes, length);
  gsize mark = length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  g_autoptr (GString) text = g_string_sized_new (length);
  gboolean decoded = encoding != NULL ? append_wide (text, bytes, length, encoding)
                                      : append_narrow (text, bytes + mark, length - mark);

  /* DOS ended its files with Ctrl+Z. */
  if (text->len > 0 && text->str[text->len - 1] == '\x1a')
    g_string_truncate (text, text->len - 1);
  if (!decoded || has_control_codes (text->str) || g_str_has_prefix (text->str, "{\\rtf")
      || g_str_has_prefix (text->str, "%PDF-"))
    {
      g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX,
                   _ ("It is not plain text, or it is damaged. Save it as plain text, in UTF-8."));
      return NULL;
    }
  return kl_text_dup_with_plain_line_ends (text->str, (gssize) text->len);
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
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *name = g_filename_display_name (path);
  char *text = read_bytes (path, bytes, error) ? kl_text_decode (bytes->str, bytes->len, error) : NULL;

  if (text == NULL && g_str_equal (path, "-"))
    g_prefix_error (error, "%s ", _ ("The input could not be read."));
  else if (text == NULL)
    /* Translators: the reason follows, as a sentence. */
    g_prefix_error (error, _ ("“%s” could not be read. "), name);
  return text;
}

/* Unlike realpath (), this follows a link whose target does not exist yet. */
static char *
dup_link_target (const char *path)
{
  g_autofree char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        return g_steal_pointer (&target);
      g_free (target);
      target = g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
    }
  return NULL;
}

static gboolean
write_all (int descriptor, const char *bytes, gsize length)
{
  while (length > 0)
    {
      gssize written = write (descriptor, bytes, length);

      if (written < 0 && errno != EINTR)
        return FALSE;
      bytes += MAX (written, 0);
      length -= MAX (written, 0);
    }
  return fsync (descriptor) == 0 || errno == EINVAL;
}

/* g_file_set_contents () would reset the permissions, and its errors name the temporary file. */
static gboolean
replace (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autofree char *target = dup_link_target (path);
  GStatBuf old;

  if (target == NULL)
    return fail_with_errno (ELOOP, error);

  gboolean exists = g_stat (target, &old) == 0;
  if (exists && !S_ISREG (old.st_mode))
    return kl_fail (error, KL_ERROR_RANGE, _ ("It is not an ordinary file."));
  if (exists && g_access (target, W_OK) != 0)
    return fail_with_errno (errno, error);

  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".kinelab-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (descriptor < 0)
    return fail_with_errno (errno, error);

  /* Not every file system has permissions, so a refusal here is no failure. */
  if (exists)
    fchmod (descriptor, old.st_mode & 0777);
  int failure = write_all (descriptor, bytes, length) ? 0 : errno;
  if ((close (descriptor) != 0 || (failure == 0 && g_rename (temporary, target) != 0)) && failure == 0)
    failure = errno;
  if (failure == 0)
    return TRUE;
  g_unlink (temporary);
  return fail_with_errno (failure, error);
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
