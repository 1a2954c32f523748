/* The yardstick for frames: a libadwaita window with one moving ball. "ball SECONDS" reports its frames, and
 * "ball" alone is an empty window that stays open. */
#include <math.h>

#include "frame-meter.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  double t = 1e-6 * (double) g_get_monotonic_time ();

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.1, 0.4, 0.8);
  cairo_arc (cr, width * (0.5 + 0.4 * cos (t)), height * (0.5 + 0.4 * sin (t)), 20, 0, 2 * G_PI);
  cairo_fill (cr);
}

static gboolean
tick (GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  KlFrameMeter meter;

  adw_init ();

  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "content", column, NULL);
  gtk_box_append (GTK_BOX (column), adw_header_bar_new ());
  gtk_window_present (window);
  if (argc < 2)
    g_main_loop_run (g_main_loop_new (NULL, FALSE));

  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
  gtk_widget_add_tick_callback (area, tick, NULL, NULL);
  gtk_box_append (GTK_BOX (column), area);
  kl_frame_meter_init (&meter, window);
  kl_run_main_loop (0.5);
  kl_frame_meter_report (&meter, "ball", g_ascii_strtod (argv[1], NULL));
  return 0;
}
