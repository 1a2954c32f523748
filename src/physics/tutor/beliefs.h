/* The values that a learner would come to by carrying on rightly from their wrong lines. Private to tutor/.
 */
#pragma once

#include "physics/tutor/learner.h"

#define KL_MOST_BELIEFS 6

typedef struct
{
  double samples[KL_MAX_SAMPLES];
  guint blame; /* 0 where it comes only from a free choice */
  KlMask from; /* the believed facts that it rests on, itself too */
  int round;
} KlBelief;

typedef struct
{
  KlBelief of[KL_MAX_FACTS][KL_MOST_BELIEFS]; /* the nearest to the wrong lines first */
  int counts[KL_MAX_FACTS];
  KlMask stated; /* the learner wrote their values down */
} KlBeliefs;

/* Only @wanted are worked back to from their consequences. NULL where nothing is wrong. */
KlBeliefs *kl_beliefs_new (const KlLearner *learner, KlMask wanted);
