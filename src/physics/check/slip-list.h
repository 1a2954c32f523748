/* Makes each slip in a solved problem, and gathers what comes out. Private to check/. */
#pragma once

#include "physics/check/slip-search.h"

/* An array of KlSlipped: each state in which a slip changes one of @targets. */
GArray *kl_slipped_list_new (const KlAnswer *answer, KlMask targets);
