/* A true equation: whether its signs agree with the lines above, and what it settles for those below. Private
 * to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* Takes the equation as right where some binding makes it true, and keeps to its signs. */
gboolean kl_judge_accept (const KlJudge *judge, const GArray *bindings);
/* A binding that makes it true, though with other signs than those of the lines above; or NULL. */
const KlBinding *kl_judge_find_other_signs (const KlJudge *judge, const GArray *bindings);
