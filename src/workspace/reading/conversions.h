/* Whether a thing that is asked is only a quantity of the text in another unit. Private to reading/. */
#pragma once

#include "workspace/reading/asks.h"
#include "workspace/reading/mentions.h"

/* The "unit" of an answer that is wanted in SI units. */
#define KL_SI_UNITS "SI"

/* That quantity, for a @unit that may be empty; or NULL. */
KlMention *kl_conversion_find_mention (GArray *mentions, const KlPart *part, const KlAsk *ask,
                                       const char *unit);
