#include "app/present/ink-overlay.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "draw/shapes.h"

#define SPOT_RADIUS 19
#define INK_WIDTH 3

struct _KlInkOverlay
{
  GtkWidget parent_instance;

  GPtrArray *strokes; /* arrays of KlPoint */
  gboolean has_spot;
  KlPoint spot;
};

G_DEFINE_FINAL_TYPE (KlInkOverlay, kl_ink_overlay, GTK_TYPE_WIDGET)

/* In a node no larger than itself, since GTK paints all of a node that lies among a moving scene's changes.
 */
static void
append_stroke (GtkSnapshot *snapshot, const GArray *stroke)
{
  const KlPoint *points = &g_array_index (stroke, KlPoint, 0);
  KlBounds box = KL_BOUNDS_EMPTY;
  g_auto (KlCanvas) canvas = { 0 };

  for (guint i = 0; i < stroke->len; i++)
    kl_bounds_include (&box, points[i].x, points[i].y);

  graphene_rect_t room = GRAPHENE_RECT_INIT (
      (float) box.min_x, (float) box.min_y, (float) (box.max_x - box.min_x), (float) (box.max_y - box.min_y));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, graphene_rect_inset (&room, -INK_WIDTH, -INK_WIDTH));

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (TRUE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  cairo_move_to (cr, points[0].x, points[0].y);
  for (guint i = 0; i < stroke->len; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  kl_canvas_set_pen (&canvas, (KlPen){ KL_INK_ALERT, INK_WIDTH });
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* A node of its own, so that moving it redraws only what it passes over. */
static void
append_spot (GtkSnapshot *snapshot, KlPoint at)
{
  static const GdkRGBA glow = { 1, 0.82F, 0, 0.3F }, rim = { 0.85F, 0.3F, 0, 1 };
  graphene_rect_t box = GRAPHENE_RECT_INIT ((float) at.x - SPOT_RADIUS, (float) at.y - SPOT_RADIUS,
                                            2 * SPOT_RADIUS, 2 * SPOT_RADIUS);
  GskRoundedRect disc;

  gsk_rounded_rect_init_from_rect (&disc, &box, SPOT_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &disc);
  gtk_snapshot_append_color (snapshot, &glow, &box);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &disc, (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ rim, rim, rim, rim });
}

static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlInkOverlay *self = KL_INK_OVERLAY (widget);

  for (guint i = 0; i < self->strokes->len; i++)
    append_stroke (snapshot, self->strokes->pdata[i]);
  if (self->has_spot)
    append_spot (snapshot, self->spot);
}

static void
show_strokes (KlInkOverlay *self)
{
  guint count = self->strokes->len;
  g_autofree char *description = g_strdup_printf (ngettext ("%u stroke", "%u strokes", count), count);

  kl_widget_set_description (self, description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
begin_stroke (KlInkOverlay *self, double x, double y)
{
  KlPoint start = { x, y };

  g_ptr_array_add (self->strokes, g_array_append_val (g_array_new (FALSE, FALSE, sizeof (KlPoint)), start));
  show_strokes (self);
}

static void
extend_stroke (KlInkOverlay *self, double dx, double dy)
{
  /* A key can clear the ink in the middle of a stroke. */
  if (self->strokes->len == 0)
    return;

  GArray *stroke = self->strokes->pdata[self->strokes->len - 1];
  KlPoint next = kl_point_move (g_array_index (stroke, KlPoint, 0), kl_point (dx, dy), 1);

  g_array_append_val (stroke, next);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kl_ink_overlay_clear (KlInkOverlay *self)
{
  g_ptr_array_set_size (self->strokes, 0);
  show_strokes (self);
}

void
kl_ink_overlay_point (KlInkOverlay *self, const KlPoint *at)
{
  if (at == NULL && !self->has_spot)
    return;
  self->has_spot = at != NULL;
  if (at != NULL)
    self->spot = *at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kl_ink_overlay_finalize (GObject *object)
{
  g_ptr_array_unref (KL_INK_OVERLAY (object)->strokes);
  G_OBJECT_CLASS (kl_ink_overlay_parent_class)->finalize (object);
}

static void
kl_ink_overlay_class_init (KlInkOverlayClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_ink_overlay_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = take_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
kl_ink_overlay_init (KlInkOverlay *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->strokes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (begin_stroke), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (extend_stroke), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  kl_widget_set_name (self, _ ("Ink"));
}

KlInkOverlay *
kl_ink_overlay_new (void)
{
  return g_object_new (KL_TYPE_INK_OVERLAY, "can-target", FALSE, NULL);
}
