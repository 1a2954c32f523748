/* One step of a working: the equation, its rearrangement, the numbers put in, and the result. */
#pragma once

#include "physics/solve/working-writer.h"

typedef struct
{
  char *why;
  GPtrArray *lines;   /* KlMath */
  GPtrArray *remarks; /* translated sentences */
  int quantity;       /* the last one it finds, or KL_NO_QUANTITY */
} KlWorkingStep;

/* For an array of steps that are made elsewhere. */
void kl_working_step_free (gpointer data);

/* Neighbours with the same reason share one heading. */
KlWorkingStep *kl_working_open_step (GPtrArray *steps, const char *why);
/* One line for each of the @used givens that was typed in another unit. */
void kl_working_writer_add_conversions (KlWorkingWriter *writer, KlMask used);
void kl_working_writer_add_step (KlWorkingWriter *writer, const KlStep *step, gboolean is_result);
