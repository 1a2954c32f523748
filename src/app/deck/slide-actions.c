#include "app/deck/slide-actions.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "physics/error.h"

/* A field in error is not part of the scene, so a slide of it would show something else than was typed. */
static KlMoment *
capture (KlLecture *lecture, GError **error)
{
  KlLessonPage *page = kl_window_get_page (kl_lecture_get_window (lecture));
  const KlQuestion *question = kl_lesson_page_get_question (page);
  const KlBench *bench = kl_desk_get_bench (kl_lesson_page_get_desk (page));
  const KlField *fields = question != NULL ? question->fields : bench->fields;

  for (int i = 0; i < (question != NULL ? question->solvable->model->n_quantities : bench->lesson->n_params);
       i++)
    if (fields[i].error != NULL)
      {
        g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX, _ ("Correct the field “%s” first."),
                     _ (question != NULL ? question->solvable->model->quantities[i].label
                                         : bench->lesson->params[i].label));
        return NULL;
      }
  return kl_lesson_page_capture (page);
}

static const char *
suggest_title (const KlMoment *moment)
{
  const KlParam *first = &moment->lesson->params[0];

  if (moment->solvable != NULL)
    return _ (moment->solvable->model->title);
  return _ (first->type == KL_PARAM_CHOICE ? first->choices[kl_params_get_int (moment->params, 0)].label
                                           : moment->lesson->title);
}

static void
add (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlMoment) moment = capture (lecture, &error);
  KlWindow *window = kl_lecture_get_window (lecture);

  if (moment == NULL
      || !kl_deck_add_slide (kl_lecture_get_deck (lecture), moment, suggest_title (moment), &error))
    {
      kl_widget_toast (GTK_WIDGET (window), error->message);
      return;
    }
  kl_lecture_update (lecture);
  g_action_group_activate_action (G_ACTION_GROUP (window), "slide-rename", NULL);
}

static void
update (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlMoment) moment = capture (lecture, &error);
  KlDeck *deck = kl_lecture_get_deck (lecture);

  if (moment != NULL && kl_deck_update_slide (deck, deck->position, moment, &error))
    kl_lecture_update (lecture);
  kl_widget_toast (GTK_WIDGET (kl_lecture_get_window (lecture)),
                   error != NULL ? error->message : _ ("The slide now shows this scene."));
}

/* The scene follows the slide in hand, or updating that slide would give it another one's scene. */
static void
show_result (KlLecture *lecture)
{
  kl_lecture_update (lecture);
  kl_lecture_show (lecture, kl_lecture_get_position (lecture));
}

void
kl_lecture_move_slide (KlLecture *lecture, int from, int to)
{
  KlDeck *deck = kl_lecture_get_deck (lecture);
  gboolean is_in_hand = from == deck->position;

  if (from == to || kl_deck_get_slide (deck, from) == NULL || kl_deck_get_slide (deck, to) == NULL)
    return;
  kl_deck_move_slide (deck, from, to);
  (is_in_hand ? kl_lecture_update : show_result) (lecture);
}

void
kl_lecture_delete_slide (KlLecture *lecture, int index)
{
  if (kl_deck_get_slide (kl_lecture_get_deck (lecture), index) == NULL)
    return;
  kl_deck_delete_slide (kl_lecture_get_deck (lecture), index);
  show_result (lecture);
}

static void
delete_slide (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  kl_lecture_delete_slide (lecture, kl_lecture_get_position (lecture));
}

static void
move_up (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  kl_lecture_move_slide (lecture, kl_lecture_get_position (lecture), kl_lecture_get_position (lecture) - 1);
}

static void
move_down (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  kl_lecture_move_slide (lecture, kl_lecture_get_position (lecture), kl_lecture_get_position (lecture) + 1);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  if (kl_deck_undo (kl_lecture_get_deck (lecture)))
    show_result (lecture);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer lecture)
{
  if (kl_deck_redo (kl_lecture_get_deck (lecture)))
    show_result (lecture);
}

static void
enable_actions (KlLecture *lecture)
{
  const KlDeck *deck = kl_lecture_get_deck (lecture);
  gboolean has_slide = deck->position != KL_NO_SLIDE;
  const struct
  {
    const char *name;
    gboolean is_enabled;
  } states[] = {
    { "slide-update", has_slide },
    { "slide-delete", has_slide },
    { "slide-up", deck->position > 0 },
    { "slide-down", has_slide && deck->position + 1 < kl_lecture_count (lecture) },
    { "deck-undo", deck->done.length > 0 },
    { "deck-redo", deck->undone.length > 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                     G_ACTION_MAP (kl_lecture_get_window (lecture)), states[i].name)),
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
  KlLecture *lecture = kl_lecture_get (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), lecture);
  g_signal_connect (lecture, "changed", G_CALLBACK (enable_actions), NULL);
  enable_actions (lecture);
}
