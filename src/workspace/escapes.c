#include "workspace/escapes.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

gboolean
kl_escapes_are_sound (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *raw = g_key_file_get_value (file, group, key, NULL);

  for (const char *at = raw != NULL ? strchr (raw, '\\') : NULL; at != NULL; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || strchr ("sntr\\;", at[1]) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
kl_escapes_check_all (GKeyFile *file, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

      for (char **key = keys; key != NULL && *key != NULL; key++)
        if (!kl_escapes_are_sound (file, *group, *key))
          return kl_fail (error, KL_ERROR_SYNTAX, _ ("%s in [%s] has a backslash that escapes nothing."),
                          *key, *group);
    }
  return TRUE;
}
