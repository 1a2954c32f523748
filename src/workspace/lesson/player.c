#include "workspace/lesson/player.h"

static const double speeds[KL_N_SPEEDS] = { 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100 };

#define REAL_TIME 4
/* A run is easy to follow where it lasts between these, in seconds. */
#define BRIEFEST 0.5
#define LONGEST 30

double
kl_speed_get (int speed)
{
  return speeds[speed];
}

void
kl_player_clear (KlPlayer *player)
{
  g_clear_pointer (&player->recording, kl_recording_free);
}

void
kl_player_load (KlPlayer *player, KlRecording *recording)
{
  double last = kl_recording_get_end (recording);

  kl_player_clear (player);
  player->recording = recording;
  player->clock.owed = 0;
  if (player->speed_is_chosen)
    return;

  player->speed = REAL_TIME;
  if (!kl_recording_is_whole (recording) || kl_recording_get_motion (recording)->keeps_real_time)
    return;
  while (player->speed > 0 && last > 0 && last / speeds[player->speed] < BRIEFEST)
    player->speed--;
  while (player->speed < KL_N_SPEEDS - 1 && last / speeds[player->speed] > LONGEST)
    player->speed++;
}

void
kl_player_play (KlPlayer *player, gint64 now)
{
  if (player->is_held)
    return;
  if (kl_recording_is_at_end (player->recording))
    kl_player_seek (player, 0);
  kl_clock_start (&player->clock, now);
  player->is_playing = TRUE;
  player->is_waiting = FALSE;
}

void
kl_player_pause (KlPlayer *player)
{
  player->is_playing = FALSE;
  player->clock.owed = 0;
}

void
kl_player_step (KlPlayer *player, int direction)
{
  kl_player_pause (player);
  player->is_waiting &= player->is_held || direction < 0;
  if (!player->is_held)
    (direction > 0 ? kl_recording_step : kl_recording_step_back) (player->recording);
}

void
kl_player_seek (KlPlayer *player, double t)
{
  player->clock.owed = 0;
  player->is_waiting &= player->is_held || t <= 0;
  if (!player->is_held)
    kl_recording_seek (player->recording, t);
}

void
kl_player_rewind (KlPlayer *player)
{
  kl_player_pause (player);
  kl_recording_seek (player->recording, 0);
  player->is_waiting = TRUE;
}

void
kl_player_choose_speed (KlPlayer *player, int speed)
{
  player->speed = CLAMP (speed, 0, KL_N_SPEEDS - 1);
  player->speed_is_chosen = TRUE;
}

void
kl_player_wake (KlPlayer *player, gint64 now, gint64 budget)
{
  if (!player->is_playing)
    return;

  guint n_steps = kl_clock_wake (&player->clock, now, kl_recording_get_motion (player->recording)->step,
                                 speeds[player->speed]);
  gint64 started = g_get_monotonic_time ();

  /* A machine that cannot keep up plays more slowly; the steps themselves never change. */
  while (n_steps-- > 0 && kl_recording_step (player->recording) && g_get_monotonic_time () - started < budget)
    continue;
  if (kl_recording_is_at_end (player->recording))
    kl_player_pause (player);
}
