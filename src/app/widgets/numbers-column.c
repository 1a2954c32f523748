#include "app/widgets/numbers-column.h"

#include "app/widgets/formula-view.h"

struct _KlNumbersColumn
{
  GtkBox parent_instance;

  GskRenderNode *boxes; /* draws nothing, but GTK repaints where a node is new; NULL until the next frame */
};

typedef struct
{
  graphene_rect_t fields[2]; /* on the left and on the right */
  graphene_rect_t formulas;
} Boxes;

G_DEFINE_FINAL_TYPE (KlNumbersColumn, kl_numbers_column, GTK_TYPE_BOX)

static void
extend (graphene_rect_t *box, const graphene_rect_t *part)
{
  graphene_rect_union (box->size.width > 0 ? box : part, part, box);
}

static void
find_boxes (GtkWidget *column, GtkWidget *widget, Boxes *boxes)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget))
    return;
  if (GTK_IS_ENTRY (widget) && gtk_widget_compute_bounds (widget, column, &bounds))
    extend (&boxes->fields[2 * bounds.origin.x > (float) gtk_widget_get_width (column)], &bounds);
  else if (KL_IS_FORMULA_VIEW (widget) && gtk_widget_compute_bounds (widget, column, &bounds))
    {
      graphene_rect_t drawn = kl_formula_view_get_drawn (KL_FORMULA_VIEW (widget));

      extend (&boxes->formulas, graphene_rect_offset (&drawn, bounds.origin.x, bounds.origin.y));
    }
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      find_boxes (column, child, boxes);
}

static GskRenderNode *
new_boxes (GtkWidget *column)
{
  Boxes boxes = { 0 };

  find_boxes (column, column, &boxes);

  GskRenderNode *parts[] = { gsk_cairo_node_new (&boxes.fields[0]), gsk_cairo_node_new (&boxes.fields[1]),
                             gsk_cairo_node_new (&boxes.formulas) };
  GskRenderNode *node = gsk_container_node_new (parts, G_N_ELEMENTS (parts));
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    gsk_render_node_unref (parts[i]);
  return node;
}

/* The boxes come first, so that the changes inside them add none. */
static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlNumbersColumn *self = KL_NUMBERS_COLUMN (widget);

  if (self->boxes == NULL)
    self->boxes = new_boxes (widget);
  /* The other renderers would make a texture of each. */
  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    gtk_snapshot_append_node (snapshot, self->boxes);
  GTK_WIDGET_CLASS (kl_numbers_column_parent_class)->snapshot (widget, snapshot);
}

void
kl_numbers_column_repaint (KlNumbersColumn *self)
{
  g_clear_pointer (&self->boxes, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kl_numbers_column_finalize (GObject *object)
{
  g_clear_pointer (&KL_NUMBERS_COLUMN (object)->boxes, gsk_render_node_unref);
  G_OBJECT_CLASS (kl_numbers_column_parent_class)->finalize (object);
}

static void
kl_numbers_column_class_init (KlNumbersColumnClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_numbers_column_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = take_snapshot;
}

static void
kl_numbers_column_init (KlNumbersColumn *self)
{
}

GtkWidget *
kl_numbers_column_new (int spacing)
{
  return g_object_new (KL_TYPE_NUMBERS_COLUMN, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", spacing,
                       NULL);
}
