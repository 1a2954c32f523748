/* A later line can show what an earlier one meant by a name. The earlier line is then marked again, with that
 * meaning. Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* Sets the learner's rereading, if this equation calls for one. It has not been judged yet. */
void kl_judge_find_rereading (const KlJudge *judge, const GArray *bindings);
/* Fills in a result that one of the names of a false equation could stand for, to make it true. */
void kl_judge_find_other_meaning (const KlJudge *judge, KlClaim *claim);
