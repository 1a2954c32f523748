/* A function of the time from 0 on: a formula, and an integral that is taken numerically where it has no
 * closed form. A plain value, whose trees live in a pool. */
#pragma once

#include "physics/calculus/time-formula.h"
#include "physics/expr/evaluate.h"
#include "physics/expr/work.h"

/* @closed + @value + @slope (t − @from) + the integral from @from to t, taken @order times, of @integrand */
typedef struct
{
  const KlExpr *closed; /* NULL where the curve does not exist */
  const KlExpr *integrand;
  int order; /* 0 where @closed is all of it; or 1 or 2 */
  double from;
  KlEstimate value, slope;
} KlCurve;

/* The value is NAN where there is none, or the work ran out; and exactly zero where it is lost in rounding.
 */
KlEstimate kl_curve_evaluate (const KlCurve *curve, double t, KlWork *work);
/* The same curve with its integral taken as far as @t, so that times near there cost little. */
KlCurve kl_curve_advance (const KlCurve *curve, double t, KlWork *work);

/* These two give a curve that does not exist where the result is too large to work with, or is infinite. */
KlCurve kl_curve_differentiate (KlPool *pool, const KlCurve *curve);
/* From 0, of a formula or of the result of this function. */
KlCurve kl_curve_integrate (KlPool *pool, const KlCurve *curve);
/* @curve + @constant + @rate t */
KlCurve kl_curve_add_line (KlPool *pool, const KlCurve *curve, double constant, double rate);

static inline gboolean
kl_curve_is_closed (const KlCurve *curve)
{
  return curve->closed != NULL && curve->order == 0;
}
