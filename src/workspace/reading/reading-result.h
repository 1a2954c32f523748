/* What the reader makes of one text. */
#pragma once

#include "lessons/solvable.h"
#include "workspace/reading/step.h"

typedef struct
{
  char *text;
  KlTold *told;
  KlPool *pool;
  GArray *mentions;           /* KlMention */
  KlPassage opening;          /* what comes before the first question */
  const KlModel *model;       /* NULL for conversions, and where the kind of problem is not known */
  const KlSolvable *solvable; /* that was told; or NULL */
  KlBodyFigure body;          /* KL_N_BODY_FIGURES where the text names none */
  GArray *steps;              /* KlReadStep, at least one */
  int n_passed_over;          /* parts that ask for no number */

  /* Of the parts before the first that is in doubt: */
  GString *sheet;
  GArray *answers;      /* KlConversion, in the order asked */
  const char *question; /* of that doubt; NULL where it is sure of every part that asks for a number */
} KlProblemReading;

static inline const KlReadStep *
kl_problem_reading_get_step (const KlProblemReading *reading, guint index)
{
  return &g_array_index (reading->steps, KlReadStep, index);
}

static inline KlMention *
kl_problem_reading_get_mention (const KlProblemReading *reading, guint index)
{
  return &g_array_index (reading->mentions, KlMention, index);
}
