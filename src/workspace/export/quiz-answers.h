/* The checker's verdicts on one part of an exercise, as the ranges of numbers that a course system can match.
 */
#pragma once

#include "workspace/practise/exercise.h"

typedef struct
{
  double value, tolerance; /* in the part's unit */
  gboolean is_right;
  gboolean may_be_listed; /* a slip's own value, which does not give the right one away at a glance */
  char *feedback;         /* plain text: a title, and a message on the lines below */
} KlQuizAnswer;

/* KlQuizAnswer, the right ones first. No wrong range touches another range, so their order decides nothing.
 */
GArray *kl_quiz_answers_new (KlExercise *exercise, guint part);
