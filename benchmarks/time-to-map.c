/* "time-to-map COMMAND…" prints the milliseconds from starting a program until the X server maps its window.
 */
#include <X11/Xlib.h>
#include <glib.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_S 60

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
  g_print ("%g\n", 1e-3 * (double) (g_get_monotonic_time () - started));

  kill (child, SIGTERM);
  waitpid (child, NULL, 0);
  XCloseDisplay (display);
  return 0;
}
