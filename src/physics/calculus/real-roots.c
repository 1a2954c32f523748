/* Rounding splits a double root into two near ones, or into a complex pair. But it is a simple root of the
 * derivative, so it is taken from there, and whatever GSL finds in its blur is left out. */
#include "physics/calculus/real-roots.h"

#include <float.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_poly.h>
#include <gsl/gsl_sort.h>
#include <math.h>

#include "physics/expr/evaluate.h"
#include "physics/expr/summands.h"

gboolean
kl_coefficients_collect (KlPool *pool, const KlExpr *expr, KlCoefficients *coefficients)
{
  KlSummands terms;

  *coefficients = (KlCoefficients){ 0 };
  if (!kl_summands_expand (pool, expr, &terms))
    return FALSE;
  for (const KlSummand *term = terms.of; term < terms.of + terms.n_terms; term++)
    {
      if (term->rest != NULL || term->power != round (term->power) || term->power < 0
          || term->power > KL_MAX_REAL_ROOTS)
        return FALSE;
      coefficients->of[(int) term->power] = kl_expr_get_value (term->coefficient, NULL);
      coefficients->degree = MAX (coefficients->degree, (int) term->power);
    }
  return TRUE;
}

static double
evaluate (const KlCoefficients *p, double x)
{
  return gsl_poly_eval (p->of, p->degree + 1, x);
}

static gboolean
vanishes (const KlCoefficients *p, double x)
{
  double size = 0;

  for (int i = p->degree; i >= 0; i--)
    size = size * fabs (x) + fabs (p->of[i]);
  return fabs (evaluate (p, x)) <= 32 * DBL_EPSILON * size;
}

static double
polish (const KlCoefficients *p, const KlCoefficients *slope, double root)
{
  for (int i = 0; i < 8; i++)
    {
      double better = root - evaluate (p, root) / evaluate (slope, root);

      if (!(fabs (evaluate (p, better)) < fabs (evaluate (p, root))))
        break;
      root = better;
    }
  return root;
}

/* GSL's iteration may never end on numbers that overflow. */
static gboolean
solve (const KlCoefficients *p, double *packed)
{
  for (int i = 0; i < p->degree; i++)
    if (!(fabs (p->of[i] / p->of[p->degree]) < 1e100))
      return FALSE;

  gsl_poly_complex_workspace *space = gsl_poly_complex_workspace_alloc (p->degree + 1);
  int status = gsl_poly_complex_solve (p->of, p->degree + 1, space, packed);
  gsl_poly_complex_workspace_free (space);
  return status == GSL_SUCCESS;
}

int
kl_coefficients_list_roots (const KlCoefficients *coefficients, double roots[KL_MAX_REAL_ROOTS])
{
  KlCoefficients p = *coefficients, slope = { 0 };
  double packed[2 * KL_MAX_REAL_ROOTS], turns[KL_MAX_REAL_ROOTS];
  int count = 0;

  /* A factor of the variable is taken out, so that its root is exactly zero. */
  for (; p.degree > 0 && p.of[0] == 0; count = 1)
    memmove (p.of, p.of + 1, p.degree-- * sizeof p.of[0]);
  roots[0] = 0;
  if (p.degree == 0)
    return count;

  slope.degree = p.degree - 1;
  for (int i = 1; i <= p.degree; i++)
    slope.of[i - 1] = i * p.of[i];

  int n_turns = kl_coefficients_list_roots (&slope, turns);
  if (n_turns < 0 || !solve (&p, packed))
    return -1;
  for (int i = 0; i < n_turns; i++)
    if (vanishes (&p, turns[i]))
      roots[count++] = turns[i];
  for (const double *z = packed; z < packed + (gsize) 2 * p.degree && count < KL_MAX_REAL_ROOTS; z += 2)
    {
      double root = polish (&p, &slope, z[0]);
      gboolean is_new = z[1] == 0;

      for (int i = 0; i < count; i++)
        is_new &= !vanishes (&p, (root + roots[i]) / 2) || !vanishes (&p, root + 0.382 * (roots[i] - root));
      if (is_new)
        roots[count++] = root;
    }
  gsl_sort (roots, 1, count);
  return count;
}
