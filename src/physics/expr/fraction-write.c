#include "physics/expr/fraction-write.h"

#include <math.h>

#include "physics/units/kind.h"

#define LARGEST_DENOMINATOR 16
#define MOST_FACTORED_TERMS 24
#define MOST_FACTORS (KL_MAX_ATOMS + 2 * KL_MAX_DIVISORS)

/* A product that is about to be written. */
typedef struct
{
  double coefficient;
  KlDimension dimension;
  struct
  {
    const KlExpr *base;
    int power;
  } factors[MOST_FACTORS];
  int n_factors;
  const KlDimension *dimensions; /* of the variables, or NULL */
} Product;

static guint
rate (const KlExpr *expr, gboolean is_in_fraction)
{
  if (expr == NULL)
    return 0;

  gboolean divides = expr->kind == KL_EXPR_DIVIDE;
  gboolean is_inside = divides || (is_in_fraction && expr->kind < KL_EXPR_SQRT);
  guint own = divides ? (is_in_fraction ? 12 : 3) : expr->kind == KL_EXPR_NEGATE ? 1 : 2;
  return own + rate (expr->a, is_inside) + rate (expr->b, is_inside);
}

guint
kl_expr_rate_neatness (const KlExpr *expr)
{
  return rate (expr, FALSE);
}

static gboolean
is_whole (double number)
{
  return fabs (number) < 1e6 && round (number) != 0 && fabs (number - round (number)) < 1e-11 * fabs (number);
}

static void
add_factor (Product *product, const KlExpr *base, int power)
{
  if (power == 0 || product->n_factors == MOST_FACTORS)
    return;
  product->factors[product->n_factors].base = base;
  product->factors[product->n_factors++].power = power;
}

/* A sine over its cosine is a tangent, and twice their product is the sine of the double angle. */
static void
join_sines (const KlAlgebra *algebra, int *powers, Product *product)
{
  KlPool *pool = algebra->pool;

  for (int s = 0; s < algebra->n_atoms; s++)
    {
      const KlExpr *angle = algebra->atoms[s].tree->a;
      int c = algebra->atoms[s].tree->kind == KL_EXPR_SIN && powers[s] != 0
                  ? kl_algebra_find_atom (algebra, kl_expr_new (pool, KL_EXPR_COS, angle, NULL, 0))
                  : -1;

      if (c >= 0 && powers[s] * powers[c] < 0)
        {
          int shared = MIN (ABS (powers[s]), ABS (powers[c])) * (powers[s] > 0 ? 1 : -1);

          add_factor (product, kl_expr_new (pool, KL_EXPR_TAN, angle, NULL, 0), shared);
          powers[s] -= shared;
          powers[c] += shared;
        }
      else if (c >= 0 && powers[s] == powers[c] && ABS (powers[s]) == 1
               && (is_whole (pow (product->coefficient, powers[s]) / 2)
                   || !is_whole (LARGEST_DENOMINATOR * product->coefficient)))
        {
          add_factor (product,
                      kl_expr_new (pool, KL_EXPR_SIN,
                                   kl_expr_new (pool, KL_EXPR_MULTIPLY, kl_expr_number (pool, 2), angle, 0),
                                   NULL, 0),
                      powers[s]);
          product->coefficient /= pow (2, powers[s]);
          powers[s] = powers[c] = 0;
        }
    }
}

static void
start_product (const KlAlgebra *algebra, const KlTerm *above, const KlTerm *below, Product *product)
{
  int powers[KL_MAX_ATOMS] = { 0 };

  product->coefficient = above->coefficient / below->coefficient;
  product->dimension = (KlDimension){ 0 };
  product->n_factors = 0;
  product->dimensions = algebra->dimensions;
  for (int i = 0; i < algebra->n_atoms; i++)
    powers[i] = above->powers[i] - below->powers[i];
  join_sines (algebra, powers, product);
  for (int i = 0; i < algebra->n_atoms; i++)
    if (algebra->atoms[i].is_unit)
      product->dimension = kl_dimension_multiply (
          product->dimension, algebra->atoms[i].tree->constant->value.dimension, powers[i]);
    else
      add_factor (product, algebra->atoms[i].tree, powers[i]);
}

