#include "physics/expr/terms.h"

#include <math.h>
#include <stdlib.h>

#define MOST_TERMS 20000
#define HIGHEST_POWER 100
/* A sum this much smaller than its parts is rounding, gathered over several eliminations. */
#define CANCELLED 1e-11
#define WORK_OF_A_TERM 4

static const KlTerms zero = { 0 };

void
kl_ring_init (KlRing *ring, KlWork *work)
{
  *ring = (KlRing){ g_ptr_array_new_with_free_func (g_free), work };
}

void
kl_ring_clear (KlRing *ring)
{
  g_ptr_array_unref (ring->memory);
}

static KlTerms *
allocate (KlRing *ring, gsize n_terms)
{
  ring->has_failed |=
      n_terms > MOST_TERMS || !kl_work_spend (ring->work, WORK_OF_A_TERM * (gint64) (n_terms + 1));
  if (ring->has_failed)
    return NULL;

  KlTerms *sum = g_malloc (sizeof (KlTerms) + n_terms * sizeof (KlTerm));
  sum->n_terms = 0;
  g_ptr_array_add (ring->memory, sum);
  return sum;
}

static int
compare_terms (const void *a, const void *b)
{
  return memcmp (((const KlTerm *) b)->powers, ((const KlTerm *) a)->powers, KL_MAX_ATOMS);
}

static const KlTerms *
join_like_terms (KlRing *ring, KlTerms *sum)
{
  guint n_kept = 0;

  for (guint i = 0, next; i < sum->n_terms; i = next)
    {
      double total = 0, size = 0;

      for (next = i; next < sum->n_terms && compare_terms (&sum->terms[i], &sum->terms[next]) == 0; next++)
        {
          total += sum->terms[next].coefficient;
          size += fabs (sum->terms[next].coefficient);
        }
      ring->has_failed |= !isfinite (size);
      if (fabs (total) > CANCELLED * size)
        {
          sum->terms[n_kept] = sum->terms[i];
          sum->terms[n_kept++].coefficient = total;
        }
    }
  sum->n_terms = n_kept;
  return sum;
}

static const KlTerms *
sort (KlRing *ring, KlTerms *sum)
{
  kl_work_spend (ring->work, (gint64) sum->n_terms * g_bit_storage (sum->n_terms));
  qsort (sum->terms, sum->n_terms, sizeof (KlTerm), compare_terms);
  return join_like_terms (ring, sum);
}

const KlTerms *
kl_terms_new (KlRing *ring, const KlTerm *terms, guint n_terms)
{
  KlTerms *sum = allocate (ring, n_terms);

  if (sum == NULL || n_terms == 0)
    return &zero;
  memcpy (sum->terms, terms, n_terms * sizeof (KlTerm));
  sum->n_terms = n_terms;
  return sort (ring, sum);
}

const KlTerms *
kl_terms_from_number (KlRing *ring, double number)
{
  return kl_terms_new (ring, &(KlTerm){ .coefficient = number }, 1);
}

const KlTerms *
kl_terms_from_atom (KlRing *ring, int atom)
{
  KlTerm term = { .coefficient = 1 };

  term.powers[atom] = 1;
  return kl_terms_new (ring, &term, 1);
}

const KlTerms *
kl_terms_add (KlRing *ring, const KlTerms *a, double factor, const KlTerms *b)
{
  KlTerms *sum = allocate (ring, a->n_terms + b->n_terms);

  if (sum == NULL)
    return &zero;
  for (guint i = 0, j = 0; i < a->n_terms || j < b->n_terms; sum->n_terms++)
    if (j == b->n_terms || (i < a->n_terms && compare_terms (&a->terms[i], &b->terms[j]) <= 0))
      sum->terms[sum->n_terms] = a->terms[i++];
    else
      {
        sum->terms[sum->n_terms] = b->terms[j++];
        sum->terms[sum->n_terms].coefficient *= factor;
      }
  return join_like_terms (ring, sum);
}

static KlTerm
multiply_terms (KlRing *ring, KlTerm a, const KlTerm *b, int sign)
{
  guint8 highest = 0;

  a.coefficient = sign > 0 ? a.coefficient * b->coefficient : a.coefficient / b->coefficient;
  for (int i = 0; i < KL_MAX_ATOMS; i++)
    {
      a.powers[i] += sign * b->powers[i];
      highest = MAX (highest, a.powers[i]);
    }
  ring->has_failed |= highest > HIGHEST_POWER || !isnormal (a.coefficient);
  return a;
}

const KlTerms *
kl_terms_scale (KlRing *ring, const KlTerms *a, const KlTerm *term, int sign)
{
  KlTerms *product = term->coefficient != 0 ? allocate (ring, a->n_terms) : NULL;

  for (; product != NULL && product->n_terms < a->n_terms; product->n_terms++)
    product->terms[product->n_terms] = multiply_terms (ring, a->terms[product->n_terms], term, sign);
  return product != NULL ? product : &zero;
}

