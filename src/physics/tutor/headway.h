/* How far a learner has come, as the hints need to know it. Private to tutor/. */
#pragma once

#include "physics/tutor/learner.h"

typedef struct
{
  KlMask found;       /* the facts that right lines gave a value */
  GArray *laws;       /* KlLaw: the learner's right equations, the latest first, then those of the problem */
  guint wrong_line;   /* the first that has not been put right, or 0 */
  KlMask wrong_facts; /* that it is about */
  int target;         /* the first that is asked and not yet right, or KL_NO_FACT */
  KlMask opposite,
      alike; /* the facts that were last stated with the other sign, and with the problem's own */
  gboolean may_keep_axis, may_turn_axis;
} KlHeadway;

/* Its trees live in @pool, and as long as the learner's. */
void kl_headway_init (KlHeadway *headway, const KlLearner *learner, KlPool *pool);
void kl_headway_clear (KlHeadway *headway);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlHeadway, kl_headway_clear)
