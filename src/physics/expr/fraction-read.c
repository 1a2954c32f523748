#include "physics/expr/fraction-read.h"

#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/fraction-write.h"

#define LARGEST_MULTIPLE 4
#define LARGEST_TREE 50000

typedef struct
{
  KlFraction sine, cosine;
} Angle;

static KlFraction
from_atom (KlAlgebra *algebra, const KlExpr *tree)
{
  return kl_fraction_from_terms (kl_terms_from_atom (&algebra->ring, kl_algebra_add_atom (algebra, tree)));
}

static KlFraction
from_amount (KlAlgebra *algebra, double si, KlDimension dimension)
{
  KlFraction amount = kl_fraction_from_number (algebra, si);

  for (KlBase base = 0; algebra->constants != KL_CONSTANTS_AS_NUMBERS && base < KL_BASE_ANGLE; base++)
    if (dimension.power[base] != 0)
      {
        KlValue one = { .si = 1, .has_units = TRUE };

        one.dimension.power[base] = 1;

        /* No typed name is empty, so this is equal to no other constant. */
        int atom = kl_algebra_add_atom (algebra, kl_expr_constant (algebra->pool, &one, ""));
        algebra->atoms[atom].is_unit = TRUE;
        amount = kl_fraction_multiply (
            algebra, amount,
            kl_fraction_raise (algebra, kl_fraction_from_terms (kl_terms_from_atom (&algebra->ring, atom)),
                               dimension.power[base]));
      }
  return amount;
}

/* Takes the squares out of @radicand, and returns their root. */
static KlFraction
take_out_squares (KlAlgebra *algebra, KlFraction *radicand)
{
  KlTerm above = kl_terms_get_common (radicand->above);
  KlFraction root = kl_fraction_from_number (algebra, 1);
  gboolean has_more = radicand->above->n_terms > 1;

  for (int i = 0; i < algebra->n_atoms; i++)
    has_more |= !algebra->atoms[i].is_unit && (above.powers[i] + radicand->below.powers[i]) % 2 != 0;
  for (int i = 0, n_atoms = algebra->n_atoms; i < n_atoms; i++)
    {
      const KlAtom *atom = &algebra->atoms[i];
      int half = (above.powers[i] - radicand->below.powers[i]) / 2;
      double value = half != 0 ? kl_expr_get_value (atom->tree, algebra->sample) : NAN;

      if (!isnormal (value) || (has_more && atom->is_unit))
        continue;
      root = kl_fraction_multiply (
          algebra, root,
          kl_fraction_raise (algebra,
                             kl_fraction_multiply (algebra, from_atom (algebra, atom->tree),
                                                   kl_fraction_from_number (algebra, copysign (1, value))),
                             half));
    }
  *radicand = kl_fraction_multiply (algebra, *radicand, kl_fraction_raise (algebra, root, -2));
  return root;
}

static KlFraction
from_square (KlAlgebra *algebra, const KlExpr *tree, KlFraction square)
{
  int atom = kl_algebra_add_atom (algebra, tree);
  KlFraction *kept = g_memdup2 (&square, sizeof square);

  g_ptr_array_add (algebra->ring.memory, kept);
  algebra->atoms[atom].square = kept;
  return from_atom (algebra, tree);
}

static KlFraction
read_root (KlAlgebra *algebra, KlFraction radicand)
{
  for (KlExprKind from = KL_EXPR_SIN; from <= KL_EXPR_COS; from++)
    {
      KlFraction other = kl_fraction_use_pythagoras (algebra, radicand, from);

      radicand = other.above->n_terms < radicand.above->n_terms ? other : radicand;
    }
  if (radicand.above->n_terms == 0)
    return radicand;

  KlFraction outside = take_out_squares (algebra, &radicand);
  if (algebra->ring.has_failed)
    return outside;

  /* Roots that differ only by a number are one atom, where nobody is to read them. */
  double first = radicand.above->terms[0].coefficient, size = sqrt (fabs (first));
  gboolean is_number = first > 0 && radicand.above->n_terms == 1 && radicand.n_divisors == 0
                       && kl_term_is_number (radicand.above->terms) && kl_term_is_number (&radicand.below);
  gboolean has_whole_square = size > 1 && size == round (size) && radicand.above->n_terms > 1;
  for (guint i = 0; i < radicand.above->n_terms; i++)
    has_whole_square &= fmod (radicand.above->terms[i].coefficient, first) == 0;
  if (is_number || has_whole_square || algebra->constants == KL_CONSTANTS_AS_NUMBERS)
    {
      outside = kl_fraction_multiply (algebra, outside, kl_fraction_from_number (algebra, size));
      radicand.above =
          kl_terms_scale (&algebra->ring, radicand.above, &(KlTerm){ .coefficient = fabs (first) }, -1);
    }
  if (is_number)
    return outside;
  return kl_fraction_multiply (
      algebra, outside,
      from_square (
          algebra,
          kl_expr_new (algebra->pool, KL_EXPR_SQRT, kl_fraction_write (algebra, radicand, FALSE), NULL, 0),
          radicand));
}

