/* Where the learner may choose which way is positive. Private to check/. */
#pragma once

#include "physics/solve/solver.h"

/* Whether @quantity lies along an axis that nothing in the problem fixes. If so, @ways gets lasting,
 * translated words for where a negative value points, and a positive one. */
gboolean kl_answer_leaves_sign_free (const KlAnswer *answer, int quantity, const char *ways[2]);
