#include "app/diagram/diagram-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define WIDTH 300
#define HEIGHT 214
#define LEAST_HEIGHT 150

struct _KlDiagramView
{
  GtkDrawingArea parent_instance;

  KlDiagramEditor *editor;
  gboolean is_dragging;
  KlPoint drag_start;
};

G_DEFINE_FINAL_TYPE (KlDiagramView, kl_diagram_view, GTK_TYPE_DRAWING_AREA)

static gboolean
has_key (KlDiagramView *self)
{
  return self->editor != NULL && self->editor->has_key;
}

static KlCamera
get_camera (KlDiagramView *self)
{
  return kl_diagram_get_camera (
      (KlRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)) });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlDiagramView *self = KL_DIAGRAM_VIEW (area);
  const KlDiagramEditor *editor = self->editor;
  g_auto (KlCanvas) canvas = { 0 };

  if (!has_key (self))
    return;

  KlDiagramVerdict verdict = kl_diagram_editor_judge (editor);
  KlDrawnDiagram diagram = { kl_diagram_editor_get_body (editor), editor->figure,
                             kl_diagram_editor_get_arrows (editor), &verdict, editor->chosen };
  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), (KlNotation){ 0 },
                          kl_text_get_window_context ());
  if (editor->shows_key)
    kl_draw_true_diagram (&canvas, get_camera (self).area, diagram.body, diagram.figure);
  else
    kl_draw_learner_diagram (&canvas, get_camera (self).area, &diagram);
}

static void
begin_drag (KlDiagramView *self, double x, double y)
{
  KlCamera camera = get_camera (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->drag_start = kl_point (x, y);
  self->is_dragging = has_key (self) && kl_diagram_editor_grab (self->editor, &camera, self->drag_start);
  if (self->is_dragging)
    g_signal_emit_by_name (self, "edited");
}

static void
update_drag (KlDiagramView *self, double dx, double dy)
{
  KlCamera camera = get_camera (self);

  if (!self->is_dragging || !has_key (self))
    return;
  kl_diagram_editor_drag (self->editor, &camera, self->drag_start,
                          kl_point_move (self->drag_start, kl_point (dx, dy), 1));
  g_signal_emit_by_name (self, "edited");
}

/* When a drag ends, and when the focus leaves an arrow that the keys have moved. */
static void
put_down (KlDiagramView *self)
{
  self->is_dragging = FALSE;
  if (!has_key (self) || !self->editor->is_held)
    return;
  kl_diagram_editor_put_down (self->editor);
  g_signal_emit_by_name (self, "edited");
}

static void
hover (KlDiagramView *self, double x, double y)
{
  KlCamera camera = get_camera (self);
  gboolean is_on_arrow =
      has_key (self) && kl_diagram_editor_find_arrow (self->editor, &camera, kl_point (x, y)) != KL_NO_ARROW;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->is_dragging ? "grabbing"
                                                      : is_on_arrow     ? "grab"
                                                                        : NULL);
}

static gboolean
press_key (KlDiagramView *self, guint key, guint code, GdkModifierType modifiers)
{
  KlDiagramEditor *editor = self->editor;

  if (!has_key (self) || self->is_dragging || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    kl_diagram_editor_turn (editor, key == GDK_KEY_Left ? 1 : -1, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    kl_diagram_editor_lengthen (editor, key == GDK_KEY_Up ? 1 : -1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    kl_diagram_editor_choose (editor, editor->chosen + (key == GDK_KEY_Page_Up ? -1 : 1));
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    kl_diagram_editor_remove (editor);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      /* One that has not been moved can be put down as it lies. */
      kl_diagram_editor_turn (editor, 0, TRUE);
      kl_diagram_editor_put_down (editor);
    }
  else
    return GDK_EVENT_PROPAGATE;
  g_signal_emit_by_name (self, "edited");
  return GDK_EVENT_STOP;
}

/* In a small window it leaves some of its height to the scene. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  *least = orientation == GTK_ORIENTATION_HORIZONTAL ? WIDTH : LEAST_HEIGHT;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? WIDTH : HEIGHT;
}

static void
kl_diagram_view_class_init (KlDiagramViewClass *class)
{
  GTK_WIDGET_CLASS (class)->measure = measure;
  g_signal_new ("edited", KL_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "diagram");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer
add_controller (KlDiagramView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
kl_diagram_view_init (KlDiagramView *self)
{
  gpointer drag = add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (begin_drag));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (update_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (put_down), self);
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (hover));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (press_key));
  add_controller (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (put_down));
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  kl_widget_set_name (self, _ ("Your free-body diagram"));
}

void
kl_diagram_view_set_editor (KlDiagramView *self, KlDiagramEditor *editor)
{
  self->editor = editor;
}
