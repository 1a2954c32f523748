/* The working of one solution while it is being written. Private to solve/. */
#pragma once

#include "physics/solve/working.h"

typedef struct
{
  const KlAnswer *answer;
  const KlModel *model;
  const KlSolution *solution;
  KlWording wording;
  KlValues
      unspoken; /* zeros that nobody mentioned, and that are left out of the equations as they are shown */
  KlPool *pool;
  GPtrArray *steps;
  int guard_figures;   /* that a rounded number has beyond those of a result, where it is used again */
  KlNotation read_out; /* of results outside the working, where it need not be coherent */
} KlWorkingWriter;

/* Neighbours with the same reason share one heading. */
KlWorkingStep *kl_working_writer_open_step (KlWorkingWriter *writer, const char *why);
/* One line for each of the @used givens that was typed in another unit. */
void kl_working_writer_add_conversions (KlWorkingWriter *writer, KlMask used);
void kl_working_writer_add_step (KlWorkingWriter *writer, const KlStep *step, gboolean is_result);
