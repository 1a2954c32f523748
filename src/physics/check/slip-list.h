/* Makes each slip in a solved problem, and gathers what comes out. Private to check/. */
#pragma once

#include "physics/check/slip-search.h"

typedef enum
{
  KL_SLIPS_ALL,
  KL_SLIPS_EXPOSING, /* only those that count in kl_answer_key_get_exposed () */
} KlSlipChoice;

/* An array of KlSlipped: each state in which a slip changes one of @targets. */
GArray *kl_slipped_list_new (const KlAnswer *answer, KlMask targets, KlSlipChoice choice);
