/* The ways a learner may work from the givens to an answer. Private to check/. */
#pragma once

#include "physics/check/replay.h"

/* An array of KlRoute to @targets: the solver's own first, then the other short ones to each target. */
GArray *kl_routes_new (KlPool *pool, const KlModel *model, const KlSolution *solution, KlMask targets);
