/* The equations of a group, and what is known of their unknowns. */
#pragma once

#include "physics/expr/roots.h"

#define KL_MAX_GROUP_EQUATIONS 128
/* In nodes. Parts are shared, so a longer one could take for ever to write out. */
#define KL_LARGEST_FORMULA 5000

typedef struct
{
  KlRelation relation;
  KlMask sources; /* the caller's own marks, which substitution gathers */
  int origin;     /* in a step, the index of the equation that this one began as */
} KlGroupEquation;

typedef struct
{
  KlPool *pool;
  KlWork *work;
  KlGroupEquation equations[KL_MAX_GROUP_EQUATIONS];
  int n_equations;
  KlMask unknowns;
  KlValues known;
  KlDomain domains[KL_MAX_VARIABLES];
  double samples[KL_MAX_VARIABLES]; /* for unknowns that stay open */
  gboolean opens_last;              /* rather than the first of those that could */
  /* Where there are any, the equations are taken in their order, and the rest is written in terms of these.
   */
  KlMask kept;
} KlGroup;