const KlTerms *
kl_terms_multiply (KlRing *ring, const KlTerms *a, const KlTerms *b)
{
  if (a->n_terms == 1 || b->n_terms == 1)
    return kl_terms_scale (ring, a->n_terms == 1 ? b : a, a->n_terms == 1 ? a->terms : b->terms, 1);

  KlTerms *product = allocate (ring, (gsize) a->n_terms * b->n_terms);
  if (product == NULL)
    return &zero;
  for (guint i = 0; i < a->n_terms; i++)
    for (guint j = 0; j < b->n_terms; j++)
      product->terms[product->n_terms++] = multiply_terms (ring, a->terms[i], &b->terms[j], 1);
  return sort (ring, product);
}

const KlTerms *
kl_terms_raise (KlRing *ring, const KlTerms *a, int power)
{
  const KlTerms *product = power > 0 ? a : kl_terms_from_number (ring, 1);

  for (int i = 1; i < power && !ring->has_failed; i++)
    product = kl_terms_multiply (ring, product, a);
  return product;
}

static gboolean
divides (const KlTerm *divisor, const KlTerm *term)
{
  for (int i = 0; i < KL_MAX_ATOMS; i++)
    if (divisor->powers[i] > term->powers[i])
      return FALSE;
  return TRUE;
}

const KlTerms *
kl_terms_divide (KlRing *ring, const KlTerms *a, const KlTerms *b)
{
  const KlTerms *quotient = &zero;

  if (b->n_terms == 0 || (a->n_terms > 0 && !divides (&b->terms[b->n_terms - 1], &a->terms[a->n_terms - 1])))
    return NULL;
  while (a->n_terms > 0 && !ring->has_failed)
    {
      if (!divides (b->terms, a->terms))
        return NULL;

      KlTerm next = multiply_terms (ring, a->terms[0], b->terms, -1);
      quotient = kl_terms_add (ring, quotient, 1, kl_terms_new (ring, &next, 1));
      a = kl_terms_add (ring, a, -1, kl_terms_scale (ring, b, &next, 1));
    }
  return ring->has_failed ? NULL : quotient;
}

gboolean
kl_terms_equal (const KlTerms *a, const KlTerms *b)
{
  gboolean is_equal = a->n_terms == b->n_terms;

  for (guint i = 0; is_equal && i < a->n_terms; i++)
    is_equal = compare_terms (&a->terms[i], &b->terms[i]) == 0
               && fabs (a->terms[i].coefficient - b->terms[i].coefficient)
                      <= CANCELLED * fabs (a->terms[i].coefficient);
  return is_equal;
}

KlTerm
kl_terms_get_common (const KlTerms *a)
{
  KlTerm common = { .coefficient = 1 };

  for (guint t = 0; t < a->n_terms; t++)
    for (int i = 0; i < KL_MAX_ATOMS; i++)
      common.powers[i] = t == 0 ? a->terms[t].powers[i] : MIN (common.powers[i], a->terms[t].powers[i]);
  return common;
}

int
kl_terms_get_degree (const KlTerms *a, int atom)
{
  int degree = 0;

  for (guint i = 0; i < a->n_terms; i++)
    degree = MAX (degree, a->terms[i].powers[atom]);
  return degree;
}

const KlTerms *
kl_terms_get_coefficient (KlRing *ring, const KlTerms *a, int atom, int power)
{
  KlTerms *part = allocate (ring, a->n_terms);

  for (guint i = 0; part != NULL && i < a->n_terms; i++)
    if (a->terms[i].powers[atom] == power)
      {
        part->terms[part->n_terms] = a->terms[i];
        part->terms[part->n_terms++].powers[atom] = 0;
      }
  return part != NULL ? part : &zero;
}

const KlTerms *
kl_terms_replace_square (KlRing *ring, const KlTerms *a, int atom, const KlTerms *square)
{
  const KlTerms *sum = &zero, *single = kl_terms_from_atom (ring, atom);

  for (int half = kl_terms_get_degree (a, atom) / 2; half >= 0; half--)
    {
      const KlTerms *odd =
          kl_terms_multiply (ring, kl_terms_get_coefficient (ring, a, atom, 2 * half + 1), single);

      sum = kl_terms_add (ring, kl_terms_multiply (ring, sum, square), 1,
                          kl_terms_add (ring, kl_terms_get_coefficient (ring, a, atom, 2 * half), 1, odd));
    }
  return sum;
}

gboolean
kl_term_is_number (const KlTerm *term)
{
  static const guint8 none[KL_MAX_ATOMS] = { 0 };

  return memcmp (term->powers, none, KL_MAX_ATOMS) == 0;
}
