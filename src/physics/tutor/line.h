/* Marks one line, which may hold several equations. Private to tutor/. */
#pragma once

#include "physics/tutor/slip-values.h"

/* @subject is the first side of the last equation so far, which a line that starts with "=" carries on; it
 * may hold NULL, and is replaced. */
KlMarkedLine kl_line_mark (const char *text, KlLearner *learner, KlSlipValues *slip_values,
                           const char **subject);
