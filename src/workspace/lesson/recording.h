/* A run that can be played and scrubbed both ways, in bounded memory. It keeps a row for every step and the
 * whole state now and then; any other state is found by stepping again from the one kept before it.
 * Past its limits it forgets its oldest part. */
#pragma once

#include "lessons/lesson.h"

#define KL_RECORDING_MAX_ROWS 32768
/* Of a run that never ends: a minute at the usual step. */
#define KL_RECORDING_MAX_ENDLESS_ROWS 14400
#define KL_RECORDING_MAX_STATE_BYTES ((gsize) 32 << 20)

typedef struct KlRecording KlRecording;

KlRecording *kl_recording_new (const KlLesson *lesson, const KlParams *params, GError **error);
/* Takes @motion, in place of the one that @params would build. It cannot be copied. */
KlRecording *kl_recording_new_for_motion (const KlParams *params, KlMotion motion, GError **error);
/* With all that was done to it by hand. */
KlRecording *kl_recording_copy (const KlRecording *recording, const KlLesson *lesson);
void kl_recording_free (KlRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlRecording, kl_recording_free)

const KlParams *kl_recording_get_params (const KlRecording *recording);
const KlMotion *kl_recording_get_motion (const KlRecording *recording);
/* Whether it is recorded to its end. */
gboolean kl_recording_is_whole (const KlRecording *recording);
gboolean kl_recording_is_at_end (const KlRecording *recording);
double kl_recording_get_time (const KlRecording *recording);
/* The last of the times that can be sought, and both. */
double kl_recording_get_end (const KlRecording *recording);
void kl_recording_get_span (const KlRecording *recording, double *first, double *last);
gsize kl_recording_get_size (const KlRecording *recording);

/* One step; FALSE at either end. */
gboolean kl_recording_step (KlRecording *recording);
gboolean kl_recording_step_back (KlRecording *recording);
/* To the nearest recorded step. */
void kl_recording_seek (KlRecording *recording, double t);
/* To where the window opens @lesson. */
void kl_recording_go_to_opening (KlRecording *recording, const KlLesson *lesson);

/* The present state, for a live change. What was recorded after it is forgotten at the commit. */
gpointer kl_recording_edit_state (KlRecording *recording);
void kl_recording_commit_state (KlRecording *recording);

/* @blend of the way to the next step. Valid until the recording next changes; layers and notation are left
 * zero. */
KlFrame kl_recording_get_frame (const KlRecording *recording, double blend);
