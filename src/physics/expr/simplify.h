/* The neatest of a few forms of an expression. It cancels and factors, and knows sin² + cos² = 1; it is no
 * computer algebra system. */
#pragma once

#include "physics/expr/fraction.h"

typedef struct
{
  KlConstantRule constants;
  const KlValues *sample; /* a state whose signs are taken to hold, or NULL */
  gboolean is_angle;
  const KlDimension *dimensions; /* of the variables, or NULL */
} KlSimplifying;

/* @expr itself where it is too large to work on. */
const KlExpr *kl_expr_simplify (KlPool *pool, const KlExpr *expr, KlSimplifying how, KlWork *work);
