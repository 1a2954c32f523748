/* Evaluation with a running bound on rounding error. The bound tells a true zero from a small number at any
 * scale, which is what finds double roots and lets an equation be checked without a fixed tolerance. */
#pragma once

#include "physics/expr/expr.h"

typedef struct
{
  double value;
  double error;
} KlEstimate;

typedef struct
{
  KlEstimate of[KL_MAX_VARIABLES];
  KlMask known;
} KlValues;

typedef enum
{
  KL_EVALUATED,
  KL_NOT_REAL,  /* the root of a negative number, or a sine beyond 1 */
  KL_UNDEFINED, /* a division by zero, or an overflow */
} KlEvaluation;

/* A typed value, good to the last few bits. */
void kl_values_set (KlValues *values, int variable, double value);

static inline gboolean
kl_values_know (const KlValues *values, int variable)
{
  return kl_mask_has (values->known, variable);
}

/* Every variable of @expr must be known. */
KlEvaluation kl_expr_evaluate (const KlExpr *expr, const KlValues *values, KlEstimate *result);
/* NAN where it has no value, or a variable is not known. @values may be NULL. */
double kl_expr_get_value (const KlExpr *expr, const KlValues *values);
/* Without whatever is known to be zero, so that with a = 0 nothing needs to be known of t in a·t.
 * NULL where the known part is undefined. */
const KlExpr *kl_expr_drop_zeros (KlPool *pool, const KlExpr *expr, const KlValues *values);
/* FALSE only where both sides have values and they differ by more than rounding. */
gboolean kl_relation_holds (KlRelation relation, const KlValues *values);
