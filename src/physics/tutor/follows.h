/* Whether a false equation is right, given the wrong lines above it. Private to tutor/. */
#pragma once

#include "physics/tutor/binding.h"

typedef struct
{
  guint blame; /* 0 where it rests only on a value that the learner was free to choose */
  const KlBinding *binding;
  guint8 choice[KL_MAX_SIDES];
} KlFollowing;

/* Looks at the sides from @first on. @bindings holds KlBinding pointers. */
gboolean kl_assertion_follows (const KlAssertion *assertion, const KlLearner *learner,
                               const GPtrArray *bindings, int first, KlFollowing *following);
