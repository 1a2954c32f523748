/* "time-to-map COMMAND…" prints the milliseconds from starting a program until the X server maps its window,
 * and until a strip of pixels through the place of Kinelab's scene is drawn as it then stays. */
#include <X11/Xutil.h>
#include <glib.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_S 60
#define LOOK_INTERVAL_US 1000
#define STILL_US 300000

static GBytes *
read_strip (Display *display, Window window)
{
  XWindowAttributes box;

  XGetWindowAttributes (display, window, &box);

  XImage *image =
      XGetImage (display, window, 2 * box.width / 3, box.height / 4, 1, box.height / 2, AllPlanes, ZPixmap);
  GBytes *pixels = g_bytes_new (image->data, (gsize) image->bytes_per_line * image->height);
  XDestroyImage (image);
  return pixels;
}

static gint64
await_last_change (Display *display, Window window)
{
  g_autoptr (GBytes) shown = NULL;
  gint64 changed_at = 0;

  while (shown == NULL || g_get_monotonic_time () - changed_at < STILL_US)
    {
      g_autoptr (GBytes) strip = read_strip (display, window);

      if (shown == NULL || !g_bytes_equal (strip, shown))
        {
          changed_at = g_get_monotonic_time ();
          g_clear_pointer (&shown, g_bytes_unref);
          shown = g_steal_pointer (&strip);
        }
      g_usleep (LOOK_INTERVAL_US);
    }
  return changed_at;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  Display *display = XOpenDisplay (NULL);
  XEvent event;
  GPid child;

  if (display == NULL || argc < 2)
    g_error ("A display and a command are needed.");
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  XSync (display, False);
  alarm (PATIENCE_S);

  gint64 started = g_get_monotonic_time ();
  if (!g_spawn_async (NULL, argv + 1, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                      NULL, &child, &error))
    g_error ("%s", error->message);
  do
    XNextEvent (display, &event);
  while (event.type != MapNotify || event.xmap.override_redirect);

  gint64 mapped = g_get_monotonic_time (), drawn = await_last_change (display, event.xmap.window);
  g_print ("start\t%g\t%g\n", 1e-3 * (double) (mapped - started), 1e-3 * (double) (drawn - started));

  kill (child, SIGTERM);
  waitpid (child, NULL, 0);
  XCloseDisplay (display);
  return 0;
}
