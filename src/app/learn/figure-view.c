#include "app/learn/figure-view.h"

#include "app/widgets/widgets.h"
#include "draw/shapes.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer figure)
{
  g_auto (KlCanvas) canvas = { 0 };
  KlRect whole = { 0, 0, width, height };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  kl_draw_box (&canvas, whole, 10, KL_INK_PAPER, 1);
  kl_page_figure_draw (figure, &canvas, whole);
}

GtkWidget *
kl_figure_view_new (const KlPageFigure *figure, const char *name)
{
  KlPoint size = kl_page_figure_get_size (figure);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) size.x, "content-height",
                                  (int) size.y, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (figure, sizeof *figure), g_free);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           area, G_CONNECT_SWAPPED);
  kl_widget_set_name (area, name);
  return area;
}
