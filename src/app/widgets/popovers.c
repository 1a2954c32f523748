#include "app/widgets/popovers.h"

#include "app/widgets/widgets.h"

/* What @popover points at, as seen from @ancestor. */
static gboolean
locate_anchor (GtkPopover *popover, GtkWidget *ancestor, graphene_rect_t *anchor)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  graphene_matrix_t transform;
  GdkRectangle own;

  if (!gtk_popover_get_pointing_to (popover, &own))
    return gtk_widget_compute_bounds (parent, ancestor, anchor);
  if (!gtk_widget_compute_transform (parent, ancestor, &transform))
    return FALSE;
  /* A text's menu points at a cursor, which has no width. */
  graphene_rect_init (anchor, (float) own.x, (float) own.y, (float) MAX (own.width, 1),
                      (float) MAX (own.height, 1));
  graphene_matrix_transform_bounds (&transform, anchor, anchor);
  return TRUE;
}

static gboolean
can_open (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  graphene_rect_t anchor;

  if (parent == NULL || !gtk_widget_get_mapped (parent))
    return FALSE;

  GtkWidget *window = GTK_WIDGET (gtk_widget_get_native (parent));
  return locate_anchor (popover, window, &anchor)
         && graphene_rect_intersection (
             &anchor,
             &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (window), gtk_widget_get_height (window)), NULL);
}

static void
scroll_to_anchor (GtkPopover *popover)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (popover), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t anchor;

  if (scroller == NULL || !locate_anchor (popover, scroller, &anchor))
    return;

  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  double top = gtk_adjustment_get_value (adjustment) + anchor.origin.y;
  gtk_adjustment_clamp_page (adjustment, top, top + anchor.size.height);
}

/* Lets its button up again. */
static void
stay_closed (GtkPopover *popover)
{
  g_signal_emit_by_name (popover, "closed");
}

static void
try_again (GdkFrameClock *clock, GtkPopover *popover)
{
  g_signal_handlers_disconnect_by_func (clock, try_again, popover);
  (can_open (popover) ? gtk_popover_popup : stay_closed) (popover);
}

/* GTK 4.22 takes an item's name from a label that it hides from screen readers, and so finds none. */
static void
name_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      /* A second label shows the shortcut. */
      if (is_item && GTK_IS_LABEL (child))
        {
          kl_widget_set_name (widget, gtk_label_get_text (GTK_LABEL (child)));
          return;
        }
      name_menu_items (child);
    }
}

/* On X11, GTK finds no monitor for a popover whose anchor is off the screen or has no size. A screen reader
 * can press a button that is scrolled out of view, so the popover waits one frame for the button to come
 * back. */
static void
show (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GdkFrameClock *clock = parent != NULL ? gtk_widget_get_frame_clock (parent) : NULL;

  if (GTK_IS_POPOVER_MENU (popover))
    name_menu_items (GTK_WIDGET (popover));
  if (can_open (popover))
    g_signal_chain_from_overridden_handler (popover);
  else if (clock == NULL)
    stay_closed (popover);
  else
    {
      scroll_to_anchor (popover);
      g_signal_connect_object (clock, "after-paint", G_CALLBACK (try_again), popover, 0);
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
}

void
kl_popovers_set_up (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (GTK_TYPE_POPOVER);

  /* An ordinary handler would run only after the popover has been placed. */
  g_signal_override_class_handler ("show", G_TYPE_FROM_CLASS (with_signals), G_CALLBACK (show));
}

/* GTK 4.8 leaks a popover that is open as its window goes, and then looks for a tooltip in it. */
gboolean
kl_popovers_close (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    kl_popovers_close (child);
  return GDK_EVENT_PROPAGATE;
}

static void
set_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
kl_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, set_menu, g_object_ref (menu), g_object_unref);
}
