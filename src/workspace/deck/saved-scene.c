#include "workspace/deck/saved-scene.h"

/* An endless run has to be stepped to its playhead, which may be hours in. */
#define CATCH_UP_BUDGET_US (3 * G_USEC_PER_SEC / 2)
#define LONGEST_CATCH_UP_S 60

static void
capture_givens (KlMoment *moment, const KlQuestion *question)
{
  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    {
      const char *text = question->texts[q];

      if (text == NULL || text[strspn (text, " \t")] == '\0' || question->fields[q].error != NULL)
        continue;

      int place = moment->n_givens++;
      for (; place > 0 && question->typed_at[moment->givens[place - 1].quantity] > question->typed_at[q];
           place--)
        moment->givens[place] = moment->givens[place - 1];
      moment->givens[place] = (KlTypedGiven){ q, g_strdup (text) };
    }
  moment->choice = question->choice;
}

KlMoment *
kl_moment_capture (const KlBench *bench, const KlQuestion *question)
{
  const KlRecording *run = bench->player.recording;
  KlMoment *moment = g_new (KlMoment, 1);

  *moment = (KlMoment){ bench->lesson,          kl_params_copy (kl_bench_get_params (bench)),
                        .choice = KL_NO_CHOICE, .layers = bench->layers,
                        .view = bench->view,    .time = kl_recording_get_time (run) };
  if (kl_recording_is_whole (run) && kl_recording_is_at_end (run))
    moment->time = INFINITY;
  if (question != NULL)
    {
      moment->solvable = question->solvable;
      moment->solution = question->solution;
      moment->positive = question->positive;
      if (question->is_edited)
        capture_givens (moment, question);
    }
  return moment;
}

void
kl_moment_free (KlMoment *moment)
{
  g_clear_pointer (&moment->params, kl_params_free);
  for (int i = 0; i < moment->n_givens; i++)
    g_free (moment->givens[i].text);
  g_free (moment);
}

/* Solved only once it is whole, since half a problem would move the scene. */
static void
pose (const KlMoment *moment, KlQuestion *question)
{
  kl_question_clear (question);
  for (const KlTypedGiven *given = moment->givens; given < moment->givens + moment->n_givens; given++)
    {
      question->texts[given->quantity] = g_strdup (given->text);
      question->typed_at[given->quantity] = question->n_typed++;
    }
  question->choice = moment->choice;
  question->positive = moment->positive;
  question->solution = moment->solution;
  question->is_edited = moment->n_givens > 0 || moment->choice != KL_NO_CHOICE;
}

static void
go_to_time (KlPlayer *player, double time)
{
  KlRecording *run = player->recording;
  double goal = MIN (time, LONGEST_CATCH_UP_S) - kl_recording_get_motion (run)->step / 2;
  gint64 deadline = g_get_monotonic_time () + CATCH_UP_BUDGET_US;

  kl_player_pause (player);
  while (!kl_recording_is_whole (run) && kl_recording_get_time (run) < goal
         && g_get_monotonic_time () < deadline && kl_recording_step (run))
    continue;
  kl_player_seek (player, time);
}

gboolean
kl_moment_show (const KlMoment *moment, KlBench *bench, KlQuestion *question, GError **error)
{
  if (question != NULL)
    pose (moment, question);
  if (!kl_bench_edit (bench, moment->params, KL_EDIT_ALONE, error))
    return FALSE;
  for (int i = 0; i < bench->lesson->n_params; i++)
    kl_field_clear (&bench->fields[i]);
  if (question != NULL)
    kl_question_show (question);
  bench->layers = moment->layers;
  bench->view.zoom = moment->view.zoom;
  bench->view.pan = moment->view.pan;
  bench->view.has_tape = moment->view.has_tape;
  bench->view.has_selection = FALSE;
  memcpy (bench->view.tape, moment->view.tape, sizeof bench->view.tape);
  go_to_time (&bench->player, moment->time);
  return TRUE;
}
