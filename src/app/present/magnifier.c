#include "app/present/magnifier.h"

#include "app/present/scaled-node.h"
#include "workspace/present/screen.h"

struct _KlMagnifier
{
  GtkWidget parent_instance;

  GtkWidget *child;
  gboolean is_active;
  KlPoint size;
  guint announcement;
};

G_DEFINE_FINAL_TYPE (KlMagnifier, kl_magnifier, GTK_TYPE_WIDGET)

double
kl_magnifier_get_scale (KlMagnifier *self)
{
  return self->is_active ? kl_screen_get_scale (self->size) : 1;
}

KlPoint
kl_magnifier_get_room (KlMagnifier *self)
{
  double scale = kl_magnifier_get_scale (self);

  return kl_point (ceil (self->size.x / scale), ceil (self->size.y / scale));
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (KL_MAGNIFIER (widget)->child);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  KlMagnifier *self = KL_MAGNIFIER (widget);

  *minimum = *natural = 0;
  if (!self->is_active)
    gtk_widget_measure (self->child, orientation, for_size, minimum, natural, NULL, NULL);
}

static gboolean
announce (gpointer self)
{
  KL_MAGNIFIER (self)->announcement = 0;
  g_signal_emit_by_name (self, "resized");
  return G_SOURCE_REMOVE;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KlMagnifier *self = KL_MAGNIFIER (widget);
  int least_width, least_height;

  /* Nothing may change the layout while it is being allocated. */
  if (self->is_active && self->announcement == 0 && (width != self->size.x || height != self->size.y))
    self->announcement = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce, self, NULL);
  self->size = kl_point (width, height);

  KlPoint room = kl_magnifier_get_room (self);
  float scale = (float) kl_magnifier_get_scale (self);

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX ((int) room.x, least_width);
  gtk_widget_measure (self->child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (self->child, width, MAX ((int) room.y, least_height), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *magnified = gtk_snapshot_new ();

  gtk_widget_snapshot_child (widget, KL_MAGNIFIER (widget)->child, magnified);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (magnified);
  if (node != NULL)
    kl_snapshot_append_scaled_node (snapshot, node);
}

static void
kl_magnifier_dispose (GObject *object)
{
  g_clear_handle_id (&KL_MAGNIFIER (object)->announcement, g_source_remove);
  g_clear_pointer (&KL_MAGNIFIER (object)->child, gtk_widget_unparent);
  G_OBJECT_CLASS (kl_magnifier_parent_class)->dispose (object);
}

static void
kl_magnifier_class_init (KlMagnifierClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_magnifier_dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->snapshot = take_snapshot;
  gtk_widget_class_set_css_name (widget_class, "magnifier");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_signal_new ("resized", KL_TYPE_MAGNIFIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_magnifier_init (KlMagnifier *self)
{
}

KlMagnifier *
kl_magnifier_new (GtkWidget *child)
{
  KlMagnifier *self = g_object_new (KL_TYPE_MAGNIFIER, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->child = child;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return self;
}

void
kl_magnifier_set_active (KlMagnifier *self, gboolean active)
{
  self->is_active = active;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
