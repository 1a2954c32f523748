/* What the Practise panels of one window share. It outlasts them. */
#pragma once

#include <glib-object.h>

#include "workspace/practise/exercise.h"
#include "workspace/practise/progress-log.h"

#define KL_TYPE_PRACTISE_STATE (kl_practise_state_get_type ())
G_DECLARE_FINAL_TYPE (KlPractiseState, kl_practise_state, KL, PRACTISE_STATE, GObject)

/* Signals:
 *   "lesson-wanted" (const KlLesson *) an exercise is waiting for that lesson's panel to be shown
 *   "changed"       there are other templates, or an exercise is waiting
 *   "synced"        the progress, or the message about it, may have changed */

/* Offers @templates, an array of KlTemplate of any lessons, beside the library's. Each lesson's panel sets
 * its own ones first. */
void kl_practise_state_set_templates (KlPractiseState *self, const GPtrArray *templates);
const GPtrArray *kl_practise_state_get_templates (KlPractiseState *self);
/* Goes to the exercise's lesson and shows it. Takes @exercise. */
void kl_practise_state_open (KlPractiseState *self, KlExercise *exercise);
/* The exercise that is waiting for @lesson's panel, or NULL. */
KlExercise *kl_practise_state_take_exercise (KlPractiseState *self, const KlLesson *lesson);

KlProgressLog *kl_practise_state_get_progress_log (KlPractiseState *self);
/* Merges the progress with its file, and keeps trying while some of it cannot be saved. */
void kl_practise_state_sync (KlPractiseState *self);
/* What the learner should know about the progress file, or NULL. */
const char *kl_practise_state_get_message (KlPractiseState *self);
