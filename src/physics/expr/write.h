/* Writes an expression tree as mathematics, with only the brackets it needs. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/expr/written-math.h"

/* Bytes of the text that a tree was read from. */
typedef struct
{
  guint start, end;
} KlSpan;

/* Gives a variable's symbol, or as KL_MATH_TEXT its value with its unit. */
typedef KlMath *(*KlVariableWriter) (int variable, gconstpointer data);

KlMath *kl_expr_write (const KlExpr *expr, KlVariableWriter write_variable, gconstpointer data);
/* Flags the parts that were read from within @faulty. */
KlMath *kl_expr_write_with_fault (const KlExpr *expr, KlSpan faulty, KlVariableWriter write_variable,
                                  gconstpointer data);
/* A row, which the caller may continue. */
KlMath *kl_relation_write (KlRelation relation, KlVariableWriter write_variable, gconstpointer data);
