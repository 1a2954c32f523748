#include "physics/expr/dimensions.h"

#include "physics/expr/evaluate.h"

gboolean
kl_expr_get_dimension (const KlExpr *expr, const KlDimension *dimensions, KlDimension *result)
{
  KlDimension a = { 0 }, b = { 0 };

  if ((expr->a != NULL && !kl_expr_get_dimension (expr->a, dimensions, &a))
      || (expr->b != NULL && !kl_expr_get_dimension (expr->b, dimensions, &b)))
    return FALSE;

  *result = a;
  switch (expr->kind)
    {
    case KL_EXPR_VARIABLE:
      *result = dimensions[kl_mask_first (expr->variables)];
      return TRUE;
    case KL_EXPR_CONSTANT:
      *result = expr->constant->value.dimension;
      return TRUE;
    case KL_EXPR_RAISE:
      return kl_dimension_is_number (b)
             && (kl_dimension_is_number (a)
                 || kl_dimension_raise (a, kl_expr_get_value (expr->b, NULL), result));
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
    case KL_EXPR_PLUS_MINUS:
      return kl_dimension_matches (a, b);
    case KL_EXPR_MULTIPLY:
    case KL_EXPR_DIVIDE:
      *result = kl_dimension_multiply (a, b, expr->kind == KL_EXPR_DIVIDE ? -1 : 1);
      return TRUE;
    case KL_EXPR_NEGATE:
    case KL_EXPR_ABS:
    case KL_EXPR_UNCERTAINTY:
      return TRUE;
    case KL_EXPR_POWER:
      return kl_dimension_raise (a, expr->number, result);
    case KL_EXPR_SQRT:
      return kl_dimension_raise (a, 0.5, result);
    default:
      *result = (KlDimension){ 0 };
      return kl_dimension_is_number (a);
    }
}

gboolean
kl_relation_check_dimensions (KlRelation relation, const KlDimension *dimensions)
{
  KlDimension left, right;

  return kl_expr_get_dimension (relation.left, dimensions, &left)
         && kl_expr_get_dimension (relation.right, dimensions, &right)
         && (kl_dimension_matches (left, right) || kl_expr_is (relation.left, 0)
             || kl_expr_is (relation.right, 0));
}
