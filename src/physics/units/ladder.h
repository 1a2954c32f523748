/* The SI prefixes as rungs, one power of ten apart. */
#pragma once

#include "physics/units/chain.h"

#define KL_LADDER_TOP 30

/* Whether @unit is one metric unit, to any power, which the prefixes fit. */
gboolean kl_ladder_takes (const KlUnit *unit);
/* The exponent of the prefix of such a unit. */
int kl_ladder_get_rung (const KlUnit *unit);
/* NULL where the rung has no prefix, as for 10⁰ and 10⁴. */
const KlPrefix *kl_ladder_find_prefix (int rung);
/* Whether a unit stands there: a prefixed one, or at 0 the plain one. */
gboolean kl_ladder_is_named (int rung);
/* The same amount on a named rung. */
KlAmount kl_ladder_move (const KlAmount *amount, int rung);
/* Something of about that size, translated, or NULL. */
const char *kl_ladder_get_landmark (const KlUnit *unit);
