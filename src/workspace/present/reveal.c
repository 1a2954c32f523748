#include "workspace/present/reveal.h"

#include <glib/gi18n-lib.h>

#include "workspace/present/what-if.h"

static void
take_units (KlReveal *reveal, const KlProblem *problem)
{
  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      KlUnit base = kl_kind_get_unit (problem->model->quantities[given->quantity].kind, KL_UNITS_SI);

      if (given->is_literal && kl_unit_get_factor (&given->unit) != kl_unit_get_factor (&base))
        {
          reveal->units[given->quantity] = given->unit;
          reveal->has_unit |= KL_BIT (given->quantity);
        }
    }
}

KlReveal *
kl_reveal_new (const KlDeckSlide *slide, KlLessonState *state, const KlProblemForm *form)
{
  KlReveal *reveal = g_new (KlReveal, 1);

  *reveal = (KlReveal){ slide != NULL ? kl_deck_slide_ref (slide) : kl_deck_slide_new (),
                        state,
                        kl_slide_working_new (state, form),
                        .predicts = TRUE,
                        .opening_params =
                            state != NULL ? kl_params_copy (kl_lesson_state_get_params (state)) : NULL,
                        .has_form = form != NULL,
                        .has_ground = form != NULL && kl_what_if_has_ground (form) };
  if (form != NULL && kl_problem_form_get_problem (form) != NULL)
    take_units (reveal, kl_problem_form_get_problem (form));
  for (int q = 0; form != NULL && q < kl_model_count_rows (form->solvable->model); q++)
    reveal->labels[q] = kl_problem_form_get_label (form, q);
  return reveal;
}

void
kl_reveal_release (KlReveal *reveal)
{
  if (!reveal->is_disguised)
    return;
  if (!reveal->slide->prediction.has_arrows)
    reveal->state->layers = reveal->own_layers;
  if (reveal->slide->prediction.has_view)
    {
      reveal->state->view.zoom = reveal->own_view.zoom;
      reveal->state->view.pan = reveal->own_view.pan;
    }
  reveal->is_disguised = FALSE;
}

void
kl_reveal_free (KlReveal *reveal)
{
  kl_deck_slide_unref (reveal->slide);
  kl_slide_working_free (reveal->working);
  g_clear_pointer (&reveal->opening_working, kl_slide_working_free);
  g_clear_pointer (&reveal->opening_params, kl_params_free);
  g_clear_pointer (&reveal->landing, kl_problem_form_free);
  g_free (reveal);
}

/* The choices and the reason need the room of an open panel, too. */
static gboolean
is_as_written (const KlReveal *reveal)
{
  return !reveal->is_changed && reveal->editing == KL_EDITING_NOTHING;
}

guint
kl_reveal_get_choices (const KlReveal *reveal)
{
  return is_as_written (reveal) ? kl_deck_slide_get_choices (reveal->slide) : 0;
}

gboolean
kl_reveal_builds_diagram (const KlReveal *reveal)
{
  return reveal->slide->builds_diagram && reveal->editing == KL_EDITING_NOTHING
         && kl_slide_working_count_forces (reveal->working) > 0;
}

guint
kl_reveal_count (const KlReveal *reveal, KlBeatKind kind)
{
  const KlDeckSlide *slide = reveal->slide;

  switch (kind)
    {
    case KL_BEAT_TIMER:
      return is_as_written (reveal) && slide->timer > 0;
    case KL_BEAT_VOTE:
      return kl_reveal_get_choices (reveal) != 0 ? slide->n_votes : 0;
    case KL_BEAT_FORCE:
      return kl_reveal_builds_diagram (reveal) ? kl_slide_working_count_forces (reveal->working) : 0;
    case KL_BEAT_RUN:
      return reveal->state != NULL;
    case KL_BEAT_ANSWER:
      return is_as_written (reveal) && (slide->right != KL_NO_SLIDE_CHOICE || slide->reason[0] != '\0');
    case KL_BEAT_STEP:
      return slide->has_working && reveal->editing != KL_EDITING_PARAMETERS ? reveal->working->steps->len : 0;
    default:
      return 1;
    }
}

gboolean
kl_reveal_find_beat (const KlReveal *reveal, int direction, KlBeat *beat)
{
  for (int kind = (int) beat->kind; kind >= 0 && kind < KL_N_BEAT_KINDS; kind += direction)
    {
      int count = (int) kl_reveal_count (reveal, kind);
      int index = kind != (int) beat->kind ? (direction > 0 ? 0 : count - 1)
                  : direction > 0          ? (int) beat->index + 1
                                           : MIN ((int) beat->index, count) - 1;

      if (index >= 0 && index < count)
        {
          *beat = (KlBeat){ kind, index };
          return TRUE;
        }
    }
  return FALSE;
}

KlBeat
kl_reveal_get_last (const KlReveal *reveal)
{
  KlBeat last = { KL_BEAT_STEP, G_MAXINT };

  kl_reveal_find_beat (reveal, -1, &last);
  return last;
}

