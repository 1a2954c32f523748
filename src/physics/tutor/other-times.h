/* The motion at other times than the problem's own: x(2), or where the body turns round. Private to tutor/.
 */
#pragma once

#include "physics/tutor/facts.h"

/* What the quantity called @letter is at @time, as a tree of facts; NULL where no law says. */
const KlExpr *kl_facts_write_at_time (const KlFacts *facts, KlPool *pool, char letter, const KlExpr *time);
/* Fills in the times at which the body turns round on its way, and returns how many there are. */
int kl_facts_list_turns (const KlFacts *facts, KlPool *pool, double *times, int most);
