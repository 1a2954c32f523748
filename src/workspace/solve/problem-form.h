/* A problem being typed into a Solve panel, with its answer and the solution that was picked. */
#pragma once

#include "physics/solve/working.h"
#include "workspace/lesson/lesson-state.h"

typedef struct
{
  KlBench *bench;
  const KlSolvable *solvable;
  char *texts[KL_MAX_VARIABLES]; /* NULL where blank; "?" asks for the quantity */
  KlField fields[KL_MAX_VARIABLES];
  guint typed_at[KL_MAX_VARIABLES]; /* earlier givens win over surplus ones */
  guint n_typed;
  int choice;
  KlAxis positive;
  gboolean is_edited; /* otherwise it follows the scene */
  KlHistory history;

  KlAnswer *answer; /* NULL while a field cannot be read */
  guint solution;
  char *message; /* why it is not solved, or what is still missing; or NULL */
  GPtrArray *notes;
} KlQuestion;

KlQuestion *kl_question_new (KlBench *bench, const KlSolvable *solvable);
void kl_question_free (KlQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlQuestion, kl_question_free)

/* Brings problem and scene together: a typed problem sets the scene, and otherwise the scene sets the
 * problem. */
void kl_question_show (KlQuestion *question);
void kl_question_type (KlQuestion *question, int quantity, const char *text);
void kl_question_choose (KlQuestion *question, int choice);
/* Typed numbers keep their signs. Those that follow the scene change them, and the scene stays. */
void kl_question_turn (KlQuestion *question, KlAxis positive);
void kl_question_pick_solution (KlQuestion *question, guint solution);
void kl_question_clear (KlQuestion *question);
/* These change only the givens, for kl_question_show () to solve. FALSE where there is nothing to do. */
gboolean kl_question_undo (KlQuestion *question);
gboolean kl_question_redo (KlQuestion *question);
/* Types in the givens of @problem, which is of the question's model. */
void kl_question_load (KlQuestion *question, const KlProblem *problem, guint solution);
/* "v0 = 20 m/s; dy = 15 m; solution = 2", as a sheet's stage takes them. */
char *kl_question_dup_givens (const KlQuestion *question);

/* NULL where there is none. */
const KlSolution *kl_question_get_solution (const KlQuestion *question);
/* The one that was stated, or else the one that the answer took. */
KlAxis kl_question_get_axis (const KlQuestion *question);
KlWording kl_question_get_wording (const KlQuestion *question);
/* @shown, and with it whatever follows from a given that none of those results uses. */
KlMask kl_question_widen (const KlQuestion *question, KlMask shown);
/* For the quantities asked for with "?", or else those in @shown. */
GPtrArray *kl_question_new_working (const KlQuestion *question, KlMask shown);
/* "t = 0.990 s": what tells solution @index from the others. */
char *kl_question_dup_solution_name (const KlQuestion *question, guint index);
