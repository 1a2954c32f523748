/* The equations of an implicit step: the link forces that agree with where they put the nodes. */
#pragma once

#include "physics/systems/rope/rope.h"

typedef struct
{
  double xx, xy, yy;
} KlSymmetric;

/* A node, and the link from it to the next one. */
typedef struct
{
  /* The node ends the step at @coasting + @mobility × the sum of its links' forces. */
  KlVector coasting;
  double mobility;
  gboolean is_cut;
  /* A guess going in, and the answer coming out. */
  KlVector force;
  KlVector reach; /* the link less its elastic stretch, in link lengths: a unit vector unless it is slack */

  KlSymmetric inverse; /* working space */
  KlVector carried;
} KlLinkRow;

/* @rows has one for each node. Adds the iterations that it took to *@effort; FALSE if they did not converge.
 */
gboolean kl_rope_solve_forces (const KlRope *rope, KlLinkRow *rows, int *effort);
