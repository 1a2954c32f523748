#include "workspace/present/reveal.h"

gboolean
kl_reveal_move (KlReveal *reveal, int direction, guint n_steps)
{
  guint last = KL_BEAT_PLAY + n_steps, beat = MIN (reveal->beat, last);

  if (beat == (direction > 0 ? last : KL_BEAT_READY))
    return FALSE;
  reveal->beat = direction > 0 ? beat + 1 : beat - 1;
  return TRUE;
}

void
kl_reveal_finish (KlReveal *reveal, guint n_steps)
{
  reveal->beat = KL_BEAT_PLAY + n_steps;
}

guint
kl_reveal_count_steps (const KlReveal *reveal)
{
  return MAX (reveal->beat, KL_BEAT_PLAY) - KL_BEAT_PLAY;
}

gboolean
kl_reveal_hides_results (const KlReveal *reveal)
{
  return reveal->predicts && reveal->beat == KL_BEAT_READY;
}

gboolean
kl_reveal_hides_future (const KlReveal *reveal, const KlLessonState *state)
{
  const KlRecording *run = state->player.recording;

  return kl_reveal_hides_results (reveal)
         || (reveal->predicts && reveal->beat == KL_BEAT_PLAY && kl_recording_is_whole (run)
             && !kl_recording_is_at_end (run));
}

void
kl_reveal_cue (const KlReveal *reveal, KlLessonState *state, int direction, gint64 now)
{
  KlPlayer *player = &state->player;
  gboolean is_whole = kl_recording_is_whole (player->recording);

  if (kl_reveal_hides_results (reveal))
    kl_lesson_state_reset (state);
  else if (reveal->beat == KL_BEAT_READY)
    kl_player_pause (player);
  else if (reveal->beat == KL_BEAT_PLAY && direction > 0)
    {
      if (is_whole)
        kl_player_seek (player, 0);
      kl_player_play (player, now);
    }
  else if (is_whole)
    {
      kl_player_pause (player);
      kl_player_seek (player, G_MAXDOUBLE);
    }
}
