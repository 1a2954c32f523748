/* The numbers of a learner's equation: what unit each is in, and how far it may have been rounded. Private to
 * tutor/. */
#pragma once

#include "physics/tutor/assertion.h"

/* Adds the readings of @side that come from the trees in @formulas, an array of KlTypedFormula. */
gboolean kl_assertion_add_readings (KlAssertion *assertion, const KlLearner *learner, int side,
                                    const GArray *formulas, const KlExpr *shown, GError **error);
/* Once every side is read: the unit or the degrees that a bare side may be in, and each number's error. */
void kl_assertion_settle_numbers (KlAssertion *assertion, const KlLearner *learner);
