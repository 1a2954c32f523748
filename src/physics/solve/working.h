/* The working of one solution, written from the trees that were solved. */
#pragma once

#include "physics/expr/written-math.h"
#include "physics/solve/explain.h"

typedef struct
{
  char *why;
  GPtrArray *lines;   /* KlMath */
  GPtrArray *remarks; /* translated sentences */
  int quantity;       /* the last one it finds, or KL_NO_QUANTITY */
} KlWorkingStep;

/* An array of KlWorkingStep: conversions first, then only the steps that @wanted needs, or all with 0. */
GPtrArray *kl_working_new (const KlAnswer *answer, guint solution, KlMask wanted, KlWording wording);
char *kl_working_to_text (const GPtrArray *working);
/* An enumerate environment, which needs no package and fits the width of its page. */
char *kl_working_to_latex (const GPtrArray *working);
/* For an array of steps that are made elsewhere. */
void kl_working_step_free (gpointer data);
