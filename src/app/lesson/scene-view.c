#include "app/lesson/scene-view.h"

#include <glib/gi18n-lib.h>

#include "app/lesson/scene-shortcuts.h"
#include "app/lesson/tile-cache.h"
#include "app/widgets/widgets.h"

/* The least canvas that lessons are laid out for; a smaller one shows the same picture, shrunk. */
#define LEAST_WIDTH 490
#define LEAST_HEIGHT 440
#define LEAST_SCALE 0.6
/* A screen reader is told of a moving scene no more often than this. */
#define DESCRIBE_INTERVAL_US 500000
/* The scene's share of the 30 boxes that GTK will repaint apart. Read-outs beside it split its boxes. */
#define MOST_BOXES 12
#define MOST_BOXES_PAUSED 5 /* an edit changes the panel too */
#define MOST_BOXES_PROJECTED 24

struct _KlSceneView
{
  GtkDrawingArea parent_instance;

  KlLessonController *controller;
  KlLessonState *lesson_state;
  KlPointer *pointer;
  GtkWidget *tools;
  double scale;             /* pixels to one of the canvas's own units */
  KlTileCache *cache;       /* only while it is in view */
  KlDirectPainter *painter; /* the same, where the window can have one */
  KlGraphChoice graphs;     /* as the tools were last placed, like the next */
  gboolean was_figure;
  KlPoint drag_start;
  gint64 described_at;
  const char *described_handle; /* its label, or NULL */
};

G_DEFINE_FINAL_TYPE (KlSceneView, kl_scene_view, GTK_TYPE_DRAWING_AREA)

/* The part of the canvas under @widget; empty where that is NULL or hidden. */
static KlRect
find_covered (KlSceneView *self, GtkWidget *widget)
{
  graphene_rect_t box;

  if (widget == NULL || !gtk_widget_get_visible (widget)
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &box))
    return (KlRect){ 0 };
  return (KlRect){ box.origin.x / self->scale, box.origin.y / self->scale,
                   (box.origin.x + box.size.width) / self->scale,
                   (box.origin.y + box.size.height) / self->scale };
}

static void
draw_picture (KlSceneView *self, cairo_t *cr)
{
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  self->lesson_state->view.covered = find_covered (self, self->tools);
  self->lesson_state->view.panel_card = find_covered (self, kl_lesson_controller_get_card (self->controller));
  cairo_scale (cr, self->scale, self->scale);
  kl_pointer_take_snapshot (self->pointer, &snapshot);
  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (self->lesson_state->view.is_projected),
                          self->lesson_state->notation, kl_text_get_window_context ());
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &self->lesson_state->view,
                          &canvas);
}

/* Screen pixels for each of the window's own. Only GTK 4.12 and later have a scale that is a fraction. */
static double
get_window_scale (GtkNative *window)
{
  GdkSurface *surface = gtk_native_get_surface (window);
  double scale = gdk_surface_get_scale_factor (surface);

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

/* Where a widget lies on its window's surface, in the window's units. */
typedef struct
{
  double magnification;    /* of the widget's own units, by Present mode */
  graphene_point_t corner; /* moved to the nearest whole unit, or to a pixel where units are not whole */
  KlPoint inset;           /* of the true corner from that */
} Placing;

static Placing
find_placing (GtkWidget *widget, double window_scale)
{
  GtkNative *window = gtk_widget_get_native (widget);
  double step = window_scale == round (window_scale) ? 1 : 1 / window_scale;
  graphene_matrix_t to_window;
  KlPoint corner;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (window), &to_window))
    graphene_matrix_init_identity (&to_window);
  gtk_native_get_surface_transform (window, &corner.x, &corner.y);
  corner.x += graphene_matrix_get_x_translation (&to_window);
  corner.y += graphene_matrix_get_y_translation (&to_window);

  KlPoint inset = { remainder (corner.x, step), remainder (corner.y, step) };
  return (Placing){ graphene_matrix_get_x_scale (&to_window),
                    GRAPHENE_POINT_INIT ((float) (corner.x - inset.x), (float) (corner.y - inset.y)), inset };
}

