/* The slips of an answer key that a class can be told of. The checker has to recognise any number that a
 * learner may reach, however roundabout the way; a slide must name only what plainly leads to its choice. */
#pragma once

#include "physics/check/answer-key.h"

/* An array of KlWrongValue, the plainest slips first, and each value only with the plainest that gives it.
 * @solution is that of the key's problem. */
GArray *kl_telling_slips_new (const KlAnswerKey *key, const KlSolution *solution);
/* One translated sentence. */
char *kl_mistake_dup_reason (KlMistake mistake);
