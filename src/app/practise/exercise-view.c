#include "app/practise/exercise-view.h"

#include <glib/gi18n-lib.h>

#include "app/practise/asked-view.h"
#include "app/practise/choice-form.h"
#include "app/practise/exercise-picture.h"
#include "app/tutor/lines-view.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"
#include "draw/text.h"
#include "workspace/practise/library.h"

struct _KlExerciseView
{
  GtkBox parent_instance;

  KlExerciseSession *session;
  KlExercisePicture *picture;
  KlAskedView *asked;
  KlLinesView *lines;
  KlChoiceForm *choices;
  KlWorkingView *solution;
  GtkWidget *scroller, *page, *skill, *level, *question, *aside, *hints, *explanation, *no_credit, *give_up,
      *next;
};

G_DEFINE_FINAL_TYPE (KlExerciseView, kl_exercise_view, GTK_TYPE_BOX)

static KlTask
get_task (KlExerciseView *self)
{
  return self->session->exercise->template->task;
}

static const char *
get_aside (KlExerciseView *self)
{
  if (kl_exercise_picture_has_guess (self->picture))
    return _ ("The faint run in the scene is your answer.");
  if (self->session->exercise->template->drawn != NULL && !kl_exercise_session_is_over (self->session))
    return _ ("Draw in the card over the scene.");
  return kl_exercise_picture_has_scene (self->picture) ? NULL : _ ("The scene does not show this exercise.");
}

static const char *
get_why_no_credit (const KlExerciseSession *session)
{
  if (!session->is_exposed)
    return NULL;
  if (session->has_missed && session->tried_choices != 0)
    return _ ("After a wrong choice, the right one earns no credit. This question will come back later.");
  return _ ("The answer could be seen, so solving this exercise earns no credit. Next sets one that counts.");
}

static void
refresh (KlExerciseView *self)
{
  const KlExerciseSession *session = self->session;
  gboolean is_over = kl_exercise_session_is_over (session);
  g_autofree char *hints = kl_exercise_session_dup_hints (session);

  kl_asked_view_refresh (self->asked, session);
  kl_choice_form_refresh (self->choices, session);
  if (hints == NULL)
    kl_lines_view_show_hint (self->lines, NULL, NULL);
  kl_paragraph_set (self->hints, get_task (self) != KL_TASK_CALCULATE ? hints : NULL);
  kl_paragraph_set (self->aside, get_aside (self));
  kl_paragraph_set (self->explanation, is_over ? session->exercise->explanation : NULL);
  kl_paragraph_set (self->no_credit, get_why_no_credit (session));
  kl_widget_set_class (self->explanation, "solved", session->is_solved);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint", kl_exercise_session_can_hint (session));
  gtk_widget_set_sensitive (self->give_up, !session->shows_solution);
  kl_widget_set_class (self->next, "suggested-action", is_over);
}

static void
follow_session (KlExerciseView *self)
{
  refresh (self);
  g_signal_emit_by_name (self, "changed");
}

static void
pass_on_draft (KlExerciseView *self)
{
  g_signal_emit_by_name (self, "drafted");
}

static void
follow_lines (KlExerciseView *self)
{
  kl_exercise_session_review_lines (self->session);
  kl_lines_view_refresh (self->lines);
  kl_exercise_picture_refresh (self->picture);
  follow_session (self);
}

static void
choose (KlExerciseView *self, guint choice)
{
  kl_exercise_session_choose (self->session, choice);
  kl_exercise_picture_refresh (self->picture);
  follow_session (self);
}

static void
take_hint (GtkWidget *view, const char *action, GVariant *parameter)
{
  KlExerciseView *self = KL_EXERCISE_VIEW (view);
  gboolean is_written = kl_exercise_session_take_hint (self->session);
  g_autofree char *hints = kl_exercise_session_dup_hints (self->session);

  if (!is_written)
    kl_lines_view_ask_hint (self->lines);
  else if (get_task (self) == KL_TASK_CALCULATE)
    kl_lines_view_show_hint (self->lines, _ ("Hint"), hints);
  else
    {
      /* The focus scrolls the hint into view, and has a screen reader speak it. */
      kl_paragraph_set (self->hints, hints);
      gtk_widget_grab_focus (self->hints);
      gtk_label_select_region (GTK_LABEL (self->hints), 0, 0);
    }
  follow_session (self);
}

