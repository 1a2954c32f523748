#include "physics/expr/simplify.h"

#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/fraction-read.h"
#include "physics/expr/fraction-write.h"
#include "physics/expr/tidy.h"
#include "physics/units/kind.h"

/* Beyond this, nobody reads the result, and one form will do. */
#define LARGEST_READ 300

static void
keep_neater (const KlAlgebra *algebra, const KlExpr **best, const KlExpr *other)
{
  if (other != NULL && !algebra->ring.has_failed
      && (*best == NULL || kl_expr_rate_neatness (other) < kl_expr_rate_neatness (*best)))
    *best = other;
}

/* g √(2h/g) is √(2gh). NULL where @fraction is no single product with a root in it. */
static const KlExpr *
write_as_one_root (KlAlgebra *algebra, KlFraction fraction, const KlExpr *written)
{
  double value = kl_expr_get_value (written, algebra->sample);
  gboolean has_root = FALSE;

  for (int i = 0; i < algebra->n_atoms && fraction.above->n_terms == 1; i++)
    has_root |= algebra->atoms[i].tree->kind == KL_EXPR_SQRT && fraction.above->terms[0].powers[i] > 0;
  if (!has_root || !isnormal (value))
    return NULL;

  /* π stays outside, with its number. */
  int pi = kl_algebra_find_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_PI, NULL, NULL, 0));
  int power = pi >= 0 ? fraction.above->terms[0].powers[pi] - fraction.below.powers[pi] : 0;
  KlFraction outside = kl_fraction_from_number (
      algebra, copysign (power != 0 ? fraction.above->terms[0].coefficient : 1, value));
  if (power != 0)
    outside = kl_fraction_multiply (
        algebra, outside,
        kl_fraction_raise (algebra, kl_fraction_from_terms (kl_terms_from_atom (&algebra->ring, pi)), power));

  KlFraction inside = kl_fraction_multiply (algebra, fraction, kl_fraction_raise (algebra, outside, -1));
  const KlExpr *root =
      kl_expr_new (algebra->pool, KL_EXPR_SQRT,
                   kl_fraction_write (algebra, kl_fraction_raise (algebra, inside, 2), FALSE), NULL, 0);
  if (power == 0)
    return value < 0 ? kl_expr_new (algebra->pool, KL_EXPR_NEGATE, root, NULL, 0) : root;

  const KlTerms *atom = kl_terms_from_atom (&algebra->ring, kl_algebra_add_atom (algebra, root));
  return kl_fraction_write (algebra, kl_fraction_multiply (algebra, outside, kl_fraction_from_terms (atom)),
                            FALSE);
}

static gboolean
has_trigonometry (const KlExpr *expr)
{
  return expr != NULL
         && (expr->kind >= KL_EXPR_SIN || has_trigonometry (expr->a) || has_trigonometry (expr->b));
}

/* a/(√s − v) may be neater as a (√s + v)/(s − v²). */
static void
try_conjugates (KlAlgebra *algebra, KlFraction fraction, const KlExpr **best)
{
  KlRing *ring = &algebra->ring;

  for (int i = 0; i < algebra->n_atoms; i++)
    for (int d = 0; algebra->atoms[i].tree->kind == KL_EXPR_SQRT && d < fraction.n_divisors; d++)
      {
        const KlTerms *root = kl_terms_from_atom (ring, i), *divisor = fraction.divisors[d].terms;

        if (kl_terms_get_degree (divisor, i) == 1 && fraction.divisors[d].power == 1)
          {
            KlFraction conjugate = kl_fraction_from_terms (kl_terms_add (
                ring, divisor, -2,
                kl_terms_multiply (ring, root, kl_terms_get_coefficient (ring, divisor, i, 1))));
            KlFraction cleared = kl_fraction_multiply (
                algebra, kl_fraction_multiply (algebra, fraction, kl_fraction_from_terms (divisor)),
                conjugate);
            KlFraction product = kl_fraction_multiply (algebra, kl_fraction_from_terms (divisor), conjugate);

            if (product.above->n_terms > 0)
              keep_neater (algebra, best,
                           kl_fraction_write (algebra,
                                              kl_fraction_multiply (algebra, cleared,
                                                                    kl_fraction_raise (algebra, product, -1)),
                                              FALSE));
          }
      }
}

