/* A check of dimensions, typeset and put in words. */
#pragma once

#include "physics/expr/dimension-check.h"

/* A part of the formula in its symbols, or with @as_dimensions with the dimension of each in its place. */
KlMath *kl_dimension_check_write (const KlDimensionCheck *check, const KlExpr *expr, gboolean as_dimensions);
/* One translated sentence, and then those that give its reason. */
const char *kl_dimension_check_get_verdict (const KlDimensionCheck *check);
char *kl_dimension_check_dup_reason (const KlDimensionCheck *check);
