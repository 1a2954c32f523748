/* A quantity as a formula in the time t, such as 3t + 0.5t³. Its bare numbers are SI. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/kind.h"
#include "physics/units/scope.h"

/* The variable that stands for t. */
#define KL_TIME_VARIABLE 0
#define KL_TIME_FORMULA_MAX_BYTES 500

/* The tree has plain SI numbers in place of units and names. @names, which t hides, and @notes may be NULL.
 */
const KlExpr *kl_time_formula_read (KlPool *pool, const char *text, KlKind kind, const KlScope *names,
                                    GPtrArray *notes, GError **error);
/* Text that reads back as the same formula, in any locale. */
char *kl_time_formula_dup_text (const KlExpr *formula);
