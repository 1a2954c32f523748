/* Equations as models write them, such as "dx = v0*t + 1/2*a*t^2". */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/dimension.h"

/* @names is NULL-terminated; a variable's index is its place there. */
gboolean kl_relation_parse (KlPool *pool, const char *text, const char *const *names, KlRelation *relation,
                            GError **error);
/* Whether every sum joins like quantities and both sides agree, given each variable's dimension. */
gboolean kl_relation_check_dimensions (KlRelation relation, const KlDimension *dimensions);
/* FALSE where unlike terms are added. */
gboolean kl_expr_get_dimension (const KlExpr *expr, const KlDimension *dimensions, KlDimension *result);
