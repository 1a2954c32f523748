/* The steps of a group's solution, as lines of working. */
#pragma once

#include "physics/expr/write.h"
#include "physics/solve/group.h"
#include "physics/units/kind.h"

/* In nodes. A longer line helps nobody. */
#define KL_LARGEST_SHOWN 150

typedef struct
{
  KlVariableWriter write_symbol;
  char *(*dup_amount) (int variable, double si, gconstpointer data);
  gconstpointer data;
  const KlDimension *dimensions;
} KlGroupWriter;

/* Appends the KlMath @lines and the @remarks that lead to the roots of @step. @values are those of the
 * solution, of which @open stay symbols. */
void kl_group_step_write (const KlGroupStep *step, const KlGroupWriter *writer, const KlValues *values,
                          KlMask open, GPtrArray *lines, GPtrArray *remarks);
