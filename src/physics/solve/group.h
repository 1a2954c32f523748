/* Equations that are put together at run time, and solved together. The smallest set that fixes its own
 * unknowns goes first. Within it, one unknown after another is expressed and substituted, until one equation
 * in one unknown is left. Every root is followed; which of them are physical is for the caller to say. */
#pragma once

#include "physics/solve/equation-set.h"

typedef enum
{
  KL_GROUP_STEP_EXPRESS, /* the unknown in terms of others, to be put into the other equations */
  KL_GROUP_STEP_SOLVE,   /* one equation in one unknown */
  KL_GROUP_STEP_SEARCH,  /* several unknowns at once, numerically */
} KlGroupStepKind;

typedef struct KlGroupStep KlGroupStep;
struct KlGroupStep
{
  const KlGroupStep *previous;
  KlGroupStepKind kind;
  KlMask unknowns; /* one, but for a search */
  KlGroupEquation equation;
  const KlExpr *formula; /* NULL where the root is only a number */
  const KlFound *found;  /* of a step that solves */
  gboolean is_linear;    /* of a search, whose solution is then the only one */
  KlRelation original;   /* its equation before anything was substituted */
};

typedef struct
{
  KlValues values;
  KlMask pinned; /* left open by the equations, and given their sample values */
  const KlGroupStep *last;
} KlGroupSolution;

/* What went wrong on any branch. */
typedef struct
{
  KlMask clashing;       /* the sources of equations that cannot all hold */
  KlMask rootless;       /* those of an equation with no real root */
  gboolean was_pinned;   /* so other samples may do better */
  gboolean is_partial;   /* a numerical search may have missed solutions */
  gboolean is_abandoned; /* no method applied, or the work ran out */
} KlGroupFaults;

/* Appends a KlGroupSolution for each. */
KlGroupFaults kl_group_solve (const KlGroup *group, GArray *solutions);
/* Fills in a formula in the pinned and known variables for each unknown, or NULL where there is none. */
void kl_group_solution_compose (const KlGroupSolution *solution, KlPool *pool, const KlExpr **formulas);
