#include "app/practise/exercise-picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/diagram/diagram-card.h"
#include "app/sketch/sketch-card.h"
#include "workspace/lesson/scene-text.h"

struct _KlExercisePicture
{
  GObject parent_instance;

  KlLessonController *controller;
  KlExerciseSession *session;
  KlParams *scene;    /* NULL where there is none, or it makes no run */
  GtkWidget *card;    /* the controller's; or NULL */
  double wrong_value; /* the one that was last played; or NAN */
  gboolean has_guess, was_solved, is_revealed;
};

G_DEFINE_FINAL_TYPE (KlExercisePicture, kl_exercise_picture, G_TYPE_OBJECT)

static KlLessonState *
get_state (KlExercisePicture *self)
{
  return kl_lesson_controller_get_lesson_state (self->controller);
}

/* With no update of the controller, which might come before the next panel has put up its scene. */
static void
withdraw_guess (KlExercisePicture *self)
{
  if (self->has_guess)
    kl_lesson_state_show_guess (get_state (self), NULL, NULL);
  self->has_guess = FALSE;
}

/* Also puts back a scene that was dragged, or changed in another mode. */
static void
show_scene (KlExercisePicture *self)
{
  KlLessonState *state = get_state (self);
  KlStatedProblem figure;

  if (self->session == NULL || kl_lesson_controller_get_panel (self->controller) != KL_PANEL_PRACTISE)
    return;
  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_PRACTISE,
                                   kl_exercise_session_get_hiding (self->session));
  if (self->scene != NULL && !kl_params_equal (self->scene, kl_lesson_state_get_params (state))
      && !kl_scene_show (state, self->scene, NULL))
    g_clear_pointer (&self->scene, kl_params_free);
  kl_lesson_state_pose (
      state,
      self->scene != NULL && kl_exercise_get_figure (self->session->exercise, &figure) ? &figure : NULL);
  state->is_outdated = self->scene == NULL;
  kl_lesson_controller_update (self->controller);
}

static void
play (KlExercisePicture *self)
{
  kl_lesson_controller_reset (self->controller);
  if (!get_state (self)->player.is_playing)
    kl_lesson_controller_toggle_play (self->controller);
}

static double
get_wrong_value (const KlExerciseSession *session)
{
  int part = kl_exercise_session_find_mistake (session);

  return part >= 0 ? kl_exercise_session_get_result (session, part)->value : NAN;
}

static void
play_guess (KlExercisePicture *self)
{
  g_autoptr (KlParams) guess =
      kl_exercise_new_guess (self->session->exercise, get_state (self),
                             kl_exercise_session_find_mistake (self->session), self->wrong_value);

  self->has_guess =
      guess != NULL && kl_lesson_state_show_guess (get_state (self), guess, _ ("Faint run: your answer"));
  if (self->has_guess)
    play (self);
}

static void
reveal (KlExercisePicture *self)
{
  if (self->is_revealed || self->session->exercise->template->drawn == NULL)
    return;
  self->is_revealed = TRUE;
  if (KL_IS_DIAGRAM_CARD (self->card))
    kl_diagram_card_reveal (KL_DIAGRAM_CARD (self->card));
  else
    kl_sketch_card_reveal (KL_SKETCH_CARD (self->card));
}

void
kl_exercise_picture_refresh (KlExercisePicture *self)
{
  double wrong_value = get_wrong_value (self->session);
  gboolean is_new_value = wrong_value != self->wrong_value;
  gboolean is_newly_solved = self->session->is_solved && !self->was_solved;

  self->wrong_value = wrong_value;
  self->was_solved = self->session->is_solved;
  if (is_new_value)
    withdraw_guess (self);
  show_scene (self);
  if (self->session->shows_solution)
    reveal (self);
  /* A sketch is played by its card. */
  if (self->scene == NULL || self->session->exercise->template->task == KL_TASK_SKETCH)
    return;
  if (is_newly_solved)
    play (self);
  else if (is_new_value && !isnan (wrong_value))
    play_guess (self);
}

