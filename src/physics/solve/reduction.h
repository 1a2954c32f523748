/* A model's laws with some givens left open: its quantities as formulas in those, and what must hold besides.
 * This is one instance of the model, ready to join a larger system. */
#pragma once

#include "physics/solve/group.h"
#include "physics/solve/problem.h"

typedef struct
{
  int quantity; /* KL_NO_QUANTITY for a constraint */
  KlRelation law;
  const char *why;       /* untranslated */
  const KlExpr *formula; /* in the quantities before it */
} KlDefinition;

/* All its trees are in the model's quantities. */
typedef struct
{
  KlValues defaults;
  KlMask free; /* have no formula, so the larger system must find them */
  KlDefinition definitions[KL_MAX_QUANTITIES], constraints[KL_MAX_QUANTITIES];
  int n_definitions, n_constraints;
  const KlExpr
      *formulas[KL_MAX_QUANTITIES]; /* in the givens, the defaults and @free; NULL where there is none */
} KlReduction;

/* An array of KlReduction, one for each regime that differs in what is @needed. The values of the @open
 * givens are not looked at. */
GArray *kl_reductions_new (const KlProblem *problem, KlMask open, KlMask needed, KlPool *pool, KlWork *work);
