/* A problem being typed into a Solve panel, with its answer and the solution that was picked. */
#pragma once

#include "workspace/solve/form-results.h"

KlProblemForm *kl_problem_form_new (KlLessonState *lesson_state, const KlSolvable *solvable);
void kl_problem_form_free (KlProblemForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProblemForm, kl_problem_form_free)

/* Brings problem and scene together: a typed problem sets the scene, and otherwise the scene sets the
 * problem. */
void kl_problem_form_show (KlProblemForm *form);
/* Shows the example of the form's set-up, in place of whatever was typed. */
void kl_problem_form_open_example (KlProblemForm *form);
void kl_problem_form_type (KlProblemForm *form, int quantity, const char *text);
void kl_problem_form_choose (KlProblemForm *form, int choice);
void kl_problem_form_name_body (KlProblemForm *form, KlBodyFigure body);
/* Typed numbers keep their signs. Those that follow the scene change them, and the scene stays. */
void kl_problem_form_turn (KlProblemForm *form, KlAxis positive);
void kl_problem_form_pick_solution (KlProblemForm *form, guint solution);
/* Makes @quantity the last one that is asked for, in place of @instead_of. Either may be KL_NO_QUANTITY. */
void kl_problem_form_ask (KlProblemForm *form, int quantity, int instead_of);
void kl_problem_form_clear (KlProblemForm *form);
/* The same, but nothing is solved and the scene is left alone. */
void kl_problem_form_empty (KlProblemForm *form);
/* Keeps the givens. Nothing is solved. */
void kl_problem_form_drop_words (KlProblemForm *form);
/* These change only the givens, for kl_problem_form_show () to solve. FALSE where there is nothing to do. */
gboolean kl_problem_form_undo (KlProblemForm *form);
gboolean kl_problem_form_redo (KlProblemForm *form);
/* Types in the givens of @problem, which is of the form's model. */
void kl_problem_form_load (KlProblemForm *form, const KlProblem *problem, guint solution);
