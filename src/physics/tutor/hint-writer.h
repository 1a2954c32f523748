/* A hint on the next step: its principle, then its equation, then the step itself as a line of working.
 * Private to tutor/. */
#pragma once

#include "physics/tutor/headway.h"
#include "physics/tutor/hint.h"

/* NULL where there is nothing to work towards. */
KlHint *kl_hint_new (const KlFacts *facts, const KlHeadway *headway, KlHintLevel level, KlNotation notation);
