#include "app/widgets/adaptive-bin.h"

#include "app/widgets/widgets.h"

static void
measure (GtkWidget *adaptive_bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int wide_minimum, wide_natural, narrow_minimum, narrow_natural;

  gtk_widget_measure (gtk_widget_get_first_child (adaptive_bin), orientation, -1, &wide_minimum,
                      &wide_natural, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (adaptive_bin), orientation, -1, &narrow_minimum,
                      &narrow_natural, NULL, NULL);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN (wide_minimum, narrow_minimum)
                                                       : MAX (wide_minimum, narrow_minimum);
  *natural = MAX (*minimum, wide_natural);
}

static void
place (GtkWidget *child, gboolean is_shown, int width, int height)
{
  if (is_shown != gtk_widget_get_child_visible (child))
    {
      gtk_widget_set_child_visible (child, is_shown);
      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
    }
  if (is_shown)
    gtk_widget_allocate (child, width, height, -1, NULL);
}

static void
allocate (GtkWidget *adaptive_bin, int width, int height, int baseline)
{
  gboolean fits = kl_widget_get_least_width (gtk_widget_get_first_child (adaptive_bin)) <= width;

  place (gtk_widget_get_first_child (adaptive_bin), fits, width, height);
  place (gtk_widget_get_last_child (adaptive_bin), !fits, width, height);
}

GtkWidget *
kl_adaptive_bin_new (GtkWidget *wide, GtkWidget *narrow)
{
  GtkWidget *adaptive_bin = kl_column_new (0);

  gtk_box_append (GTK_BOX (adaptive_bin), wide);
  gtk_box_append (GTK_BOX (adaptive_bin), narrow);
  gtk_widget_set_layout_manager (adaptive_bin, gtk_custom_layout_new (NULL, measure, allocate));
  return adaptive_bin;
}

static void
follow_stack (GtkDropDown *list, GParamSpec *property, GtkStack *stack)
{
  guint place = 0;

  for (GtkWidget *page = gtk_stack_get_visible_child (stack);
       page != NULL && (page = gtk_widget_get_prev_sibling (page)) != NULL;)
    place++;
  if (gtk_stack_get_visible_child (stack) != NULL)
    gtk_drop_down_set_selected (list, place);
}

static void
follow_list (GtkDropDown *list, GParamSpec *property, GtkStack *stack)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack));

  for (guint place = gtk_drop_down_get_selected (list); page != NULL && place > 0; place--)
    page = gtk_widget_get_next_sibling (page);
  if (page != NULL)
    gtk_stack_set_visible_child (stack, page);
}

GtkWidget *
kl_switcher_new (GtkStack *stack, const char *css_class, const char *name)
{
  GtkWidget *tabs = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *list = kl_drop_down_new (NULL, name);

  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    kl_drop_down_append (list, gtk_stack_page_get_title (gtk_stack_get_page (stack, page)));
  gtk_widget_add_css_class (tabs, css_class);
  kl_widget_set_name (tabs, name);
  follow_stack (GTK_DROP_DOWN (list), NULL, stack);
  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (follow_stack), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "notify::selected", G_CALLBACK (follow_list), stack, 0);
  return kl_adaptive_bin_new (tabs, list);
}
