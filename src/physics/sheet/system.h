/* The lines of a sheet that share unknowns, and what is found on solving them together. Private to sheet/. */
#pragma once

#include "physics/sheet/open-line.h"
#include "physics/solve/reduction.h"

/* How one stage is read and reduced. */
typedef struct
{
  KlAxis axis;
  KlMask freed; /* quantities whose defaults give way */
  const KlReduction *reduction;
} KlStageCase;

/* The equations of the system, for one case of each stage. */
typedef struct
{
  KlStageCase *cases;                        /* for each line */
  const KlExpr *(*trees)[KL_MAX_QUANTITIES]; /* for each line that is tied: its quantities or its value, in
                                                the variables */
  KlGroupEquation equations[KL_MAX_GROUP_EQUATIONS];
  const KlOpenLine *owners[KL_MAX_GROUP_EQUATIONS];
  int n_equations;
  KlMask variables;
} KlPlan;

/* One line in one solution. */
typedef struct
{
  double of[KL_MAX_QUANTITIES]; /* a stage's quantities, or the value; NAN where there is none */
  KlMask extra;                 /* what a stage must be told besides its givens */
  guint solution;               /* from 1, where a stage has several and this picks one; otherwise 0 */
} KlLineState;

typedef struct
{
  const KlPlan *plan;
  KlGroupSolution solution;
  KlLineState *lines;
  int sample;      /* which values the open unknowns were given */
  int n_failures;  /* of stages that no condition rests on */
  char *rejection; /* why it is not a solution, or NULL */
} KlSystemState;

typedef struct
{
  GPtrArray *lines; /* KlOpenLine, in the sheet's order */
  KlPool *pool;     /* also owns the plans and the states' arrays */
  KlWork work;
  KlWording wording;

  /* The variables: the unknowns as they were declared, then the stages' free quantities. */
  KlOpenName variables[KL_MAX_VARIABLES];
  KlDimension dimensions[KL_MAX_VARIABLES];
  KlDomain domains[KL_MAX_VARIABLES];
  int n_variables, n_declared;

  GArray *states, *rejected; /* KlSystemState */
  KlGroupFaults faults;      /* whose marks are the indices of lines, within 64 */
  KlMask unneeded;           /* such marks of equations that agree only to their written digits */
  gboolean is_too_large;
} KlSheetSystem;

static inline KlOpenLine *
kl_sheet_system_get_line (const KlSheetSystem *system, guint index)
{
  return system->lines->pdata[index];
}

static inline KlMask
kl_open_line_get_mark (const KlOpenLine *line)
{
  return KL_BIT (line->index % KL_MAX_VARIABLES);
}

static inline const KlSystemState *
kl_sheet_system_get_state (const KlSheetSystem *system, guint index)
{
  return &g_array_index (system->states, KlSystemState, index);
}
