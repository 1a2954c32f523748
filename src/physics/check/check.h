/* Judges a learner's answer against a key, and names the slip behind a wrong one. */
#pragma once

#include "physics/check/answer-key.h"
#include "physics/check/verdict.h"

#define KL_USUAL_TOLERANCE 0.01

/* @key must be solved. @tolerance is a share of the right value. NULL where @text cannot be read. */
KlCheck *kl_check_new (const KlAnswerKey *key, const char *text, double tolerance, GError **error);
void kl_check_free (KlCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlCheck, kl_check_free)

/* "correct", as in JSON. */
const char *kl_verdict_get_name (KlVerdict verdict);
