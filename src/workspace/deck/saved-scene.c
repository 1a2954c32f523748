#include "workspace/deck/saved-scene.h"

#include "lessons/body-param.h"

/* An endless run has to be stepped to its playhead, which may be hours in. */
#define CATCH_UP_BUDGET_US (3 * G_USEC_PER_SEC / 2)
#define LONGEST_CATCH_UP_S 60

static void
capture_givens (KlSavedScene *saved, const KlProblemForm *form)
{
  int blank_stage = kl_problem_form_find_blank_stage (form);

  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    {
      const char *text = form->texts[q];

      if (text == NULL || text[strspn (text, " \t")] == '\0' || form->fields[q].error != NULL
          || kl_mask_has (form->fixed, q))
        continue;

      int place = saved->n_givens++;
      for (; place > 0 && form->typed_at[saved->givens[place - 1].quantity] > form->typed_at[q]; place--)
        saved->givens[place] = saved->givens[place - 1];
      saved->givens[place] = (KlTypedGiven){ q, g_strdup (text) };
    }
  if (blank_stage != KL_NO_QUANTITY)
    saved->givens[saved->n_givens++] = (KlTypedGiven){ blank_stage, g_strdup ("?") };
  if (!form->fixes_choice)
    saved->choice = form->choice;
}

KlSavedScene *
kl_saved_scene_capture (const KlLessonState *state, const KlProblemForm *form)
{
  const KlRecording *run = state->player.recording;
  KlSavedScene *saved = g_new (KlSavedScene, 1);

  *saved = (KlSavedScene){ state->lesson,          kl_params_copy (kl_lesson_state_get_params (state)),
                           .choice = KL_NO_CHOICE, .layers = state->layers,
                           .view = state->view,    .time = kl_recording_get_time (run) };
  if (kl_recording_is_whole (run) && kl_recording_is_at_end (run))
    saved->time = INFINITY;
  saved->sets_pin = TRUE;
  if (state->ghost != NULL)
    saved->pinned = kl_params_copy (kl_recording_get_params (state->ghost));
  if (form != NULL)
    {
      saved->solvable = form->solvable;
      saved->solution = form->solution;
      saved->positive = form->positive;
      if (form->is_edited)
        capture_givens (saved, form);
    }
  return saved;
}

void
kl_saved_scene_free (KlSavedScene *saved)
{
  g_clear_pointer (&saved->params, kl_params_free);
  g_clear_pointer (&saved->pinned, kl_params_free);
  for (int i = 0; i < saved->n_givens; i++)
    g_free (saved->givens[i].text);
  g_free (saved);
}

/* Solved only once it is whole, since half a problem would move the scene. */
void
kl_saved_scene_pose (const KlSavedScene *saved, KlProblemForm *form)
{
  g_auto (KlFormWords) words = kl_form_words_copy (&form->words);
  g_autofree char *before = kl_problem_form_dup_givens (form);

  kl_problem_form_empty (form);
  for (const KlTypedGiven *given = saved->givens; given < saved->givens + saved->n_givens; given++)
    {
      form->texts[given->quantity] = g_strdup (given->text);
      form->typed_at[given->quantity] = form->n_typed++;
    }
  if (!form->fixes_choice)
    form->choice = saved->choice;
  form->positive = saved->positive;
  form->body = kl_scene_get_body (saved->params);
  form->solution = saved->solution;

  /* The same problem keeps the text that it was read from. */
  g_autofree char *after = kl_problem_form_dup_givens (form);
  if (g_str_equal (before, after))
    kl_form_words_set (&form->words, &words);
  form->is_edited = saved->n_givens > 0 || saved->choice != KL_NO_CHOICE || form->words.text != NULL;
}

void
kl_player_catch_up (KlPlayer *player, double time)
{
  KlRecording *run = player->recording;
  double goal = MIN (time, LONGEST_CATCH_UP_S) - kl_recording_get_motion (run)->step / 2;
  gint64 deadline = g_get_monotonic_time () + CATCH_UP_BUDGET_US;

  kl_player_pause (player);
  while (!kl_recording_is_whole (run) && kl_recording_get_time (run) < goal
         && g_get_monotonic_time () < deadline && kl_recording_step (run))
    continue;
  if (time > 0)
    kl_player_seek (player, time);
  else
    kl_player_rewind (player);
}

gboolean
kl_saved_scene_show (const KlSavedScene *saved, KlLessonState *state, KlProblemForm *form, GError **error)
{
  if (form != NULL)
    kl_saved_scene_pose (saved, form);
  if (!kl_lesson_state_edit (state, saved->params, form != NULL ? KL_EDIT_BY_SOLVING : KL_EDIT_ALONE, error))
    return FALSE;
  for (int i = 0; i < state->lesson->n_params; i++)
    kl_field_clear (&state->fields[i]);
  if (form != NULL)
    kl_problem_form_show (form);
  state->layers = saved->layers;
  state->view.zoom = saved->view.zoom;
  state->view.pan = saved->view.pan;
  state->view.graphs = saved->view.graphs;
  state->view.has_tape = saved->view.has_tape;
  state->view.has_selection = FALSE;
  memcpy (state->view.tape, saved->view.tape, sizeof state->view.tape);
  if (saved->sets_pin)
    kl_lesson_state_pin (state, FALSE);
  if (saved->pinned != NULL)
    state->ghost = kl_recording_new (state->lesson, saved->pinned, NULL);
  kl_player_catch_up (&state->player, saved->time);
  return TRUE;
}
