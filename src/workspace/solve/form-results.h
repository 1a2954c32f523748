/* What a Solve form has found, as values and as text. */
#pragma once

#include "physics/solve/working.h"
#include "workspace/solve/form-reading.h"

/* What a blank field shows. The caller frees its parts. */
typedef struct
{
  char *text;      /* or NULL */
  KlMath *formula; /* the same, where it is to be typeset */
  gboolean is_assumed;
} KlFieldResult;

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

/* With @hides_results, only what is assumed. @quantity may be the row of a formula in t. */
KlFieldResult kl_problem_form_find_result (const KlProblemForm *form, int quantity, gboolean hides_results);
/* NULL where nothing is assumed. */
char *kl_problem_form_dup_assumptions (const KlProblemForm *form);
/* One a line. With @hides_results, only how the givens were read, and with no value that may be asked. */
char *kl_problem_form_dup_notes (const KlProblemForm *form, gboolean hides_results);

/* Whether its field holds a question mark. */
gboolean kl_problem_form_is_asked (const KlProblemForm *form, int quantity);
/* The one that was last asked for, or else the first that the set-up is after; or KL_NO_QUANTITY. */
int kl_problem_form_choose_unknown (const KlProblemForm *form);
