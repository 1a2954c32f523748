#include "physics/expr/fraction.h"

#define MOST_REMEMBERED_TERMS 4

void
kl_algebra_init (KlAlgebra *algebra, KlPool *pool, KlWork *work)
{
  *algebra = (KlAlgebra){ .pool = pool, .sums = g_ptr_array_new () };
  kl_ring_init (&algebra->ring, work);
}

void
kl_algebra_clear (KlAlgebra *algebra)
{
  kl_ring_clear (&algebra->ring);
  g_ptr_array_unref (algebra->sums);
}

int
kl_algebra_find_atom (const KlAlgebra *algebra, const KlExpr *tree)
{
  for (int i = 0; i < algebra->n_atoms; i++)
    if (algebra->atoms[i].tree->variables == tree->variables && kl_expr_equal (algebra->atoms[i].tree, tree))
      return i;
  return -1;
}

int
kl_algebra_add_atom (KlAlgebra *algebra, const KlExpr *tree)
{
  int atom = kl_algebra_find_atom (algebra, tree);

  if (atom >= 0)
    return atom;
  algebra->ring.has_failed |= algebra->n_atoms == KL_MAX_ATOMS;
  if (algebra->n_atoms < KL_MAX_ATOMS)
    algebra->atoms[algebra->n_atoms++] = (KlAtom){ tree };
  return algebra->n_atoms - 1;
}

KlMask
kl_algebra_get_variables (const KlAlgebra *algebra, const KlTerms *terms)
{
  KlMask variables = 0;

  for (int i = 0; i < algebra->n_atoms; i++)
    if (kl_terms_get_degree (terms, i) > 0)
      variables |= algebra->atoms[i].tree->variables;
  return variables;
}

KlFraction
kl_fraction_from_terms (const KlTerms *terms)
{
  return (KlFraction){ terms, { .coefficient = 1 } };
}

KlFraction
kl_fraction_from_number (KlAlgebra *algebra, double number)
{
  return kl_fraction_from_terms (kl_terms_from_number (&algebra->ring, number));
}

static int
get_power (const KlFraction *a, const KlTerms *divisor)
{
  for (int i = 0; i < a->n_divisors; i++)
    if (kl_terms_equal (a->divisors[i].terms, divisor))
      return a->divisors[i].power;
  return 0;
}

static void
add_divisor (KlAlgebra *algebra, KlFraction *a, const KlTerms *divisor, int power)
{
  int at = 0;

  while (at < a->n_divisors && !kl_terms_equal (a->divisors[at].terms, divisor))
    at++;
  algebra->ring.has_failed |= at == KL_MAX_DIVISORS;
  if (at == KL_MAX_DIVISORS)
    return;
  if (at == a->n_divisors)
    {
      a->divisors[a->n_divisors].terms = divisor;
      a->divisors[a->n_divisors++].power = 0;
    }
  a->divisors[at].power += power;
}

static KlFraction
cancel (KlAlgebra *algebra, KlFraction a)
{
  int n_kept = 0;

  if (a.above->n_terms == 0)
    return kl_fraction_from_terms (a.above);
  if (!kl_term_is_number (&a.below))
    {
      KlTerm common = kl_terms_get_common (a.above);

      for (int i = 0; i < algebra->n_atoms; i++)
        {
          common.powers[i] = MIN (common.powers[i], a.below.powers[i]);
          a.below.powers[i] -= common.powers[i];
        }
      if (!kl_term_is_number (&common))
        a.above = kl_terms_scale (&algebra->ring, a.above, &common, -1);
    }
  for (int i = 0; i < a.n_divisors; i++)
    {
      const KlTerms *quotient;

      for (; a.divisors[i].power > 0
             && (quotient = kl_terms_divide (&algebra->ring, a.above, a.divisors[i].terms)) != NULL;
           a.divisors[i].power--)
        a.above = quotient;
      if (a.divisors[i].power > 0)
        a.divisors[n_kept++] = a.divisors[i];
    }
  a.n_divisors = n_kept;
  return a;
}

/* The same value, with @other's denominator as a factor of its own. */
static KlFraction
extend (KlAlgebra *algebra, KlFraction a, const KlFraction *other)
{
  KlRing *ring = &algebra->ring;
  KlTerm extra = { .coefficient = 1 };

  for (int i = 0; i < algebra->n_atoms; i++)
    {
      extra.powers[i] = MAX (other->below.powers[i] - a.below.powers[i], 0);
      a.below.powers[i] += extra.powers[i];
    }
  if (!kl_term_is_number (&extra))
    a.above = kl_terms_scale (ring, a.above, &extra, 1);
  for (int i = 0; i < other->n_divisors; i++)
    {
      int lacking = other->divisors[i].power - get_power (&a, other->divisors[i].terms);

      if (lacking <= 0)
        continue;
      a.above = kl_terms_multiply (ring, a.above, kl_terms_raise (ring, other->divisors[i].terms, lacking));
      add_divisor (algebra, &a, other->divisors[i].terms, lacking);
    }
  return a;
}

KlFraction
kl_fraction_add (KlAlgebra *algebra, KlFraction a, double factor, KlFraction b)
{
  KlFraction sum = extend (algebra, a, &b);

  sum.above = kl_terms_add (&algebra->ring, sum.above, factor, extend (algebra, b, &a).above);
  return cancel (algebra, sum);
}

static void
remember (KlAlgebra *algebra, const KlTerms *terms)
{
  if (terms->n_terms >= 2 && terms->n_terms <= MOST_REMEMBERED_TERMS)
    g_ptr_array_add (algebra->sums, (gpointer) terms);
}

