/* What an equation claims, under one binding of its names. Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* How the subject, as the learner counts it, stands to its fact. */
typedef enum
{
  KL_COUNTED_ALIKE,
  KL_COUNTED_OPPOSITE,
  KL_COUNTED_FROM_START,
} KlCounting;

/* These two are NULL where there is none. */
const KlSense *kl_judge_get_subject (const KlJudge *judge, const KlBinding *binding);
const KlFact *kl_judge_get_subject_fact (const KlJudge *judge, const KlBinding *binding);
KlCounting kl_judge_get_counting (const KlJudge *judge, const KlBinding *binding,
                                  const KlFactValues *solution);
gboolean kl_judge_is_asked (const KlJudge *judge, const KlBinding *binding);
/* In the readings that the judgement has. */
KlClaim kl_judge_make_claim (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution);
/* Whether @fact, with @value, satisfies one of the learner's equations or a law that gives it, to within
 * rounding. */
gboolean kl_judge_is_satisfied (const KlJudge *judge, int fact, double value, double error);
