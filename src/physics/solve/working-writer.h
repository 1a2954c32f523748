/* The working of one solution while it is being written. */
#pragma once

#include "physics/expr/written-math.h"
#include "physics/solve/solver.h"

typedef struct
{
  const KlAnswer *answer;
  const KlModel *model;
  const KlSolution *solution;
  KlWording wording;
  KlValues
      unspoken; /* zeros that nobody mentioned, and that are left out of the equations as they are shown */
  gboolean is_upright; /* so the slope and its surface are left out too */
  KlPool *pool;
  GPtrArray *steps;
  int guard_figures;   /* that a rounded number has beyond those of a result, where it is used again */
  KlNotation read_out; /* of results outside the working, where it need not be coherent */
} KlWorkingWriter;

gboolean kl_working_writer_converts (const KlWorkingWriter *writer, const KlGiven *given);
/* @least, and guard figures as far as they are not zeros. */
int kl_working_writer_count_figures (const KlWorkingWriter *writer, double number, int least);
double kl_working_writer_get_scale (const KlWorkingWriter *writer, int quantity);
KlMath *kl_working_writer_write_value (int quantity, gconstpointer data);
/* The writer with one guard figure, or as many as it takes for @formula's numbers, as they are written, to
 * give its result on a calculator. That has @figures, in a unit of size @scale. */
KlWorkingWriter kl_working_writer_guard_formula (const KlWorkingWriter *writer, const KlExpr *formula,
                                                 double scale, int figures);
/* The writer with the guard figures that these coefficients need to give @root to @figures. */
KlWorkingWriter kl_working_writer_guard_quadratic (const KlWorkingWriter *writer, const double *coefficients,
                                                   int sign, double root, int figures);
