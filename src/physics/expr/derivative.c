#include "physics/expr/derivative.h"

#include "physics/expr/tidy.h"

/* The slope of a function of one argument, by that argument. */
static const KlExpr *
differentiate_outer (KlPool *pool, const KlExpr *expr)
{
  const KlExpr *a = expr->a, *one = kl_expr_number (pool, 1);

  switch (expr->kind)
    {
    case KL_EXPR_NEGATE:
      return kl_expr_number (pool, -1);
    case KL_EXPR_POWER:
      return kl_tidy_scale (pool, expr->number, kl_tidy_power (pool, a, (int) expr->number - 1));
    case KL_EXPR_SQRT:
      return kl_tidy_divide (pool, kl_expr_number (pool, 0.5), expr);
    case KL_EXPR_ABS:
      return kl_tidy_divide (pool, a, expr);
    case KL_EXPR_EXP:
      return expr;
    case KL_EXPR_LN:
      return kl_tidy_power (pool, a, -1);
    case KL_EXPR_SIN:
      return kl_tidy_call (pool, KL_EXPR_COS, a);
    case KL_EXPR_COS:
      return kl_tidy_negate (pool, kl_tidy_call (pool, KL_EXPR_SIN, a));
    case KL_EXPR_TAN:
      return kl_tidy_power (pool, kl_tidy_call (pool, KL_EXPR_COS, a), -2);
    case KL_EXPR_ASIN:
    case KL_EXPR_ACOS:
      return kl_tidy_divide (
          pool, kl_expr_number (pool, expr->kind == KL_EXPR_ASIN ? 1 : -1),
          kl_tidy_call (pool, KL_EXPR_SQRT, kl_tidy_subtract (pool, one, kl_tidy_power (pool, a, 2))));
    case KL_EXPR_ATAN:
      return kl_tidy_power (pool, kl_tidy_add (pool, one, kl_tidy_power (pool, a, 2)), -1);
    default:
      return kl_expr_number (pool, 0);
    }
}

static const KlExpr *
differentiate_raised (KlPool *pool, const KlExpr *expr, const KlExpr *da, const KlExpr *db)
{
  const KlExpr *lower =
      kl_tidy_raise (pool, expr->a, kl_tidy_subtract (pool, expr->b, kl_expr_number (pool, 1)));

  return kl_tidy_add (
      pool, kl_tidy_multiply (pool, kl_tidy_multiply (pool, expr->b, lower), da),
      kl_tidy_multiply (pool, kl_tidy_multiply (pool, expr, kl_tidy_call (pool, KL_EXPR_LN, expr->a)), db));
}

const KlExpr *
kl_expr_differentiate (KlPool *pool, const KlExpr *expr, int variable)
{
  if (!kl_mask_has (expr->variables, variable) || expr->kind == KL_EXPR_VARIABLE)
    return kl_expr_number (pool, kl_mask_has (expr->variables, variable));

  const KlExpr *a = expr->a, *b = expr->b, *da = kl_expr_differentiate (pool, a, variable);
  if (b == NULL)
    return kl_tidy_multiply (pool, da, differentiate_outer (pool, expr));

  const KlExpr *db = kl_expr_differentiate (pool, b, variable);
  switch (expr->kind)
    {
    case KL_EXPR_MULTIPLY:
      return kl_tidy_add (pool, kl_tidy_multiply (pool, da, b), kl_tidy_multiply (pool, a, db));
    case KL_EXPR_DIVIDE:
      return kl_tidy_subtract (
          pool, kl_tidy_divide (pool, da, b),
          kl_tidy_divide (pool, kl_tidy_multiply (pool, a, db), kl_tidy_power (pool, b, 2)));
    case KL_EXPR_RAISE:
      return differentiate_raised (pool, expr, da, db);
    case KL_EXPR_SUBTRACT:
      return kl_tidy_subtract (pool, da, db);
    default:
      return kl_tidy_add (pool, da, db);
    }
}
