#include "app/practise/exercise-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/practise/answer-form.h"
#include "app/solve/verdict-view.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"
#include "draw/text.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/library.h"

struct _KlExerciseView
{
  GtkBox parent_instance;

  KlLessonController *controller;
  KlExerciseSession *exercise_session;
  KlParams *scene; /* NULL where there is none, or it makes no run */
  gboolean has_guess;
  GtkWidget *skill, *level, *question, *form, *no_scene, *exposed, *verdict, *hints, *check, *help, *next,
      *working;
};

G_DEFINE_FINAL_TYPE (KlExerciseView, kl_exercise_view, GTK_TYPE_BOX)

static void
withdraw_guess (KlExerciseView *self)
{
  if (!self->has_guess)
    return;
  self->has_guess = FALSE;
  kl_lesson_state_show_guess (kl_lesson_controller_get_lesson_state (self->controller), NULL, NULL);
  kl_lesson_controller_update_solved (self->controller);
}

/* Also puts back a scene that was dragged, or changed in another mode. */
static void
show_scene (KlExerciseView *self)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  KlStatedProblem figure;

  if (self->exercise_session == NULL
      || kl_lesson_controller_get_panel (self->controller) != KL_PANEL_PRACTISE)
    return;
  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_PRACTISE,
                                   kl_exercise_session_get_hiding (self->exercise_session));
  if (self->scene != NULL && !kl_params_equal (self->scene, kl_lesson_state_get_params (lesson_state))
      && !kl_scene_show (lesson_state, self->scene, NULL))
    g_clear_pointer (&self->scene, kl_params_free);
  kl_lesson_state_pose (
      lesson_state, self->scene != NULL && kl_exercise_get_figure (self->exercise_session->exercise, &figure)
                        ? &figure
                        : NULL);
  lesson_state->is_outdated = self->scene == NULL;
  kl_lesson_controller_update (self->controller);
  gtk_widget_set_visible (self->no_scene, self->scene == NULL);
}

static void
play (KlExerciseView *self)
{
  kl_lesson_controller_reset (self->controller);
  if (!kl_lesson_controller_get_lesson_state (self->controller)->player.is_playing)
    kl_lesson_controller_toggle_play (self->controller);
}

static void
show_verdict (KlExerciseView *self)
{
  const KlExerciseSession *exercise_session = self->exercise_session;
  const KlExercise *exercise = exercise_session->exercise;
  int mistake = kl_exercise_session_find_mistake (exercise_session);
  guint n_judged = 0;

  for (guint part = 0; part < exercise->parts->len; part++)
    n_judged += exercise_session->replies[part].check != NULL;

  g_autofree char *aside =
      mistake >= 0 && exercise->parts->len > 1
          /* Translators: %s labels a field, such as "Height after step 2". */
          ? g_strdup_printf (_ ("The first to look at again is “%s”."),
                             kl_exercise_get_part (exercise, mistake)->label)
          : self->has_guess ? g_strdup (_ ("The faint run in the scene is your answer.")) : NULL;

  /* The ticks of a table that is part done say enough, as do choices that are all explained. */
  gboolean is_needed = kl_template_is_conceptual (exercise->template)
                           ? !exercise_session->shows_working
                           : mistake >= 0 || n_judged == exercise->parts->len;
  kl_verdict_view_show (KL_VERDICT_VIEW (self->verdict),
                        is_needed ? exercise_session->replies[MAX (mistake, 0)].check : NULL, aside);
}

static void
refresh (KlExerciseView *self)
{
  const KlExerciseSession *exercise_session = self->exercise_session;
  gboolean is_over = kl_exercise_session_is_over (exercise_session);

  kl_answer_form_refresh (KL_ANSWER_FORM (self->form));
  show_verdict (self);
  gtk_widget_set_visible (self->exposed, exercise_session->is_exposed);
  gtk_button_set_label (GTK_BUTTON (self->help),
                        kl_exercise_session_has_more_hints (exercise_session)              ? _ ("Hint")
                        : kl_template_is_conceptual (exercise_session->exercise->template) ? _ ("Explain")
                                                                                           : _ ("Working"));
  gtk_widget_set_sensitive (self->help, !exercise_session->shows_working);
  kl_widget_set_class (self->check, "suggested-action", !is_over);
  kl_widget_set_class (self->next, "suggested-action", is_over);
}

/* A verdict must never stand beside an answer that it was not given for. */
static void
edit (KlExerciseView *self)
{
  withdraw_guess (self);
  refresh (self);
}