static void
try_forms (KlAlgebra *algebra, KlFraction fraction, gboolean is_angle, const KlExpr **best)
{
  const KlExpr *written = kl_fraction_write (algebra, fraction, is_angle);

  keep_neater (algebra, best, written);
  keep_neater (algebra, best, write_as_one_root (algebra, fraction, written));
  try_conjugates (algebra, fraction, best);
}

/* Works on the parts of a sum or product one by one, for what is neater left apart, as y₀ + v₀²/(2g) is. */
static const KlExpr *
simplify_parts (KlPool *pool, const KlExpr *expr, KlSimplifying how, KlWork *work)
{
  if (expr->kind != KL_EXPR_ADD && expr->kind != KL_EXPR_SUBTRACT)
    return NULL;

  const KlExpr *a = kl_expr_simplify (pool, expr->a, how, work),
               *b = kl_expr_simplify (pool, expr->b, how, work);
  if (kl_expr_is (a, 0) || kl_expr_is (b, 0) || b->kind == KL_EXPR_ADD || b->kind == KL_EXPR_SUBTRACT)
    return NULL;
  if (b->kind == KL_EXPR_NEGATE)
    return kl_expr_new (pool, expr->kind == KL_EXPR_ADD ? KL_EXPR_SUBTRACT : KL_EXPR_ADD, a, b->a, 0);
  return kl_expr_new (pool, expr->kind, a, b, 0);
}

/* Works out each part that has no variable, and leaves the shape as it is. */
static const KlExpr *
fold_constants (KlPool *pool, const KlExpr *expr)
{
  KlDimension dimension = { 0 };
  double value = expr->variables == 0 ? kl_expr_get_value (expr, NULL) : NAN;

  if (isnormal (value) && expr->kind != KL_EXPR_PI && kl_expr_get_dimension (expr, NULL, &dimension))
    {
      const KlExpr *size = kl_expr_amount (pool, fabs (value), dimension);

      return value < 0 ? kl_expr_new (pool, KL_EXPR_NEGATE, size, NULL, 0) : size;
    }
  return expr->a == NULL ? expr
                         : kl_tidy_rebuild (pool, expr, fold_constants (pool, expr->a),
                                            expr->b != NULL ? fold_constants (pool, expr->b) : NULL);
}

/* Over one denominator, amounts can come out as 36000 m·s, or as the 1 s that a root is multiplied by. */
static int
count_odd_amounts (const KlExpr *expr)
{
  if (expr == NULL)
    return 0;
  if (expr->kind == KL_EXPR_CONSTANT)
    return expr->number == 1 || !kl_dimension_is_familiar (expr->constant->value.dimension);
  return count_odd_amounts (expr->a) + count_odd_amounts (expr->b);
}

static const KlExpr *
prefer_own_shape (KlPool *pool, const KlExpr *expr, const KlExpr *simplified)
{
  const KlExpr *folded = fold_constants (pool, expr);

  return folded->variables == simplified->variables
                 && count_odd_amounts (folded) < count_odd_amounts (simplified)
                 && folded->size <= simplified->size + 2
             ? folded
             : simplified;
}

const KlExpr *
kl_expr_simplify (KlPool *pool, const KlExpr *expr, KlSimplifying how, KlWork *work)
{
  gboolean is_read = expr->size <= LARGEST_READ, has_angles = is_read && has_trigonometry (expr),
           has_divisors = FALSE;
  const KlExpr *best = NULL;

  for (int expands = FALSE; expands <= has_angles; expands++)
    {
      g_auto (KlAlgebra) algebra;

      kl_algebra_init (&algebra, pool, work);
      algebra.constants = how.constants;
      algebra.sample = how.sample;
      algebra.dimensions = how.dimensions;
      algebra.expands_angles = expands;

      KlFraction fraction = kl_fraction_read (&algebra, expr);
      has_divisors |= fraction.n_divisors > 0;
      try_forms (&algebra, fraction, how.is_angle, &best);
      for (KlExprKind from = KL_EXPR_SIN; has_angles && from <= KL_EXPR_COS; from++)
        try_forms (&algebra, kl_fraction_use_pythagoras (&algebra, fraction, from), how.is_angle, &best);
    }

  const KlExpr *apart = is_read && has_divisors ? simplify_parts (pool, expr, how, work) : NULL;
  if (apart != NULL && (best == NULL || kl_expr_rate_neatness (apart) < kl_expr_rate_neatness (best)))
    best = apart;
  if (best != NULL && is_read && how.constants == KL_CONSTANTS_WITH_UNITS)
    return prefer_own_shape (pool, expr, best);
  return best != NULL ? best : expr;
}