static void
judge_drawing (KlExercisePicture *self, gboolean is_right)
{
  kl_exercise_session_judge_drawing (self->session, is_right);
  kl_exercise_picture_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

static void
follow_diagram (KlExercisePicture *self, KlDiagramCard *card)
{
  KlDiagramStatus status = kl_diagram_card_get_status (card);

  kl_exercise_session_take_drawing (self->session, kl_diagram_card_dup_text (card));
  if (status == KL_DIAGRAM_RIGHT || status == KL_DIAGRAM_WRONG)
    judge_drawing (self, status == KL_DIAGRAM_RIGHT);
  else
    g_signal_emit_by_name (self, "drawn");
}

static void
follow_sketch (KlExercisePicture *self, KlSketchCard *card)
{
  kl_exercise_session_take_drawing (self->session, kl_sketch_card_dup_text (card));
  g_signal_emit_by_name (self, "drawn");
}

static GtkWidget *
new_diagram_card (KlExercisePicture *self)
{
  const KlExercise *exercise = self->session->exercise;
  const char *mass;
  const KlSheetStage *stage = kl_exercise_find_stage (exercise, exercise->template->drawn, &mass, NULL);
  KlDiagramCard *card = KL_DIAGRAM_CARD (kl_diagram_card_new ());

  g_object_set (card, "can-reveal", FALSE, NULL);
  kl_diagram_card_set_problem (card, stage->answer, stage->solution, self->scene);
  kl_diagram_card_keep_to_body (card, mass);
  if (exercise->template->asks_for_sizes)
    kl_diagram_card_ask_for_sizes (card);
  kl_diagram_card_set_text (card, self->session->drawing, NULL);
  g_signal_connect_object (card, "changed", G_CALLBACK (follow_diagram), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (card);
}

static GtkWidget *
new_sketch_card (KlExercisePicture *self)
{
  KlSketchCard *card = KL_SKETCH_CARD (kl_sketch_card_new (self->controller));

  kl_sketch_card_set_task (card, self->session->exercise->graphs);
  kl_sketch_card_set_text (card, self->session->drawing);
  g_signal_connect_object (card, "changed", G_CALLBACK (follow_sketch), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "judged", G_CALLBACK (judge_drawing), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (card);
}

void
kl_exercise_picture_set_session (KlExercisePicture *self, KlExerciseSession *session)
{
  const KlExercise *exercise = session->exercise;

  withdraw_guess (self);
  if (self->card != NULL)
    g_signal_handlers_disconnect_by_data (self->card, self);
  g_clear_pointer (&self->scene, kl_params_free);
  self->session = session;
  self->scene = kl_exercise_new_scene (exercise, NULL);
  self->wrong_value = get_wrong_value (session);
  self->was_solved = session->is_solved;
  self->is_revealed = FALSE;
  self->card = exercise->diagram != NULL  ? new_diagram_card (self)
               : exercise->graphs != NULL ? new_sketch_card (self)
                                          : NULL;
  kl_lesson_controller_set_card (self->controller, KL_PANEL_PRACTISE, self->card);
  kl_exercise_picture_refresh (self);
}

void
kl_exercise_picture_focus (KlExercisePicture *self)
{
  /* A card comes into the window only after its panel does. */
  if (self->card == NULL || gtk_widget_get_root (self->card) == NULL)
    return;
  if (KL_IS_SKETCH_CARD (self->card))
    kl_sketch_card_focus (KL_SKETCH_CARD (self->card));
  else if (!gtk_widget_grab_focus (self->card))
    gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
}

gboolean
kl_exercise_picture_has_scene (KlExercisePicture *self)
{
  return self->scene != NULL;
}

gboolean
kl_exercise_picture_has_guess (KlExercisePicture *self)
{
  return self->has_guess;
}

static void
follow_panel (KlExercisePicture *self)
{
  withdraw_guess (self);
  show_scene (self);
  if (self->session != NULL)
    g_signal_emit_by_name (self, "changed");
}

/* Explore, Solve and the projector all work the scene out. Learn has scenes of its own, but for an undo. */
static gboolean
is_answer_in_view (KlExercisePicture *self)
{
  const KlLessonState *state = get_state (self);
  KlPanel panel = kl_lesson_controller_get_panel (self->controller);

  if (panel == KL_PANEL_LEARN)
    return self->scene != NULL && !state->view.hides_results
           && kl_params_equal (self->scene, kl_lesson_state_get_params (state));
  return panel != KL_PANEL_PRACTISE
         && (self->scene != NULL || !kl_template_is_conceptual (self->session->exercise->template));
}

static void
watch_for_answer (KlExercisePicture *self)
{
  if (self->session == NULL || self->session->is_exposed || kl_exercise_session_is_over (self->session)
      || !is_answer_in_view (self))
    return;
  kl_exercise_session_expose (self->session);
  g_signal_emit_by_name (self, "changed");
}

static void
kl_exercise_picture_finalize (GObject *object)
{
  KlExercisePicture *self = KL_EXERCISE_PICTURE (object);

  g_clear_pointer (&self->scene, kl_params_free);
  kl_lesson_controller_set_card (self->controller, KL_PANEL_PRACTISE, NULL);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (kl_exercise_picture_parent_class)->finalize (object);
}

static void
kl_exercise_picture_class_init (KlExercisePictureClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_exercise_picture_finalize;
  g_signal_new ("changed", KL_TYPE_EXERCISE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("drawn", KL_TYPE_EXERCISE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_exercise_picture_init (KlExercisePicture *self)
{
}

KlExercisePicture *
kl_exercise_picture_new (KlLessonController *controller)
{
  KlExercisePicture *self = g_object_new (KL_TYPE_EXERCISE_PICTURE, NULL);

  self->controller = g_object_ref (controller);
  kl_lesson_controller_follow (controller, "panel-changed", G_CALLBACK (follow_panel), self);
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (watch_for_answer), self);
  return self;
}
