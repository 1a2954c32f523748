/* A form's solution as the lesson's scene and figure. */
#pragma once

#include "workspace/solve/form-reading.h"

/* The parameters of the set-up's example. */
KlParams *kl_problem_form_new_example (const KlProblemForm *form);
/* Whether the scene now shows @answer, which is the form's own or its example. */
gboolean kl_problem_form_set_scene (KlProblemForm *form, const KlAnswer *answer);
/* For a @problem that waits for more: the set-up's example, with only what is known so far written on it. */
void kl_problem_form_sketch_scene (KlProblemForm *form, const KlProblem *problem);
/* Those of @givens that the scene has only because the last problem left them open. */
KlMask kl_problem_form_find_made_up (const KlProblemForm *form, const KlValues *givens);
