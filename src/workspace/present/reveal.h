/* The beats of one presented scene: the class guesses, the scene plays, and the working follows step by step.
 */
#pragma once

#include "workspace/lesson/lesson-state.h"

enum
{
  KL_BEAT_READY,
  KL_BEAT_PLAY, /* each step of the working is one more */
};

typedef struct
{
  guint beat;
  gboolean predicts; /* the results are hidden until the scene plays */
} KlReveal;

/* FALSE, changing nothing, where that would leave a scene whose working has @n_steps. */
gboolean kl_reveal_move (KlReveal *reveal, int direction, guint n_steps);
void kl_reveal_finish (KlReveal *reveal, guint n_steps);
guint kl_reveal_count_steps (const KlReveal *reveal);
gboolean kl_reveal_hides_results (const KlReveal *reveal);
gboolean kl_reveal_hides_future (const KlReveal *reveal, const KlLessonState *state);
/* Puts the run where the beat wants it, having come in @direction. @now is monotonic microseconds. */
void kl_reveal_cue (const KlReveal *reveal, KlLessonState *state, int direction, gint64 now);
