/* A problem with symbols among its givens. It is solved with sample values; its steps are then composed into
 * formulas, tidied, and checked against the solver at other values. */
#pragma once

#include "physics/expr/written-math.h"
#include "physics/solve/given-symbols.h"
#include "physics/solve/solver.h"

#define KL_SYMBOL_STATES 5

typedef struct
{
  const KlExpr *formulas[KL_MAX_QUANTITIES]; /* in the symbols; NULL for a premise, or where there is none */
  KlValues states[KL_SYMBOL_STATES];         /* at which they hold; the first is the sample's */
} KlSymbolicSolution;

typedef struct
{
  KlProblem problem;
  KlOutcome outcome;
  KlMask symbols;    /* with a g that was assumed */
  KlMask negative;   /* those that no positive value fits */
  KlAnswer *sample;  /* its numbers are made up, and must not be shown */
  GArray *solutions; /* KlSymbolicSolution */
  int n_states;
  gboolean has_other_cases; /* at some values the solver gives what no formula does */
  KlDimension dimensions[KL_MAX_QUANTITIES];
  KlPool *pool;
} KlSymbolicAnswer;

KlSymbolicAnswer *kl_solve_in_symbols (const KlProblem *problem);
void kl_symbolic_answer_free (KlSymbolicAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlSymbolicAnswer, kl_symbolic_answer_free)

static inline const KlSymbolicSolution *
kl_symbolic_answer_get_solution (const KlSymbolicAnswer *answer, guint index)
{
  return &g_array_index (answer->solutions, KlSymbolicSolution, index);
}

/* The quantities that have a formula. */
KlMask kl_symbolic_answer_get_found (const KlSymbolicAnswer *answer, guint solution);
/* The problem with the values that its symbols have in @state. */
void kl_symbolic_answer_put_values (const KlSymbolicAnswer *answer, const KlValues *state,
                                    KlProblem *problem);
