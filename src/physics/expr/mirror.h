/* An equation as it is written with an axis turned round. */
#pragma once

#include "physics/expr/expr.h"

/* Puts −q for each q in @turned, and gathers the signs: v = v0 − g t becomes v = v0 + g t. */
KlRelation kl_relation_mirror (KlPool *pool, KlRelation relation, KlMask turned);
