#include "physics/expr/polynomial.h"

#include "physics/expr/tidy.h"

#define N_POWERS (2 * KL_MAX_DEGREE + 1)

static gboolean
add_term (KlPool *pool, KlPolynomial *polynomial, int power, const KlExpr *coefficient)
{
  if (ABS (power) > KL_MAX_DEGREE)
    return FALSE;

  const KlExpr **slot = &polynomial->coefficients[power + KL_MAX_DEGREE];
  *slot = *slot != NULL ? kl_tidy_add (pool, *slot, coefficient) : coefficient;
  return TRUE;
}

static gboolean
multiply (KlPool *pool, KlPolynomial a, const KlPolynomial *b, KlPolynomial *product)
{
  *product = (KlPolynomial){ 0 };
  for (int i = 0; i < N_POWERS; i++)
    for (int j = 0; j < N_POWERS && a.coefficients[i] != NULL; j++)
      if (b->coefficients[j] != NULL
          && !add_term (pool, product, i + j - 2 * KL_MAX_DEGREE,
                        kl_tidy_multiply (pool, a.coefficients[i], b->coefficients[j])))
        return FALSE;
  return TRUE;
}

/* Only a single term has a reciprocal of this form. */
static gboolean
invert (KlPool *pool, KlPolynomial *polynomial)
{
  KlPolynomial inverse = { 0 };
  int n_terms = 0;

  for (int i = 0; i < N_POWERS; i++)
    if (polynomial->coefficients[i] != NULL)
      {
        inverse.coefficients[N_POWERS - 1 - i] = kl_tidy_power (pool, polynomial->coefficients[i], -1);
        n_terms++;
      }
  *polynomial = inverse;
  return n_terms == 1;
}

static gboolean
collect (KlPool *pool, const KlExpr *expr, const KlExpr *part, KlPolynomial *result)
{
  KlPolynomial a = { 0 }, b = { 0 };

  *result = a;
  if (kl_expr_equal (expr, part))
    return add_term (pool, result, 1, kl_expr_number (pool, 1));
  if (!kl_expr_contains (expr, part))
    return add_term (pool, result, 0, expr);
  if (!collect (pool, expr->a, part, &a) || (expr->b != NULL && !collect (pool, expr->b, part, &b)))
    return FALSE;

  switch (expr->kind)
    {
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
      *result = a;
      break;
    case KL_EXPR_NEGATE:
      b = a;
      break;
    case KL_EXPR_MULTIPLY:
      return multiply (pool, a, &b, result);
    case KL_EXPR_DIVIDE:
      return invert (pool, &b) && multiply (pool, a, &b, result);
    case KL_EXPR_POWER:
      *result = a;
      for (int i = 1; i < (int) expr->number; i++)
        if (!multiply (pool, *result, &a, result))
          return FALSE;
      return expr->number >= 1;
    default:
      return FALSE;
    }
  for (int i = 0; i < N_POWERS; i++)
    if (b.coefficients[i] != NULL)
      add_term (pool, result, i - KL_MAX_DEGREE,
                expr->kind == KL_EXPR_ADD ? b.coefficients[i] : kl_tidy_negate (pool, b.coefficients[i]));
  return TRUE;
}

gboolean
kl_polynomial_collect (KlPool *pool, const KlExpr *expr, const KlExpr *part, const KlValues *values,
                       KlPolynomial *polynomial)
{
  if (!collect (pool, expr, part, polynomial))
    return FALSE;

  polynomial->lowest = KL_MAX_DEGREE + 1;
  polynomial->highest = -KL_MAX_DEGREE - 1;
  for (int power = -KL_MAX_DEGREE; power <= KL_MAX_DEGREE; power++)
    {
      const KlExpr **slot = &polynomial->coefficients[power + KL_MAX_DEGREE];

      if (*slot == NULL)
        continue;
      *slot = kl_expr_drop_zeros (pool, *slot, values);
      if (*slot == NULL)
        return FALSE;
      if (kl_expr_is (*slot, 0))
        {
          *slot = NULL;
          continue;
        }
      polynomial->lowest = MIN (polynomial->lowest, power);
      polynomial->highest = power;
    }
  return TRUE;
}

const KlExpr *
kl_polynomial_get (KlPool *pool, const KlPolynomial *polynomial, int power)
{
  const KlExpr *coefficient =
      ABS (power) <= KL_MAX_DEGREE ? polynomial->coefficients[power + KL_MAX_DEGREE] : NULL;

  return coefficient != NULL ? coefficient : kl_expr_number (pool, 0);
}

KlMask
kl_polynomial_get_variables (const KlPolynomial *polynomial)
{
  KlMask variables = 0;

  for (int i = 0; i < N_POWERS; i++)
    if (polynomial->coefficients[i] != NULL)
      variables |= polynomial->coefficients[i]->variables;
  return variables;
}
