/* Whether a learner has given a phrase a role that is right. Private to reading/. */
#pragma once

#include "workspace/reading/word-problem.h"

/* For a step that is solved. It goes by the solution, so that a role is right even where the reader chose
 * another: a drop of 20 m is a start height, and a displacement too. @meaning is as in the cues. */
gboolean kl_word_problem_is_right (const KlWordProblem *problem, const KlPhrase *phrase, const char *meaning);
