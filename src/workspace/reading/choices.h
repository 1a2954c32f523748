/* What a person can tell the reader about a phrase, or in answer to its question. */
#pragma once

#include "workspace/reading/word-problem.h"

typedef struct
{
  char *label;         /* translated */
  char *entry;         /* to append to what was told; NULL for a learner's choice that is wrong */
  const char *heading; /* of the group that it starts; or NULL */
  gboolean is_likely;  /* among the few that stand beside the question */
  gboolean is_current;
} KlReadingChoice;

/* Each is an array of KlReadingChoice, and may be empty. */
GArray *kl_word_problem_list_answers (const KlWordProblem *problem);
GArray *kl_word_problem_list_meanings (const KlWordProblem *problem, const KlPhrase *phrase);
GArray *kl_word_problem_list_set_ups (const KlWordProblem *problem);
