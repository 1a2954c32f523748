#include "app/lesson/direct-painter.h"

#ifdef GDK_WINDOWING_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

#include "app/lesson/node-cover.h"

struct KlDirectPainter
{
  GtkNative *window;
  cairo_surface_t *target;
  GdkRectangle target_area; /* in pixels */
  GdkFrameClock *clock;
  gulong handler;
  /* What is queued; @node is NULL where nothing is. */
  GskRenderNode *node;
  graphene_point_t corner;
  cairo_surface_t *image;
  cairo_region_t *changed;
};

static GdkRectangle
get_area (GdkSurface *surface)
{
  int scale = gdk_surface_get_scale_factor (surface);

  return (GdkRectangle){ 0, 0, scale * gdk_surface_get_width (surface),
                         scale * gdk_surface_get_height (surface) };
}

/* NULL on any other display. */
static cairo_surface_t *
new_target (GdkSurface *surface)
{
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_SURFACE (surface))
    {
      Display *display = gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface));
      Window window = gdk_x11_surface_get_xid (surface);
      XWindowAttributes attributes;

      XGetWindowAttributes (display, window, &attributes);
      return cairo_xlib_surface_create (display, window, attributes.visual, get_area (surface).width,
                                        get_area (surface).height);
    }
#endif
  return NULL;
}

static void
fit_target (KlDirectPainter *self, GdkSurface *surface)
{
  GdkRectangle area = get_area (surface);

  if (gdk_rectangle_equal (&area, &self->target_area))
    return;
  cairo_surface_destroy (self->target);
  self->target = new_target (surface);
  self->target_area = area;
}

/* What GTK has just painted, in the units of the window's surface. */
static GskRenderNode *
dup_root (GtkNative *window)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (window));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t box;
  double x, y;

  gtk_native_get_surface_transform (window, &x, &y);
  if (gtk_widget_compute_bounds (GTK_WIDGET (window), GTK_WIDGET (window), &box))
    {
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT ((float) x + box.origin.x, (float) y + box.origin.y));
      gdk_paintable_snapshot (paintable, snapshot, box.size.width, box.size.height);
    }
  return gtk_snapshot_free_to_node (snapshot);
}

static cairo_region_t *
new_scaled (const cairo_region_t *region, int scale)
{
  int n_boxes = cairo_region_num_rectangles (region);
  g_autofree GdkRectangle *boxes = g_new (GdkRectangle, n_boxes);

  for (int i = 0; i < n_boxes; i++)
    {
      GdkRectangle box;

      cairo_region_get_rectangle (region, i, &box);
      boxes[i] = (GdkRectangle){ scale * box.x, scale * box.y, scale * box.width, scale * box.height };
    }
  return cairo_region_create_rectangles (boxes, n_boxes);
}

/* Box by box, since the server takes one request with a clip as a change to all that it spans. */
static void
send_boxes (const KlDirectPainter *self, cairo_surface_t *image, int x, int y, const cairo_region_t *region)
{
  cairo_t *cr = cairo_create (self->target);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, image, x, y);
  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      GdkRectangle box;

      cairo_region_get_rectangle (region, i, &box);
      gdk_cairo_rectangle (cr, &box);
      cairo_fill (cr);
    }
  cairo_destroy (cr);
}

/* Paints the window as GTK would, with all that lies over the scene. */
static void
send_covered (const KlDirectPainter *self, GskRenderNode *root, int scale, const cairo_region_t *region)
{
  GdkRectangle box;

  cairo_region_get_extents (region, &box);

  cairo_surface_t *image =
      cairo_image_surface_create (cairo_image_surface_get_format (self->image), box.width, box.height);
  cairo_t *cr = cairo_create (image);
  cairo_translate (cr, -box.x, -box.y);
  gdk_cairo_region (cr, region);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (root, cr);
  cairo_destroy (cr);
  send_boxes (self, image, box.x, box.y, region);
  cairo_surface_destroy (image);
}

static void
clear_queue (KlDirectPainter *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->changed, cairo_region_destroy);
}

static void
paint (KlDirectPainter *self)
{
  g_autoptr (GskRenderNode) root = self->node != NULL ? dup_root (self->window) : NULL;

  /* A window that already needs drawing again has no nodes, and the queue waits for that frame. */
  if (root == NULL)
    return;

  GdkSurface *surface = gtk_native_get_surface (self->window);
  int scale = gdk_surface_get_scale_factor (surface);
  int x = scale * (int) self->corner.x, y = scale * (int) self->corner.y;
  cairo_region_t *uncovered = kl_node_find_uncovered (root, self->node, self->corner),
                 *plain = new_scaled (uncovered, scale);

  fit_target (self, surface);
  cairo_region_translate (self->changed, x, y);
  cairo_region_intersect (plain, self->changed);
  cairo_region_subtract (self->changed, plain);
  if (!cairo_region_is_empty (self->changed))
    send_covered (self, root, scale, self->changed);
  send_boxes (self, self->image, x, y, plain);
  cairo_surface_flush (self->target);
  cairo_region_destroy (plain);
  cairo_region_destroy (uncovered);
  clear_queue (self);
}

KlDirectPainter *
kl_direct_painter_new (GtkNative *window)
{
  GdkSurface *surface = gtk_native_get_surface (window);
  cairo_surface_t *target =
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (window)) ? new_target (surface) : NULL;

  if (target == NULL)
    return NULL;

  KlDirectPainter *self = g_new (KlDirectPainter, 1);
  *self = (KlDirectPainter){ window, target, get_area (surface), gdk_surface_get_frame_clock (surface) };
  self->handler = g_signal_connect_data (self->clock, "paint", G_CALLBACK (paint), self, NULL,
                                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
kl_direct_painter_free (KlDirectPainter *painter)
{
  g_signal_handler_disconnect (painter->clock, painter->handler);
  clear_queue (painter);
  cairo_surface_destroy (painter->target);
  g_free (painter);
}

cairo_surface_t *
kl_direct_painter_new_image (const KlDirectPainter *painter, int width, int height)
{
  cairo_format_t format = cairo_surface_get_content (painter->target) == CAIRO_CONTENT_COLOR
                              ? CAIRO_FORMAT_RGB24
                              : CAIRO_FORMAT_ARGB32;

  return cairo_surface_create_similar_image (painter->target, format, width, height);
}

void
kl_direct_painter_queue (KlDirectPainter *painter, GskRenderNode *node, graphene_point_t corner,
                         cairo_surface_t *image, const cairo_region_t *changed)
{
  cairo_region_t *all = cairo_region_copy (changed);

  if (painter->changed != NULL)
    cairo_region_union (all, painter->changed);
  clear_queue (painter);
  painter->node = gsk_render_node_ref (node);
  painter->corner = corner;
  painter->image = cairo_surface_reference (image);
  painter->changed = all;
}
