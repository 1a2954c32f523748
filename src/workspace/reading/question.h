/* The one question to ask about a step that is not sure. Private to reading/. */
#pragma once

#include "workspace/reading/reading-result.h"
#include "workspace/reading/trial.h"

/* About words in @stretch that the models do not cover, and that nobody has said do not matter. It is none
 * where there are no such words. */
KlReaderQuestion kl_question_find_phrase (const KlProblemReading *reading, const KlProposer *proposer,
                                          KlStretch stretch);
/* @unplaced is the first quantity that has no role, or NULL. */
KlReaderQuestion kl_question_choose (const KlProblemReading *reading, const KlReadStep *step,
                                     const KlAsk *ask, const KlTrial *trial, const KlMention *unplaced);
/* For a step that solves, but may lack something. With @follows_gap, that may be from a part that did not
 * solve. */
KlReaderQuestion kl_question_of_rest (gboolean follows_gap);
KlReaderQuestion kl_question_of_too_much (void);
