/* A problem in words, read by proposing and testing: cues propose a role for each quantity and say what is
 * asked, and an answer is sure only where every proposal that solves agrees on it. */
#pragma once

#include "lessons/solvable.h"
#include "workspace/reading/step.h"

#define KL_READING_MAX_BYTES 8192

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

/* @text is UTF-8, and @told is as in told.h, or NULL. Fails only where the text is empty or too long. */
KlProblemReading *kl_problem_reading_new (const char *text, const char *told, GError **error);
void kl_problem_reading_free (KlProblemReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProblemReading, kl_problem_reading_free)

/* The step that was told; or else one of the first part, which is in doubt if any is. */
guint kl_problem_reading_find_in_hand (const KlProblemReading *reading);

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