static int
get_most_boxes (const KlLessonState *lesson_state)
{
  if (lesson_state->view.is_projected)
    return MOST_BOXES_PROJECTED;
  return lesson_state->player.is_playing ? MOST_BOXES : MOST_BOXES_PAUSED;
}

static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlSceneView *self = KL_SCENE_VIEW (widget);
  GtkNative *window = gtk_widget_get_native (widget);
  double window_scale = get_window_scale (window);
  Placing placing = find_placing (widget, window_scale);
  double scale = window_scale * placing.magnification;

  if (self->cache == NULL)
    {
      self->cache = kl_tile_cache_new ();
      self->painter = kl_direct_painter_new (window);
    }

  cairo_t *cr = kl_tile_cache_begin (
      self->cache, (KlTileScreen){ (int) ceil (gtk_widget_get_width (widget) * scale),
                                   (int) ceil (gtk_widget_get_height (widget) * scale), window_scale,
                                   !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (window)),
                                   get_most_boxes (self->lesson_state), self->painter, placing.corner });
  if (cr == NULL)
    return;
  cairo_scale (cr, scale, scale);
  draw_picture (self, cr);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, (float) (1 / placing.magnification), (float) (1 / placing.magnification));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) -placing.inset.x, (float) -placing.inset.y));
  kl_tile_cache_end (self->cache, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
refresh (KlSceneView *self)
{
  gint64 now = g_get_monotonic_time ();
  const char *handle = kl_pointer_get_selected_label (self->pointer);
  gboolean is_outdated = kl_lesson_state_is_outdated (
      self->lesson_state, kl_lesson_controller_get_panel (self->controller) == KL_PANEL_EXPLORE);
  g_auto (KlReport) report = { 0 };

  gtk_widget_queue_draw (GTK_WIDGET (self));
  kl_widget_set_class (self, "outdated", is_outdated);
  if (self->lesson_state->player.is_playing && now - self->described_at < DESCRIBE_INTERVAL_US
      && handle == self->described_handle)
    return;

  kl_lesson_state_report (self->lesson_state, &report);
  if (is_outdated)
    kl_report_say (&report, "%s", _ ("The scene is dimmed, because it shows earlier values."));
  g_autofree char *state = kl_report_to_text (&report);
  g_autofree char *with_handle =
      /* Translators: for a screen reader. The name of a handle, and then the state of the scene. */
      handle != NULL ? g_strdup_printf (_ ("Handle: %s. The arrow keys move it.\n%s"), handle, state) : NULL;
  kl_widget_set_description (self, handle != NULL ? with_handle : state);
  self->described_at = now;
  self->described_handle = handle;
}

/* The tools belong over the scene, and would hide part of a plot beside it. */
static void
place_tools (KlSceneView *self)
{
  KlSnapshot snapshot;

  if (self->pointer->size.x <= 0)
    return;
  kl_pointer_take_snapshot (self->pointer, &snapshot);

  /* A scene whose handle is held keeps its width, even if the view narrows. */
  double beside = MAX (self->pointer->size.x - snapshot.picture.scene.area.right, 0);
  gtk_widget_set_margin_end (self->tools, (int) (self->scale * beside));
}

/* Graphs come and go with no edit: by the user's choice, and as a problem's figure starts to play. */
static void
follow_graphs (KlSceneView *self)
{
  const KlGraphChoice *choice = &self->lesson_state->view.graphs;
  gboolean is_figure = kl_lesson_state_get_frame (self->lesson_state).problem != NULL;

  if (is_figure == self->was_figure && memcmp (choice, &self->graphs, sizeof *choice) == 0)
    return;
  self->was_figure = is_figure;
  self->graphs = *choice;
  place_tools (self);
}

static void
resize (KlSceneView *self, int width, int height)
{
  double room = MIN ((double) width / LEAST_WIDTH, (double) height / LEAST_HEIGHT);

  /* Present does its own scaling, which holds the size of the smallest text. */
  self->scale =
      self->lesson_state->view.is_projected ? 1 : CLAMP (room, LEAST_SCALE, kl_text_scale_get_current ());
  self->pointer->size = kl_point (width / self->scale, height / self->scale);
  place_tools (self);
}

static KlPoint
to_canvas (KlSceneView *self, double x, double y)
{
  return kl_point (x / self->scale, y / self->scale);
}

static void
begin_drag (KlSceneView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->drag_start = to_canvas (self, x, y);
  kl_pointer_press (self->pointer, self->drag_start);
  kl_lesson_controller_update (self->controller);
}

static void
update_drag (KlSceneView *self, double dx, double dy)
{
  kl_pointer_move (self->pointer, kl_point_move (self->drag_start, to_canvas (self, dx, dy), 1));
  kl_lesson_controller_update (self->controller);
}

static void
end_drag (KlSceneView *self)
{
  kl_pointer_release (self->pointer);
  kl_lesson_controller_update (self->controller);
}

static void
click (KlSceneView *self, int n_presses, double x, double y)
{
  if (n_presses != 2)
    return;
  kl_pointer_activate (self->pointer, &(KlPoint){ x / self->scale, y / self->scale });
  kl_lesson_controller_update (self->controller);
}

static void
hover (KlSceneView *self, double x, double y)
{
  KlView *view = &self->lesson_state->view;
  gboolean is_dragging = self->pointer->grip != KL_GRIP_NONE, was_hovered = view->is_hovered;
  KlGrip grip = is_dragging ? self->pointer->grip : kl_pointer_probe (self->pointer, to_canvas (self, x, y));

  view->pointer = to_canvas (self, x, y);
  view->is_hovered = grip == KL_GRIP_TIME || grip == KL_GRIP_NONE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   grip == KL_GRIP_HANDLE ? (is_dragging ? "grabbing" : "grab") : NULL);
  if (view->is_hovered || was_hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
leave (KlSceneView *self)
{
  self->lesson_state->view.is_hovered = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
scroll (KlSceneView *self, double dx, double dy)
{
  kl_pointer_zoom (self->pointer, -KL_ZOOM_STEP * CLAMP (dy, -2, 2), &self->lesson_state->view.pointer);
  kl_lesson_controller_update (self->controller);
  return GDK_EVENT_STOP;
}

static void
follow_mapping (KlSceneView *self)
{
  gboolean is_in_view = gtk_widget_get_mapped (GTK_WIDGET (self));
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  kl_lesson_controller_set_in_view (self->controller, is_in_view);
  /* On another screen, Present may magnify the scene anew and leave it the same size. */
  if (is_in_view)
    g_signal_connect_object (surface, "notify::height", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
  else
    {
      g_signal_handlers_disconnect_by_data (surface, self);
      g_clear_pointer (&self->cache, kl_tile_cache_free);
      g_clear_pointer (&self->painter, kl_direct_painter_free);
    }
}

static void
kl_scene_view_finalize (GObject *object)
{
  g_object_unref (KL_SCENE_VIEW (object)->controller);
  g_clear_pointer (&KL_SCENE_VIEW (object)->cache, kl_tile_cache_free);
  G_OBJECT_CLASS (kl_scene_view_parent_class)->finalize (object);
}

static void
kl_scene_view_class_init (KlSceneViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_scene_view_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = take_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "scene");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer
add_controller (KlSceneView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
kl_scene_view_init (KlSceneView *self)
{
  gpointer drag = add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (begin_drag));
  gpointer motion = add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (hover));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (update_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave), self);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (click));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
                  G_CALLBACK (scroll));
  g_signal_connect (self, "map", G_CALLBACK (follow_mapping), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (follow_mapping), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
  kl_widget_set_name (self, _ ("Scene"));
}

GtkWidget *
kl_scene_view_new (KlLessonController *controller)
{
  KlSceneView *self =
      g_object_new (KL_TYPE_SCENE_VIEW, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->scale = 1;
  self->controller = g_object_ref (controller);
  self->lesson_state = kl_lesson_controller_get_lesson_state (controller);
  self->pointer = kl_lesson_controller_get_pointer (controller);
  kl_scene_shortcuts_install (GTK_WIDGET (self), controller);
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (refresh), self);
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (follow_graphs), self);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (place_tools), self);
  g_signal_connect (self, "resize", G_CALLBACK (resize), NULL);
  refresh (self);
  return GTK_WIDGET (self);
}

void
kl_scene_view_set_tools (KlSceneView *self, GtkWidget *tools)
{
  self->tools = tools;
}
