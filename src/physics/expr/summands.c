#include "physics/expr/summands.h"

#include <math.h>

#include "physics/expr/evaluate.h"
#include "physics/expr/tidy.h"

/* What rounding can leave of two terms that cancel, as a share of them. */
#define ROUNDING 1e-14
#define LARGEST_PART 200

const KlExpr *
kl_expr_split_power (const KlExpr *expr, double *exponent)
{
  const KlExpr *base = expr->a;
  double outer;

  if (expr->kind == KL_EXPR_POWER)
    outer = expr->number;
  else if (expr->kind == KL_EXPR_SQRT)
    outer = 0.5;
  else if (expr->kind == KL_EXPR_RAISE && expr->b->variables == 0)
    outer = kl_expr_get_value (expr->b, NULL);
  else if (expr->kind == KL_EXPR_DIVIDE && kl_expr_is (expr->a, 1))
    {
      outer = -1;
      base = expr->b;
    }
  else
    {
      *exponent = 1;
      return expr;
    }

  /* The root of a square is not what was squared. */
  *exponent = 1;
  if (outer == round (outer))
    base = kl_expr_split_power (base, exponent);
  *exponent *= outer;
  return base;
}

static gboolean
add_term (KlPool *pool, KlSummands *terms, KlSummand term)
{
  double size = kl_expr_get_value (term.coefficient, NULL);

  if (term.coefficient->size > LARGEST_PART || (term.rest != NULL && term.rest->size > LARGEST_PART)
      || !isfinite (size) || !isfinite (term.power))
    return FALSE;
  for (KlSummand *like = terms->of; like < terms->of + terms->n_terms; like++)
    if (like->power == term.power && kl_expr_equal (like->rest, term.rest))
      {
        double sum = size + kl_expr_get_value (like->coefficient, NULL);

        like->coefficient = kl_expr_number (pool, sum);
        if (fabs (sum) <= ROUNDING * fabs (size))
          memmove (like, like + 1, (terms->of + --terms->n_terms - like) * sizeof *like);
        return TRUE;
      }
  if (terms->n_terms == KL_MAX_SUMMANDS)
    return FALSE;
  if (size != 0)
    terms->of[terms->n_terms++] = term;
  return TRUE;
}

static gboolean
multiply (KlPool *pool, KlSummands a, const KlSummands *b, KlSummands *product)
{
  product->n_terms = 0;
  for (const KlSummand *p = a.of; p < a.of + a.n_terms; p++)
    for (const KlSummand *q = b->of; q < b->of + b->n_terms; q++)
      {
        const KlExpr *rest =
            p->rest != NULL && q->rest != NULL ? kl_tidy_multiply (pool, p->rest, q->rest) : p->rest ?: q->rest;

        if (!add_term (pool, product,
                       (KlSummand){ kl_tidy_multiply (pool, p->coefficient, q->coefficient),
                                    p->power + q->power,
                                    rest != NULL && kl_expr_is (rest, 1) ? NULL : rest }))
          return FALSE;
      }
  return TRUE;
}

static gboolean
raise_terms (KlPool *pool, const KlExpr *base, double exponent, KlSummands *terms)
{
  const KlExpr *power = kl_expr_number (pool, exponent);
  gboolean is_whole = exponent == round (exponent);
  KlSummands inner;

  terms->n_terms = 0;
  if (!kl_summands_expand (pool, base, &inner))
    return FALSE;
  if (inner.n_terms == 1 && (is_whole || inner.of[0].rest == NULL))
    {
      KlSummand term = inner.of[0];
      const KlExpr *coefficient = kl_tidy_raise (pool, term.coefficient, power);

      return add_term (
          pool, terms,
          (KlSummand){ is_whole ? coefficient : kl_expr_number (pool, kl_expr_get_value (coefficient, NULL)),
                       term.power * exponent,
                       term.rest != NULL && exponent != 0 ? kl_tidy_raise (pool, term.rest, power) : NULL });
    }
  if (!is_whole || exponent < 0 || exponent >= KL_MAX_SUMMANDS)
    return add_term (pool, terms,
                     (KlSummand){ kl_expr_number (pool, 1), 0, kl_tidy_raise (pool, base, power) });

  add_term (pool, terms, (KlSummand){ kl_expr_number (pool, 1) });
  for (int i = 0; i < exponent; i++)
    if (!multiply (pool, *terms, &inner, terms))
      return FALSE;
  return TRUE;
}

static gboolean
add_terms (KlPool *pool, const KlExpr *expr, int sign, KlSummands *terms)
{
  KlSummands more;

  if (!kl_summands_expand (pool, expr, &more))
    return FALSE;
  for (const KlSummand *term = more.of; term < more.of + more.n_terms; term++)
    if (!add_term (pool, terms,
                   (KlSummand){ kl_tidy_scale (pool, sign, term->coefficient), term->power, term->rest }))
      return FALSE;
  return TRUE;
}

gboolean
kl_summands_expand (KlPool *pool, const KlExpr *expr, KlSummands *terms)
{
  KlSummands other;
  double exponent;
  const KlExpr *base = kl_expr_split_power (expr, &exponent);

  terms->n_terms = 0;
  if (expr->variables == 0)
    return add_term (pool, terms, (KlSummand){ expr });
  switch (expr->kind)
    {
    case KL_EXPR_VARIABLE:
      return add_term (pool, terms, (KlSummand){ kl_expr_number (pool, 1), 1 });
    case KL_EXPR_NEGATE:
      return add_terms (pool, expr->a, -1, terms);
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
      return add_terms (pool, expr->a, 1, terms)
             && add_terms (pool, expr->b, expr->kind == KL_EXPR_ADD ? 1 : -1, terms);
    case KL_EXPR_MULTIPLY:
      return kl_summands_expand (pool, expr->a, terms) && kl_summands_expand (pool, expr->b, &other)
             && multiply (pool, *terms, &other, terms);
    case KL_EXPR_DIVIDE:
      return kl_summands_expand (pool, expr->a, terms) && raise_terms (pool, expr->b, -1, &other)
             && multiply (pool, *terms, &other, terms);
    default:
      return base != expr ? raise_terms (pool, base, exponent, terms)
                          : add_term (pool, terms, (KlSummand){ kl_expr_number (pool, 1), 0, expr });
    }
}
