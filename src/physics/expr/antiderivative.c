#include "physics/expr/antiderivative.h"

#include <math.h>

#include "physics/expr/evaluate.h"
#include "physics/expr/summands.h"
#include "physics/expr/tidy.h"

#define MOST_PARTS 4

/* The k of k·t + c, or NULL. */
static const KlExpr *
find_rate (KlPool *pool, const KlExpr *argument, gboolean *is_positive)
{
  const KlExpr *rate = NULL;
  KlSummands terms;

  *is_positive = TRUE;
  if (!kl_summands_expand (pool, argument, &terms))
    return NULL;
  for (const KlSummand *term = terms.of; term < terms.of + terms.n_terms; term++)
    {
      if (term->rest != NULL || (term->power != 0 && term->power != 1))
        return NULL;
      rate = term->power == 1 ? term->coefficient : rate;
      *is_positive &= kl_expr_get_value (term->coefficient, NULL) > 0;
    }
  return rate;
}

static const KlExpr *
integrate_power (KlPool *pool, const KlExpr *base, double exponent, gboolean is_positive)
{
  if (exponent == -1)
    return kl_tidy_call (pool, KL_EXPR_LN, is_positive ? base : kl_tidy_call (pool, KL_EXPR_ABS, base));
  return kl_tidy_scale (pool, 1 / (exponent + 1),
                        kl_tidy_raise (pool, base, kl_expr_number (pool, exponent + 1)));
}

/* Of one function of a linear argument. */
static const KlExpr *
integrate_factor (KlPool *pool, const KlExpr *factor, const KlExpr *variable)
{
  double exponent;
  const KlExpr *base = kl_expr_split_power (factor, &exponent), *rate, *integral = NULL;
  gboolean is_positive, is_wave = base->kind == KL_EXPR_SIN || base->kind == KL_EXPR_COS;

  if ((rate = find_rate (pool, base, &is_positive)) != NULL)
    return kl_tidy_divide (pool, integrate_power (pool, base, exponent, is_positive), rate);
  if (base->kind == KL_EXPR_RAISE && base->a->variables == 0)
    {
      double logarithm = log (kl_expr_get_value (base->a, NULL));

      rate = isnormal (logarithm) ? find_rate (pool, base->b, &is_positive) : NULL;
      integral = kl_tidy_scale (pool, 1 / (exponent * logarithm), factor);
    }
  else if (base->kind == KL_EXPR_EXP || is_wave || base->kind == KL_EXPR_LN)
    rate = find_rate (pool, base->a, &is_positive);
  if (rate == NULL)
    return NULL;

  if (base->kind == KL_EXPR_EXP)
    integral = kl_tidy_scale (pool, 1 / exponent, factor);
  else if (base->kind == KL_EXPR_LN && exponent == 1)
    integral = kl_tidy_subtract (pool, kl_tidy_multiply (pool, base->a, base), base->a);
  else if (is_wave && exponent == 1)
    integral = base->kind == KL_EXPR_COS ? kl_tidy_call (pool, KL_EXPR_SIN, base->a)
                                         : kl_tidy_negate (pool, kl_tidy_call (pool, KL_EXPR_COS, base->a));
  else if (is_wave && exponent == 2)
    {
      /* sin²u = ½ − ½ cos 2u, and cos²u = ½ + ½ cos 2u. */
      const KlExpr *doubled = kl_tidy_call (pool, KL_EXPR_SIN, kl_tidy_scale (pool, 2, base->a));

      return kl_tidy_add (
          pool, kl_tidy_scale (pool, 0.5, variable),
          kl_tidy_divide (pool, kl_tidy_scale (pool, base->kind == KL_EXPR_COS ? 0.25 : -0.25, doubled),
                          rate));
    }
  return integral != NULL ? kl_tidy_divide (pool, integral, rate) : NULL;
}

/* @factor times each term of @sum, so that the result is a plain sum too. */
static const KlExpr *
distribute (KlPool *pool, const KlExpr *factor, const KlExpr *sum)
{
  if (sum->kind != KL_EXPR_ADD && sum->kind != KL_EXPR_SUBTRACT)
    return kl_tidy_multiply (pool, factor, sum);
  return (sum->kind == KL_EXPR_ADD ? kl_tidy_add : kl_tidy_subtract) (pool, distribute (pool, factor, sum->a),
                                                                      distribute (pool, factor, sum->b));
}

/* ∫tⁿ f = tⁿ F − n ∫tⁿ⁻¹ F, where F is f again or its partner, so that this comes to an end. */
static const KlExpr *
integrate_by_parts (KlPool *pool, int power, const KlExpr *factor, const KlExpr *variable)
{
  const KlExpr *integral = integrate_factor (pool, factor, variable), *rest;
  KlSummands inner;

  if (integral == NULL || power == 0)
    return integral;
  if (!kl_summands_expand (pool, integral, &inner) || inner.n_terms != 1 || inner.of[0].power != 0
      || inner.of[0].rest == NULL
      || (rest = integrate_by_parts (pool, power - 1, inner.of[0].rest, variable)) == NULL)
    return NULL;
  return kl_tidy_add (pool, kl_tidy_multiply (pool, kl_tidy_power (pool, variable, power), integral),
                      distribute (pool, kl_tidy_scale (pool, -power, inner.of[0].coefficient), rest));
}

const KlExpr *
kl_expr_antidifferentiate (KlPool *pool, const KlExpr *expr, int variable)
{
  const KlExpr *t = kl_expr_variable (pool, variable), *total = kl_expr_number (pool, 0);
  KlSummands terms;

  if (!kl_summands_expand (pool, expr, &terms))
    return NULL;
  for (const KlSummand *term = terms.of; term < terms.of + terms.n_terms; term++)
    {
      gboolean is_low = term->power == round (term->power) && term->power >= 0 && term->power <= MOST_PARTS;
      const KlExpr *integral = term->rest == NULL ? integrate_power (pool, t, term->power, TRUE)
                               : is_low ? integrate_by_parts (pool, (int) term->power, term->rest, t)
                                        : NULL;

      if (integral == NULL)
        return NULL;
      total = kl_tidy_add (pool, total, distribute (pool, term->coefficient, integral));
    }
  return total;
}
