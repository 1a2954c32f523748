/* The kind of problem that a text is, its body, and the meanings that are then proposed for its quantities.
 * Private to reading/. */
#pragma once

#include "workspace/reading/parts.h"
#include "workspace/reading/proposals.h"
#include "workspace/reading/reading-result.h"

/* Fills in the rest of @proposer, and the model, set-up and body of @reading. @stages takes those of the
 * opening, and must outlive the proposer. */
void kl_reading_choose_set_up (KlProblemReading *reading, const GArray *parts, GArray *stages,
                               KlProposer *proposer);
