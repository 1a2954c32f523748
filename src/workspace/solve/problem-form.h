/* A problem being typed into a Solve panel, with its answer and the solution that was picked. */
#pragma once

#include "physics/solve/working.h"
#include "workspace/lesson/lesson-state.h"

typedef struct
{
  KlLessonState *lesson_state;
  const KlSolvable *solvable;
  char *texts[KL_MAX_QUANTITIES]; /* NULL where blank; "?" asks for the quantity */
  KlField fields[KL_MAX_QUANTITIES];
  guint typed_at[KL_MAX_QUANTITIES]; /* earlier givens win over surplus ones */
  guint n_typed;
  int choice;
  KlAxis positive;
  gboolean is_edited; /* otherwise it follows the scene */
  KlHistory history;

  KlAnswer *answer; /* NULL while a field cannot be read */
  guint solution;
  char *message; /* why it is not solved, or what is still missing; or NULL */
  GPtrArray *notes;
} KlProblemForm;

KlProblemForm *kl_problem_form_new (KlLessonState *lesson_state, const KlSolvable *solvable);
void kl_problem_form_free (KlProblemForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProblemForm, kl_problem_form_free)

/* Brings problem and scene together: a typed problem sets the scene, and otherwise the scene sets the
 * problem. */
void kl_problem_form_show (KlProblemForm *form);
void kl_problem_form_type (KlProblemForm *form, int quantity, const char *text);
void kl_problem_form_choose (KlProblemForm *form, int choice);
/* Typed numbers keep their signs. Those that follow the scene change them, and the scene stays. */
void kl_problem_form_turn (KlProblemForm *form, KlAxis positive);
void kl_problem_form_pick_solution (KlProblemForm *form, guint solution);
void kl_problem_form_clear (KlProblemForm *form);
/* These change only the givens, for kl_problem_form_show () to solve. FALSE where there is nothing to do. */
gboolean kl_problem_form_undo (KlProblemForm *form);
gboolean kl_problem_form_redo (KlProblemForm *form);
/* Types in the givens of @problem, which is of the form's model. */
void kl_problem_form_load (KlProblemForm *form, const KlProblem *problem, guint solution);
/* "v0 = 20 m/s; dy = 15 m; solution = 2", as a sheet's stage takes them. */
char *kl_problem_form_dup_givens (const KlProblemForm *form);

/* NULL where there is none. */
const KlSolution *kl_problem_form_get_solution (const KlProblemForm *form);
/* The one that was stated, or else the one that the answer took. */
KlAxis kl_problem_form_get_axis (const KlProblemForm *form);
KlWording kl_problem_form_get_wording (const KlProblemForm *form);
/* @shown, and with it whatever follows from a given that none of those results uses. */
KlMask kl_problem_form_widen (const KlProblemForm *form, KlMask shown);
/* For the quantities asked for with "?", or else those in @shown. */
GPtrArray *kl_problem_form_new_working (const KlProblemForm *form, KlMask shown);
/* "t = 0.990 s": what tells solution @index from the others. */
char *kl_problem_form_dup_solution_name (const KlProblemForm *form, guint index);
