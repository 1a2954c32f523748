/* Working that keeps to the problem's own units, as "60 t = 90 (t − 0.5)" keeps to kilometres and hours.
 * Private to tutor/. */
#pragma once

#include "physics/tutor/assertion.h"

/* Adds a reading of each side in each such system. */
void kl_assertion_add_unit_systems (KlAssertion *assertion, const KlLearner *learner);
