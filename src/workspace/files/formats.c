#include "workspace/files/formats.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#include "workspace/files/formats-places.h"
#include "workspace/files/installation.h"

/* In a build tree, the programs are two folders down, and the tests and benchmarks one. */
static char *
dup_module_path (void)
{
  static const char *const tops[] = { "..", "../.." };

  for (guint i = 0; i < G_N_ELEMENTS (tops); i++)
    {
      g_autofree char *top = kl_installation_dup_path (tops[i]);
      g_autofree char *build_mark = g_build_filename (top, "build.ninja", NULL);

      if (g_file_test (build_mark, G_FILE_TEST_EXISTS))
        return g_build_filename (top, KL_FORMATS_BUILT, NULL);
    }
  return kl_installation_dup_path (KL_FORMATS_INSTALLED);
}

const KlFormats *
kl_formats_load (GError **error)
{
  g_autofree char *path = dup_module_path ();
  GModule *module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gpointer formats = NULL;

  if (module == NULL || !g_module_symbol (module, "kl_formats", &formats))
    g_set_error (error, G_MODULE_ERROR, G_MODULE_ERROR_FAILED, _ ("Kinelab is not fully installed: %s"),
                 g_module_error ());
  return formats;
}
