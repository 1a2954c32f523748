/* Backslashes in a GKeyFile's values. Check before reading one as a string: GLib 2.74 gives both a value and
 * an error for a bad escape, and a warning for two of them. */
#pragma once

#include <glib.h>

gboolean kl_escapes_are_sound (GKeyFile *file, const char *group, const char *key);
/* For every key; the error names the first that fails. */
gboolean kl_escapes_check_all (GKeyFile *file, GError **error);
