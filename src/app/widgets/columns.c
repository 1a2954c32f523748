#include "app/widgets/columns.h"

#include "app/widgets/widgets.h"

#define LEAST_COLUMN_WIDTH 255
#define LEAST_WIDTH_BESIDE_NOTE 280
#define SWITCHER_WIDTH 344

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static gboolean
fits_column (GtkWidget *child, int column)
{
  return child != NULL && column >= LEAST_COLUMN_WIDTH * kl_text_scale_get_current ()
         && !gtk_widget_has_css_class (child, KL_SPANS_COLUMNS)
         && kl_widget_get_least_width (child) <= column;
}

static int
get_height (GtkWidget *child, int width)
{
  int height = 0;

  if (child != NULL)
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static void
place (GtkWidget *child, GtkAllocation cell, int width)
{
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    cell.x = width - cell.x - cell.width;
  gtk_widget_size_allocate (child, &cell, -1);
}

/* Returns the height. With no @width, the children have all that they want, in pairs. */
static int
arrange (GtkWidget *box, int width, gboolean places)
{
  int column = width >= 0 ? width / 2 : G_MAXINT, y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (box)); first != NULL;)
    {
      gboolean is_half = fits_column (first, column);
      GtkWidget *second = is_half && fits_column (get_next (first), column) ? get_next (first) : NULL;
      int own = is_half && width >= 0 ? column : width;
      int height = MAX (get_height (first, own), get_height (second, own));

      if (places)
        place (first, (GtkAllocation){ 0, y, own, height }, width);
      if (places && second != NULL)
        place (second, (GtkAllocation){ width - own, y, own, height }, width);
      y += height;
      first = get_next (second != NULL ? second : first);
    }
  return y;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_columns (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                 int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = arrange (box, for_size, FALSE);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *minimum = MAX (*minimum, kl_widget_get_least_width (child));
  *natural = *minimum;
}

static void
allocate_columns (GtkWidget *box, int width, int height, int baseline)
{
  arrange (box, width, TRUE);
}

void
kl_box_use_two_columns (GtkWidget *box)
{
  gtk_widget_set_layout_manager (box,
                                 gtk_custom_layout_new (get_request_mode, measure_columns, allocate_columns));
}

static void
measure_row (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (row), *second = gtk_widget_get_last_child (row);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? kl_widget_get_least_width (first) + kl_widget_get_least_width (second)
                            : MAX (get_height (first, -1), get_height (second, -1));
}

static void
allocate_row (GtkWidget *row, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (row), *second = gtk_widget_get_last_child (row);
  int wanted;

  gtk_widget_measure (first, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);

  int own = MIN (MAX (wanted, SWITCHER_WIDTH), width - kl_widget_get_least_width (second));
  place (first, (GtkAllocation){ 0, 0, own, height }, width);
  if (gtk_widget_should_layout (second))
    place (second, (GtkAllocation){ own, 0, width - own, height }, width);
}

void
kl_row_serve_switcher_first (GtkWidget *row)
{
  gtk_widget_set_layout_manager (row, gtk_custom_layout_new (NULL, measure_row, allocate_row));
}

/* Returns the height. */
static int
arrange_note (GtkWidget *box, int width, gboolean places)
{
  GtkWidget *body = skip_hidden (gtk_widget_get_first_child (box)),
            *note = body != NULL ? get_next (body) : NULL;
  int note_width = 0;

  if (note != NULL)
    gtk_widget_measure (note, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &note_width, NULL, NULL);

  gboolean is_beside = width - note_width >= LEAST_WIDTH_BESIDE_NOTE * kl_text_scale_get_current ();
  int body_width = is_beside ? width - note_width : width;
  int body_height = get_height (body, body_width), note_height = get_height (note, -1);
  int height = is_beside ? MAX (body_height, note_height) : body_height + note_height;
  if (places && body != NULL)
    place (body, (GtkAllocation){ 0, 0, body_width, is_beside ? height : body_height }, width);
  if (places && note != NULL)
    place (note,
           is_beside ? (GtkAllocation){ body_width, 0, note_width, height }
                     : (GtkAllocation){ 0, body_height, width, note_height },
           width);
  return height;
}

static void
measure_note (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = arrange_note (box, for_size, FALSE);
  else
    measure_columns (box, orientation, for_size, minimum, natural, minimum_baseline, natural_baseline);
}

static void
allocate_note (GtkWidget *box, int width, int height, int baseline)
{
  arrange_note (box, width, TRUE);
}

void
kl_box_use_side_note (GtkWidget *box)
{
  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (get_request_mode, measure_note, allocate_note));
}
