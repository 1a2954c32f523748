/* Judges a formula that is typed as an answer. Private to check/. */
#pragma once

#include "physics/check/answer-key.h"
#include "physics/check/verdict.h"

/* For a @key that is in symbols. Fills in @check, and fails only where @text cannot be read. */
gboolean kl_check_judge_formula (KlCheck *check, const KlAnswerKey *key, const char *text, double tolerance,
                                 GError **error);
