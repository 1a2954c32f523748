#include "physics/expr/tidy.h"

#include <math.h>

/* What has more is left as it stands. */
#define HIGHEST_POWER 9999
#define MAX_FACTORS 24
#define MAX_TERMS 24

typedef struct
{
  const KlExpr *base;
  int power;
} Factor;

typedef struct
{
  double coefficient;
  Factor factors[MAX_FACTORS];
  guint n_factors;
  gboolean overflows;
} Product;

typedef struct
{
  Product terms[MAX_TERMS];
  guint n_terms;
  gboolean overflows;
} Sum;

gboolean
kl_tidy_is_negative (const KlExpr *expr)
{
  if (kl_expr_is_sum (expr))
    return kl_tidy_is_negative (expr->a) && expr->kind == KL_EXPR_SUBTRACT;
  return expr->kind == KL_EXPR_NEGATE || (expr->kind == KL_EXPR_NUMBER && expr->number < 0);
}

static void
gather_factors (Product *product, const KlExpr *expr, int power)
{
  switch (expr->kind)
    {
    case KL_EXPR_NUMBER:
      product->coefficient *= pow (expr->number, power);
      return;
    case KL_EXPR_NEGATE:
      product->coefficient *= power % 2 != 0 ? -1 : 1;
      gather_factors (product, expr->a, power);
      return;
    case KL_EXPR_MULTIPLY:
    case KL_EXPR_DIVIDE:
      gather_factors (product, expr->a, power);
      gather_factors (product, expr->b, expr->kind == KL_EXPR_DIVIDE ? -power : power);
      return;
    case KL_EXPR_POWER:
      product->overflows |= fabs (power * expr->number) > HIGHEST_POWER;
      if (!product->overflows)
        gather_factors (product, expr->a, power * (int) expr->number);
      return;
    default:
      break;
    }

  guint at = 0;
  while (at < product->n_factors && !kl_expr_equal (product->factors[at].base, expr))
    at++;
  product->overflows |= at == MAX_FACTORS;
  if (product->overflows)
    return;
  if (at == product->n_factors)
    product->factors[product->n_factors++] = (Factor){ expr, 0 };
  product->factors[at].power += power;
}

/* Plain letters come first, then functions, then brackets. */
static int
get_place (const KlExpr *base)
{
  return base->kind == KL_EXPR_PI || (base->kind == KL_EXPR_CONSTANT && base->constant->name == NULL) ? 0
         : base->kind == KL_EXPR_VARIABLE || base->kind == KL_EXPR_CONSTANT                           ? 1
         : kl_expr_is_sum (base)                                                                      ? 3
                                                                                                      : 2;
}

static const KlExpr *
join_factors (KlPool *pool, const Product *product, int side, double number)
{
  const KlExpr *joined = number != 1 ? kl_expr_number (pool, number) : NULL;

  for (int place = 0; place < 4; place++)
    for (guint i = 0; i < product->n_factors; i++)
      {
        const KlExpr *factor = product->factors[i].base;
        int power = side * product->factors[i].power;

        if (power <= 0 || get_place (factor) != place)
          continue;
        if (power > 1)
          factor = kl_expr_new (pool, KL_EXPR_POWER, factor, NULL, power);
        joined = joined != NULL ? kl_expr_new (pool, KL_EXPR_MULTIPLY, joined, factor, 0) : factor;
      }
  return joined;
}

/* Without its sign. */
static const KlExpr *
build_size (KlPool *pool, const Product *product)
{
  double size = fabs (product->coefficient);
  gboolean is_fraction = join_factors (pool, product, -1, 1) != NULL;
  double divisor = size < 1 && 1 / size == round (1 / size) && (is_fraction || size != 0.5) ? 1 / size : 1;
  const KlExpr *above = join_factors (pool, product, 1, size * divisor);
  const KlExpr *below = join_factors (pool, product, -1, divisor);

  if (above == NULL)
    above = kl_expr_number (pool, 1);
  return below != NULL ? kl_expr_new (pool, KL_EXPR_DIVIDE, above, below, 0) : above;
}

