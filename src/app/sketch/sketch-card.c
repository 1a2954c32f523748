#include "app/sketch/sketch-card.h"

#include <glib/gi18n-lib.h>

#include "app/sketch/sketch-area.h"
#include "app/widgets/widgets.h"
#include "draw/sketch/graph-figure.h"
#include "physics/sketch/judge.h"
#include "physics/sketch/sketched-motion.h"
#include "physics/sketch/verdict-words.h"

/* In pixels. A level scene lies below the card, and an upright one stands beside it. */
#define WIDTH 500
#define PAIR_WIDTH 700
#define UPRIGHT_WIDTH 330
#define GRAPH_HEIGHT 280
#define FOOT_HEIGHT 76
/* In seconds. A longer motion is played faster, since it is watched after every check. */
#define LONGEST_PLAY 10

/* Of the sketched motion, which plays beside the true one once that may be seen. */
#define ALONE_LABEL _ ("The motion that you sketched")
#define BESIDE_LABEL _ ("Faint run: your sketch")

struct _KlSketchCard
{
  GtkWidget parent_instance;

  KlLessonController *controller; /* the page's */
  KlGraphTask task;
  gboolean shows_truth;
  GtkWidget *column, *graphs, *shown, *foot, *title, *message, *check;
  KlSketchArea *area;
};

G_DEFINE_FINAL_TYPE (KlSketchCard, kl_sketch_card, GTK_TYPE_WIDGET)

static const KlGraphLine *
get_sketch (KlSketchCard *self)
{
  return &kl_sketch_area_get_editor (self->area)->line;
}

/* @style is "success", "error" or NULL. */
static void
say (KlSketchCard *self, const char *title, const char *message, const char *style)
{
  kl_paragraph_set (self->title, title);
  kl_paragraph_set (self->message, message);
  kl_widget_set_description (self->check, "");
  kl_widget_set_class (self->title, "success", g_strcmp0 (style, "success") == 0);
  kl_widget_set_class (self->title, "error", g_strcmp0 (style, "error") == 0);
}

static void
say_how (KlSketchCard *self)
{
  static const char *const titles[] = { [KL_GRAPH_X] = N_ ("Sketch the position"),
                                        [KL_GRAPH_V] = N_ ("Sketch the velocity"),
                                        [KL_GRAPH_A] = N_ ("Sketch the acceleration") };

  say (self, _ (titles[self->task.sketched]),
       self->shows_truth
           ? _ ("The dashed line is the true graph.")
           : _ ("Draw the line, or move its points by dragging or with the arrow keys. Only the shape "
                "counts."),
       NULL);
}

static void
say_verdict (KlSketchCard *self, KlSketchVerdict verdict)
{
  g_autofree char *title = kl_sketch_verdict_dup_title (verdict);
  g_autofree char *message = kl_sketch_verdict_dup_message (verdict, &self->task);

  say (self, title, message,
       verdict.fault == KL_SKETCH_RIGHT   ? "success"
       : verdict.fault == KL_SKETCH_BLANK ? NULL
                                          : "error");
  kl_sketch_area_mark (self->area, verdict);

  /* A screen reader speaks the description of what has the focus, and that is one of these two. */
  g_autofree char *spoken = g_strjoin ("\n", title, message, NULL);
  kl_widget_set_description (self->area, spoken);
  kl_widget_set_description (self->check, spoken);
}

static gboolean
is_in_view (KlSketchCard *self)
{
  return kl_lesson_controller_get_card (self->controller) == GTK_WIDGET (self);
}

static void
stop_playing (KlSketchCard *self)
{
  KlLessonState *state = kl_lesson_controller_get_lesson_state (self->controller);

  if (g_strcmp0 (state->view.ghost_label, ALONE_LABEL) == 0
      || g_strcmp0 (state->view.ghost_label, BESIDE_LABEL) == 0)
    kl_lesson_state_show_guess (state, NULL, NULL);
}

