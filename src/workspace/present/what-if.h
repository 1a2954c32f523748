/* A slide's problem with other givens. They keep the slide's units, and its ground stays where it is. */
#pragma once

#include "workspace/solve/problem-form.h"

/* @text, with @unit where it is a number that has none. */
char *kl_what_if_dup_with_unit (const char *text, const KlUnit *unit);
/* Whether the problem is a flight that stays above a ground at zero height. */
gboolean kl_what_if_has_ground (const KlProblemForm *form);
/* Where @form would end under that ground: the same launch as far as its landing, which the scene then shows.
 * Otherwise NULL. */
KlProblemForm *kl_what_if_new_landing (const KlProblemForm *form);
/* A sentence that stands in for the results. */
char *kl_what_if_describe_landing (const KlProblemForm *landing);