/* Constants come first, then letters as in μ m g h and v t, then brackets, roots and functions. */
static int
get_place (const Product *product, int index)
{
  const KlExpr *base = product->factors[index].base;

  if (base->kind == KL_EXPR_VARIABLE && product->dimensions != NULL)
    {
      KlDimension dimension = product->dimensions[kl_mask_first (base->variables)];
      int rank = kl_dimension_is_number (dimension)   ? (dimension.power[KL_BASE_ANGLE] != 0) * 9
                 : dimension.power[KL_BASE_MASS] != 0 ? 1
                                                      : 5 + CLAMP (dimension.power[KL_BASE_TIME], -3, 3);

      return 1000 + KL_MAX_VARIABLES * rank + kl_mask_first (base->variables);
    }
  if (base->kind == KL_EXPR_VARIABLE)
    return 1000 + KL_MAX_VARIABLES * MIN (ABS (product->factors[index].power), 9)
           + kl_mask_first (base->variables);
  if (base->kind == KL_EXPR_CONSTANT)
    return base->constant->name != NULL ? 2 : 1;
  return base->kind == KL_EXPR_PI ? 0 : 2000 + (int) base->kind;
}

static const KlExpr *
write_side (KlPool *pool, const Product *product, int side, const KlExpr *first)
{
  gboolean is_written[MOST_FACTORS] = { 0 };

  for (;;)
    {
      int next = -1, least = G_MAXINT;

      for (int i = 0; i < product->n_factors; i++)
        if (!is_written[i] && side * product->factors[i].power > 0 && get_place (product, i) < least)
          {
            next = i;
            least = get_place (product, i);
          }
      if (next < 0)
        return first;

      const KlExpr *factor = product->factors[next].base;
      is_written[next] = TRUE;
      if (ABS (product->factors[next].power) > 1)
        factor = kl_expr_new (pool, KL_EXPR_POWER, factor, NULL, ABS (product->factors[next].power));
      first = first != NULL ? kl_expr_new (pool, KL_EXPR_MULTIPLY, first, factor, 0) : factor;
    }
}

static int
count_digits (double number)
{
  double scaled = number / pow (10, floor (log10 (number)));
  int digits = 1;

  for (; digits < 6 && !is_whole (scaled); digits++)
    scaled *= 10;
  return digits;
}

/* h/(343 m/s) is easier to read than (0.002915 s/m) h. */
static gboolean
is_better_below (double size, KlDimension dimension)
{
  gboolean is_familiar =
      kl_dimension_is_familiar (dimension)
      && dimension.power[KL_BASE_LENGTH] + dimension.power[KL_BASE_MASS] + dimension.power[KL_BASE_TIME]
             != -1;

  if (kl_dimension_is_number (dimension))
    return size < 1 && count_digits (1 / size) + 2 < count_digits (size);
  return !is_familiar && kl_dimension_is_familiar (kl_dimension_multiply ((KlDimension){ 0 }, dimension, -1))
         && (dimension.power[KL_BASE_LENGTH] < 0 || dimension.power[KL_BASE_MASS] < 0
             || (dimension.power[KL_BASE_LENGTH] == 0 && dimension.power[KL_BASE_MASS] == 0));
}

/* Without its sign. */
static const KlExpr *
write_size (KlPool *pool, const Product *product, gboolean is_angle)
{
  double size = fabs (product->coefficient);
  gboolean is_number = kl_dimension_is_number (product->dimension);
  gboolean has_above = write_side (pool, product, 1, NULL) != NULL,
           has_below = write_side (pool, product, -1, NULL) != NULL;
  const KlExpr *above = NULL, *below = NULL;
  int denominator = 1;

  if (product->n_factors == 0)
    return is_angle && is_number ? kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, size / KL_DEGREE)
                                 : kl_expr_amount (pool, size, product->dimension);
  while (denominator <= LARGEST_DENOMINATOR && !is_whole (size * denominator))
    denominator++;
  /* A decimal such as 0.2 was most likely typed as one. */
  if (is_number && denominator <= LARGEST_DENOMINATOR && denominator % 5 != 0
      && (has_below || denominator != 2 || size * denominator < 4))
    {
      double numerator = round (size * denominator);

      if (!has_below && denominator == 2 && numerator == 1)
        above = kl_expr_number (pool, 0.5);
      else
        {
          above = numerator != 1 ? kl_expr_number (pool, numerator) : NULL;
          below = denominator != 1 ? kl_expr_number (pool, denominator) : NULL;
        }
    }
  else if (has_above && is_better_below (size, product->dimension))
    below =
        kl_expr_amount (pool, 1 / size, kl_dimension_multiply ((KlDimension){ 0 }, product->dimension, -1));
  else
    above = kl_expr_amount (pool, size, product->dimension);

  above = write_side (pool, product, 1, above) ?: kl_expr_number (pool, 1);
  below = write_side (pool, product, -1, below);
  return below != NULL ? kl_expr_new (pool, KL_EXPR_DIVIDE, above, below, 0) : above;
}

typedef struct
{
  const KlAlgebra *algebra;
  int leading; /* an atom, or −1 */
} Order;

