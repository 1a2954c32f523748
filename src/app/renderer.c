#include "app/renderer.h"

#include <epoxy/gl.h>
#include <glob.h>
#include <gtk/gtk.h>

static gboolean
has_graphics_device (const char *devices)
{
  /* Mesa's drivers, NVIDIA's own, and the Windows Subsystem for Linux. */
  static const char *const names[] = { "dri/renderD*", "nvidiactl", "dxg" };
  gboolean is_found = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (names) && !is_found; i++)
    {
      g_autofree char *pattern = g_build_filename (devices, names[i], NULL);
      glob_t found = { 0 };

      is_found = glob (pattern, GLOB_NOSORT, NULL, &found) == 0;
      globfree (&found);
    }
  return is_found;
}

/* A virtual machine or a remote display may have a device, and still draw in software. */
static gboolean
has_hardware_gl (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;
  gdk_gl_context_make_current (context);

  const char *name = (const char *) glGetString (GL_RENDERER);
  gboolean is_hardware =
      name != NULL
      && !g_regex_match_simple ("llvmpipe|softpipe|swrast|software|basic render", name, G_REGEX_CASELESS, 0);
  gdk_gl_context_clear_current ();
  return is_hardware;
}

/* GTK would load the GL driver whichever renderer is used, which costs start-up time and memory. */
static void
start_without_gl (GSourceOnceFunc start_gtk, gpointer data)
{
  gboolean is_recent = gtk_check_version (4, 16, 0) == NULL;
  const char *variable = is_recent ? "GDK_DISABLE" : "GDK_DEBUG";
  gboolean is_users = g_getenv (variable) != NULL;

  g_setenv (variable, is_recent ? "gl,vulkan" : "gl-disable", FALSE);
  start_gtk (data);
  if (!is_users)
    g_unsetenv (variable);
}

void
kl_renderer_choose (const char *devices, GSourceOnceFunc start_gtk, gpointer data)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    {
      start_gtk (data);
      return;
    }

  gboolean has_device = has_graphics_device (devices);
  if (has_device)
    start_gtk (data);
  else
    start_without_gl (start_gtk, data);
  /* GSK looks here before it looks at the environment. */
  if (!has_device || !has_hardware_gl (gdk_display_get_default ()))
    g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gsk-renderer", (gpointer) "cairo");
}
