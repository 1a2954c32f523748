/* A GIO module that the driver loads into the window, so that its clicks land.
 *
 * From 4.10, GTK finds a widget's place for AT-SPI by adding up offsets, each from inside the parent's
 * padding. So it leaves out all the padding and borders above the widget. This puts them back, and changes
 * nothing that is drawn or clicked. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean (*get_bounds) (GtkAccessible *accessible, int *x, int *y, int *width, int *height);

static gboolean
get_true_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (accessible));
  graphene_rect_t outside;

  if (!get_bounds (accessible, x, y, width, height))
    return FALSE;
  if (parent != NULL && gtk_widget_compute_bounds (parent, parent, &outside))
    {
      *x -= (int) outside.origin.x;
      *y -= (int) outside.origin.y;
    }
  return TRUE;
}

G_MODULE_EXPORT void
g_io_module_load (GIOModule *module)
{
  GtkAccessibleInterface *accessible =
      g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  g_type_module_use (G_TYPE_MODULE (module));
  get_bounds = accessible->get_bounds;
  accessible->get_bounds = get_true_bounds;
}

G_MODULE_EXPORT void
g_io_module_unload (GIOModule *module)
{
}

#endif