static Angle
add_angles (KlAlgebra *algebra, const Angle *a, const Angle *b)
{
  return (Angle){ kl_fraction_add (algebra, kl_fraction_multiply (algebra, a->sine, b->cosine), 1,
                                   kl_fraction_multiply (algebra, a->cosine, b->sine)),
                  kl_fraction_add (algebra, kl_fraction_multiply (algebra, a->cosine, b->cosine), -1,
                                   kl_fraction_multiply (algebra, a->sine, b->sine)) };
}

/* The sides of the triangle that an inverse function describes. */
static Angle
read_inverse (KlAlgebra *algebra, const KlExpr *inverse)
{
  KlFraction side = kl_fraction_read (algebra, inverse->a);
  KlFraction other = read_root (algebra, kl_fraction_add (algebra, kl_fraction_from_number (algebra, 1),
                                                          inverse->kind == KL_EXPR_ATAN ? 1 : -1,
                                                          kl_fraction_raise (algebra, side, 2)));

  if (inverse->kind != KL_EXPR_ATAN)
    return inverse->kind == KL_EXPR_ASIN ? (Angle){ side, other } : (Angle){ other, side };
  other = kl_fraction_raise (algebra, other, -1);
  return (Angle){ kl_fraction_multiply (algebra, side, other), other };
}

static Angle
read_whole_angle (KlAlgebra *algebra, KlFraction angle)
{
  const KlExpr *tree = kl_fraction_write (algebra, angle, TRUE);
  double sign = tree->kind == KL_EXPR_NEGATE ? -1 : 1, value = kl_expr_get_value (tree, NULL);

  if (isfinite (value)
      && (algebra->constants != KL_CONSTANTS_KEPT || fabs (remainder (value, G_PI_2)) < 1e-14))
    return (Angle){ kl_fraction_from_number (algebra, fabs (sin (value)) > 1e-14 ? sin (value) : 0),
                    kl_fraction_from_number (algebra, fabs (cos (value)) > 1e-14 ? cos (value) : 0) };
  tree = sign < 0 ? tree->a : tree;

  Angle read = tree->kind >= KL_EXPR_ASIN
                   ? read_inverse (algebra, tree)
                   : (Angle){ from_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_SIN, tree, NULL, 0)),
                              from_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_COS, tree, NULL, 0)) };
  read.sine = kl_fraction_multiply (algebra, read.sine, kl_fraction_from_number (algebra, sign));
  return read;
}

static Angle
read_angle (KlAlgebra *algebra, const KlExpr *expr)
{
  KlFraction angle = kl_fraction_read (algebra, expr);
  Angle sum = { kl_fraction_from_number (algebra, 0), kl_fraction_from_number (algebra, 1) };

  if (!algebra->expands_angles || angle.n_divisors > 0 || angle.above->n_terms > LARGEST_MULTIPLE)
    return read_whole_angle (algebra, angle);
  for (guint i = 0; i < angle.above->n_terms; i++)
    {
      KlTerm term = angle.above->terms[i];
      double size = fabs (term.coefficient);
      int multiple = size == round (size) && size <= LARGEST_MULTIPLE ? (int) size : 1;
      KlFraction part = angle;

      term.coefficient /= multiple;
      part.above = kl_terms_new (&algebra->ring, &term, 1);

      Angle one = read_whole_angle (algebra, part);
      for (int n = 0; n < multiple; n++)
        sum = add_angles (algebra, &sum, &one);
    }
  return sum;
}

static const KlExpr *
rewrite_part (KlAlgebra *algebra, const KlExpr *part)
{
  return part != NULL ? kl_fraction_write (algebra, kl_fraction_read (algebra, part), FALSE) : NULL;
}

