#include "app/deck/slide-actions.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "physics/error.h"

/* A field in error is not part of the scene, so a slide of it would show something else than was typed. */
static KlSavedScene *
capture (KlDeckController *deck_controller, GError **error)
{
  KlLessonPage *page = kl_window_get_page (kl_deck_controller_get_window (deck_controller));
  const KlProblemForm *question = kl_lesson_page_get_form (page);
  const KlLessonState *lesson_state =
      kl_lesson_controller_get_lesson_state (kl_lesson_page_get_controller (page));
  const KlField *fields = question != NULL ? question->fields : lesson_state->fields;

  for (int i = 0;
       i < (question != NULL ? question->solvable->model->n_quantities : lesson_state->lesson->n_params); i++)
    if (fields[i].error != NULL)
      {
        g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX, _ ("Correct the field “%s” first."),
                     _ (question != NULL ? question->solvable->model->quantities[i].label
                                         : lesson_state->lesson->params[i].label));
        return NULL;
      }
  return kl_lesson_page_capture (page);
}

static const char *
suggest_title (const KlSavedScene *saved)
{
  const KlParam *first = &saved->lesson->params[0];

  if (saved->solvable != NULL)
    return _ (saved->solvable->model->title);
  return _ (first->type == KL_PARAM_CHOICE ? first->choices[kl_params_get_int (saved->params, 0)].label
                                           : saved->lesson->title);
}

static void
add (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSavedScene) saved = capture (deck_controller, &error);
  KlWindow *window = kl_deck_controller_get_window (deck_controller);

  if (saved == NULL
      || !kl_deck_add_slide (kl_deck_controller_get_deck (deck_controller), saved, suggest_title (saved),
                             &error))
    {
      kl_widget_toast (GTK_WIDGET (window), error->message);
      return;
    }
  kl_deck_controller_update (deck_controller);
  g_action_group_activate_action (G_ACTION_GROUP (window), "slide-rename", NULL);
}

static void
update (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSavedScene) saved = capture (deck_controller, &error);
  KlDeck *deck = kl_deck_controller_get_deck (deck_controller);

  if (saved != NULL && kl_deck_update_slide (deck, deck->position, saved, &error))
    kl_deck_controller_update (deck_controller);
  kl_widget_toast (GTK_WIDGET (kl_deck_controller_get_window (deck_controller)),
                   error != NULL ? error->message : _ ("The slide now shows this scene."));
}

/* The scene follows the slide in hand, or updating that slide would give it another one's scene. */
static void
show_result (KlDeckController *deck_controller)
{
  kl_deck_controller_update (deck_controller);
  kl_deck_controller_show (deck_controller, kl_deck_controller_get_position (deck_controller));
}

void
kl_deck_controller_move_slide (KlDeckController *deck_controller, int from, int to)
{
  KlDeck *deck = kl_deck_controller_get_deck (deck_controller);
  gboolean is_in_hand = from == deck->position;

  if (from == to || kl_deck_get_slide (deck, from) == NULL || kl_deck_get_slide (deck, to) == NULL)
    return;
  kl_deck_move_slide (deck, from, to);
  (is_in_hand ? kl_deck_controller_update : show_result) (deck_controller);
}

void
kl_deck_controller_delete_slide (KlDeckController *deck_controller, int index)
{
  if (kl_deck_get_slide (kl_deck_controller_get_deck (deck_controller), index) == NULL)
    return;
  kl_deck_delete_slide (kl_deck_controller_get_deck (deck_controller), index);
  show_result (deck_controller);
}

static void
delete_slide (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  kl_deck_controller_delete_slide (deck_controller, kl_deck_controller_get_position (deck_controller));
}

static void
move_up (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  kl_deck_controller_move_slide (deck_controller, kl_deck_controller_get_position (deck_controller),
                                 kl_deck_controller_get_position (deck_controller) - 1);
}

static void
move_down (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  kl_deck_controller_move_slide (deck_controller, kl_deck_controller_get_position (deck_controller),
                                 kl_deck_controller_get_position (deck_controller) + 1);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  if (kl_deck_undo (kl_deck_controller_get_deck (deck_controller)))
    show_result (deck_controller);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer deck_controller)
{
  if (kl_deck_redo (kl_deck_controller_get_deck (deck_controller)))
    show_result (deck_controller);
}

static void
enable_actions (KlDeckController *deck_controller)
{
  const KlDeck *deck = kl_deck_controller_get_deck (deck_controller);
  gboolean has_slide = deck->position != KL_NO_SLIDE;
  const struct
  {
    const char *name;
    gboolean is_enabled;
  } states[] = {
    { "slide-update", has_slide },
    { "slide-delete", has_slide },
    { "slide-up", deck->position > 0 },
    { "slide-down", has_slide && deck->position + 1 < kl_deck_controller_count (deck_controller) },
    { "deck-undo", deck->done.length > 0 },
    { "deck-redo", deck->undone.length > 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (
            G_ACTION_MAP (kl_deck_controller_get_window (deck_controller)), states[i].name)),
        states[i].is_enabled);
}

void
kl_slide_actions_install (KlWindow *window)
{
  static const GActionEntry actions[] = {
    { "slide-add", add },    { "slide-update", update },  { "slide-delete", delete_slide },
    { "slide-up", move_up }, { "slide-down", move_down }, { "deck-undo", undo },
    { "deck-redo", redo },
  };
  KlDeckController *deck_controller = kl_deck_controller_get (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), deck_controller);
  g_signal_connect (deck_controller, "changed", G_CALLBACK (enable_actions), NULL);
  enable_actions (deck_controller);
}
