/* Every real root of one equation in one unknown: by rearranging it, else as those of a polynomial, else by a
 * search that rules out the rest of the line. */
#pragma once

#include "physics/expr/isolate.h"

#include "physics/expr/work.h"
#include <math.h>

#define KL_MOST_FOUND 16

typedef enum
{
  KL_ROOTS_REARRANGED,
  KL_ROOTS_OF_POLYNOMIAL,
  KL_ROOTS_NUMERICAL,
} KlRootMethod;

/* What is known of an unknown before it is found. */
typedef struct
{
  double low, high;  /* a search stays between these, but exact roots beyond them are given too */
  gboolean is_angle; /* so one turn holds all its roots */
  gboolean is_never_zero;
} KlDomain;

#define KL_DOMAIN_ANY ((KlDomain){ -INFINITY, INFINITY })

typedef struct
{
  KlRootMethod method;
  KlRoot roots[KL_MOST_FOUND];      /* they have formulas only where they were rearranged */
  gboolean is_false[KL_MOST_FOUND]; /* it came in by squaring, or makes a denominator zero */
  guint n_roots;
  gboolean is_partial; /* there may be more, as a sine has without end */
  const KlExpr *part;  /* what a polynomial is in: the unknown, its sine or its tangent */
  int degree;
  gboolean is_pure; /* as r³ = c is, which a root undoes */

  gboolean was_squared;
} KlFound;

/* FALSE where the equation holds for any value, or the work runs out. */
gboolean kl_relation_find_roots (KlPool *pool, KlRelation relation, int unknown, const KlValues *values,
                                 KlDomain domain, KlWork *work, KlFound *found);
/* The polynomial that those are the roots of, with units, to be shown. Its sides are NULL where there is
 * none of the @degree that was solved; with 0, any will do. */
KlRelation kl_relation_write_polynomial (KlPool *pool, KlRelation relation, int unknown, int degree,
                                         KlWork *work);
/* Whether both sides have values, which agree to within @margin times their rounding. */
gboolean kl_relation_is_met (KlRelation relation, const KlValues *values, double margin);