char *
kl_reveal_dup_beat_name (const KlReveal *reveal, KlBeat beat)
{
  guint count = kl_reveal_count (reveal, beat.kind);

  switch (beat.kind)
    {
    case KL_BEAT_TIMER:
      return g_strdup (_ ("Timer"));
    case KL_BEAT_VOTE:
      return g_strdup (count == 1 ? _ ("Vote") : beat.index == 0 ? _ ("First vote") : _ ("Second vote"));
    case KL_BEAT_FORCE:
      return g_strdup_printf (_ ("Force %u of %u"), beat.index + 1, count);
    case KL_BEAT_RUN:
      return g_strdup (_ ("The run"));
    case KL_BEAT_ANSWER:
      return g_strdup (_ ("The answer"));
    case KL_BEAT_STEP:
      return g_strdup_printf (_ ("Step %u of %u"), beat.index + 1, count);
    default:
      return g_strdup (reveal->state != NULL || kl_reveal_get_choices (reveal) != 0 ? _ ("The question")
                                                                                    : _ ("The slide"));
    }
}

char *
kl_reveal_dup_answer (const KlReveal *reveal)
{
  const KlDeckSlide *slide = reveal->slide;
  GString *answer = g_string_new (NULL);

  if (!reveal->is_changed && slide->right != KL_NO_SLIDE_CHOICE)
    g_string_printf (answer, "%s: %s\n", kl_choice_get_letter (slide->right), slide->choices[slide->right]);
  if (!reveal->is_changed)
    g_string_append (answer, slide->reason);
  if (answer->len == 0)
    g_string_append (answer, reveal->working->results->str);
  return g_strchomp (g_string_free (answer, FALSE));
}

gboolean
kl_reveal_is_asking (const KlReveal *reveal)
{
  return reveal->predicts && reveal->beat.kind < KL_BEAT_RUN;
}

KlHiding
kl_reveal_get_hiding (const KlReveal *reveal)
{
  /* The slide has its own diagram, or else the choices leave no room for the lesson's. */
  gboolean is_crowded = reveal->beat.kind == KL_BEAT_ANSWER && kl_reveal_get_choices (reveal) != 0;
  KlHiding hiding = kl_reveal_builds_diagram (reveal) || is_crowded ? KL_HIDE_FORCES : KL_HIDE_NOTHING;

  if (reveal->state == NULL || kl_reveal_is_asking (reveal))
    return hiding | KL_HIDE_RESULTS | KL_HIDE_FUTURE
           | (reveal->slide->prediction.has_arrows ? 0 : KL_HIDE_FORCES);

  const KlRecording *run = reveal->state->player.recording;
  gboolean has_future =
      reveal->beat.kind == KL_BEAT_RUN && kl_recording_is_whole (run) && !kl_recording_is_at_end (run);
  return hiding | (reveal->predicts && has_future ? KL_HIDE_FUTURE : 0);
}

/* Beside the working, a scene that was stopped goes on to the moment that is being worked out. */
static double
get_stop (const KlReveal *reveal)
{
  if (reveal->is_changed || isinf (reveal->slide->stop))
    return INFINITY;
  return reveal->beat.kind == KL_BEAT_STEP && !isnan (reveal->working->moment) ? reveal->working->moment
                                                                               : reveal->slide->stop;
}

/* The playhead is always on a step, and the stop may lie between two. */
static gboolean
has_reached_stop (const KlReveal *reveal)
{
  const KlRecording *run = reveal->state->player.recording;

  return kl_recording_get_time (run) >= get_stop (reveal) - 0.51 * kl_recording_get_motion (run)->step;
}

static gboolean
has_end (const KlReveal *reveal)
{
  return isfinite (get_stop (reveal)) || kl_recording_is_whole (reveal->state->player.recording);
}

/* Whether the next press only takes the run to its end. */
static gboolean
is_running (const KlReveal *reveal)
{
  return reveal->beat.kind == KL_BEAT_RUN && has_end (reveal) && !has_reached_stop (reveal)
         && !kl_recording_is_at_end (reveal->state->player.recording);
}

/* An endless run goes on as it is. */
static void
finish_run (KlReveal *reveal)
{
  if (has_end (reveal))
    kl_player_catch_up (&reveal->state->player, MAX (get_stop (reveal), G_MINDOUBLE));
  reveal->is_before_stop = FALSE;
}

static void
show_prediction (KlReveal *reveal)
{
  const KlPredictView *prediction = &reveal->slide->prediction;
  KlLessonState *state = reveal->state;

  kl_reveal_release (reveal);
  reveal->is_disguised = TRUE;
  reveal->own_layers = state->layers;
  reveal->own_view = state->view;
  state->layers = prediction->has_arrows ? state->layers : 0;
  kl_lesson_state_reset (state);
  if (prediction->scene == KL_PREDICT_MOMENT && !reveal->is_changed)
    kl_player_catch_up (&state->player, prediction->time);
  if (prediction->has_view && !reveal->is_changed)
    {
      state->view.zoom = prediction->zoom;
      state->view.pan = prediction->pan;
    }
}

