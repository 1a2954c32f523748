/* Where a curve is zero, after the time 0. */
#pragma once

#include "physics/calculus/curve.h"

/* Some 35,000 years. No search goes further. */
#define KL_LATEST_TIME 0x1p40

typedef enum
{
  KL_ROOTS_ALL,
  KL_ROOTS_CROSSINGS, /* only where the sign changes, through zero or by a jump */
} KlRootRule;

/* Appends the times before @until to @roots, in order. Returns how far it looked: less than @until where it
 * had found more than @most, or the work ran out. */
double kl_curve_list_roots (KlPool *pool, const KlCurve *curve, KlRootRule rule, double until, guint most,
                            GArray *roots, KlWork *work);
/* How long after 0 @formula goes on having a value, up to KL_LATEST_TIME or as far as the work goes. */
double kl_expr_find_end (const KlExpr *formula, KlWork *work);
