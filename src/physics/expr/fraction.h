/* An expression over one denominator, which is the form in which things cancel. */
#pragma once

#include "physics/expr/evaluate.h"
#include "physics/expr/terms.h"

#define KL_MAX_DIVISORS 8

typedef struct
{
  const KlTerms *above;
  KlTerm below; /* with a coefficient of 1 */
  struct
  {
    const KlTerms *terms; /* at least two, with nothing in common */
    int power;
  } divisors[KL_MAX_DIVISORS];
  int n_divisors;
} KlFraction;

typedef enum
{
  KL_CONSTANTS_AS_NUMBERS, /* and their units are dropped */
  KL_CONSTANTS_WITH_UNITS, /* worked together, with each base unit as an atom */
  KL_CONSTANTS_KEPT,       /* each is an atom, as a symbol is */
} KlConstantRule;

typedef struct
{
  const KlExpr *tree;
  gboolean is_unit;
  const KlFraction *square; /* of a root or an absolute value; otherwise NULL */
} KlAtom;

/* The atoms that some fractions share. Set the options after kl_algebra_init (). */
typedef struct
{
  KlRing ring;
  KlPool *pool;
  KlAtom atoms[KL_MAX_ATOMS];
  int n_atoms;
  GPtrArray *sums; /* KlTerms: those met on the way, which may turn out to be factors */

  KlConstantRule constants;
  const KlValues *known; /* put in as numbers; or NULL */
  const KlValues
      *sample; /* a state whose signs are taken to hold, so that squares can leave roots; or NULL */
  const KlDimension *dimensions; /* of the variables, which then stand in their usual order; or NULL */
  gboolean expands_angles;       /* sin 2θ and sin (θ + φ) */
} KlAlgebra;

void kl_algebra_init (KlAlgebra *algebra, KlPool *pool, KlWork *work);
void kl_algebra_clear (KlAlgebra *algebra);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlAlgebra, kl_algebra_clear)

/* −1 where it is none. */
int kl_algebra_find_atom (const KlAlgebra *algebra, const KlExpr *tree);
int kl_algebra_add_atom (KlAlgebra *algebra, const KlExpr *tree);
/* The variables in the atoms that @terms uses. */
KlMask kl_algebra_get_variables (const KlAlgebra *algebra, const KlTerms *terms);

KlFraction kl_fraction_from_terms (const KlTerms *terms);
KlFraction kl_fraction_from_number (KlAlgebra *algebra, double number);
/* a + factor·b */
KlFraction kl_fraction_add (KlAlgebra *algebra, KlFraction a, double factor, KlFraction b);
KlFraction kl_fraction_multiply (KlAlgebra *algebra, KlFraction a, KlFraction b);
/* A division by zero makes the ring fail. */
KlFraction kl_fraction_raise (KlAlgebra *algebra, KlFraction a, int power);
/* Multiplied out. */
const KlTerms *kl_fraction_get_denominator (KlAlgebra *algebra, const KlFraction *a);
/* With cos² as 1 − sin², or the other way round: @from is KL_EXPR_COS or KL_EXPR_SIN. */
KlFraction kl_fraction_use_pythagoras (KlAlgebra *algebra, KlFraction a, KlExprKind from);
