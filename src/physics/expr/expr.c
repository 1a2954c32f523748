#include "physics/expr/expr.h"

#define BLOCK_SIZE 512

struct KlPool
{
  GSList *blocks, *adopted;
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
  g_slist_free_full (pool->adopted, g_free);
  g_free (pool);
}

gpointer
kl_pool_adopt (KlPool *pool, gpointer memory)
{
  pool->adopted = g_slist_prepend (pool->adopted, memory);
  return memory;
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
  guint32 size = 1 + (a != NULL ? a->size : 0) + (b != NULL ? b->size : 0);

  return keep (pool,
               (KlExpr){ kind, MIN (size, G_MAXINT32),
                         (a != NULL ? a->variables : 0) | (b != NULL ? b->variables : 0), number, a, b });
}

const KlExpr *
kl_expr_number (KlPool *pool, double number)
{
  return kl_expr_new (pool, KL_EXPR_NUMBER, NULL, NULL, number);
}

const KlExpr *
kl_expr_variable (KlPool *pool, int index)
{
  return keep (pool, (KlExpr){ KL_EXPR_VARIABLE, 1, KL_BIT (index) });
}

const KlExpr *
kl_expr_constant (KlPool *pool, const KlValue *value, const char *name)
{
  KlConstant *constant = kl_pool_adopt (pool, g_new (KlConstant, 1));

  *constant = (KlConstant){ *value, name != NULL ? kl_pool_adopt (pool, g_strdup (name)) : NULL };
  return keep (pool, (KlExpr){ KL_EXPR_CONSTANT, 1, .number = value->si, .constant = constant });
}

const KlExpr *
kl_expr_typed_number (KlPool *pool, const KlValue *value)
{
  KlExpr number = *kl_expr_constant (pool, value, NULL);

  number.kind = KL_EXPR_NUMBER;
  return keep (pool, number);
}

const KlExpr *
kl_expr_amount (KlPool *pool, double si, KlDimension dimension)
{
  if (kl_dimension_equal (dimension, (KlDimension){ 0 }))
    return kl_expr_number (pool, si);
  return kl_expr_constant (pool, &(KlValue){ .si = si, .dimension = dimension, .has_units = TRUE }, NULL);
}

const KlExpr *
kl_expr_place (KlPool *pool, const KlExpr *expr, gsize start, gsize end)
{
  KlExpr placed = *expr;

  placed.start = start;
  placed.end = end;
  return expr->start == start && expr->end == end ? expr : keep (pool, placed);
}

const KlExpr *
kl_expr_rewrite (KlPool *pool, const KlExpr *expr, KlExprRule rule, gconstpointer data)
{
  const KlExpr *instead = expr != NULL ? rule (pool, expr, data) : NULL;

  if (expr == NULL || instead != NULL)
    return instead;

  const KlExpr *a = kl_expr_rewrite (pool, expr->a, rule, data),
               *b = kl_expr_rewrite (pool, expr->b, rule, data);
  return a == expr->a && b == expr->b ? expr : kl_expr_new (pool, expr->kind, a, b, expr->number);
}

static const KlExpr *
bind_variable (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const KlExpr *const *replacements = data;

  if (part->variables == 0)
    return part;
  return part->kind == KL_EXPR_VARIABLE ? replacements[kl_mask_first (part->variables)] : NULL;
}

const KlExpr *
kl_expr_bind (KlPool *pool, const KlExpr *expr, const KlExpr *const *replacements)
{
  return kl_expr_rewrite (pool, expr, bind_variable, replacements);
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
  if (a->kind != b->kind || a->size != b->size || a->variables != b->variables || a->number != b->number)
    return FALSE;
  if (a->kind == KL_EXPR_CONSTANT && a->constant != b->constant)
    {
      const KlValue *first = &a->constant->value, *second = &b->constant->value;

      /* Two measurements are not one, whatever their values. */
      return g_strcmp0 (a->constant->name, b->constant->name) == 0
             && first->n_sources + second->n_sources == 0
             && kl_dimension_equal (first->dimension, second->dimension);
    }
  return kl_expr_equal (a->a, b->a) && kl_expr_equal (a->b, b->b);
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
  static const char *const names[] = { "sqrt", "abs", "exp",  "uncertainty", "ln",  "sin",
                                       "cos",  "tan", "asin", "acos",        "atan" };

  return kind >= KL_EXPR_SQRT ? names[kind - KL_EXPR_SQRT] : NULL;
}
