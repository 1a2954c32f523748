/* Judges one equation, and adds it to the learner's working. Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

void kl_judge_assertion (const KlJudge *judge);