static int
get_rank (const Order *order, const KlTerm *term)
{
  int degree = 0, first = KL_MAX_VARIABLES;

  for (int i = 0; i < order->algebra->n_atoms; i++)
    if (term->powers[i] > 0 && order->algebra->atoms[i].tree->variables != 0)
      {
        degree += term->powers[i] * (order->algebra->atoms[i].square != NULL ? 9 : 1);
        first = MIN (first, kl_mask_first (order->algebra->atoms[i].tree->variables));
      }
  return (order->leading >= 0 ? -1000 * term->powers[order->leading] : 0) * (KL_MAX_VARIABLES + 1)
         + degree * (KL_MAX_VARIABLES + 1) + first;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer order)
{
  return get_rank (order, a) - get_rank (order, b);
}

/* Each term over @below, simple ones first, and led by a positive one. */
static const KlExpr *
write_sum (KlAlgebra *algebra, const KlTerms *sum, const KlTerm *below, int leading, gboolean is_angle)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (KlTerm));
  KlPool *pool = algebra->pool;
  const KlExpr *total = NULL;
  guint lead = 0;

  if (sum->n_terms == 0 || !kl_work_spend (algebra->ring.work, 60 * (gint64) sum->n_terms))
    {
      algebra->ring.has_failed |= sum->n_terms > 0;
      return kl_expr_number (pool, 0);
    }
  g_array_append_vals (terms, sum->terms, sum->n_terms);
  if (terms->len <= MOST_FACTORED_TERMS)
    g_array_sort_with_data (terms, compare_ranks, &(Order){ algebra, leading });
  while (leading < 0 && lead < terms->len
         && g_array_index (terms, KlTerm, lead).coefficient * below->coefficient < 0)
    lead++;
  lead = lead < terms->len ? lead : 0;
  for (guint i = 0; i < terms->len; i++)
    {
      Product product;

      start_product (algebra,
                     &g_array_index (terms, KlTerm,
                                     i == 0      ? lead
                                     : i <= lead ? i - 1
                                                 : i),
                     below, &product);

      const KlExpr *size = write_size (pool, &product, is_angle);
      if (total != NULL)
        total = kl_expr_new (pool, product.coefficient < 0 ? KL_EXPR_SUBTRACT : KL_EXPR_ADD, total, size, 0);
      else
        total = product.coefficient < 0 ? kl_expr_new (pool, KL_EXPR_NEGATE, size, NULL, 0) : size;
    }
  return total;
}

const KlExpr *
kl_terms_write (KlAlgebra *algebra, const KlTerms *terms, const KlTerm *divisor, int atom)
{
  return write_sum (algebra, terms, divisor != NULL ? divisor : &(KlTerm){ .coefficient = 1 }, atom, FALSE);
}

/* What to take out of a sum so that the rest is plainest: its shared atoms, the units of its term that has
 * fewest, and a number that leaves whole coefficients. */
static KlTerm
find_content (const KlAlgebra *algebra, const KlTerms *sum)
{
  KlTerm content = kl_terms_get_common (sum);
  double least = INFINITY;
  gboolean has_positive = FALSE;

  for (guint i = 0; i < sum->n_terms; i++)
    {
      least = MIN (least, fabs (sum->terms[i].coefficient));
      has_positive |= sum->terms[i].coefficient > 0;
    }
  for (int parts = 1; parts <= 4; parts++)
    {
      gboolean fits = TRUE;

      for (guint i = 0; i < sum->n_terms; i++)
        fits &= is_whole (sum->terms[i].coefficient / least * parts)
                && (fabs (sum->terms[i].coefficient) / least <= 4 || is_whole (least));
      if (fits)
        {
          content.coefficient = least / parts;
          break;
        }
    }
  /* A measured factor belongs in front of the bracket, as in (9.8 m/s²)(sin θ − 0.3 cos θ). */
  for (int a = 0; a < algebra->n_atoms && content.coefficient == 1; a++)
    if (algebra->atoms[a].is_unit && content.powers[a] > 0)
      for (guint i = 0; i < sum->n_terms; i++)
        content.coefficient = MAX (i > 0 ? content.coefficient : 0, fabs (sum->terms[i].coefficient));
  content.coefficient *= has_positive ? 1 : -1;
  return content;
}

/* Multiplies the product, which is so far @above over @below, by a power of @sum. The last one @takes_sign.
 */
