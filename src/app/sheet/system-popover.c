#include "app/sheet/system-popover.h"

#include "app/widgets/working-view.h"
#include "physics/solve/working.h"

#define WIDEST 560
/* Of the window's height, the rest of which is left to the sheet's own lines. */
#define TALLEST_SHARE 0.62

GtkPopover *
kl_system_popover_new (GtkWidget *parent)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "overlay-scrolling", FALSE, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, "position", GTK_POS_TOP,
                                     "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);

  gtk_widget_set_parent (popover, parent);
  return GTK_POPOVER (popover);
}

void
kl_system_popover_show (GtkPopover *popover, const GPtrArray *working)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_popover_get_child (popover));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (popover)));
  g_autoptr (GPtrArray) steps = kl_working_copy (working);
  GtkWidget *view = kl_working_view_new ();
  int width = MIN (WIDEST, gtk_widget_get_width (window) - 40), least, height;

  kl_working_view_set_steps (KL_WORKING_VIEW (view), steps);
  gtk_scrolled_window_set_child (scroller, view);

  /* Formulas wrap, so a scrolled window cannot tell their height before it has its width. */
  gtk_widget_measure (view, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (view, GTK_ORIENTATION_VERTICAL, MAX (least, width), NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (scroller), width,
                               MIN (height, (int) (TALLEST_SHARE * gtk_widget_get_height (window))));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), 0);
  gtk_popover_popup (popover);
}