static void
show_guess (KlExerciseView *self)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  int mistake = kl_exercise_session_find_mistake (self->exercise_session);

  if (self->scene == NULL || mistake < 0 || self->exercise_session->exercise->parts->len == 0
      || !isfinite (self->exercise_session->replies[mistake].check->value))
    return;

  g_autoptr (KlParams) guess = kl_exercise_new_guess (self->exercise_session->exercise, lesson_state, mistake,
                                                      self->exercise_session->replies[mistake].check->value);
  self->has_guess = guess != NULL && kl_lesson_state_show_guess (lesson_state, guess, _ ("your answer"));
}

static void
submit (KlExerciseView *self)
{
  gboolean was_over = kl_exercise_session_is_over (self->exercise_session);

  withdraw_guess (self);
  if (kl_answer_form_submit (KL_ANSWER_FORM (self->form)))
    {
      show_scene (self);
      show_guess (self);
      if (self->has_guess || (self->scene != NULL && !was_over && self->exercise_session->is_solved))
        play (self);
      refresh (self);
      g_signal_emit_by_name (self, "progressed");
    }
  if (gtk_widget_get_visible (self->verdict))
    kl_verdict_view_announce (KL_VERDICT_VIEW (self->verdict));
  else
    kl_answer_form_focus (KL_ANSWER_FORM (self->form));
}

static void
add_hint (KlExerciseView *self)
{
  const KlExerciseSession *exercise_session = self->exercise_session;
  g_autofree char *title = g_strdup_printf (_ ("Hint %u of %u"), exercise_session->n_hints,
                                            g_strv_length (exercise_session->exercise->hints));
  GtkWidget *box = kl_column_new (2),
            *text = kl_paragraph_new (exercise_session->exercise->hints[exercise_session->n_hints - 1], NULL);

  gtk_widget_add_css_class (box, "message");
  gtk_box_append (GTK_BOX (box), kl_paragraph_new (title, "aside"));
  gtk_box_append (GTK_BOX (box), text);
  gtk_box_append (GTK_BOX (self->hints), box);
  gtk_widget_set_visible (self->hints, TRUE);
  /* The focus scrolls the hint into view, and has a screen reader speak it. */
  gtk_label_set_selectable (GTK_LABEL (text), TRUE);
  gtk_widget_grab_focus (text);
  gtk_label_select_region (GTK_LABEL (text), 0, 0);
}

static void
help (KlExerciseView *self)
{
  kl_exercise_session_take_help (self->exercise_session);
  if (self->exercise_session->shows_working)
    {
      g_autoptr (GPtrArray) working = kl_exercise_new_working (self->exercise_session->exercise);

      gtk_widget_grab_focus (self->next);
      gtk_widget_set_visible (self->hints, FALSE);
      kl_working_view_take (KL_WORKING_VIEW (self->working), working);
      show_scene (self);
      g_signal_emit_by_name (self, "progressed");
    }
  else
    add_hint (self);
  refresh (self);
}

static void
go_on (KlExerciseView *self)
{
  g_signal_emit_by_name (self, "next");
}

void
kl_exercise_view_take (KlExerciseView *self, KlExerciseSession *exercise_session)
{
  static const char *const levels[KL_HARDEST_LEVEL] = { N_ ("Warm-up"), N_ ("Standard"), N_ ("Challenge") };
  const KlTemplate *template = exercise_session->exercise->template;
  g_autofree char *skill = kl_library_dup_skill_title (template->lesson, template->skill);

  g_clear_pointer (&self->exercise_session, kl_exercise_session_free);
  self->exercise_session = exercise_session;
  withdraw_guess (self);
  g_clear_pointer (&self->scene, kl_params_free);
  self->scene = kl_exercise_new_scene (exercise_session->exercise, NULL);
  kl_paragraph_set (self->skill, skill);
  gtk_label_set_text (GTK_LABEL (self->level), _ (levels[template->level - 1]));
  g_autoptr (PangoAttrList) unbroken = kl_text_keep_quantities_whole (exercise_session->exercise->text);
  kl_paragraph_set (self->question, exercise_session->exercise->text);
  gtk_label_set_attributes (GTK_LABEL (self->question), unbroken);
  kl_answer_form_set_exercise_session (KL_ANSWER_FORM (self->form), exercise_session);
  kl_box_empty (self->hints);
  gtk_widget_set_visible (self->hints, FALSE);
  kl_working_view_take (KL_WORKING_VIEW (self->working), NULL);
  refresh (self);
  show_scene (self);
}

