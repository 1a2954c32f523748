#include "workspace/files/installation.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

char *
kl_installation_dup_path (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_canonicalize_filename (path, folder);
}

void
kl_installation_set_locale (void)
{
  g_autofree char *build_mark = kl_installation_dup_path ("../../build.ninja");
  g_autofree char *nearby = kl_installation_dup_path (
      g_file_test (build_mark, G_FILE_TEST_EXISTS) ? "../../po" : "../share/locale");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_file_test (nearby, G_FILE_TEST_IS_DIR) ? nearby : KL_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