static const KlExpr *
build_signed (KlPool *pool, const Product *product)
{
  if (product->coefficient == 0)
    return kl_expr_number (pool, 0);

  const KlExpr *size = build_size (pool, product);
  return product->coefficient < 0 ? kl_expr_new (pool, KL_EXPR_NEGATE, size, NULL, 0) : size;
}

/* A minus in front of a lone difference goes inside it: −(a − b)/c is (b − a)/c. */
static const KlExpr *
build_product (KlPool *pool, Product *product)
{
  for (guint i = 0; i < product->n_factors; i++)
    {
      Factor *factor = &product->factors[i];

      if (!kl_expr_is_sum (factor->base) || factor->power == 0)
        continue;

      gboolean odd = factor->power % 2 != 0;
      if (kl_tidy_is_negative (factor->base)
          || (odd && product->coefficient < 0 && factor->base->kind == KL_EXPR_SUBTRACT))
        {
          factor->base = kl_tidy_negate (pool, factor->base);
          product->coefficient *= odd ? -1 : 1;
        }
    }
  return build_signed (pool, product);
}

static const KlExpr *
combine (KlPool *pool, const KlExpr *a, int a_power, const KlExpr *b, int b_power)
{
  Product product = { .coefficient = 1 };

  gather_factors (&product, a, a_power);
  if (b != NULL)
    gather_factors (&product, b, b_power);
  if (!product.overflows)
    return build_product (pool, &product);
  return b == NULL ? kl_expr_new (pool, KL_EXPR_POWER, a, NULL, a_power)
                   : kl_expr_new (pool, b_power > 0 ? KL_EXPR_MULTIPLY : KL_EXPR_DIVIDE, a, b, 0);
}

static gboolean
has_factors_of (const Product *a, const Product *b)
{
  for (guint i = 0; i < b->n_factors; i++)
    {
      gboolean found = b->factors[i].power == 0;

      for (guint j = 0; j < a->n_factors && !found; j++)
        found = a->factors[j].power == b->factors[i].power
                && kl_expr_equal (a->factors[j].base, b->factors[i].base);
      if (!found)
        return FALSE;
    }
  return TRUE;
}

static void
gather_terms (Sum *sum, const KlExpr *expr, int sign)
{
  if (kl_expr_is_sum (expr) || expr->kind == KL_EXPR_NEGATE)
    {
      gather_terms (sum, expr->a, expr->kind == KL_EXPR_NEGATE ? -sign : sign);
      if (expr->kind != KL_EXPR_NEGATE)
        gather_terms (sum, expr->b, expr->kind == KL_EXPR_SUBTRACT ? -sign : sign);
      return;
    }

  Product term = { .coefficient = sign };
  guint at = 0;

  gather_factors (&term, expr, 1);
  while (at < sum->n_terms
         && !(has_factors_of (&sum->terms[at], &term) && has_factors_of (&term, &sum->terms[at])))
    at++;
  sum->overflows |= at == MAX_TERMS || term.overflows;
  if (sum->overflows)
    return;
  if (at == sum->n_terms)
    sum->terms[sum->n_terms++] = term;
  else
    sum->terms[at].coefficient += term.coefficient;
}

static const KlExpr *
sum_of (KlPool *pool, const KlExpr *a, const KlExpr *b, int b_sign)
{
  Sum sum;
  guint first = 0;

  sum.n_terms = 0;
  sum.overflows = FALSE;
  if (a != NULL)
    gather_terms (&sum, a, 1);
  gather_terms (&sum, b, b_sign);
  if (sum.overflows)
    return a == NULL ? kl_expr_new (pool, KL_EXPR_NEGATE, b, NULL, 0)
                     : kl_expr_new (pool, b_sign > 0 ? KL_EXPR_ADD : KL_EXPR_SUBTRACT, a, b, 0);
  while (first < sum.n_terms && !(sum.terms[first].coefficient > 0))
    first++;

  const KlExpr *total = first < sum.n_terms ? build_signed (pool, &sum.terms[first]) : NULL;
  for (guint i = 0; i < sum.n_terms; i++)
    {
      const Product *term = &sum.terms[i];

      if (i == first || term->coefficient == 0)
        continue;
      total = total == NULL ? build_signed (pool, term)
                            : kl_expr_new (pool, term->coefficient < 0 ? KL_EXPR_SUBTRACT : KL_EXPR_ADD,
                                           total, build_size (pool, term), 0);
    }
  return total != NULL ? total : kl_expr_number (pool, 0);
}

