#include "physics/expr/evaluate.h"

#include <float.h>
#include <math.h>

#include "physics/expr/tidy.h"

/* Terms dropped as zero take their error with them, so a check is given this much more room than its bound.
 */
#define CHECK_MARGIN 1e4

void
kl_values_set (KlValues *values, int variable, double value)
{
  values->of[variable] = (KlEstimate){ value, 2 * DBL_EPSILON * fabs (value) };
  values->known |= KL_BIT (variable);
}

static KlEstimate
zero_if_lost (double value, double error)
{
  return (KlEstimate){ fabs (value) <= 2 * error ? 0 : value, error };
}

static KlEvaluation
invert_sine (KlExprKind kind, KlEstimate a, KlEstimate *result)
{
  double gap = zero_if_lost (1 - fabs (a.value), a.error).value;
  double sine = gap == 0 ? copysign (1, a.value) : a.value;

  if (gap < 0)
    return KL_NOT_REAL;
  *result =
      (KlEstimate){ kind == KL_EXPR_ASIN ? asin (sine) : acos (sine), gap == 0 ? 0 : a.error / sqrt (gap) };
  return KL_EVALUATED;
}

static KlEvaluation
operate (const KlExpr *expr, KlEstimate a, KlEstimate b, KlEstimate *result)
{
  switch (expr->kind)
    {
    case KL_EXPR_ADD:
      *result = zero_if_lost (a.value + b.value, a.error + b.error);
      break;
    case KL_EXPR_SUBTRACT:
      *result = zero_if_lost (a.value - b.value, a.error + b.error);
      break;
    case KL_EXPR_NEGATE:
      *result = (KlEstimate){ -a.value, a.error };
      break;
    case KL_EXPR_MULTIPLY:
      *result = (KlEstimate){ a.value * b.value, fabs (a.value) * b.error + fabs (b.value) * a.error };
      break;
    case KL_EXPR_DIVIDE:
      *result =
          (KlEstimate){ a.value / b.value, (a.error + fabs (a.value / b.value) * b.error) / fabs (b.value) };
      break;
    case KL_EXPR_POWER:
      *result = (KlEstimate){ pow (a.value, expr->number),
                              fabs (expr->number * pow (a.value, expr->number - 1)) * a.error };
      break;
    case KL_EXPR_RAISE:
      if (a.value < 0 && b.value != round (b.value))
        return KL_NOT_REAL;
      result->value = pow (a.value, b.value);
      result->error =
          a.value == 0 ? 0
                       : fabs (result->value)
                             * (fabs (b.value / a.value) * a.error + fabs (log (fabs (a.value))) * b.error);
      break;
    case KL_EXPR_ABS:
      *result = (KlEstimate){ fabs (a.value), a.error };
      break;
    case KL_EXPR_EXP:
      *result = (KlEstimate){ exp (a.value), exp (a.value) * a.error };
      break;
    case KL_EXPR_LN:
      if (a.value <= 0)
        return KL_NOT_REAL;
      *result = zero_if_lost (log (a.value), a.error / a.value);
      break;
    case KL_EXPR_SQRT:
      if (a.value < 0)
        return KL_NOT_REAL;
      *result = (KlEstimate){ sqrt (a.value), a.value == 0 ? 0 : a.error / (2 * sqrt (a.value)) };
      break;
    case KL_EXPR_SIN:
      *result = zero_if_lost (sin (a.value), a.error);
      break;
    case KL_EXPR_COS:
      *result = zero_if_lost (cos (a.value), a.error);
      break;
    case KL_EXPR_TAN:
      if (zero_if_lost (cos (a.value), a.error).value == 0)
        return KL_UNDEFINED;
      *result = zero_if_lost (tan (a.value), a.error / pow (cos (a.value), 2));
      break;
    case KL_EXPR_ASIN:
    case KL_EXPR_ACOS:
      return invert_sine (expr->kind, a, result);
    case KL_EXPR_ATAN:
      *result = (KlEstimate){ atan (a.value), a.error / (1 + a.value * a.value) };
      break;
    case KL_EXPR_NUMBER:
    case KL_EXPR_CONSTANT:
      *result = (KlEstimate){ expr->number };
      break;
    case KL_EXPR_DEGREES:
      *result = (KlEstimate){ expr->number * G_PI / 180 };
      break;
    case KL_EXPR_PI:
      *result = (KlEstimate){ G_PI };
      break;
    default:
      return KL_UNDEFINED;
    }
  return KL_EVALUATED;
}

