/* A line that starts with a new name gives it a meaning. Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* Whether a false equation may rather give its subject a meaning of the learner's own. */
gboolean kl_judge_may_define (const KlJudge *judge);
/* Whether it surely does, as W does for work where the model has a weight. */
gboolean kl_judge_has_other_kind (const KlJudge *judge);
void kl_judge_define (const KlJudge *judge);
