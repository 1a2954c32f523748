/* The mark for one row of a class's answers. */
#pragma once

#include "workspace/marking/answers-file.h"
#include "workspace/practise/exercise.h"

typedef enum
{
  KL_MARK_CORRECT = KL_VERDICT_CORRECT,
  KL_MARK_CLOSE = KL_VERDICT_CLOSE,
  KL_MARK_WRONG = KL_VERDICT_WRONG,
  KL_MARK_UNREADABLE,
  KL_N_MARK_VERDICTS,
} KlMarkVerdict;

typedef struct
{
  guint row;            /* of the file, from 0 */
  KlTemplate *template; /* borrowed; NULL where the code leads to none */
  guint32 seed;
  guint part;
  KlMarkVerdict verdict;
  char *mistakes; /* the slips' names, or why it is unreadable; or NULL */
  char *expected; /* or NULL */
  char *slip;     /* the likeliest slip in words, or the wrong choice; or NULL */
  guint trap;     /* from 1, where that slip is one of the template's; else 0 */
  char *reading;  /* how its "1,500" was taken, where that is doubtful and matters; or NULL */
} KlMark;

/* Takes @cause. */
void kl_mark_refuse (KlMark *mark, GError *cause);
/* @exercise may have another seed, if it has the same numbers and choices. @tutor holds the exercise's, or
 * NULL until one is needed. */
void kl_mark_judge (KlMark *mark, const KlAnswersFile *file, KlExercise *exercise, KlTutor **tutor);
void kl_mark_clear (KlMark *mark);

/* "unreadable", as in the file of marks. */
const char *kl_mark_verdict_get_name (KlMarkVerdict verdict);
