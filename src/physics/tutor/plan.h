/* The shortest way from what a learner has found to what is wanted, which need not be the solver's. Private
 * to tutor/. */
#pragma once

#include "physics/tutor/headway.h"

/* One step towards a fact: a law with one unknown, or two laws with the same two. */
typedef struct
{
  int fact;
  const KlLaw *laws[2];
  KlRelation relations[2]; /* without the terms that are zero because the problem has no such thing */
} KlPlanStep;

/* The first of the fewest steps from what is found to @target. It has no laws where none lead there. */
KlPlanStep kl_plan_find_step (const KlFacts *facts, KlPool *pool, const KlHeadway *headway, int target);
