/* What one equation of a group is like, and how to make an unknown its subject. Private to solve/. */
#pragma once

#include "physics/solve/equation-set.h"

/* How an unknown can be expressed, from the best way to the worst. */
typedef enum
{
  KL_PIVOT_PLAIN,  /* it is multiplied only by a number */
  KL_PIVOT_SAFE,   /* by what cannot be zero */
  KL_PIVOT_RISKY,  /* by what may be */
  KL_PIVOT_SQUARE, /* the equation is a quadratic in it */
  KL_PIVOT_NONE,
} KlPivotKind;

typedef struct
{
  KlGroupEquation equation;
  KlMask unknowns;
  gboolean is_false; /* with no unknowns left, it does not hold */
  KlPivotKind pivot_kind;
  int pivot;
  KlMask squared; /* the unknowns that it holds only as their squares */
  gboolean is_linear;

} KlPendingEquation;

/* Looks at @equation with what is @known put in, and divides out those of @nonzero that are in every term. */
KlPendingEquation kl_equation_examine (const KlGroup *group, KlGroupEquation equation, const KlValues *known,
                                       KlMask nonzero);

typedef struct
{
  const KlExpr *formulas[2]; /* NULL where there are fewer */
  /* Where the first is zero the formulas have no value, and the second must be zero too. */
  const KlExpr *factor, *rest;
} KlPivot;

/* Keeps what is @known as symbols where it can. */
KlPivot kl_equation_express (const KlGroup *group, const KlPendingEquation *pending, const KlValues *known);
