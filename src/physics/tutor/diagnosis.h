/* Finds the link of a false equation that fails, the part of it that is at fault, and the slip behind it.
 * Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* Looks at the sides from @first on. @bindings holds KlBinding pointers; returns the one that the learner
 * seems to have meant. */
const KlBinding *kl_judge_diagnose (const KlJudge *judge, const GPtrArray *bindings, int first);