static void
include_sum (KlAlgebra *algebra, const KlTerms *sum, int power, gboolean takes_sign, KlTerm *above,
             KlTerm *below, Product *brackets)
{
  KlTerm content = find_content (algebra, sum), *side = power > 0 ? above : below;
  const KlExpr *tree = write_sum (algebra, sum, &content, -1, FALSE);
  double value = kl_expr_get_value (tree, algebra->sample);

  /* Of a − b and b − a, the one that is positive is the one that a book prints, unless the other saves a
   * minus. */
  gboolean has_both_signs = FALSE;
  for (guint i = 1; i < sum->n_terms; i++)
    has_both_signs |= sum->terms[i].coefficient * sum->terms[0].coefficient < 0;
  if (has_both_signs
      && (takes_sign ? content.coefficient * above->coefficient * below->coefficient < 0 : value < 0))
    {
      content.coefficient *= -1;
      tree = write_sum (algebra, sum, &content, -1, FALSE);
    }
  side->coefficient *= pow (content.coefficient, ABS (power));
  for (int i = 0; i < algebra->n_atoms; i++)
    side->powers[i] += ABS (power) * content.powers[i];
  if (sum->n_terms > 1)
    add_factor (brackets, tree, power);
}

static const KlExpr *
write_factored (KlAlgebra *algebra, const KlFraction *fraction, gboolean is_angle)
{
  KlRing *ring = &algebra->ring;
  KlTerm above = { .coefficient = 1 }, below = fraction->below;
  const KlTerms *rest = fraction->above, *quotient;
  g_autofree Product *brackets = g_new0 (Product, 2);
  Product *product = brackets + 1;

  for (guint i = 0; i < algebra->sums->len && rest->n_terms > 2 && rest->n_terms <= MOST_FACTORED_TERMS
                    && brackets->n_factors < KL_MAX_DIVISORS - 1;
       i++)
    {
      const KlTerms *sum = algebra->sums->pdata[i];
      KlTerm common = kl_terms_get_common (sum);
      const KlTerms *factor = kl_terms_scale (ring, sum, &common, -1);
      int power = 0;

      for (; rest->n_terms > 1 && (quotient = kl_terms_divide (ring, rest, factor)) != NULL; power++)
        rest = quotient;
      if (power > 0)
        include_sum (algebra, factor, power, FALSE, &above, &below, brackets);
    }

  for (int i = 0; i < fraction->n_divisors; i++)
    include_sum (algebra, fraction->divisors[i].terms, -fraction->divisors[i].power, FALSE, &above, &below,
                 brackets);
  include_sum (algebra, rest, 1, TRUE, &above, &below, brackets);

  start_product (algebra, &above, &below, product);
  for (int i = 0; i < brackets->n_factors; i++)
    {
      const KlExpr *sum = brackets->factors[i].base;
      gboolean absorbs_sign = product->coefficient < 0 && brackets->factors[i].power == 1
                              && sum->kind == KL_EXPR_SUBTRACT && sum->a->kind != KL_EXPR_ADD
                              && sum->a->kind != KL_EXPR_SUBTRACT && sum->a->kind != KL_EXPR_NEGATE;

      product->coefficient *= absorbs_sign ? -1 : 1;
      add_factor (product,
                  absorbs_sign ? kl_expr_new (algebra->pool, KL_EXPR_SUBTRACT, sum->b, sum->a, 0) : sum,
                  brackets->factors[i].power);
    }

  const KlExpr *size = write_size (algebra->pool, product, is_angle);
  return product->coefficient < 0 ? kl_expr_new (algebra->pool, KL_EXPR_NEGATE, size, NULL, 0) : size;
}

/* v √s/s is v/√s. Otherwise @written stays. */
static const KlExpr *
write_over_root (KlAlgebra *algebra, KlFraction fraction, const KlExpr *written)
{
  KlTerm common = kl_terms_get_common (fraction.above);

  for (int i = 0; i < algebra->n_atoms; i++)
    if (algebra->atoms[i].tree->kind == KL_EXPR_SQRT && common.powers[i] == 1)
      {
        KlFraction rest = kl_fraction_multiply (
            algebra, fraction, kl_fraction_from_terms (kl_terms_from_atom (&algebra->ring, i)));

        rest.below.powers[i]++;

        const KlExpr *other = rest.above->n_terms > 0 ? write_factored (algebra, &rest, FALSE) : written;
        if (!algebra->ring.has_failed && kl_expr_rate_neatness (other) < kl_expr_rate_neatness (written))
          return other;
      }
  return written;
}

const KlExpr *
kl_fraction_write (KlAlgebra *algebra, KlFraction fraction, gboolean is_angle)
{
  if (fraction.above->n_terms == 0 || algebra->ring.has_failed)
    return kl_expr_number (algebra->pool, 0);
  if (fraction.n_divisors > 0)
    return write_over_root (algebra, fraction, write_factored (algebra, &fraction, FALSE));

  const KlExpr *spread = write_sum (algebra, fraction.above, &fraction.below, -1, is_angle);
  if (fraction.above->n_terms == 1 || fraction.above->n_terms > MOST_FACTORED_TERMS || is_angle)
    return spread;

  const KlExpr *factored = write_factored (algebra, &fraction, FALSE);
  return kl_expr_rate_neatness (factored) < kl_expr_rate_neatness (spread) ? factored : spread;
}
