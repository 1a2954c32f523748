/* Exact derivatives. */
#pragma once

#include "physics/expr/expr.h"

const KlExpr *kl_expr_differentiate (KlPool *pool, const KlExpr *expr, int variable);