static void
play (KlSketchCard *self)
{
  KlLessonState *state = kl_lesson_controller_get_lesson_state (self->controller);
  KlPlayer *player = &state->player;

  if (!is_in_view (self))
    return;
  kl_lesson_state_reset (state);
  if (kl_graph_line_get_peak (get_sketch (self)) > 0 || !self->shows_truth)
    kl_lesson_state_show_motion (state, kl_sketch_new_motion (&self->task, get_sketch (self)),
                                 state->view.is_held ? ALONE_LABEL : BESIDE_LABEL);
  while (!player->speed_is_chosen && player->speed + 1 < KL_N_SPEEDS
         && kl_recording_get_end (player->recording) > LONGEST_PLAY * kl_speed_get (player->speed))
    player->speed++;
  if (!state->keeps_still)
    kl_player_play (player, g_get_monotonic_time ());
  kl_lesson_controller_update_solved (self->controller);
}

/* A verdict must never stand beside a sketch that it was not given for. */
static void
follow_edit (KlSketchCard *self)
{
  say_how (self);
  stop_playing (self);
  kl_lesson_controller_update_solved (self->controller);
  g_signal_emit_by_name (self, "changed");
}

static void
refuse_path (KlSketchCard *self)
{
  say_verdict (self, (KlSketchVerdict){ KL_SKETCH_PATH, KL_NO_PART, KL_NO_PART });
}

static void
show_truth (KlSketchCard *self)
{
  self->shows_truth = TRUE;
  kl_sketch_area_show_truth (self->area);
  gtk_widget_remove_css_class (self->check, "suggested-action");
}

void
kl_sketch_card_check (KlSketchCard *self)
{
  if (self->task.sketched == KL_GRAPH_NONE)
    return;

  KlSketchVerdict verdict = kl_sketch_judge (&self->task, get_sketch (self));
  say_verdict (self, verdict);
  if (verdict.fault == KL_SKETCH_BLANK)
    return;
  if (verdict.fault == KL_SKETCH_RIGHT)
    show_truth (self);
  g_signal_emit_by_name (self, "judged", verdict.fault == KL_SKETCH_RIGHT);
  play (self);
}

void
kl_sketch_card_reveal (KlSketchCard *self)
{
  if (self->task.sketched == KL_GRAPH_NONE || self->shows_truth)
    return;

  g_autofree char *truth = kl_graph_task_describe (&self->task, self->task.sketched);
  show_truth (self);
  say_how (self);
  kl_widget_set_description (self->area, truth);
  play (self);
}