KlEvaluation
kl_expr_evaluate (const KlExpr *expr, const KlValues *values, KlEstimate *result)
{
  KlEstimate a = { 0 }, b = { 0 };
  KlEvaluation status = KL_EVALUATED;

  if (expr->kind == KL_EXPR_VARIABLE)
    {
      *result = values->of[kl_mask_first (expr->variables)];
      return KL_EVALUATED;
    }
  if (expr->a != NULL)
    status = kl_expr_evaluate (expr->a, values, &a);
  if (expr->b != NULL && status == KL_EVALUATED)
    status = kl_expr_evaluate (expr->b, values, &b);
  if (status == KL_EVALUATED)
    status = operate (expr, a, b, result);
  if (status != KL_EVALUATED)
    return status;

  result->error += DBL_EPSILON * fabs (result->value);
  /* A product that underflows would pass for a true zero. */
  gboolean underflows = (expr->kind == KL_EXPR_POWER || expr->kind == KL_EXPR_DIVIDE
                         || (expr->kind == KL_EXPR_MULTIPLY && b.value != 0))
                        && a.value != 0 && !isnormal (result->value);
  return isfinite (result->value) && isfinite (result->error) && !underflows ? KL_EVALUATED : KL_UNDEFINED;
}

double
kl_expr_get_value (const KlExpr *expr, const KlValues *values)
{
  static const KlValues none = { 0 };
  KlEstimate result;

  if (values == NULL)
    values = &none;
  return (expr->variables & ~values->known) == 0 && kl_expr_evaluate (expr, values, &result) == KL_EVALUATED
             ? result.value
             : NAN;
}

static gboolean
has_unknown_tangent (const KlExpr *expr, const KlValues *values)
{
  if (expr == NULL || (expr->variables & ~values->known) == 0)
    return FALSE;
  return expr->kind == KL_EXPR_TAN || has_unknown_tangent (expr->a, values)
         || has_unknown_tangent (expr->b, values);
}

const KlExpr *
kl_expr_drop_zeros (KlPool *pool, const KlExpr *expr, const KlValues *values)
{
  if ((expr->variables & values->known) == 0)
    return expr;
  if ((expr->variables & ~values->known) == 0)
    {
      KlEstimate estimate;
      KlEvaluation status = kl_expr_evaluate (expr, values, &estimate);

      if (status == KL_UNDEFINED)
        return NULL;
      if (status == KL_EVALUATED && estimate.value == 0)
        return kl_expr_number (pool, 0);
    }
  if (expr->a == NULL)
    return expr;

  const KlExpr *a = kl_expr_drop_zeros (pool, expr->a, values);
  const KlExpr *b = expr->b != NULL ? kl_expr_drop_zeros (pool, expr->b, values) : NULL;
  if (a == NULL || (expr->b != NULL && (b == NULL || (expr->kind == KL_EXPR_DIVIDE && kl_expr_is (b, 0)))))
    return NULL;
  /* The angle may be 90°, and zero times its tangent is then not zero. */
  if (expr->kind == KL_EXPR_MULTIPLY && (kl_expr_is (a, 0) || kl_expr_is (b, 0))
      && has_unknown_tangent (expr, values))
    return NULL;
  return kl_tidy_rebuild (pool, expr, a, b);
}

gboolean
kl_relation_holds (KlRelation relation, const KlValues *values)
{
  KlEstimate left, right;

  return kl_expr_evaluate (relation.left, values, &left) != KL_EVALUATED
         || kl_expr_evaluate (relation.right, values, &right) != KL_EVALUATED
         || fabs (left.value - right.value) <= CHECK_MARGIN * (left.error + right.error);
}