static void
show_solution (KlExerciseView *self)
{
  g_autoptr (GPtrArray) steps =
      self->session->shows_solution ? kl_exercise_new_working (self->session->exercise) : NULL;

  kl_working_view_set_steps (self->solution, steps);
}

static void
give_up (KlExerciseView *self)
{
  kl_exercise_session_show_solution (self->session);
  gtk_widget_grab_focus (self->next);
  show_solution (self);
  kl_exercise_picture_refresh (self->picture);
  follow_session (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->solution)))
    kl_widget_scroll_into_view (GTK_WIDGET (self->solution));
}

static void
go_on (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name (view, "next");
}

void
kl_exercise_view_take (KlExerciseView *self, KlExerciseSession *session)
{
  static const char *const levels[KL_HARDEST_LEVEL] = { N_ ("Warm-up"), N_ ("Standard"), N_ ("Challenge") };
  const KlExercise *exercise = session->exercise;
  g_autofree char *skill = kl_library_dup_skill_title (exercise->template->lesson, exercise->template->skill);
  g_autoptr (PangoAttrList) unbroken = kl_text_keep_quantities_whole (exercise->text);
  KlExerciseSession *before = self->session;

  self->session = session;
  kl_paragraph_set (self->skill, skill);
  gtk_label_set_text (GTK_LABEL (self->level), _ (levels[exercise->template->level - 1]));
  kl_paragraph_set (self->question, exercise->text);
  gtk_label_set_attributes (GTK_LABEL (self->question), unbroken);
  kl_asked_view_set_exercise (self->asked, exercise);
  kl_choice_form_set_exercise (self->choices, exercise);
  kl_exercise_session_review_lines (session);
  kl_lines_view_set_working (self->lines, session->working);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), get_task (self) == KL_TASK_CALCULATE);
  show_solution (self);
  kl_exercise_picture_set_session (self->picture, session);
  g_clear_pointer (&before, kl_exercise_session_free);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  follow_session (self);
}

const KlExerciseSession *
kl_exercise_view_get_session (KlExerciseView *self)
{
  return self->session;
}

void
kl_exercise_view_focus (KlExerciseView *self)
{
  if (get_task (self) == KL_TASK_CALCULATE)
    gtk_widget_grab_focus (GTK_WIDGET (self->lines));
  else if (get_task (self) == KL_TASK_CHOOSE)
    kl_choice_form_focus (self->choices);
  else
    kl_exercise_picture_focus (self->picture);
}

static void
kl_exercise_view_finalize (GObject *object)
{
  KlExerciseView *self = KL_EXERCISE_VIEW (object);

  g_object_unref (self->picture);
  g_clear_pointer (&self->session, kl_exercise_session_free);
  G_OBJECT_CLASS (kl_exercise_view_parent_class)->finalize (object);
}

static void
kl_exercise_view_class_init (KlExerciseViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (KL_TYPE_ASKED_VIEW);
  g_type_ensure (KL_TYPE_CHOICE_FORM);
  g_type_ensure (KL_TYPE_LINES_VIEW);
  g_type_ensure (KL_TYPE_WORKING_VIEW);
  G_OBJECT_CLASS (class)->finalize = kl_exercise_view_finalize;
  g_signal_new ("next", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("changed", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("drafted", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/kinelab/Kinelab/practise/exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, page);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, skill);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, level);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, question);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, asked);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, lines);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, choices);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, aside);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, hints);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, explanation);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, no_credit);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, solution);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, give_up);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseView, next);
  gtk_widget_class_bind_template_callback (widget_class, follow_lines);
  gtk_widget_class_bind_template_callback (widget_class, pass_on_draft);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, give_up);
  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, take_hint);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, go_on);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "exercise.hint", NULL);
}

static void
kl_exercise_view_init (KlExerciseView *self)
{
  kl_widget_init_template (self);
  /* The template holds the page, which keeps it alive in between. */
  gtk_box_remove (GTK_BOX (self), self->page);
  gtk_box_prepend (GTK_BOX (self), self->scroller = kl_scroller_new (self->page));
}

GtkWidget *
kl_exercise_view_new (KlLessonController *controller, GtkWidget *below)
{
  KlExerciseView *self = g_object_new (KL_TYPE_EXERCISE_VIEW, NULL);

  self->picture = kl_exercise_picture_new (controller);
  g_signal_connect_object (self->picture, "changed", G_CALLBACK (follow_session), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->picture, "drawn", G_CALLBACK (pass_on_draft), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->page), below);
  return GTK_WIDGET (self);
}
