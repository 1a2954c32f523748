#include "app/desktop/settings.h"

#include <glib/gi18n-lib.h>

#include "workspace/files/installation.h"

static GSettingsSchema *
find_schema (void)
{
  static const char *const places[] = { "desktop", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = kl_installation_dup_path (places[i]);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, KL_APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }
  return usual != NULL ? g_settings_schema_source_lookup (usual, KL_APP_ID, TRUE) : NULL;
}

GSettings *
kl_settings_new (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The settings schema %s is not installed. Run glib-compile-schemas on the folder that "
                      "holds it."),
                   KL_APP_ID);
      return NULL;
    }
  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
kl_settings_get (void)
{
  g_autoptr (GSettings) settings = NULL;

  g_object_get (g_application_get_default (), "settings", &settings, NULL);
  return settings;
}

double
kl_settings_get_gravity (void)
{
  g_autofree char *gravity = g_settings_get_string (kl_settings_get (), "gravity");

  return g_ascii_strtod (gravity, NULL);
}
