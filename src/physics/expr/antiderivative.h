/* Exact integrals, of what a first course integrates. */
#pragma once

#include "physics/expr/expr.h"

/* An antiderivative of @expr, whose only variable is @variable, for values above zero. NULL unless it
 * multiplies out to powers of the variable; powers, sines, cosines and exponentials of a linear argument; and
 * whole powers of the variable times those last three. */
const KlExpr *kl_expr_antidifferentiate (KlPool *pool, const KlExpr *expr, int variable);
