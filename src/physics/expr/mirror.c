#include "physics/expr/mirror.h"

#define MOST_TERMS 8

/* An expression with its sign kept outside. */
typedef struct
{
  int sign;
  const KlExpr *expr;
} Term;

typedef struct
{
  Term terms[MOST_TERMS];
  int n_terms;
} Sum;

static Term mirror (KlPool *pool, const KlExpr *expr, KlMask turned);

static void
add_terms (KlPool *pool, const KlExpr *expr, KlMask turned, int sign, Sum *sum)
{
  if (expr->kind == KL_EXPR_ADD || expr->kind == KL_EXPR_SUBTRACT)
    {
      add_terms (pool, expr->a, turned, sign, sum);
      add_terms (pool, expr->b, turned, expr->kind == KL_EXPR_ADD ? sign : -sign, sum);
      return;
    }

  Term term = mirror (pool, expr, turned);
  g_assert (sum->n_terms < MOST_TERMS);
  sum->terms[sum->n_terms++] = (Term){ sign * term.sign, term.expr };
}

/* The mirrored @expr times @sign, led by a positive term if it has one. */
static const KlExpr *
write_sum (KlPool *pool, const KlExpr *expr, KlMask turned, int sign)
{
  Sum sum = { 0 };
  int lead = 0;

  add_terms (pool, expr, turned, sign, &sum);
  for (int i = sum.n_terms - 1; i >= 0; i--)
    lead = sum.terms[i].sign > 0 ? i : lead;

  const KlExpr *written = sum.terms[lead].expr;
  if (sum.terms[lead].sign < 0 && !kl_expr_is (written, 0))
    written = kl_expr_new (pool, KL_EXPR_NEGATE, written, NULL, 0);
  for (int i = 0; i < sum.n_terms; i++)
    if (i != lead)
      written = kl_expr_new (pool, sum.terms[i].sign > 0 ? KL_EXPR_ADD : KL_EXPR_SUBTRACT, written,
                             sum.terms[i].expr, 0);
  return written;
}

/* The sign that keeps the first term of @expr positive. */
static int
get_leading_sign (KlPool *pool, const KlExpr *expr, KlMask turned)
{
  Sum sum = { 0 };

  add_terms (pool, expr, turned, 1, &sum);
  return sum.terms[0].sign;
}

static Term
mirror (KlPool *pool, const KlExpr *expr, KlMask turned)
{
  if (expr->kind == KL_EXPR_NEGATE)
    {
      Term inner = mirror (pool, expr->a, turned);

      return (Term){ -inner.sign, inner.expr };
    }
  if (expr->a == NULL)
    return (Term){ (expr->variables & turned) != 0 ? -1 : 1, expr };
  if (expr->kind == KL_EXPR_ADD || expr->kind == KL_EXPR_SUBTRACT)
    {
      int sign = get_leading_sign (pool, expr, turned);

      return (Term){ sign, write_sum (pool, expr, turned, sign) };
    }
  if (expr->kind == KL_EXPR_SQRT || expr->kind == KL_EXPR_ACOS)
    return (Term){ 1, kl_expr_new (pool, expr->kind, write_sum (pool, expr->a, turned, 1), NULL, 0) };

  Term a = mirror (pool, expr->a, turned), b = expr->b != NULL ? mirror (pool, expr->b, turned) : (Term){ 1 };
  gboolean is_even =
      expr->kind == KL_EXPR_COS || (expr->kind == KL_EXPR_POWER && (int) expr->number % 2 == 0);
  return (Term){ is_even ? 1 : a.sign * b.sign,
                 kl_expr_new (pool, expr->kind, a.expr, b.expr, expr->number) };
}

KlRelation
kl_relation_mirror (KlPool *pool, KlRelation relation, KlMask turned)
{
  if ((kl_relation_get_variables (relation) & turned) == 0)
    return relation;

  int sign = get_leading_sign (pool, kl_expr_is (relation.left, 0) ? relation.right : relation.left, turned);
  return (KlRelation){ write_sum (pool, relation.left, turned, sign),
                       write_sum (pool, relation.right, turned, sign) };
}
