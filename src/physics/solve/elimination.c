#include "physics/solve/elimination.h"

#include "physics/expr/fraction-read.h"
#include "physics/expr/fraction-write.h"
#include "physics/solve/newton.h"

/* Roots that were found on the way are not polished yet. */
#define LOOSER 100
/* In a long equation the largest coefficient keeps most figures; in a short one a teacher chooses otherwise.
 */
#define MOST_UNKNOWNS_READ 3

typedef enum
{
  WITH_SYMBOLS,
  WITH_NUMBERS
} Form;

static const KlTerms *
read_zero (KlAlgebra *algebra, const KlGroup *group, KlRelation relation, const KlValues *known, Form form,
           KlMask nonzero)
{
  kl_algebra_init (algebra, group->pool, group->work);
  algebra->expands_angles = TRUE;
  algebra->known = form == WITH_NUMBERS ? known : NULL;
  algebra->constants = form == WITH_NUMBERS ? KL_CONSTANTS_AS_NUMBERS : KL_CONSTANTS_WITH_UNITS;
  if (form == WITH_SYMBOLS)
    relation = (KlRelation){ kl_expr_drop_zeros (group->pool, relation.left, known) ?: relation.left,
                             kl_expr_drop_zeros (group->pool, relation.right, known) ?: relation.right };

  const KlTerms *zero = kl_fraction_read_zero (algebra, relation);
  KlTerm common = kl_terms_get_common (zero);
  for (int i = 0; i < algebra->n_atoms; i++)
    {
      const KlExpr *atom = algebra->atoms[i].tree;
      gboolean is_plain = (atom->kind == KL_EXPR_SQRT ? atom->a : atom)->kind == KL_EXPR_VARIABLE;

      if (!is_plain || (atom->variables & nonzero) == 0
          || (zero->n_terms == 1 && !group->domains[kl_mask_first (atom->variables)].is_never_zero))
        common.powers[i] = 0;
    }
  return kl_term_is_number (&common) ? zero : kl_terms_scale (&algebra->ring, zero, &common, -1);
}

/* The degree in @unknown; 0 where that is inside another atom too. */
static int
get_degree (KlAlgebra *algebra, const KlTerms *zero, int unknown, int *atom)
{
  *atom = -1;
  for (int i = 0; i < algebra->n_atoms; i++)
    if (kl_mask_has (algebra->atoms[i].tree->variables, unknown) && kl_terms_get_degree (zero, i) > 0)
      {
        if (algebra->atoms[i].tree->kind != KL_EXPR_VARIABLE)
          return 0;
        *atom = i;
      }
  return *atom >= 0 ? kl_terms_get_degree (zero, *atom) : 0;
}

static gboolean
is_never_zero (const KlAlgebra *algebra, const KlTerms *terms, KlMask nonzero)
{
  for (int i = 0; i < algebra->n_atoms && terms->n_terms == 1; i++)
    if (terms->terms[0].powers[i] > 0
        && (algebra->atoms[i].tree->kind != KL_EXPR_VARIABLE
            || (algebra->atoms[i].tree->variables & nonzero) == 0))
      return FALSE;
  return terms->n_terms == 1;
}

static void
choose_pivot (KlAlgebra *algebra, const KlTerms *zero, KlMask nonzero, KlMask among,
              KlPendingEquation *pending)
{
  gboolean goes_by_size = kl_mask_count (pending->unknowns) > MOST_UNKNOWNS_READ;
  double largest = 0;

  for (KlMask rest = pending->unknowns & among; rest != 0; rest &= rest - 1)
    {
      int atom, degree = get_degree (algebra, zero, kl_mask_first (rest), &atom);

      if (degree == 0 || degree > 2)
        continue;

      if (degree == 2 && kl_terms_get_coefficient (&algebra->ring, zero, atom, 1)->n_terms == 0)
        pending->squared |= KL_BIT (kl_mask_first (rest));

      const KlTerms *factor = kl_terms_get_coefficient (&algebra->ring, zero, atom, degree);
      gboolean is_number = factor->n_terms == 1 && kl_term_is_number (factor->terms);
      KlPivotKind kind =
          degree == 2 ? KL_PIVOT_SQUARE
          : is_number ? KL_PIVOT_PLAIN
          : is_never_zero (algebra, factor, nonzero)
                  || is_never_zero (algebra, kl_terms_get_coefficient (&algebra->ring, zero, atom, 0),
                                    nonzero)
              ? KL_PIVOT_SAFE
              : KL_PIVOT_RISKY;
      double size = !is_number     ? 0
                    : goes_by_size ? fabs (factor->terms[0].coefficient)
                                   : 1 + (fabs (factor->terms[0].coefficient) == 1);

      if (kind < pending->pivot_kind || (kind == pending->pivot_kind && size >= largest))
        {
          pending->pivot_kind = kind;
          pending->pivot = kl_mask_first (rest);
          largest = size;
        }
    }
}

/* The equation without the unknowns that cancel from it. */
static KlRelation
write_without_cancelled (const KlGroup *group, const KlPendingEquation *pending, const KlValues *known,
                         KlMask nonzero)
{
  KlRelation relation = pending->equation.relation;

  for (Form form = WITH_SYMBOLS; form <= WITH_NUMBERS; form++)
    {
      g_auto (KlAlgebra) algebra;
      const KlTerms *zero = read_zero (&algebra, group, relation, known, form, nonzero);
      const KlExpr *written = kl_terms_write (&algebra, zero, NULL, -1);

      if (!algebra.ring.has_failed && (written->variables & ~known->known) == pending->unknowns)
        return written->kind == KL_EXPR_SUBTRACT ? (KlRelation){ written->a, written->b }
                                                 : (KlRelation){ written, kl_expr_number (group->pool, 0) };
    }
  return relation;
}