static void
cue_scene (KlReveal *reveal, int direction, gint64 now)
{
  KlPlayer *player = &reveal->state->player;

  if (kl_reveal_is_asking (reveal))
    {
      if (!reveal->is_disguised || direction == 0)
        show_prediction (reveal);
      return;
    }
  kl_reveal_release (reveal);
  if (reveal->beat.kind < KL_BEAT_RUN)
    kl_player_pause (player);
  else if (reveal->beat.kind > KL_BEAT_RUN || direction <= 0)
    finish_run (reveal);
  else
    {
      if (has_end (reveal))
        kl_player_seek (player, 0);
      kl_player_play (player, now);
      reveal->is_before_stop = TRUE;
    }
}

void
kl_reveal_cue (KlReveal *reveal, KlBeat beat, int direction, gint64 now)
{
  reveal->beat = beat;
  reveal->timer_start = now;
  reveal->time_left = reveal->slide->timer;
  reveal->votes.is_open = FALSE;
  if (beat.kind == KL_BEAT_VOTE)
    kl_votes_begin (&reveal->votes, beat.index, kl_reveal_get_choices (reveal));
  if (reveal->state != NULL)
    cue_scene (reveal, direction, now);
}

gboolean
kl_reveal_move (KlReveal *reveal, int direction, gint64 now)
{
  KlBeat beat = reveal->beat;

  if (beat.kind == KL_BEAT_VOTE && kl_votes_move (&reveal->votes, direction, kl_reveal_get_choices (reveal)))
    return TRUE;
  if (direction > 0 && is_running (reveal))
    finish_run (reveal);
  else if (kl_reveal_find_beat (reveal, direction, &beat))
    kl_reveal_cue (reveal, beat, direction, now);
  else
    return FALSE;
  return TRUE;
}

gboolean
kl_reveal_follow_run (KlReveal *reveal)
{
  const KlPlayer *player = &reveal->state->player;
  gboolean was_before_stop = reveal->is_before_stop;

  reveal->is_before_stop = !has_reached_stop (reveal);
  /* Playing by any other means than the clicker reveals the scene just the same. */
  if (reveal->beat.kind < KL_BEAT_RUN && player->is_playing)
    {
      kl_reveal_release (reveal);
      reveal->beat = (KlBeat){ KL_BEAT_RUN };
      reveal->votes.is_open = FALSE;
      return TRUE;
    }
  if (!was_before_stop || reveal->is_before_stop || reveal->beat.kind < KL_BEAT_RUN
      || !(player->is_playing || kl_recording_is_at_end (player->recording)))
    return FALSE;
  finish_run (reveal);
  return TRUE;
}

char *
kl_reveal_dup_given (const KlReveal *reveal, int quantity, const char *text)
{
  return kl_mask_has (reveal->has_unit, quantity) ? kl_what_if_dup_with_unit (text, &reveal->units[quantity])
                                                  : g_strdup (text);
}

void
kl_reveal_follow_givens (KlReveal *reveal, const KlProblemForm *form, gint64 now)
{
  g_clear_pointer (&reveal->landing, kl_problem_form_free);
  reveal->landing = reveal->has_ground ? kl_what_if_new_landing (form) : NULL;
  kl_reveal_follow_edit (reveal, form, now);
}

void
kl_reveal_follow_edit (KlReveal *reveal, const KlProblemForm *form, gint64 now)
{
  KlBeat beat = reveal->beat;

  if (reveal->state != NULL)
    {
      if (reveal->opening_working != NULL)
        kl_slide_working_free (reveal->working);
      else
        reveal->opening_working = reveal->working;
      reveal->working = kl_slide_working_new (reveal->state, form);
      if (form == NULL)
        g_clear_pointer (&reveal->landing, kl_problem_form_free);
      if (reveal->landing != NULL)
        kl_slide_working_take_landing (reveal->working, reveal->landing);
      reveal->has_form = form != NULL;
      reveal->is_changed =
          !kl_params_equal (reveal->opening_params, kl_lesson_state_get_params (reveal->state))
          || (form != NULL && !kl_slide_working_has_givens_of (reveal->working, reveal->opening_working));
    }
  /* The edit may have taken this beat away. */
  if (beat.index >= kl_reveal_count (reveal, beat.kind))
    kl_reveal_find_beat (reveal, -1, &beat);

  /* Some lessons play at every edit, which would end the guessing; and a new problem waits as its figure. */
  if (beat.kind < KL_BEAT_RUN ? reveal->predicts : reveal->state != NULL && reveal->state->player.is_waiting)
    kl_reveal_cue (reveal, beat, 0, now);
  reveal->beat = beat;
}

gboolean
kl_reveal_follow_clock (KlReveal *reveal, gint64 now)
{
  if (reveal->beat.kind != KL_BEAT_TIMER)
    return FALSE;
  reveal->time_left = MAX (reveal->slide->timer - (double) (now - reveal->timer_start) / G_USEC_PER_SEC, 0);
  return reveal->time_left > 0;
}
