/* Numerical roots, by halving only those stretches that bounds cannot rule out. Private to expr/. */
#pragma once

#include "physics/expr/evaluate.h"
#include "physics/expr/work.h"

/* Appends to @roots, as doubles, at most @most of those from @from to @to, in that order. FALSE where it had
 * to stop short. */
gboolean kl_expr_bracket_roots (KlPool *pool, const KlExpr *zero, int unknown, const KlValues *values,
                                double from, double to, guint most, KlWork *work, GArray *roots);