const KlExpr *
kl_tidy_add (KlPool *pool, const KlExpr *a, const KlExpr *b)
{
  return sum_of (pool, a, b, 1);
}

const KlExpr *
kl_tidy_subtract (KlPool *pool, const KlExpr *a, const KlExpr *b)
{
  return sum_of (pool, a, b, -1);
}

const KlExpr *
kl_tidy_negate (KlPool *pool, const KlExpr *a)
{
  return sum_of (pool, NULL, a, -1);
}

const KlExpr *
kl_tidy_multiply (KlPool *pool, const KlExpr *a, const KlExpr *b)
{
  return combine (pool, a, 1, b, 1);
}

const KlExpr *
kl_tidy_divide (KlPool *pool, const KlExpr *a, const KlExpr *b)
{
  return combine (pool, a, 1, b, -1);
}

const KlExpr *
kl_tidy_scale (KlPool *pool, double factor, const KlExpr *a)
{
  return combine (pool, kl_expr_number (pool, factor), 1, a, 1);
}

const KlExpr *
kl_tidy_power (KlPool *pool, const KlExpr *a, int power)
{
  return combine (pool, a, power, NULL, 0);
}

const KlExpr *
kl_tidy_call (KlPool *pool, KlExprKind function, const KlExpr *a)
{
  if (kl_expr_is (a, 0) && function != KL_EXPR_ACOS && function != KL_EXPR_LN)
    return kl_expr_number (pool, function == KL_EXPR_COS || function == KL_EXPR_EXP);
  return kl_expr_new (pool, function, a, NULL, 0);
}

const KlExpr *
kl_tidy_raise (KlPool *pool, const KlExpr *a, const KlExpr *exponent)
{
  if (exponent->kind == KL_EXPR_NUMBER && exponent->number == round (exponent->number)
      && fabs (exponent->number) <= HIGHEST_POWER)
    return kl_tidy_power (pool, a, (int) exponent->number);
  return kl_expr_is (exponent, 0.5) ? kl_tidy_call (pool, KL_EXPR_SQRT, a)
                                    : kl_expr_new (pool, KL_EXPR_RAISE, a, exponent, 0);
}

const KlExpr *
kl_tidy_rebuild (KlPool *pool, const KlExpr *model, const KlExpr *a, const KlExpr *b)
{
  if (a == model->a && b == model->b)
    return model;
  switch (model->kind)
    {
    case KL_EXPR_ADD:
      return kl_tidy_add (pool, a, b);
    case KL_EXPR_SUBTRACT:
      return kl_tidy_subtract (pool, a, b);
    case KL_EXPR_MULTIPLY:
      return kl_tidy_multiply (pool, a, b);
    case KL_EXPR_DIVIDE:
      return kl_tidy_divide (pool, a, b);
    case KL_EXPR_NEGATE:
      return kl_tidy_negate (pool, a);
    case KL_EXPR_POWER:
      return kl_tidy_power (pool, a, (int) model->number);
    case KL_EXPR_RAISE:
      return kl_tidy_raise (pool, a, b);
    case KL_EXPR_PLUS_MINUS:
      return kl_expr_new (pool, model->kind, a, b, 0);
    default:
      return kl_tidy_call (pool, model->kind, a);
    }
}

const KlExpr *
kl_tidy_substitute (KlPool *pool, const KlExpr *expr, int variable, const KlExpr *replacement)
{
  if (expr == NULL || !kl_mask_has (expr->variables, variable))
    return expr;
  if (expr->kind == KL_EXPR_VARIABLE)
    return replacement;
  return kl_tidy_rebuild (pool, expr, kl_tidy_substitute (pool, expr->a, variable, replacement),
                          kl_tidy_substitute (pool, expr->b, variable, replacement));
}
