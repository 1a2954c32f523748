#include "app/sketch/sketch-area.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "draw/sketch/graph-figure.h"
#include "physics/sketch/freehand.h"
#include "physics/sketch/sketched-motion.h"

/* In pixels. A drag from a point that goes further sideways is a line being drawn. */
#define LONGEST_DRIFT 28

struct _KlSketchArea
{
  GtkDrawingArea parent_instance;

  const KlGraphTask *task;
  KlSketchEditor editor;
  KlSketchVerdict verdict;
  gboolean shows_truth;
  gboolean shows_choice; /* the keyboard is in use, or a point is held */

  /* Of a drag: */
  KlSketchEditor before;
  GArray *stroke; /* KlFreehandPoint; empty between drags */
  KlPoint start;
  gboolean holds_point;
};

G_DEFINE_FINAL_TYPE (KlSketchArea, kl_sketch_area, GTK_TYPE_DRAWING_AREA)

static KlRect
get_area (KlSketchArea *self)
{
  return (KlRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

static KlCamera
get_camera (KlSketchArea *self)
{
  return kl_sketch_axes_fit (get_area (self), self->task);
}

static const KlFreehandPoint *
get_stroke (KlSketchArea *self)
{
  return (const KlFreehandPoint *) self->stroke->data;
}

static void
draw_fault (KlSketchArea *self, KlCanvas *canvas, const KlCamera *camera, int part)
{
  const double *times = self->editor.line.times;

  if (part != KL_NO_PART && self->verdict.fault != KL_SKETCH_RIGHT)
    kl_draw_box (canvas,
                 (KlRect){ kl_camera_project (camera, times[part], 0).x, camera->area.top,
                           kl_camera_project (camera, times[part + 1], 0).x, camera->area.bottom },
                 0, KL_INK_ALERT, 0.13);
}

static void
draw_stroke (KlSketchArea *self, KlCanvas *canvas, const KlCamera *camera, KlPen pen)
{
  kl_canvas_set_pen (canvas, pen);
  for (guint i = 0; i < self->stroke->len; i++)
    {
      KlPoint at = kl_camera_project (camera, get_stroke (self)[i].t, get_stroke (self)[i].height);

      cairo_line_to (canvas->cr, at.x, at.y);
    }
  cairo_stroke (canvas->cr);
}

static void
draw_points (KlSketchArea *self, KlCanvas *canvas, const KlCamera *camera, KlInk ink)
{
  KlPoint chosen = kl_sketch_editor_locate (&self->editor, self->editor.chosen);

  if (self->shows_choice && gtk_widget_is_focus (GTK_WIDGET (self)))
    kl_draw_box (canvas, kl_rect_around (kl_camera_project (camera, chosen.x, chosen.y), 12, 12), 12, ink,
                 0.3);
  for (int part = 0; part < self->editor.line.n_parts; part++)
    for (KlSketchPlace place = 0; place < KL_N_PLACES; place++)
      {
        KlPoint at = kl_sketch_editor_locate (&self->editor, (KlSketchPoint){ part, place });

        if (place == KL_PLACE_MIDDLE)
          kl_draw_ring (canvas, kl_camera_project (camera, at.x, at.y), 3.6, ink);
        else
          kl_draw_dot (canvas, kl_camera_project (camera, at.x, at.y), 4.6, ink);
      }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlSketchArea *self = KL_SKETCH_AREA (area);
  g_auto (KlCanvas) canvas = { 0 };

  if (self->task == NULL)
    return;

  KlCamera camera = get_camera (self);
  KlInk ink = kl_graph_kind_get_ink (self->task->sketched);
  gboolean is_drawing = self->stroke->len > 1 && !self->holds_point;

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  canvas.camera.area = get_area (self);
  draw_fault (self, &canvas, &camera, self->verdict.part);
  draw_fault (self, &canvas, &camera, self->verdict.earlier_part);
  kl_draw_sketch_axes (&canvas, get_area (self), self->task);
  kl_draw_graph_line (&canvas, &camera, &self->editor.line, (KlPen){ ink, 3, .fade = is_drawing ? 0.7 : 0 });
  if (self->shows_truth)
    {
      KlGraphLine truth = kl_sketch_fit_truth (self->task, &self->editor.line);

      kl_draw_graph_line (&canvas, &camera, &truth, (KlPen){ KL_INK_TEXT, 1.8, KL_DASH_SHORT });
    }
  if (is_drawing)
    draw_stroke (self, &canvas, &camera, (KlPen){ ink, 3 });
  else
    draw_points (self, &canvas, &camera, ink);
}

static void
refresh (KlSketchArea *self)
{
  g_autofree char *description = kl_sketch_editor_describe (&self->editor);

  kl_widget_set_description (self, description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
finish_edit (KlSketchArea *self)
{
  kl_sketch_area_mark (self, (KlSketchVerdict){ KL_SKETCH_RIGHT, KL_NO_PART, KL_NO_PART });
  refresh (self);
  g_signal_emit_by_name (self, "changed");
}

static void
extend_stroke (KlSketchArea *self, KlPoint pixel)
{
  KlCamera camera = get_camera (self);
  KlPoint at = kl_camera_unproject (&camera, kl_rect_clamp (camera.area, pixel));
  KlFreehandPoint point = { at.x, at.y };

  g_array_append_val (self->stroke, point);
}

static void
begin_drag (KlSketchArea *self, double x, double y)
{
  KlCamera camera = get_camera (self);
  KlSketchPoint point;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->start = kl_point (x, y);
  self->shows_choice = self->holds_point =
      kl_sketch_editor_pick (&self->editor, &camera, self->start, &point);
  if (self->holds_point)
    kl_sketch_editor_choose (&self->editor, point);
  self->before = self->editor;
  g_array_set_size (self->stroke, 0);
  extend_stroke (self, self->start);
  refresh (self);
}

static void
update_drag (KlSketchArea *self, double dx, double dy, GtkEventController *gesture)
{
  extend_stroke (self, kl_point (self->start.x + dx, self->start.y + dy));
  self->editor = self->before;
  self->shows_choice = self->holds_point = self->holds_point && fabs (dx) <= LONGEST_DRIFT;
  /* A click alone only chooses the point. */
  if (self->holds_point && fabs (dy) >= 2)
    kl_sketch_editor_drag (&self->editor, get_stroke (self)[self->stroke->len - 1].height,
                           (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
end_drag (KlSketchArea *self)
{
  int n_points = (int) self->stroke->len;
  gboolean doubles_back =
      kl_freehand_doubles_back (get_stroke (self), n_points, kl_graph_line_get_duration (&self->editor.line));

  if (!self->holds_point && !doubles_back)
    kl_freehand_apply (get_stroke (self), n_points, &self->editor.line);
  g_array_set_size (self->stroke, 0);
  kl_sketch_editor_choose (&self->editor, self->editor.chosen);

  g_autofree char *before = kl_sketch_editor_dup_text (&self->before);
  g_autofree char *after = kl_sketch_editor_dup_text (&self->editor);
  refresh (self);
  if (!g_str_equal (before, after))
    finish_edit (self);
  else if (doubles_back && !self->holds_point)
    g_signal_emit_by_name (self, "doubled-back");
}

static void
hover (KlSketchArea *self, double x, double y)
{
  KlCamera camera = get_camera (self);
  KlSketchPoint point;
  gboolean is_on_point = self->stroke->len > 0
                             ? self->holds_point
                             : kl_sketch_editor_pick (&self->editor, &camera, kl_point (x, y), &point);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_on_point ? "ns-resize" : "crosshair");
}

static gboolean
press_key (KlSketchArea *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || self->stroke->len > 0)
    return GDK_EVENT_PROPAGATE;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      kl_sketch_editor_choose_next (&self->editor, key == GDK_KEY_Right ? 1 : -1);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      kl_sketch_editor_nudge (&self->editor, key == GDK_KEY_Up ? 1 : -1, (modifiers & GDK_SHIFT_MASK) != 0);
      finish_edit (self);
      break;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
      kl_sketch_area_clear (self);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      g_signal_emit_by_name (self, "submitted");
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
  self->shows_choice = TRUE;
  refresh (self);
  return GDK_EVENT_STOP;
}

static void
follow_focus (KlSketchArea *self)
{
  self->shows_choice = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kl_sketch_area_set_task (KlSketchArea *self, const KlGraphTask *task)
{
  self->task = task;
  self->shows_truth = FALSE;
  kl_sketch_editor_init (&self->editor, task);
  self->before = self->editor;
  kl_sketch_area_mark (self, (KlSketchVerdict){ KL_SKETCH_RIGHT, KL_NO_PART, KL_NO_PART });
  refresh (self);
}

const KlSketchEditor *
kl_sketch_area_get_editor (KlSketchArea *self)
{
  return &self->editor;
}

void
kl_sketch_area_read (KlSketchArea *self, const char *text)
{
  if (kl_sketch_editor_read (&self->editor, text))
    refresh (self);
}

void
kl_sketch_area_clear (KlSketchArea *self)
{
  kl_sketch_editor_init (&self->editor, self->task);
  finish_edit (self);
}

void
kl_sketch_area_mark (KlSketchArea *self, KlSketchVerdict verdict)
{
  self->verdict = verdict;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kl_sketch_area_show_truth (KlSketchArea *self)
{
  self->shows_truth = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kl_sketch_area_finalize (GObject *object)
{
  g_array_unref (KL_SKETCH_AREA (object)->stroke);
  G_OBJECT_CLASS (kl_sketch_area_parent_class)->finalize (object);
}

static void
kl_sketch_area_class_init (KlSketchAreaClass *class)
{
  static const char *const signals[] = { "changed", "submitted", "doubled-back" };

  G_OBJECT_CLASS (class)->finalize = kl_sketch_area_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_SKETCH_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gpointer
add_controller (KlSketchArea *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
kl_sketch_area_init (KlSketchArea *self)
{
  gpointer drag = add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (begin_drag));
  gpointer focus =
      add_controller (self, gtk_event_controller_focus_new (), "enter", G_CALLBACK (follow_focus));

  self->stroke = g_array_new (FALSE, FALSE, sizeof (KlFreehandPoint));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (update_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (follow_focus), self);
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (hover));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (press_key));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  kl_widget_set_name (self, _ ("Your sketch"));
}
