/* What is said of an answer. */
#pragma once

#include "physics/check/slip.h"

typedef enum
{
  KL_VERDICT_CORRECT,
  KL_VERDICT_CLOSE,
  KL_VERDICT_WRONG,
} KlVerdict;

typedef struct
{
  KlVerdict verdict;
  KlSlipSet mistakes;
  const char *title; /* translated: the verdict, or the slip that explains it, or that two may */
  char *message;     /* teaches, and never holds the answer */
  GPtrArray *notes;  /* on figures, and on how the answer was read */
  double value;      /* the learner's, in SI; NAN for a formula, or the wrong dimension */
  double expected;   /* the nearest right value, in SI */
  guint solution;    /* the one that has it */
} KlCheck;