/* Leaves no root squared, and none alone below the line. */
static KlFraction
reduce_roots (KlAlgebra *algebra, KlFraction a)
{
  KlRing *ring = &algebra->ring;

  for (int i = algebra->n_atoms - 1; i >= 0 && !ring->has_failed; i--)
    {
      const KlFraction *square = algebra->atoms[i].square;
      int degree = square != NULL ? kl_terms_get_degree (a.above, i) : 0, below = a.below.powers[i];

      if (square == NULL || (degree < 2 && below == 0))
        continue;

      KlFraction sum = kl_fraction_from_number (algebra, 0), rest = a;
      rest.below.powers[i] = 0;
      for (int power = 0; power <= degree; power++)
        {
          int odd = ABS (power - below) % 2;

          rest.above = kl_terms_get_coefficient (ring, a.above, i, power);
          if (odd == 1)
            rest.above = kl_terms_multiply (ring, rest.above, kl_terms_from_atom (ring, i));
          sum = kl_fraction_add (
              algebra, sum, 1,
              kl_fraction_multiply (algebra, rest,
                                    kl_fraction_raise (algebra, *square, (power - below - odd) / 2)));
        }
      a = sum;
    }
  return a;
}

KlFraction
kl_fraction_multiply (KlAlgebra *algebra, KlFraction a, KlFraction b)
{
  remember (algebra, a.above);
  remember (algebra, b.above);
  a.above = kl_terms_multiply (&algebra->ring, a.above, b.above);
  for (int i = 0; i < algebra->n_atoms; i++)
    {
      algebra->ring.has_failed |= a.below.powers[i] + b.below.powers[i] > G_MAXINT8;
      a.below.powers[i] += b.below.powers[i];
    }
  for (int i = 0; i < b.n_divisors; i++)
    add_divisor (algebra, &a, b.divisors[i].terms, b.divisors[i].power);
  return reduce_roots (algebra, cancel (algebra, a));
}

const KlTerms *
kl_fraction_get_denominator (KlAlgebra *algebra, const KlFraction *a)
{
  KlRing *ring = &algebra->ring;
  const KlTerms *product = kl_terms_new (ring, &a->below, 1);

  for (int i = 0; i < a->n_divisors; i++)
    product =
        kl_terms_multiply (ring, product, kl_terms_raise (ring, a->divisors[i].terms, a->divisors[i].power));
  return product;
}

/* Without what its terms share, and with 1 as its first coefficient; so equal sums look equal. */
static const KlTerms *
normalize (KlRing *ring, const KlTerms *terms, KlTerm *common)
{
  *common = kl_terms_get_common (terms);
  common->coefficient = terms->n_terms > 0 ? terms->terms[0].coefficient : 1;
  return kl_terms_scale (ring, terms, common, -1);
}

static KlFraction
invert (KlAlgebra *algebra, KlFraction a)
{
  KlRing *ring = &algebra->ring;
  KlFraction inverse = kl_fraction_from_terms (kl_fraction_get_denominator (algebra, &a));
  const KlTerms *rest = normalize (ring, a.above, &inverse.below), *quotient;
  KlTerm common;

  ring->has_failed |= rest->n_terms == 0;
  inverse.above =
      kl_terms_scale (ring, inverse.above, &(KlTerm){ .coefficient = inverse.below.coefficient }, -1);
  inverse.below.coefficient = 1;
  for (guint i = 0; i < algebra->sums->len && rest->n_terms > 2 && !ring->has_failed; i++)
    {
      const KlTerms *factor = normalize (ring, algebra->sums->pdata[i], &common);

      while (rest->n_terms > 2 && (quotient = kl_terms_divide (ring, rest, factor)) != NULL)
        {
          add_divisor (algebra, &inverse, factor, 1);
          rest = quotient;
        }
    }
  if (rest->n_terms > 1)
    add_divisor (algebra, &inverse, rest, 1);
  return reduce_roots (algebra, inverse);
}

KlFraction
kl_fraction_raise (KlAlgebra *algebra, KlFraction a, int power)
{
  KlFraction base = power < 0 ? invert (algebra, a) : a;
  KlFraction product = power != 0 ? base : kl_fraction_from_number (algebra, 1);

  for (int i = 1; i < ABS (power) && !algebra->ring.has_failed; i++)
    product = kl_fraction_multiply (algebra, product, base);
  return product;
}

static const KlTerms *
use_pythagoras (KlAlgebra *algebra, const KlTerms *terms, KlExprKind from)
{
  KlRing *ring = &algebra->ring;

  for (int i = 0; i < algebra->n_atoms; i++)
    if (algebra->atoms[i].tree->kind == from && kl_terms_get_degree (terms, i) >= 2)
      {
        int other =
            kl_algebra_add_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_SIN + KL_EXPR_COS - from,
                                                       algebra->atoms[i].tree->a, NULL, 0));

        terms = kl_terms_replace_square (
            ring, terms, i,
            kl_terms_add (ring, kl_terms_from_number (ring, 1), -1,
                          kl_terms_raise (ring, kl_terms_from_atom (ring, other), 2)));
      }
  return terms;
}

KlFraction
kl_fraction_use_pythagoras (KlAlgebra *algebra, KlFraction a, KlExprKind from)
{
  KlFraction result = kl_fraction_from_terms (use_pythagoras (algebra, a.above, from));

  result.below = a.below;
  for (int i = 0; i < a.n_divisors; i++)
    result = kl_fraction_multiply (
        algebra, result,
        kl_fraction_raise (algebra,
                           kl_fraction_from_terms (use_pythagoras (algebra, a.divisors[i].terms, from)),
                           -a.divisors[i].power));
  return cancel (algebra, result);
}
