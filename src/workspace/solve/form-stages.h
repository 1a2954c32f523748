/* The stages of a trip in a Solve form. Its values are those of kl_problem_form_get_solution (), numbered as
 * in trip-model.h. Each edit here changes only the givens, for kl_problem_form_show () to solve. */
#pragma once

#include "physics/models/trip-model.h"
#include "workspace/solve/problem-form.h"

/* Whether it is a trip with room for another stage, or a problem that can become a trip's first stage. */
gboolean kl_problem_form_can_add_stage (const KlProblemForm *form);
/* A trip's displacement and average velocity, where they say more than its distance and average speed. */
KlMask kl_problem_form_get_signed_totals (const KlProblemForm *form);
/* Makes @trip a trip of two stages: what is typed in @single, and a blank one. */
void kl_problem_form_start_trip (KlProblemForm *trip, const KlProblemForm *single);
void kl_problem_form_add_stage (KlProblemForm *trip);
/* The stages after it move up. */
void kl_problem_form_remove_stage (KlProblemForm *trip, int stage);
