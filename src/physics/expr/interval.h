/* Bounds on an expression while one variable runs over an interval. They are what lets a search rule out a
 * stretch for certain, where sampling it could step over two roots. */
#pragma once

#include "physics/expr/evaluate.h"

/* Empty where low > high, as for the root of what is negative throughout. */
typedef struct
{
  double low, high;
  gboolean is_broken; /* somewhere in it the expression may jump, or have no value */
} KlInterval;

/* Every other variable must be known. */
KlInterval kl_expr_bound (const KlExpr *expr, const KlValues *values, int variable, KlInterval span);

static inline gboolean
kl_interval_has_zero (KlInterval interval)
{
  return interval.low <= 0 && interval.high >= 0;
}
