/* Slips as edits of a formula's tree. Private to check/. */
#pragma once

#include "physics/check/slip.h"
#include "physics/expr/expr.h"

typedef struct
{
  KlSlip slip;
  const KlExpr *tree;
} KlSlippedTree;

/* An array of KlSlippedTree: each slip that changes @tree, made wherever it can be. */
GArray *kl_slipped_trees_new (KlPool *pool, const KlExpr *tree);
/* Each tree that lacks one square of @tree, or squares only one factor of it. */
GPtrArray *kl_unsquared_trees_new (KlPool *pool, const KlExpr *tree);