static gboolean
is_linear (const KlAlgebra *algebra, const KlTerms *zero)
{
  for (guint i = 0; i < zero->n_terms; i++)
    {
      int degree = 0;

      for (int atom = 0; atom < algebra->n_atoms; atom++)
        degree += zero->terms[i].powers[atom] * (algebra->atoms[atom].tree->kind == KL_EXPR_VARIABLE ? 1 : 2);
      if (degree > 1)
        return FALSE;
    }
  return TRUE;
}

KlPendingEquation
kl_equation_examine (const KlGroup *group, KlGroupEquation equation, const KlValues *known, KlMask nonzero)
{
  KlMask written = kl_relation_get_variables (equation.relation) & ~known->known;
  KlPendingEquation pending = { equation, written, .pivot_kind = KL_PIVOT_NONE };

  if (written == 0)
    {
      pending.is_false = !kl_relation_is_met (equation.relation, known, LOOSER * KL_SOLUTION_MARGIN);
      return pending;
    }

  g_auto (KlAlgebra) algebra;
  const KlTerms *zero = read_zero (&algebra, group, equation.relation, known, WITH_NUMBERS, nonzero);
  if (algebra.ring.has_failed)
    return pending;
  pending.unknowns = kl_algebra_get_variables (&algebra, zero) & written;
  pending.is_false = pending.unknowns == 0 && zero->n_terms > 0;
  pending.is_linear = is_linear (&algebra, zero);

  if (pending.unknowns != written && pending.unknowns != 0)
    pending.equation.relation = write_without_cancelled (group, &pending, known, nonzero);
  choose_pivot (&algebra, zero, nonzero, ~group->kept, &pending);
  if (pending.pivot_kind > KL_PIVOT_SAFE)
    choose_pivot (&algebra, zero, nonzero, group->kept, &pending);
  pending.unknowns =
      pending.unknowns != 0 ? kl_relation_get_variables (pending.equation.relation) & written : 0;
  return pending;
}

static KlPivot
express (KlAlgebra *algebra, const KlTerms *zero, int atom, int degree)
{
  KlRing *ring = &algebra->ring;
  KlPool *pool = algebra->pool;
  const KlTerms *leading = kl_terms_get_coefficient (ring, zero, atom, degree);
  KlFraction inverse = kl_fraction_raise (
      algebra, kl_fraction_from_terms (kl_terms_scale (ring, leading, &(KlTerm){ .coefficient = -1 }, 1)),
      -1);
  KlFraction last = kl_fraction_multiply (
      algebra, kl_fraction_from_terms (kl_terms_get_coefficient (ring, zero, atom, 0)), inverse);
  KlPivot pivot = { .factor = kl_terms_write (algebra, leading, NULL, -1) };

  pivot.rest = kl_terms_write (
      algebra,
      kl_terms_add (
          ring, zero, -1,
          kl_terms_multiply (ring, leading, kl_terms_raise (ring, kl_terms_from_atom (ring, atom), degree))),
      NULL, -1);
  if (degree == 1)
    {
      pivot.formulas[0] = kl_fraction_write (algebra, last, FALSE);
      return pivot;
    }

  KlFraction middle = kl_fraction_multiply (
      algebra,
      kl_fraction_from_terms (kl_terms_scale (ring, kl_terms_get_coefficient (ring, zero, atom, 1),
                                              &(KlTerm){ .coefficient = 0.5 }, 1)),
      inverse);
  const KlExpr *centre = kl_fraction_write (algebra, middle, FALSE);
  const KlExpr *root = kl_expr_new (
      pool, KL_EXPR_SQRT,
      kl_fraction_write (algebra, kl_fraction_add (algebra, last, 1, kl_fraction_raise (algebra, middle, 2)),
                         FALSE),
      NULL, 0);
  gboolean is_pure = kl_expr_is (centre, 0);

  pivot.formulas[0] = is_pure ? root : kl_expr_new (pool, KL_EXPR_ADD, centre, root, 0);
  pivot.formulas[1] = is_pure ? kl_expr_new (pool, KL_EXPR_NEGATE, root, NULL, 0)
                              : kl_expr_new (pool, KL_EXPR_SUBTRACT, centre, root, 0);
  return pivot;
}

KlPivot
kl_equation_express (const KlGroup *group, const KlPendingEquation *pending, const KlValues *known)
{
  int degree = pending->pivot_kind == KL_PIVOT_SQUARE ? 2 : 1;
  KlMask nonzero = 0;

  for (KlMask rest = pending->unknowns; rest != 0; rest &= rest - 1)
    nonzero |= group->domains[kl_mask_first (rest)].is_never_zero ? KL_BIT (kl_mask_first (rest)) : 0;
  for (Form form = WITH_SYMBOLS; form <= WITH_NUMBERS; form++)
    {
      g_auto (KlAlgebra) algebra;
      const KlTerms *zero = read_zero (&algebra, group, pending->equation.relation, known, form, nonzero);
      int atom;

      if (get_degree (&algebra, zero, pending->pivot, &atom) != degree)
        continue;

      KlPivot pivot = express (&algebra, zero, atom, degree);
      if (!algebra.ring.has_failed)
        return pivot;
    }
  return (KlPivot){ 0 };
}
