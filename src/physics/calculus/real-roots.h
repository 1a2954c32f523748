/* All the real roots of a polynomial in one variable. */
#pragma once

#include "physics/expr/expr.h"

#define KL_MAX_REAL_ROOTS 9

typedef struct
{
  double of[KL_MAX_REAL_ROOTS + 1]; /* from the constant term up */
  int degree;
} KlCoefficients;

/* FALSE where @expr does not multiply out to a polynomial of at most KL_MAX_REAL_ROOTS in degree. */
gboolean kl_coefficients_collect (KlPool *pool, const KlExpr *expr, KlCoefficients *coefficients);
/* In order, and a double root once. Returns how many, or −1 where GSL cannot find them. */
int kl_coefficients_list_roots (const KlCoefficients *coefficients, double roots[KL_MAX_REAL_ROOTS]);
