/* A problem being typed into a Solve panel, with its answer and the solution that was picked. */
#pragma once

#include "physics/solve/working.h"
#include "workspace/solve/form-reading.h"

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
void kl_problem_form_clear (KlProblemForm *form);
/* These change only the givens, for kl_problem_form_show () to solve. FALSE where there is nothing to do. */
gboolean kl_problem_form_undo (KlProblemForm *form);
gboolean kl_problem_form_redo (KlProblemForm *form);
/* Types in the givens of @problem, which is of the form's model. */
void kl_problem_form_load (KlProblemForm *form, const KlProblem *problem, guint solution);

/* NULL while a field cannot be read. */
const KlProblem *kl_problem_form_get_problem (const KlProblemForm *form);
/* The quantities that follow from the givens, as numbers or as formulas. */
KlMask kl_problem_form_get_found (const KlProblemForm *form);
/* The formula of @quantity; NULL where it has none. */
KlMath *kl_problem_form_write_result (const KlProblemForm *form, int quantity);
/* Translated, and as the motion has them. */
const char *kl_problem_form_get_label (const KlProblemForm *form, int quantity);
const char *kl_problem_form_get_way (const KlProblemForm *form, KlAxis axis);
/* A sentence that gives the scene's values for the symbols; NULL where it has none. */
char *kl_problem_form_dup_example (const KlProblemForm *form);
/* NULL where there is none in numbers. */
const KlSolution *kl_problem_form_get_solution (const KlProblemForm *form);
/* The one that was stated, or else the one that the answer took. */
KlAxis kl_problem_form_get_axis (const KlProblemForm *form);
KlWording kl_problem_form_get_wording (const KlProblemForm *form);
/* @shown, what was inferred, and whatever follows from a given that none of those results uses. */
KlMask kl_problem_form_widen (const KlProblemForm *form, KlMask shown);
/* For the quantities asked for with "?", or else those in @shown. */
GPtrArray *kl_problem_form_new_working (const KlProblemForm *form, KlMask shown);
/* "t = 0.990 s": what tells solution @index from the others. */
char *kl_problem_form_dup_solution_name (const KlProblemForm *form, guint index);