static KlFraction
read_function (KlAlgebra *algebra, const KlExpr *expr)
{
  if (expr->kind == KL_EXPR_SQRT)
    return read_root (algebra, kl_fraction_read (algebra, expr->a));
  if (expr->kind >= KL_EXPR_SIN && expr->kind <= KL_EXPR_TAN)
    {
      Angle angle = read_angle (algebra, expr->a);

      return expr->kind == KL_EXPR_SIN ? angle.sine
             : expr->kind == KL_EXPR_COS
                 ? angle.cosine
                 : kl_fraction_multiply (algebra, angle.sine, kl_fraction_raise (algebra, angle.cosine, -1));
    }

  KlFraction argument = kl_fraction_read (algebra, expr->a);
  const KlExpr *inner = kl_fraction_write (algebra, argument, FALSE);
  gboolean is_odd =
      inner->kind == KL_EXPR_NEGATE && (expr->kind == KL_EXPR_ASIN || expr->kind == KL_EXPR_ATAN);
  const KlExpr *tree =
      kl_expr_new (algebra->pool, expr->kind, is_odd ? inner->a : inner, rewrite_part (algebra, expr->b), 0);

  /* tan⁻¹ (tan θ) is θ, where θ is in the range of the inverse. */
  if (tree->kind >= KL_EXPR_ASIN && tree->a->kind == tree->kind - (KL_EXPR_ASIN - KL_EXPR_SIN)
      && fabs (kl_expr_get_value (tree, algebra->sample) - kl_expr_get_value (tree->a->a, algebra->sample))
             < 1e-9)
    return kl_fraction_multiply (algebra, kl_fraction_read (algebra, tree->a->a),
                                 kl_fraction_from_number (algebra, is_odd ? -1 : 1));
  if (expr->kind == KL_EXPR_ABS)
    return from_square (algebra, tree, kl_fraction_raise (algebra, argument, 2));
  return kl_fraction_multiply (algebra, from_atom (algebra, tree),
                               kl_fraction_from_number (algebra, is_odd ? -1 : 1));
}

/* Whether to take @expr, whose variables are all known, as one number. */
static gboolean
is_worked_out (const KlAlgebra *algebra, const KlExpr *expr)
{
  if (algebra->constants == KL_CONSTANTS_AS_NUMBERS || expr->kind == KL_EXPR_NUMBER
      || expr->kind == KL_EXPR_DEGREES)
    return TRUE;
  if (expr->kind == KL_EXPR_CONSTANT)
    return algebra->constants == KL_CONSTANTS_WITH_UNITS || expr->number == 0;
  return algebra->constants == KL_CONSTANTS_WITH_UNITS && expr->kind >= KL_EXPR_RAISE;
}

KlFraction
kl_fraction_read (KlAlgebra *algebra, const KlExpr *expr)
{
  KlMask known = algebra->known != NULL ? algebra->known->known : 0;

  algebra->ring.has_failed |= expr->size > LARGEST_TREE;
  if (algebra->ring.has_failed)
    return kl_fraction_from_number (algebra, 0);
  if ((expr->variables & ~known) == 0 && is_worked_out (algebra, expr))
    {
      KlDimension dimension = { 0 };
      double value = kl_expr_get_value (expr, algebra->known);

      algebra->ring.has_failed |= isnan (value) || !kl_work_spend (algebra->ring.work, expr->size);
      if (algebra->constants != KL_CONSTANTS_AS_NUMBERS)
        kl_expr_get_dimension (expr, NULL, &dimension);
      return from_amount (algebra, value, dimension);
    }
  if (expr->a == NULL)
    return from_atom (algebra, expr);
  if (expr->kind >= KL_EXPR_RAISE || expr->kind == KL_EXPR_PLUS_MINUS)
    return read_function (algebra, expr);

  KlFraction a = kl_fraction_read (algebra, expr->a);
  switch (expr->kind)
    {
    case KL_EXPR_NEGATE:
      return kl_fraction_multiply (algebra, a, kl_fraction_from_number (algebra, -1));
    case KL_EXPR_POWER:
      return kl_fraction_raise (algebra, a, (int) expr->number);
    case KL_EXPR_MULTIPLY:
    case KL_EXPR_DIVIDE:
      return kl_fraction_multiply (algebra, a,
                                   kl_fraction_raise (algebra, kl_fraction_read (algebra, expr->b),
                                                      expr->kind == KL_EXPR_DIVIDE ? -1 : 1));
    default:
      return kl_fraction_add (algebra, a, expr->kind == KL_EXPR_ADD ? 1 : -1,
                              kl_fraction_read (algebra, expr->b));
    }
}

const KlTerms *
kl_fraction_read_zero (KlAlgebra *algebra, KlRelation relation)
{
  KlFraction left = kl_fraction_read (algebra, relation.left);
  KlFraction zero = kl_fraction_add (algebra, left, -1, kl_fraction_read (algebra, relation.right));

  /* A denominator with a root in it may have left that squared. */
  zero = kl_fraction_multiply (algebra, kl_fraction_from_terms (zero.above),
                               kl_fraction_from_number (algebra, 1));

  const KlTerms *shortest = zero.above;

  for (KlExprKind from = KL_EXPR_SIN; from <= KL_EXPR_COS; from++)
    {
      const KlTerms *other =
          kl_fraction_use_pythagoras (algebra, kl_fraction_from_terms (zero.above), from).above;

      shortest = other->n_terms < shortest->n_terms ? other : shortest;
    }
  return shortest;
}
