/* GTK starts only once, so each case has a process of its own. Mesa's llvmpipe stands in for a driver. */
#include <glib/gstdio.h>
#include <gtk/gtk.h>

#include "app/renderer.h"

typedef struct
{
  const char *name;
  const char *device;           /* a file among the devices, or NULL */
  const char *variable, *value; /* set by the user, or NULL */
  gboolean uses_cairo;
} Case;

static const Case cases[] = {
  { "no-device", .uses_cairo = TRUE },
  { "display-only", "dri/card0", "force_gl_renderer", "Some GPU", TRUE },
  { "device-in-software", "dri/renderD128", .uses_cairo = TRUE },
  { "device-in-hardware", "dri/renderD128", "force_gl_renderer", "Some GPU", FALSE },
  { "users-renderer", NULL, "GSK_RENDERER", "opengl", FALSE },
  { "users-debugging", NULL, "GDK_DEBUG", "no-vsync", TRUE },
};

static void
start_gtk (gpointer data)
{
  gtk_init ();
}

static void
choose_among (const char *device)
{
  g_autofree char *devices = g_dir_make_tmp (NULL, NULL);
  g_autofree char *folder = g_build_filename (devices, "dri", NULL);
  g_autofree char *path = g_build_filename (devices, device != NULL ? device : "null", NULL);

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  kl_renderer_choose (devices, start_gtk, NULL);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (g_rmdir (devices));
}

/* GTK's variables, as a program that is started now would have them. */
static char *
dup_passed_on (void)
{
  char *output = NULL;

  g_assert_true (g_spawn_command_line_sync ("sh -c 'env | grep ^G[SD]K_ | sort'", &output, NULL, NULL, NULL));
  return output;
}

static void
test_choice (gconstpointer data)
{
  const Case *chosen = data;

  if (!g_test_subprocess ())
    {
      /* Mesa's driver leaks. */
      g_setenv ("ASAN_OPTIONS", "detect_leaks=0", TRUE);
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  g_unsetenv ("GSK_RENDERER");
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  if (chosen->variable != NULL)
    g_setenv (chosen->variable, chosen->value, TRUE);

  g_autofree char *before = dup_passed_on ();
  choose_among (chosen->device);

  GtkWidget *window = gtk_window_new ();
  gtk_widget_realize (window);
  g_assert_cmpint (G_OBJECT_TYPE (gtk_native_get_renderer (GTK_NATIVE (window))) == GSK_TYPE_CAIRO_RENDERER,
                   ==, chosen->uses_cairo);

  g_autofree char *after = dup_passed_on ();
  g_assert_cmpstr (after, ==, before);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Case *one = cases; one < cases + G_N_ELEMENTS (cases); one++)
    {
      g_autofree char *path = g_strconcat ("/renderer/", one->name, NULL);

      g_test_add_data_func (path, one, test_choice);
    }
  return g_test_run ();
}
