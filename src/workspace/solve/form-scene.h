/* A form's solution as the lesson's scene and figure. */
#pragma once

#include "workspace/solve/form-reading.h"

/* Whether the scene now shows @answer, which is the form's own or its example. */
gboolean kl_problem_form_set_scene (KlProblemForm *form, const KlAnswer *answer);
/* Those of @givens that the scene has only because the last problem left them open. */
KlMask kl_problem_form_find_made_up (const KlProblemForm *form, const KlValues *givens);