void
kl_sketch_card_set_task (KlSketchCard *self, const KlGraphTask *task)
{
  gboolean has_sketch = task->sketched != KL_GRAPH_NONE;
  GtkOrientation orientation = task->is_upright ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  stop_playing (self);
  self->task = *task;
  self->shows_truth = FALSE;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->graphs), orientation);
  gtk_widget_set_visible (self->shown, task->shown != KL_GRAPH_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->area), has_sketch);
  gtk_widget_set_visible (self->foot, has_sketch);
  gtk_widget_add_css_class (self->check, "suggested-action");
  if (task->shown != KL_GRAPH_NONE)
    {
      /* Translators: %s is "Position", "Velocity" or "Acceleration". */
      g_autofree char *name = g_strdup_printf (_ ("Graph: %s"), kl_graph_task_get_title (task, task->shown));
      g_autofree char *description = kl_graph_task_describe (task, task->shown);

      kl_widget_set_name (self->shown, name);
      kl_widget_set_description (self->shown, description);
      gtk_widget_queue_draw (self->shown);
    }
  if (has_sketch)
    {
      kl_sketch_area_set_task (self->area, &self->task);
      say_how (self);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
kl_sketch_card_focus (KlSketchCard *self)
{
  gtk_widget_grab_focus (self->task.sketched != KL_GRAPH_NONE ? GTK_WIDGET (self->area) : self->shown);
}

char *
kl_sketch_card_dup_text (KlSketchCard *self)
{
  return self->task.sketched != KL_GRAPH_NONE
             ? kl_sketch_editor_dup_text (kl_sketch_area_get_editor (self->area))
             : g_strdup ("");
}

void
kl_sketch_card_set_text (KlSketchCard *self, const char *text)
{
  if (self->task.sketched != KL_GRAPH_NONE && text != NULL)
    kl_sketch_area_read (self->area, text);
}

static void
draw_shown (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlSketchCard *self = data;
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  if (self->task.shown != KL_GRAPH_NONE)
    kl_draw_graph (&canvas, (KlRect){ 0, 0, width, height }, &self->task, self->task.shown);
}

static void
redraw (KlSketchCard *self)
{
  gtk_widget_queue_draw (self->shown);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

/* The scene's own graphs would give the answer away, and the card needs their room. */
static void
follow_card (KlSketchCard *self)
{
  KlLessonState *state = kl_lesson_controller_get_lesson_state (self->controller);
  GtkWidget *card = kl_lesson_controller_get_card (self->controller);

  state->view.has_graph_card = KL_IS_SKETCH_CARD (card);
  state->revision++;
  if (!is_in_view (self))
    stop_playing (self);
}

/* Its size does not follow its message, or the scene would move at each check. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  KlSketchCard *self = KL_SKETCH_CARD (widget);
  gboolean has_sketch = self->task.sketched != KL_GRAPH_NONE;
  gboolean is_pair = has_sketch && self->task.shown != KL_GRAPH_NONE, is_upright = self->task.is_upright;
  int width = is_upright ? UPRIGHT_WIDTH : is_pair ? PAIR_WIDTH : WIDTH;
  /* In a narrow card the message takes more lines. */
  int foot = !has_sketch ? FOOT_HEIGHT / 2 : is_upright ? 3 * FOOT_HEIGHT / 2 : FOOT_HEIGHT;
  int height = (is_pair && is_upright ? 2 : 1) * GRAPH_HEIGHT + foot;

  gtk_widget_measure (self->column, orientation, for_size, least, NULL, NULL, NULL);
  *natural = MAX (*least, orientation == GTK_ORIENTATION_HORIZONTAL ? width : height);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (KL_SKETCH_CARD (widget)->column, width, height, baseline, NULL);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
kl_sketch_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), KL_TYPE_SKETCH_CARD);
  G_OBJECT_CLASS (kl_sketch_card_parent_class)->dispose (object);
}

static void
kl_sketch_card_class_init (KlSketchCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_sketch_card_dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->get_request_mode = get_request_mode;
  g_type_ensure (KL_TYPE_SKETCH_AREA);
  gtk_widget_class_set_css_name (widget_class, "sketchcard");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/sketch/sketch-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, graphs);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, shown);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, area);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, foot);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, column);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, title);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, message);
  gtk_widget_class_bind_template_child (widget_class, KlSketchCard, check);
  gtk_widget_class_bind_template_callback (widget_class, follow_edit);
  gtk_widget_class_bind_template_callback (widget_class, refuse_path);
  gtk_widget_class_bind_template_callback (widget_class, kl_sketch_card_check);
  gtk_widget_class_bind_template_callback (widget_class, kl_sketch_area_clear);
  g_signal_new ("judged", KL_TYPE_SKETCH_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  g_signal_new ("changed", KL_TYPE_SKETCH_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_sketch_card_init (KlSketchCard *self)
{
  kl_widget_init_template (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->shown), draw_shown, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
kl_sketch_card_new (KlLessonController *controller)
{
  KlSketchCard *self = g_object_new (KL_TYPE_SKETCH_CARD, NULL);

  self->controller = controller;
  kl_lesson_controller_follow (controller, "card-changed", G_CALLBACK (follow_card), self);
  return GTK_WIDGET (self);
}
