/* The working of one solution, written from the trees that were solved. */
#pragma once

#include "physics/solve/explain.h"
#include "physics/solve/working-step.h"

/* An array of KlWorkingStep: conversions first, then only the steps that @wanted needs, or all with 0. */
GPtrArray *kl_working_new (const KlAnswer *answer, guint solution, KlMask wanted, KlWording wording);
GPtrArray *kl_working_copy (const GPtrArray *working);
char *kl_working_to_text (const GPtrArray *working);
/* An enumerate environment, which needs no package and fits the width of its page. */
char *kl_working_to_latex (const GPtrArray *working);
