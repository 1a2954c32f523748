/* The facts of one solved model. Private to tutor/. */
#pragma once

#include "physics/tutor/facts.h"

/* A solved problem, as it stands in each solution and sample. */
typedef struct
{
  const KlAnswer *answers[2][KL_MAX_SAMPLES]; /* with the usual g and the other; only the first is needed */
  int chosen;                                 /* the one solution that counts, or −1 */
  const KlProblem *typed;                     /* for its symbols and units */
  const int *shared;                          /* for each quantity, a fact that it is already; or NULL */
  const char *name;                           /* in a sheet, or NULL */
  int part;
  const char *heading; /* what the stage is, where there are several; or NULL */
} KlStageSource;

void kl_facts_add_stage (KlFacts *facts, const KlStageSource *source);
