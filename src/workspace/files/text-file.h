/* Text files as people really save them, and the one way that Kinelab saves a file. Paths are in the file
 * system's encoding; errors name the file. */
#pragma once

#include <glib.h>

#define KL_TEXT_FILE_MAX_BYTES (8 << 20)

/* UTF-8 with "\n" line ends, from UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte-order mark. */
char *kl_text_decode (const char *bytes, gsize length, GError **error);
/* The same for valid UTF-8, such as pasted text. A control code, which no file may hold, becomes U+FFFD. */
char *kl_text_dup_with_plain_line_ends (const char *text, gssize length);

/* The path "-" is standard input. */
char *kl_text_file_read (const char *path, GError **error);
/* The same. @is_plain_utf8 says whether it was UTF-8 with no byte-order mark. */
char *kl_text_file_read_full (const char *path, gboolean *is_plain_utf8, GError **error);
/* Whether there is a file at @path, which may be NULL, that does not hold @text. */
gboolean kl_text_file_differs (const char *path, const char *text);
/* Finds the usual reasons why @path could not be saved, so that long work need not come first. */
gboolean kl_file_check_place (const char *path, GError **error);
/* Whether two paths lead to one file, which need not exist yet. */
gboolean kl_file_is_same (const char *one, const char *other);
/* Keeps the file's owner, group, permissions and links. It is replaced in one step, unless that would lose
 * one of those or its folder is read-only; then it is written in place. */
gboolean kl_text_file_save (const char *path, const char *text, GError **error);
/* The same for any bytes, with no limit on their length. */
gboolean kl_file_save (const char *path, const char *bytes, gsize length, GError **error);
