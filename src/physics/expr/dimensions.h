/* The dimension of a tree, given that of each variable. */
#pragma once

#include "physics/expr/expr.h"

/* FALSE where unlike terms are added, or a function is given what is not a pure number. */
gboolean kl_expr_get_dimension (const KlExpr *expr, const KlDimension *dimensions, KlDimension *result);
/* Whether every sum joins like quantities and both sides agree. */
gboolean kl_relation_check_dimensions (KlRelation relation, const KlDimension *dimensions);
