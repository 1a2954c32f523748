/* What the Practise panels of one window share. */
#pragma once

#include "app/practise/practise.h"
#include "workspace/practise/progress-log.h"

#define KL_TYPE_PRACTISE_HUB (kl_practise_hub_get_type ())
G_DECLARE_FINAL_TYPE (KlPractiseHub, kl_practise_hub, KL, PRACTISE_HUB, GObject)

/* Signals:
 *   "changed" there are other templates, or an exercise is waiting
 *   "synced"  the progress, or the message about it, may have changed */

/* Made on first use; it lives as long as @window. */
KlPractiseHub *kl_practise_hub_get (KlWindow *window);
/* Those from kl_practise_set_templates (). */
const GPtrArray *kl_practise_hub_get_templates (KlPractiseHub *self);
/* The exercise that is waiting for @lesson's panel, or NULL. */
KlExercise *kl_practise_hub_take_exercise (KlPractiseHub *self, const KlLesson *lesson);

KlLogbook *kl_practise_hub_get_logbook (KlPractiseHub *self);
/* Merges the progress with its file, and keeps trying while some of it cannot be saved. */
void kl_practise_hub_sync (KlPractiseHub *self);
/* What the learner should know about the progress file, or NULL. */
const char *kl_practise_hub_get_message (KlPractiseHub *self);
