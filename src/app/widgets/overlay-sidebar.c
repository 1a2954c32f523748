#include "app/widgets/overlay-sidebar.h"

#include "app/widgets/widgets.h"

static void
measure (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, best;

      gtk_widget_measure (child, orientation,
                          orientation == GTK_ORIENTATION_VERTICAL ? kl_widget_get_least_width (child) : -1,
                          &least, &best, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural = MAX (*natural, best);
    }
}

static void
allocate (GtkWidget *row, int width, int height, int baseline)
{
  GtkWidget *sidebar = gtk_widget_get_last_child (row);
  gboolean is_mirrored = gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL;
  int side = kl_widget_get_least_width (sidebar);
  int content =
      width - side >= kl_widget_get_least_width (gtk_widget_get_first_child (row)) ? width - side : width;

  gtk_widget_size_allocate (gtk_widget_get_first_child (row),
                            &(GtkAllocation){ is_mirrored ? width - content : 0, 0, content, height }, -1);
  if (gtk_widget_should_layout (sidebar))
    gtk_widget_size_allocate (sidebar, &(GtkAllocation){ is_mirrored ? 0 : width - side, 0, side, height },
                              -1);
}

void
kl_row_let_sidebar_overlap (GtkWidget *row)
{
  gtk_widget_set_layout_manager (row, gtk_custom_layout_new (NULL, measure, allocate));
}
