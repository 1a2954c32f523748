/* What the answer checker knows of each slip, asked about a line of working. Private to tutor/. */
#pragma once

#include "physics/check/check.h"
#include "physics/tutor/binding.h"

typedef struct
{
  const KlFacts *facts;
  const KlProblem *problem; /* or NULL, where there is a sheet */
  const char *sheet;
  KlWording wording;
  KlAnswerKey *keys[KL_MAX_FACTS]; /* made when they are first needed */
  KlMask tried;
} KlSlipValues;

void kl_slip_values_clear (KlSlipValues *slip_values);
/* Judges @text as an answer for @fact. NULL where that has no key, or the text cannot be read. */
KlCheck *kl_slip_values_check (KlSlipValues *slip_values, int fact, const char *text);
/* The slips whose values make the first link of @assertion true. Their advice goes into @mistakes. */
KlSlipSet kl_slip_values_find (const KlSlipValues *slip_values, const KlAssertion *assertion,
                               const GPtrArray *bindings, KlMistake *mistakes);
