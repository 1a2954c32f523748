/* Reads the sides of an equation, with the names that the learner can use. Private to tutor/. */
#pragma once

#include "physics/tutor/assertion.h"

/* What stands for the first side where a part has none. */
typedef struct
{
  const char *text; /* or NULL */
  int fact;         /* where not KL_NO_FACT, all the sides are an answer for this */
} KlMissingSide;

/* It lives in the learner's pool. On failure, @place is the character at fault. */
KlAssertion *kl_assertion_read (const KlLearner *learner, const KlLinePart *part, KlMissingSide missing,
                                int *place, GError **error);
