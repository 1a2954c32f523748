/* How far a learner has come, as the hints need to know it. Private to tutor/. */
#pragma once

#include "physics/tutor/facts.h"
#include "physics/tutor/tutor.h"

typedef struct
{
  KlMask facts;
  guint line;
} KlWrittenEquation;

typedef struct KlHeadway
{
  KlMask found;       /* the facts that right lines gave a value */
  GArray *equations;  /* KlWrittenEquation, of right lines */
  guint wrong_line;   /* the first that has not been put right, or 0 */
  KlMask wrong_facts; /* that it is about */
  int target;         /* the first that is asked and not yet right, or KL_NO_FACT */
} KlHeadway;

/* One step towards a fact: a law with one unknown, or two laws with the same two. */
typedef struct
{
  int fact;
  const KlLaw *laws[2];
  KlRelation relations[2]; /* without the terms that are zero because the problem has no such thing */
} KlPlanStep;

/* The first of the fewest steps from what is found to @target. It has no laws where none lead there. */
KlPlanStep kl_plan_find_step (const KlFacts *facts, KlPool *pool, const KlHeadway *headway, int target);
KlHint *kl_hint_new (const KlFacts *facts, const KlHeadway *headway, KlHintLevel level, KlNotation notation);
