/* A learner's answer as a scene of its own, to play beside the true one. */
#pragma once

#include "workspace/solve/problem-form.h"

/* The scene in which @quantity is @value, and one given makes way for it: the shot at their angle misses the
 * target, and the car with their braking distance brakes too gently. NULL where no scene shows the answer. */
KlParams *kl_problem_form_new_guess (const KlProblemForm *form, int quantity, double value);
