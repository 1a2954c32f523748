/* A problem and its scene from a few givens, as `kinelab-cli render --problem` takes them. */
#pragma once

#include "workspace/solve/problem-form.h"

/* @givens are "NAME=VALUE" or "NAME=?", ending with NULL; with none, it is the set-up's example. A name that
 * the model lacks sets a parameter of the scene, such as its body. @state then waits as the problem's figure.
 */
KlProblemForm *kl_problem_request_new_form (KlLessonState *state, const char *setup,
                                            const char *const *givens, GError **error);
