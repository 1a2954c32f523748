/* From a tree to a fraction. */
#pragma once

#include "physics/expr/fraction.h"

/* What is too large, or has no value, makes the ring fail. */
KlFraction kl_fraction_read (KlAlgebra *algebra, const KlExpr *expr);
/* The numerator of one side less the other. */
const KlTerms *kl_fraction_read_zero (KlAlgebra *algebra, KlRelation relation);
