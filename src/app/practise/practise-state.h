/* What the Practise panels of one window share. */
#pragma once

#include "app/practise/practise.h"
#include "workspace/practise/progress-log.h"

#define KL_TYPE_PRACTISE_STATE (kl_practise_state_get_type ())
G_DECLARE_FINAL_TYPE (KlPractiseState, kl_practise_state, KL, PRACTISE_STATE, GObject)

/* Signals:
 *   "changed" there are other templates, or an exercise is waiting
 *   "synced"  the progress, or the message about it, may have changed */

/* Made on first use; it lives as long as @window. */
KlPractiseState *kl_practise_state_get (KlWindow *window);
/* Those from kl_practise_set_templates (). */
const GPtrArray *kl_practise_state_get_templates (KlPractiseState *self);
/* The exercise that is waiting for @lesson's panel, or NULL. */
KlExercise *kl_practise_state_take_exercise (KlPractiseState *self, const KlLesson *lesson);

KlProgressLog *kl_practise_state_get_progress_log (KlPractiseState *self);
/* Merges the progress with its file, and keeps trying while some of it cannot be saved. */
void kl_practise_state_sync (KlPractiseState *self);
/* What the learner should know about the progress file, or NULL. */
const char *kl_practise_state_get_message (KlPractiseState *self);
