#define _GNU_SOURCE

#include "frame-meter.h"

#include <gdk/x11/gdkx.h>
#include <sys/socket.h>
#include <unistd.h>

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
count_frame (KlFrameMeter *meter)
{
  meter->n_frames++;
}

void
kl_frame_meter_init (KlFrameMeter *meter, GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  const Screen *screen = DefaultScreenOfDisplay (get_display ());
  int width = WidthOfScreen (screen), height = HeightOfScreen (screen),
      scale = gdk_surface_get_scale_factor (surface);
  struct ucred server;
  socklen_t size = sizeof server;

  *meter = (KlFrameMeter){ window };
  if (getsockopt (ConnectionNumber (get_display ()), SOL_SOCKET, SO_PEERCRED, &server, &size) != 0
      || clock_getcpuclockid (server.pid, &meter->server_clock) != 0)
    g_error ("The X server's processor time cannot be read.");
  g_signal_connect_swapped (gdk_surface_get_frame_clock (surface), "after-paint", G_CALLBACK (count_frame),
                            meter);
  kl_frame_meter_await_frame (meter);
  while (gdk_surface_get_width (surface) != width / scale
         || gdk_surface_get_height (surface) != height / scale)
    {
      XMoveResizeWindow (get_display (), gdk_x11_surface_get_xid (surface), 0, 0, width, height);
      kl_run_main_loop (0.2);
    }
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

double
kl_frame_meter_get_cpu (const KlFrameMeter *meter)
{
  XSync (get_display (), False);
  return read_clock (CLOCK_PROCESS_CPUTIME_ID) + read_clock (meter->server_clock);
}

void
kl_frame_meter_await_frame (KlFrameMeter *meter)
{
  guint before = meter->n_frames;

  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (meter->window)),
                                 GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (meter->n_frames == before)
    g_main_context_iteration (NULL, TRUE);
}

static double
get_resident_mib (void)
{
  g_autofree char *pages = NULL;

  if (!g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL))
    g_error ("The resident size cannot be read.");
  return g_ascii_strtod (strchr (pages, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / (1 << 20);
}

void
kl_frame_meter_report (KlFrameMeter *meter, const char *name, double seconds)
{
  guint first = meter->n_frames;
  double cpu = kl_frame_meter_get_cpu (meter), started = read_clock (CLOCK_MONOTONIC);

  kl_run_main_loop (seconds);

  double n_frames = meter->n_frames - first;
  g_print ("%s\t%g\t%g\t%g\n", name, (kl_frame_meter_get_cpu (meter) - cpu) / n_frames,
           1e3 * n_frames / (read_clock (CLOCK_MONOTONIC) - started), get_resident_mib ());
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
kl_run_main_loop (double seconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once ((guint) (1000 * seconds), set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}
