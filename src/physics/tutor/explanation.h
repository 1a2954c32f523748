/* What to tell a learner of a fault that has no name in the list of slips. Private to tutor/. */
#pragma once

#include "physics/tutor/edits.h"
#include "physics/tutor/judgement.h"

/* These fill in the judgement's title and message. */
void kl_judgement_explain_fault (KlJudgement *judgement, KlFault fault);
void kl_judgement_explain_slips (KlJudgement *judgement, KlSlipSet slips, const KlMistake *mistakes);
/* Of a value with no formula. @share is its distance from the truth. */
void kl_judge_explain_value (const KlJudge *judge, int fact, double share);
/* Of a line that is true only with the signs of @binding. */
void kl_judge_explain_signs (const KlJudge *judge, const KlBinding *binding);
