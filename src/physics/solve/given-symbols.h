/* Symbols among the givens of a problem. */
#pragma once

#include "physics/solve/problem.h"

/* Whether @text could be a symbol for @quantity: one of its names, or a letter with or without a subscript.
 */
gboolean kl_model_takes_symbol (const KlModel *model, int quantity, const char *text);
/* @text is such a symbol. */
gboolean kl_problem_give_symbol (KlProblem *problem, int quantity, const char *text, GError **error);
/* As for KL_MATH_SYMBOL. */
const char *kl_problem_get_symbol (const KlProblem *problem, int quantity);
/* By the letter that it was given, or else by any of its names; KL_NO_QUANTITY where there is none. */
int kl_problem_find_symbol (const KlProblem *problem, const char *name);
