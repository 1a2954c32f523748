#include "app/deck/slide-actions.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slides-form.h"
#include "physics/error.h"
#include "workspace/reading/wording.h"

/* A field in error is not part of the scene, so a slide of it would show something else than was typed. */
static KlSavedScene *
capture (KlSession *session, GError **error)
{
  KlLessonPage *page = kl_session_get_page (session);
  const KlProblemForm *question = kl_lesson_page_get_form (page);
  const KlLessonState *lesson_state = kl_session_get_lesson_state (session);
  const KlField *fields = question != NULL ? question->fields : lesson_state->fields;

  for (int i = 0; i < (question != NULL ? kl_model_count_rows (question->solvable->model)
                                        : lesson_state->lesson->n_params);
       i++)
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
    return kl_solvable_get_title (saved->solvable);
  return _ (first->type == KL_PARAM_CHOICE ? first->choices[kl_params_get_int (saved->params, 0)].label
                                           : saved->lesson->title);
}

/* A problem that was pasted is the slide's question. */
static void
keep_wording (KlSession *session)
{
  const KlProblemForm *form = kl_lesson_page_get_form (kl_session_get_page (session));
  g_autofree char *wording = form != NULL ? kl_problem_form_dup_wording (form) : NULL;
  KlDeck *deck = kl_session_get_deck (session);
  g_autoptr (GError) error = NULL;

  if (wording != NULL && !kl_deck_set_words (deck, deck->position, "Question", wording, &error))
    kl_session_toast (session, error->message);
}

static void
add (KlSession *session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSavedScene) saved = capture (session, &error);

  if (saved == NULL
      || !kl_deck_add_slide (kl_session_get_deck (session), saved, suggest_title (saved), &error))
    {
      kl_session_toast (session, error->message);
      return;
    }
  keep_wording (session);
  kl_session_update_deck (session);
  g_action_group_activate_action (G_ACTION_GROUP (kl_session_get_window (session)), "slide-rename", NULL);
}

static void
add_text (KlSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!kl_deck_add_slide (kl_session_get_deck (session), NULL, "", &error))
    {
      kl_session_toast (session, error->message);
      return;
    }
  kl_session_update_deck (session);
  g_action_group_activate_action (G_ACTION_GROUP (kl_session_get_window (session)), "slide-rename", NULL);
}

static void
update (KlSession *session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlSavedScene) saved = capture (session, &error);
  KlDeck *deck = kl_session_get_deck (session);

  if (saved != NULL && kl_deck_update_slide (deck, deck->position, saved, &error))
    {
      const KlProblemForm *form = kl_lesson_page_get_form (kl_session_get_page (session));

      /* A question that the teacher wrote stays. */
      if (form != NULL
          && kl_problem_form_shares_wording (form, kl_deck_get_slide (deck, deck->position)->question ?: ""))
        keep_wording (session);
      kl_session_update_deck (session);
    }
  kl_session_toast (session, error != NULL ? error->message : _ ("The slide now shows this scene."));
}

/* The scene follows the slide in hand, or updating that slide would give it another one's scene. */
static void
show_result (KlSession *session)
{
  kl_session_update_deck (session);
  kl_session_show_slide (session, kl_session_get_deck (session)->position);
}

void
kl_slide_actions_move (KlSession *session, int from, int to)
{
  KlDeck *deck = kl_session_get_deck (session);
  gboolean is_in_hand = from == deck->position;

  if (from == to || kl_deck_get_slide (deck, from) == NULL || kl_deck_get_slide (deck, to) == NULL)
    return;
  kl_deck_move_slide (deck, from, to);
  (is_in_hand ? kl_session_update_deck : show_result) (session);
}

void
kl_slide_actions_delete (KlSession *session, int index)
{
  if (kl_deck_get_slide (kl_session_get_deck (session), index) == NULL)
    return;
  kl_deck_delete_slide (kl_session_get_deck (session), index);
  show_result (session);
}

static void
delete_slide (KlSession *session)
{
  kl_slide_actions_delete (session, kl_session_get_deck (session)->position);
}

static void
move_up (KlSession *session)
{
  kl_slide_actions_move (session, kl_session_get_deck (session)->position,
                         kl_session_get_deck (session)->position - 1);
}

static void
move_down (KlSession *session)
{
  kl_slide_actions_move (session, kl_session_get_deck (session)->position,
                         kl_session_get_deck (session)->position + 1);
}

static void
undo (KlSession *session)
{
  if (kl_deck_undo (kl_session_get_deck (session)))
    show_result (session);
}

static void
redo (KlSession *session)
{
  if (kl_deck_redo (kl_session_get_deck (session)))
    show_result (session);
}

static void
enable_actions (KlSession *session)
{
  const KlDeck *deck = kl_session_get_deck (session);
  gboolean has_slide = deck->position != KL_NO_SLIDE;

  kl_session_enable (session, "slide-update", has_slide);
  kl_session_enable (session, "deck-export", deck->slides->len > 0);
  kl_session_enable (session, "slide-delete", has_slide);
  kl_session_enable (session, "slide-up", deck->position > 0);
  kl_session_enable (session, "slide-down", has_slide && deck->position + 1 < (int) deck->slides->len);
  kl_session_enable (session, "deck-undo", deck->history.done.length > 0);
  kl_session_enable (session, "deck-redo", deck->history.undone.length > 0);
}

void
kl_slide_actions_install (KlSession *session)
{
  kl_session_add_action (session, "slide-add", G_CALLBACK (add), session);
  kl_session_add_action (session, "slide-update", G_CALLBACK (update), session);
  kl_session_add_action (session, "slide-add-text", G_CALLBACK (add_text), session);
  kl_session_add_action (session, "deck-export", G_CALLBACK (kl_slides_form_show), session);
  kl_session_add_action (session, "slide-delete", G_CALLBACK (delete_slide), session);
  kl_session_add_action (session, "slide-up", G_CALLBACK (move_up), session);
  kl_session_add_action (session, "slide-down", G_CALLBACK (move_down), session);
  kl_session_add_action (session, "deck-undo", G_CALLBACK (undo), session);
  kl_session_add_action (session, "deck-redo", G_CALLBACK (redo), session);
  g_signal_connect (session, "notify::deck", G_CALLBACK (enable_actions), NULL);
  enable_actions (session);
}