const KlExercise *
kl_exercise_view_get_exercise (KlExerciseView *self)
{
  return self->exercise_session != NULL ? self->exercise_session->exercise : NULL;
}

void
kl_exercise_view_focus (KlExerciseView *self)
{
  kl_answer_form_focus (KL_ANSWER_FORM (self->form));
}

static void
follow_panel (KlExerciseView *self)
{
  /* With no update of the controller, which would come before the next panel has put up its scene. */
  if (self->has_guess)
    {
      self->has_guess = FALSE;
      kl_lesson_state_show_guess (kl_lesson_controller_get_lesson_state (self->controller), NULL, NULL);
      refresh (self);
    }
  show_scene (self);
}

/* Explore, Solve and the projector all work the scene out. Learn has scenes of its own, but for an undo. */
static gboolean
is_answer_in_view (KlExerciseView *self)
{
  const KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  KlPanel panel = kl_lesson_controller_get_panel (self->controller);

  if (panel == KL_PANEL_LEARN)
    return self->scene != NULL && !lesson_state->view.hides_results
           && kl_params_equal (self->scene, kl_lesson_state_get_params (lesson_state));
  return panel != KL_PANEL_PRACTISE
         && (self->scene != NULL || !kl_template_is_conceptual (self->exercise_session->exercise->template));
}

static void
watch_for_answer (KlExerciseView *self)
{
  if (self->exercise_session == NULL || self->exercise_session->is_exposed || !is_answer_in_view (self))
    return;
  kl_exercise_session_expose (self->exercise_session);
  gtk_widget_set_visible (self->exposed, self->exercise_session->is_exposed);
}

static void
kl_exercise_view_finalize (GObject *object)
{
  KlExerciseView *self = KL_EXERCISE_VIEW (object);

  g_clear_pointer (&self->exercise_session, kl_exercise_session_free);
  g_clear_pointer (&self->scene, kl_params_free);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (kl_exercise_view_parent_class)->finalize (object);
}

static void
kl_exercise_view_class_init (KlExerciseViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_exercise_view_finalize;
  g_signal_new ("next", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("progressed", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
add_button (KlExerciseView *self, GtkWidget *row, const char *label, void (*act) (KlExerciseView *self))
{
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (act), self);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
kl_exercise_view_init (KlExerciseView *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *card = kl_card_new ();
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-classes",
                                     (const char *[]){ "button-row", NULL }, NULL);
  GtkBox *box = GTK_BOX (self);

  gtk_box_append (GTK_BOX (heading), self->skill = kl_paragraph_new (NULL, "heading"));
  gtk_box_append (GTK_BOX (heading), self->level = gtk_label_new (NULL));
  gtk_widget_add_css_class (self->level, "level");
  gtk_widget_set_valign (self->level, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (card), self->question = kl_paragraph_new (NULL, "question"));
  gtk_box_append (GTK_BOX (card), self->form = kl_answer_form_new ());
  g_signal_connect_swapped (self->form, "submitted", G_CALLBACK (submit), self);
  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (edit), self);
  self->check = add_button (self, buttons, _ ("Check"), submit);
  self->help = add_button (self, buttons, _ ("Hint"), help);
  self->next = add_button (self, buttons, _ ("Next"), go_on);

  /* All that comes and goes is below the buttons, so that they stay under the pointer. */
  gtk_box_append (box, heading);
  gtk_box_append (box, card);
  gtk_box_append (box, buttons);
  self->exposed = kl_paragraph_new (
      _ ("The answer could be seen, so solving this exercise earns no credit. Next sets one that counts."),
      "message");
  gtk_box_append (box, self->exposed);
  gtk_box_append (box, self->verdict = kl_verdict_view_new ());
  gtk_box_append (box, self->hints = kl_column_new (6));
  gtk_box_append (box, self->working = kl_working_view_new ());
  gtk_box_append (box,
                  self->no_scene = kl_paragraph_new (_ ("The scene does not show this exercise."), "aside"));
}

GtkWidget *
kl_exercise_view_new (KlLessonController *controller)
{
  KlExerciseView *self =
      g_object_new (KL_TYPE_EXERCISE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

  self->controller = g_object_ref (controller);
  kl_lesson_controller_follow (controller, "panel-changed", G_CALLBACK (follow_panel), self);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (watch_for_answer), self);
  return GTK_WIDGET (self);
}
