/* What the solver took for granted, and how it read the givens, in translated words. */
#pragma once

#include "physics/solve/solver.h"

/* "Assumed: g = 9.8 m/s², no friction." NULL where nothing was. It never holds a result. */
char *kl_answer_dup_assumptions (const KlAnswer *answer, KlWording wording);
char *kl_answer_dup_assumptions_except (const KlAnswer *answer, KlMask left_out, KlWording wording);
/* Appends a note on each departure from the plainest reading. None gives away a value in @hidden. */
void kl_answer_add_departures (const KlAnswer *answer, KlMask hidden, KlWording wording, GPtrArray *notes);
/* Whether it is the problem, and not only the solver's habit, that says which way is positive. */
gboolean kl_answer_has_fixed_axis (const KlAnswer *answer);
