#include "physics/check/tree-slips.h"

#include "physics/units/kind.h"

/* A formula with more squares than this is nobody's working. */
#define MOST_UNSQUARED 8

/* What to write instead of @part, whose own parts are edited already; or NULL to keep it. */
typedef const KlExpr *(*Edit) (KlPool *pool, const KlExpr *part);

static const KlExpr *
apply (KlPool *pool, const KlExpr *expr, Edit edit)
{
  if (expr == NULL)
    return NULL;

  const KlExpr *a = apply (pool, expr->a, edit), *b = apply (pool, expr->b, edit);
  const KlExpr *kept =
      a == expr->a && b == expr->b ? expr : kl_expr_new (pool, expr->kind, a, b, expr->number);
  return edit (pool, kept) ?: kept;
}

static gboolean
takes_angle (const KlExpr *part)
{
  return part->kind >= KL_EXPR_SIN && part->kind <= KL_EXPR_TAN;
}

static const KlExpr *
complement (KlPool *pool, const KlExpr *angle)
{
  return kl_expr_new (pool, KL_EXPR_SUBTRACT, kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, 90), angle, 0);
}

static const KlExpr *
scale (KlPool *pool, double factor, const KlExpr *part)
{
  return kl_expr_new (pool, KL_EXPR_MULTIPLY, kl_expr_number (pool, factor), part, 0);
}

static const KlExpr *
swap_function (KlPool *pool, const KlExpr *part)
{
  return takes_angle (part) ? kl_expr_new (pool, part->kind, complement (pool, part->a), NULL, 0) : NULL;
}

static const KlExpr *
swap_inverse (KlPool *pool, const KlExpr *part)
{
  return part->kind >= KL_EXPR_ASIN ? complement (pool, part) : NULL;
}

static const KlExpr *
take_degrees_for_radians (KlPool *pool, const KlExpr *part)
{
  return takes_angle (part) ? kl_expr_new (pool, part->kind, scale (pool, 1 / KL_DEGREE, part->a), NULL, 0)
                            : NULL;
}

static const KlExpr *
take_radians_for_degrees (KlPool *pool, const KlExpr *part)
{
  return part->kind >= KL_EXPR_ASIN ? scale (pool, KL_DEGREE, part) : NULL;
}

static gboolean
is_half_or_two (const KlExpr *part)
{
  return kl_expr_is (part, 0.5) || kl_expr_is (part, 2);
}

/* The 2 of 2π is no half turned over. */
static const KlExpr *
drop_factor (KlPool *pool, const KlExpr *part)
{
  if (part->kind != KL_EXPR_MULTIPLY || part->b->kind == KL_EXPR_PI)
    return NULL;
  if (is_half_or_two (part->a))
    return part->b;
  return (part->a->kind == KL_EXPR_MULTIPLY || part->a->kind == KL_EXPR_DIVIDE) && is_half_or_two (part->a->b)
             ? kl_expr_new (pool, KL_EXPR_MULTIPLY, part->a->a, part->b, 0)
             : NULL;
}

static const KlExpr *
drop_halving (KlPool *pool, const KlExpr *part)
{
  return part->kind == KL_EXPR_DIVIDE && kl_expr_is (part->b, 2) ? part->a : NULL;
}

static const KlExpr *
drop_root (KlPool *pool, const KlExpr *part)
{
  return part->kind == KL_EXPR_SQRT ? part->a : NULL;
}

static gboolean
holds (const KlExpr *expr, KlExprKind kind)
{
  return expr != NULL && (expr->kind == kind || holds (expr->a, kind) || holds (expr->b, kind));
}

/* In π (d/2)² or π d²/4. */
static const KlExpr *
take_diameter_for_radius (KlPool *pool, const KlExpr *part)
{
  if (part->kind == KL_EXPR_DIVIDE && kl_expr_is (part->b, 4) && holds (part->a, KL_EXPR_PI)
      && holds (part->a, KL_EXPR_POWER))
    return part->a;
  if (part->kind != KL_EXPR_MULTIPLY || (part->a->b ?: part->a)->kind != KL_EXPR_PI)
    return NULL;

  const KlExpr *whole = apply (pool, part->b, drop_halving);
  return whole != part->b ? kl_expr_new (pool, KL_EXPR_MULTIPLY, part->a, whole, 0) : NULL;
}

GArray *
kl_slipped_trees_new (KlPool *pool, const KlExpr *tree)
{
  static const struct
  {
    KlSlip slip;
    Edit edit;
  } edits[] = {
    { KL_SLIP_SIN_COS_SWAPPED, swap_function },
    { KL_SLIP_SIN_COS_SWAPPED, swap_inverse },
    { KL_SLIP_RADIAN_MODE, take_degrees_for_radians },
    { KL_SLIP_RADIAN_MODE, take_radians_for_degrees },
    { KL_SLIP_MISSING_HALF, drop_factor },
    { KL_SLIP_MISSING_HALF, drop_halving },
    { KL_SLIP_MISSING_SQUARE_ROOT, drop_root },
    { KL_SLIP_DIAMETER_FOR_RADIUS, take_diameter_for_radius },
  };
  GArray *slipped = g_array_new (FALSE, FALSE, sizeof (KlSlippedTree));

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      KlSlippedTree wrong = { edits[i].slip, apply (pool, tree, edits[i].edit) };

      if (wrong.tree != tree)
        g_array_append_val (slipped, wrong);
    }
  return slipped;
}

static const KlExpr *
swap_part (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const KlRelation *swap = data;

  return part == swap->left ? swap->right : NULL;
}

static void
add_swapped (GPtrArray *trees, KlPool *pool, const KlExpr *tree, KlRelation swap)
{
  g_ptr_array_add (trees, (gpointer) kl_expr_rewrite (pool, tree, swap_part, &swap));
}

static void
add_unsquared (GPtrArray *trees, KlPool *pool, const KlExpr *tree, const KlExpr *part)
{
  if (part == NULL || trees->len >= MOST_UNSQUARED)
    return;
  add_unsquared (trees, pool, tree, part->a);
  add_unsquared (trees, pool, tree, part->b);
  if (part->kind != KL_EXPR_POWER || part->number != 2)
    return;

  const KlExpr *base = part->a;
  add_swapped (trees, pool, tree, (KlRelation){ part, base });
  if (base->kind != KL_EXPR_MULTIPLY && base->kind != KL_EXPR_DIVIDE)
    return;

  const KlExpr *first = kl_expr_new (pool, KL_EXPR_POWER, base->a, NULL, 2);
  const KlExpr *second = kl_expr_new (pool, KL_EXPR_POWER, base->b, NULL, 2);
  add_swapped (trees, pool, tree, (KlRelation){ part, kl_expr_new (pool, base->kind, first, base->b, 0) });
  add_swapped (trees, pool, tree, (KlRelation){ part, kl_expr_new (pool, base->kind, base->a, second, 0) });
}

GPtrArray *
kl_unsquared_trees_new (KlPool *pool, const KlExpr *tree)
{
  GPtrArray *trees = g_ptr_array_new ();

  add_unsquared (trees, pool, tree, tree);
  return trees;
}
