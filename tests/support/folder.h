#pragma once

#include <glib/gstdio.h>

/* Deletes a temporary folder and the files in it, and frees @path. */
static inline void
kl_test_delete_folder (char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_unlink (file);
    }
  g_rmdir (path);
  g_free (path);
}
