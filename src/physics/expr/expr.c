#include "physics/expr/expr.h"

#define BLOCK_SIZE 512

struct KlPool
{
  GSList *blocks;
  guint n_free; /* in the first block */
};

KlPool *
kl_pool_new (void)
{
  return g_new0 (KlPool, 1);
}

void
kl_pool_free (KlPool *pool)
{
  g_slist_free_full (pool->blocks, g_free);
  g_free (pool);
}

static const KlExpr *
keep (KlPool *pool, KlExpr node)
{
  if (pool->n_free == 0)
    {
      pool->blocks = g_slist_prepend (pool->blocks, g_new (KlExpr, BLOCK_SIZE));
      pool->n_free = BLOCK_SIZE;
    }

  KlExpr *slot = (KlExpr *) pool->blocks->data + --pool->n_free;
  *slot = node;
  return slot;
}

const KlExpr *
kl_expr_new (KlPool *pool, KlExprKind kind, const KlExpr *a, const KlExpr *b, double number)
{
  return keep (
      pool, (KlExpr){ kind, (a != NULL ? a->variables : 0) | (b != NULL ? b->variables : 0), number, a, b });
}

const KlExpr *
kl_expr_number (KlPool *pool, double number)
{
  return kl_expr_new (pool, KL_EXPR_NUMBER, NULL, NULL, number);
}

const KlExpr *
kl_expr_variable (KlPool *pool, int index)
{
  return keep (pool, (KlExpr){ KL_EXPR_VARIABLE, KL_BIT (index) });
}

gboolean
kl_expr_is (const KlExpr *expr, double number)
{
  return expr->kind == KL_EXPR_NUMBER && expr->number == number;
}

gboolean
kl_expr_equal (const KlExpr *a, const KlExpr *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  return a->kind == b->kind && a->variables == b->variables && a->number == b->number
         && kl_expr_equal (a->a, b->a) && kl_expr_equal (a->b, b->b);
}

gboolean
kl_expr_contains (const KlExpr *expr, const KlExpr *part)
{
  if (expr == NULL || (part->variables & ~expr->variables) != 0)
    return FALSE;
  return kl_expr_equal (expr, part) || kl_expr_contains (expr->a, part) || kl_expr_contains (expr->b, part);
}

const char *
kl_expr_kind_get_name (KlExprKind kind)
{
  static const char *const names[] = { "sqrt", "sin", "cos", "tan", "asin", "acos", "atan" };

  return kind >= KL_EXPR_SQRT ? names[kind - KL_EXPR_SQRT] : NULL;
}
