#include "app/learn/finish-card.h"

#include "app/diagram/diagram-card.h"
#include "app/learn/block-view.h"
#include "app/sketch/sketch-card.h"
#include "app/tutor/lines-view.h"
#include "app/widgets/widgets.h"

struct _KlFinishCard
{
  GtkBox parent_instance;

  const KlPageFinish *finish;
  gboolean is_finished;
  KlLinesView *lines; /* or NULL */
  GtkWidget *drawing; /* owned; or NULL */
  GtkWidget *body, *buttons, *hint;
};

G_DEFINE_FINAL_TYPE (KlFinishCard, kl_finish_card, GTK_TYPE_BOX)

static void
finish (KlFinishCard *self)
{
  if (self->is_finished)
    return;
  self->is_finished = TRUE;
  g_signal_emit_by_name (self, "finished");
  /* On to what the page has just added. */
  if (gtk_widget_get_state_flags (self->buttons) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_child_focus (gtk_widget_get_next_sibling (GTK_WIDGET (self)), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->buttons, FALSE);
}

static void
follow_lines (KlFinishCard *self)
{
  if (kl_learner_working_is_done (kl_lines_view_get_working (self->lines)))
    finish (self);
}

static void
follow_diagram (KlFinishCard *self)
{
  if (kl_diagram_card_get_status (KL_DIAGRAM_CARD (self->drawing)) == KL_DIAGRAM_RIGHT)
    finish (self);
}

static void
follow_sketch (KlFinishCard *self, gboolean is_right)
{
  if (is_right)
    finish (self);
}

static void
ask_hint (KlFinishCard *self)
{
  kl_lines_view_ask_hint (self->lines);
}

/* As one edit, which the learner can undo. */
static void
show_all_lines (KlFinishCard *self)
{
  KlLearnerWorking *working = kl_lines_view_get_working (self->lines);
  g_autofree char *text = g_strjoin ("\n", self->finish->start, self->finish->rest, NULL);

  kl_learner_working_splice (working, 0, working->lines->len, text, NULL);
  kl_lines_view_set_shows_done (self->lines, FALSE);
  kl_lines_view_refresh (self->lines);
}

static void
show_rest (KlFinishCard *self)
{
  finish (self);
  if (self->finish->kind == KL_FINISH_LINES)
    show_all_lines (self);
  else if (self->finish->kind == KL_FINISH_DIAGRAM)
    kl_diagram_card_reveal (KL_DIAGRAM_CARD (self->drawing));
  else
    kl_sketch_card_reveal (KL_SKETCH_CARD (self->drawing));
}

static gboolean
add_lines (KlFinishCard *self, const char *text, GError **error)
{
  KlTutor *tutor = kl_page_finish_new_tutor (self->finish, error);

  self->lines = KL_LINES_VIEW (kl_lines_view_new ());
  gtk_box_append (GTK_BOX (self->body), GTK_WIDGET (self->lines));
  gtk_widget_set_visible (self->hint, tutor != NULL);
  g_signal_connect_object (self->lines, "changed", G_CALLBACK (follow_lines), self, G_CONNECT_SWAPPED);

  KlLearnerWorking *working = kl_lines_view_get_working (self->lines);
  kl_learner_working_set_tutor (working, tutor);

  gboolean is_sound = tutor != NULL && kl_learner_working_append (working, text, error);
  kl_lines_view_refresh (self->lines);
  return is_sound;
}

static gboolean
add_diagram (KlFinishCard *self, const KlParams *scene, const char *text, GError **error)
{
  const KlSheetStage *stage = self->finish->stage;

  self->drawing = g_object_ref_sink (kl_diagram_card_new ());
  g_object_set (self->drawing, "can-reveal", FALSE, NULL);
  g_signal_connect_object (self->drawing, "changed", G_CALLBACK (follow_diagram), self, G_CONNECT_SWAPPED);
  kl_diagram_card_set_problem (KL_DIAGRAM_CARD (self->drawing), stage->answer, stage->solution, scene);
  return kl_diagram_card_set_text (KL_DIAGRAM_CARD (self->drawing), text, error);
}

static void
add_sketch (KlFinishCard *self, KlLessonController *controller, const char *text)
{
  self->drawing = g_object_ref_sink (kl_sketch_card_new (controller));
  g_signal_connect_object (self->drawing, "judged", G_CALLBACK (follow_sketch), self, G_CONNECT_SWAPPED);
  kl_sketch_card_set_task (KL_SKETCH_CARD (self->drawing), &self->finish->graph);
  kl_sketch_card_set_text (KL_SKETCH_CARD (self->drawing), text);
}

static void
kl_finish_card_finalize (GObject *object)
{
  g_clear_object (&KL_FINISH_CARD (object)->drawing);
  G_OBJECT_CLASS (kl_finish_card_parent_class)->finalize (object);
}

static void
kl_finish_card_class_init (KlFinishCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_finish_card_finalize;
  g_signal_new ("finished", KL_TYPE_FINISH_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/learn/finish-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KlFinishCard, body);
  gtk_widget_class_bind_template_child (widget_class, KlFinishCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, KlFinishCard, hint);
  gtk_widget_class_bind_template_callback (widget_class, ask_hint);
  gtk_widget_class_bind_template_callback (widget_class, show_rest);
}

static void
kl_finish_card_init (KlFinishCard *self)
{
  kl_widget_init_template (self);
}

KlFinishCard *
kl_finish_card_new (KlLessonController *controller, const KlPage *page, const char *attempt)
{
  KlFinishCard *self = g_object_new (KL_TYPE_FINISH_CARD, NULL);
  const char *text = attempt != NULL ? attempt : page->task->finish->start;
  g_autoptr (GError) error = NULL;

  self->finish = page->task->finish;
  gtk_box_append (GTK_BOX (self->body), kl_prose_new (page->task->text, "prose"));
  if (self->finish->kind == KL_FINISH_LINES)
    add_lines (self, text, &error);
  else if (self->finish->kind == KL_FINISH_DIAGRAM)
    add_diagram (self, page->scene->params, text, &error);
  else
    add_sketch (self, controller, text);
  if (error != NULL)
    gtk_box_append (GTK_BOX (self->body), kl_paragraph_new (error->message, "message"));
  return self;
}

GtkWidget *
kl_finish_card_get_drawing (KlFinishCard *self)
{
  return self->drawing;
}

char *
kl_finish_card_dup_attempt (KlFinishCard *self)
{
  if (self->is_finished)
    return NULL;
  if (self->finish->kind == KL_FINISH_LINES)
    return kl_learner_working_dup_text (kl_lines_view_get_working (self->lines));
  return self->finish->kind == KL_FINISH_DIAGRAM ? kl_diagram_card_dup_text (KL_DIAGRAM_CARD (self->drawing))
                                                 : kl_sketch_card_dup_text (KL_SKETCH_CARD (self->drawing));
}
