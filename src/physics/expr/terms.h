/* Polynomials in several atoms, multiplied out. An atom is a variable, a base unit, or a part such as sin θ
 * that arithmetic cannot look into. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/expr/work.h"

#define KL_MAX_ATOMS 96

typedef struct
{
  guint8 powers[KL_MAX_ATOMS];
  double coefficient;
} KlTerm;

/* Immutable. The terms are in falling order, and zero has none. */
typedef struct
{
  guint n_terms;
  KlTerm terms[];
} KlTerms;

/* Owns the polynomials that are made in it. Once it has failed, every result is meaningless. */
typedef struct
{
  GPtrArray *memory;
  KlWork *work;
  gboolean has_failed; /* too many terms, too high a power, or no work left */
} KlRing;

void kl_ring_init (KlRing *ring, KlWork *work);
void kl_ring_clear (KlRing *ring);

/* Sorts them, and joins like ones. What cancels to within rounding is dropped. */
const KlTerms *kl_terms_new (KlRing *ring, const KlTerm *terms, guint n_terms);
const KlTerms *kl_terms_from_number (KlRing *ring, double number);
const KlTerms *kl_terms_from_atom (KlRing *ring, int atom);
/* a + factor·b */
const KlTerms *kl_terms_add (KlRing *ring, const KlTerms *a, double factor, const KlTerms *b);
const KlTerms *kl_terms_multiply (KlRing *ring, const KlTerms *a, const KlTerms *b);
const KlTerms *kl_terms_raise (KlRing *ring, const KlTerms *a, int power);
/* Times @term, or with a @sign of −1 over it, which must then leave no remainder. */
const KlTerms *kl_terms_scale (KlRing *ring, const KlTerms *a, const KlTerm *term, int sign);
/* NULL where there is a remainder. */
const KlTerms *kl_terms_divide (KlRing *ring, const KlTerms *a, const KlTerms *b);
gboolean kl_terms_equal (const KlTerms *a, const KlTerms *b);

/* The powers that all terms share, with a coefficient of 1. */
KlTerm kl_terms_get_common (const KlTerms *a);
int kl_terms_get_degree (const KlTerms *a, int atom);
/* What multiplies @atom to this power. */
const KlTerms *kl_terms_get_coefficient (KlRing *ring, const KlTerms *a, int atom, int power);
/* With @square for every square of @atom. */
const KlTerms *kl_terms_replace_square (KlRing *ring, const KlTerms *a, int atom, const KlTerms *square);
gboolean kl_term_is_number (const KlTerm *term);
