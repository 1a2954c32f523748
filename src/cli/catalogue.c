#include "cli/catalogue.h"

#include <gmodule.h>

#include "workspace/files/installation.h"

const char *const kl_cli_command_names[] = { "convert", "solve",     "check", "run",    "read", "simulate",
                                             "render",  "worksheet", "mark",  "slides", "list", NULL };

static GModule *
open_module (void)
{
  g_autofree char *built = kl_installation_dup_path (KL_MODULE_NAME);
  g_autofree char *installed = kl_installation_dup_path (KL_MODULE_DIR "/" KL_MODULE_NAME);

  return g_module_open (g_file_test (built, G_FILE_TEST_EXISTS) ? built : installed,
                        G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
}

const KlCliCommand *
kl_cli_load_command (const char *name, GError **error)
{
  static const KlCliCommand *const built_in[] = { &kl_convert_command, &kl_solve_command, &kl_check_command };

  for (guint i = 0; i < G_N_ELEMENTS (built_in); i++)
    if (g_str_equal (name, built_in[i]->usage.name))
      return built_in[i];

  g_autofree char *symbol = g_strdup_printf ("kl_%s_command", name);
  GModule *module = open_module ();
  gpointer command = NULL;

  if (module == NULL || !g_module_symbol (module, symbol, &command))
    g_set_error (error, G_MODULE_ERROR, G_MODULE_ERROR_FAILED, _ ("Kinelab is not fully installed: %s"),
                 g_module_error ());
  return command;
}
