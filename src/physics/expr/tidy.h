/* Builds expressions as a teacher would write them: like terms joined, common factors cancelled,
 * a positive term first. Nothing is multiplied out. */
#pragma once

#include "physics/expr/expr.h"

const KlExpr *kl_tidy_add (KlPool *pool, const KlExpr *a, const KlExpr *b);
const KlExpr *kl_tidy_subtract (KlPool *pool, const KlExpr *a, const KlExpr *b);
const KlExpr *kl_tidy_negate (KlPool *pool, const KlExpr *a);
const KlExpr *kl_tidy_multiply (KlPool *pool, const KlExpr *a, const KlExpr *b);
const KlExpr *kl_tidy_divide (KlPool *pool, const KlExpr *a, const KlExpr *b);
const KlExpr *kl_tidy_scale (KlPool *pool, double factor, const KlExpr *a);
const KlExpr *kl_tidy_power (KlPool *pool, const KlExpr *a, int power);
const KlExpr *kl_tidy_raise (KlPool *pool, const KlExpr *a, const KlExpr *exponent);
const KlExpr *kl_tidy_call (KlPool *pool, KlExprKind function, const KlExpr *a);
/* A node like @model with other operands. */
const KlExpr *kl_tidy_rebuild (KlPool *pool, const KlExpr *model, const KlExpr *a, const KlExpr *b);
const KlExpr *kl_tidy_substitute (KlPool *pool, const KlExpr *expr, int variable, const KlExpr *replacement);

/* Whether it would be written with a minus in front. */
gboolean kl_tidy_is_negative (const KlExpr *expr);
