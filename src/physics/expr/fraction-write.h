/* From a fraction to the tree that a teacher would write for it. */
#pragma once

#include "physics/expr/fraction.h"

/* Factored or term by term, whichever is neater. In an angle, a plain number is written in degrees. */
const KlExpr *kl_fraction_write (KlAlgebra *algebra, KlFraction fraction, gboolean is_angle);
/* Term by term, each over @divisor where that is not NULL, with the highest powers of @atom first where that
 * is not −1. */
const KlExpr *kl_terms_write (KlAlgebra *algebra, const KlTerms *terms, const KlTerm *divisor, int atom);
/* Lower is neater: short, with no fraction inside another. */
guint kl_expr_rate_neatness (const KlExpr *expr);
