/* The transport: a recording, whether it is playing, and how fast. */
#pragma once

#include "physics/motion/clock.h"
#include "workspace/lesson/recording.h"

#define KL_N_SPEEDS 11

typedef struct
{
  KlRecording *recording;
  KlClock clock;
  gboolean is_playing;
  gboolean is_waiting;      /* at the start, and not played since it was rewound */
  gboolean is_held;         /* it does not play, step or seek */
  int speed;                /* an index for kl_speed_get () */
  gboolean speed_is_chosen; /* otherwise it suits the length of the run */
} KlPlayer;

/* From 1/20 to 100. */
double kl_speed_get (int speed);

void kl_player_clear (KlPlayer *player);
/* Takes @recording, at whatever time it is. */
void kl_player_load (KlPlayer *player, KlRecording *recording);
/* At the end of a run, starts it again. @now is monotonic microseconds. */
void kl_player_play (KlPlayer *player, gint64 now);
void kl_player_pause (KlPlayer *player);
/* Pauses, and takes one step forwards or back. Its length does not depend on the speed. */
void kl_player_step (KlPlayer *player, int direction);
void kl_player_seek (KlPlayer *player, double t);
/* Pauses at the start, to wait there. */
void kl_player_rewind (KlPlayer *player);
void kl_player_choose_speed (KlPlayer *player, int speed);
/* Takes the steps that are due at @now, or as many as fit in @budget microseconds of work. */
void kl_player_wake (KlPlayer *player, gint64 now, gint64 budget);
