/* Adds the rows of usual-table.h to the facts of a problem. Private to tutor/. */
#pragma once

#include "physics/tutor/facts.h"

/* What is asked must be set first. */
void kl_facts_add_usual_names (KlFacts *facts);
