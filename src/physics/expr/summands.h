/* An expression in one variable, multiplied out. */
#pragma once

#include "physics/expr/expr.h"

#define KL_MAX_SUMMANDS 24

/* coefficient × variable^power × rest */
typedef struct
{
  const KlExpr *coefficient; /* it has no variable */
  double power;
  const KlExpr *rest; /* NULL for 1 */
} KlSummand;

typedef struct
{
  KlSummand of[KL_MAX_SUMMANDS];
  int n_terms;
} KlSummands;

/* @expr has at most one variable. Like terms are joined. FALSE where there would be too many. */
gboolean kl_summands_expand (KlPool *pool, const KlExpr *expr, KlSummands *terms);
/* Sees roots and reciprocals as constant powers too. Anything else is its own first power. */
const KlExpr *kl_expr_split_power (const KlExpr *expr, double *exponent);
