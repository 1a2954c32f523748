/* What a Solve form holds, and its texts read as a problem or written as lines of a sheet. */
#pragma once

#include "workspace/lesson/lesson-state.h"
#include "workspace/solve/form-symbols.h"
#include "workspace/solve/form-words.h"

typedef struct
{
  KlLessonState *lesson_state;
  const KlSolvable *solvable;
  char *texts[KL_MAX_QUANTITIES]; /* NULL where blank; "?" asks for the quantity */
  KlMask fixed;                   /* the texts that the set-up fills in, which have no field */
  KlField fields[KL_MAX_QUANTITIES];
  guint typed_at[KL_MAX_QUANTITIES]; /* earlier givens win over surplus ones */
  guint n_typed;
  int n_stages; /* of a trip, blank ones too; otherwise 0 */
  int choice;
  gboolean fixes_choice;
  KlAxis positive;
  KlBodyFigure body;
  KlFormWords words;
  gboolean is_edited;       /* otherwise it follows the scene */
  gboolean has_one_unknown; /* its figure asks only for what a learner is to find */
  KlHistory history;

  /* One of these two, or neither while a field cannot be read or its words wait. */
  KlAnswer *answer;
  KlSymbolicAnswer *symbolic; /* where a given is a symbol */
  KlAnswer *example;          /* what the scene shows for the symbols, or NULL; its numbers are no results */
  guint solution;
  char *message; /* why it is not solved, or what is still missing; or NULL */
  GPtrArray *notes;
} KlProblemForm;

/* For how the problem goes: its axis, its motion and what depends on what. Its numbers may be made up. */
static inline const KlAnswer *
kl_problem_form_get_outline (const KlProblemForm *form)
{
  return form->symbolic != NULL ? form->symbolic->sample : form->answer;
}

/* Marks each field as accepted or refused. FALSE where any was refused. */
gboolean kl_problem_form_read (KlProblemForm *form, KlProblem *problem);
/* A quantity to ask for where the givens are written down, so that a trip keeps a last stage that is blank;
 * or KL_NO_QUANTITY. */
int kl_problem_form_find_blank_stage (const KlProblemForm *form);
/* A sentence on the first stage of a trip that @solution leaves open; NULL where there is none. */
char *kl_problem_form_dup_open_stage (const KlProblemForm *form, const KlValues *solution);
/* In numbers or in symbols. */
guint kl_problem_form_count_solutions (const KlProblemForm *form);
/* "v0 = 20 m/s; dy = 15 m; solution = 2", as a sheet's stage takes them. */
char *kl_problem_form_dup_givens (const KlProblemForm *form);
/* A line such as "θ = ? °" for each symbol, which declares it in a sheet. */
GStrv kl_problem_form_dup_unknowns (const KlProblemForm *form);
