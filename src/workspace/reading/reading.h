/* A problem in words, read by proposing and testing: cues propose a role for each quantity and say what is
 * asked, and an answer is sure only where every proposal that solves agrees on it. */
#pragma once

#include "workspace/reading/reading-result.h"

#define KL_READING_MAX_BYTES 8192

/* @text is UTF-8, and @told is as in told.h, or NULL. Fails only where the text is empty or too long. */
KlProblemReading *kl_problem_reading_new (const char *text, const char *told, GError **error);
void kl_problem_reading_free (KlProblemReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProblemReading, kl_problem_reading_free)

/* The step that was told; or else one of the first part, which is in doubt if any is. */
guint kl_problem_reading_find_in_hand (const KlProblemReading *reading);
