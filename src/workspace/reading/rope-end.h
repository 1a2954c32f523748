/* Which of two bodies over a pulley a question is about. Private to reading/. */
#pragma once

#include "workspace/reading/reading-result.h"

/* For a @step of @reading that asks in @clause of the @outline. */
KlRopeEnd kl_rope_end_find (const KlProblemReading *reading, const KlReadStep *step, const char *outline,
                            KlStretch clause);
