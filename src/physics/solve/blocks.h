/* Which equations must be solved together, going only by the unknowns that each one has. */
#pragma once

#include "physics/expr/expr.h"

/* The smallest set of unknowns that has as many equations of its own; 0 where there is none. Then @spare
 * holds the unknowns that have no equation: the first that could be, or with @spares_last the last. */
KlMask kl_blocks_find_smallest (const KlMask *equations, int n_equations, gboolean spares_last,
                                KlMask *spare);
