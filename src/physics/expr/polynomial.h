/* An expression seen as powers of one part of it, such as t or tan θ. */
#pragma once

#include "physics/expr/evaluate.h"

#define KL_MAX_DEGREE 4

typedef struct
{
  const KlExpr *coefficients[2 * KL_MAX_DEGREE + 1]; /* NULL where zero */
  int lowest, highest;                               /* highest < lowest where all are zero */
} KlPolynomial;

/* FALSE where @expr is not a sum of whole powers of @part. Coefficients that @values make zero are dropped.
 */
gboolean kl_polynomial_collect (KlPool *pool, const KlExpr *expr, const KlExpr *part, const KlValues *values,
                                KlPolynomial *polynomial);
/* The number zero where there is no such term. */
const KlExpr *kl_polynomial_get (KlPool *pool, const KlPolynomial *polynomial, int power);
KlMask kl_polynomial_get_variables (const KlPolynomial *polynomial);
