/* Text files as people really save them, and saving that cannot lose the old file. Paths are in the file
 * system's encoding; errors name the file. */
#pragma once

#include <glib.h>

#define KL_TEXT_FILE_MAX_BYTES (8 << 20)

/* UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32 (with a byte-order mark or not) or Windows-1252. */
char *kl_text_decode (const char *bytes, gsize length, GError **error);
/* The same for valid UTF-8, such as pasted text. */
char *kl_text_dup_with_plain_line_ends (const char *text, gssize length);

/* The path "-" is standard input. */
char *kl_text_file_read (const char *path, GError **error);
/* Replaces the file in one step, through symbolic links, and keeps its permissions. */
gboolean kl_text_file_save (const char *path, const char *text, GError **error);
/* The same for any bytes, with no limit on their length. */
gboolean kl_file_save (const char *path, const char *bytes, gsize length, GError **error);
