/* Makes one unknown the subject of an equation, by three rules: undo the operations around it; solve a linear
 * or quadratic equation in it or in one repeated part; solve A sin θ + B cos θ = C. */
#pragma once

#include "physics/expr/evaluate.h"

#define KL_MAX_ROOTS 8

/* A·part² + B·part + C = 0 */
typedef struct
{
  const KlExpr *part; /* NULL where the root came some other way */
  const KlExpr *coefficients[3];
  int sign; /* of the square root */
} KlQuadratic;

typedef struct
{
  const KlExpr *general; /* as it is taught, with ± */
  const KlExpr *formula; /* this root alone */
  KlEstimate estimate;
  KlQuadratic quadratic;
} KlRoot;

typedef struct
{
  KlRoot roots[KL_MAX_ROOTS]; /* distinct; angles lie in (−180°, 180°], and phases in (0, 2π] */
  guint n_roots;
} KlRoots;

/* Every other variable must be known. FALSE where no rule applies, or the equation holds for any value;
 * TRUE with no roots where it holds for none. */
gboolean kl_relation_isolate (KlPool *pool, KlRelation relation, int unknown, const KlValues *values,
                              KlRoots *roots);
/* The same for an equation that someone typed, where n θ under a sine is an angle like any other. */
gboolean kl_relation_isolate_without_phases (KlPool *pool, KlRelation relation, int unknown,
                                             const KlValues *values, KlRoots *roots);

/* Whether @expr is the sine, cosine or tangent of a phase: a product of variables, such as ω t. */
static inline gboolean
kl_expr_takes_phase (const KlExpr *expr)
{
  return expr->kind >= KL_EXPR_SIN && expr->kind <= KL_EXPR_TAN
         && (expr->a->kind == KL_EXPR_MULTIPLY || expr->a->kind == KL_EXPR_DIVIDE)
         && expr->a->a->variables != 0 && expr->a->b->variables != 0;
}
