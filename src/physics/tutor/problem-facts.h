/* The facts of a problem, in numbers or in symbols. Private to tutor/. */
#pragma once

#include "physics/tutor/facts.h"

/* @problem has a solution. @asked may be KL_NO_QUANTITY. */
KlFacts *kl_facts_new_for_problem (const KlProblem *problem, int asked);
