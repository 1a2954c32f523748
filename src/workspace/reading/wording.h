/* The words of the step in hand, for a slide or an exercise that is made from it. */
#pragma once

#include "workspace/reading/word-problem.h"
#include "workspace/solve/problem-form.h"

/* With the numbers that the fields hold now. NULL where the form was not filled in from a text. */
char *kl_problem_form_dup_wording (const KlProblemForm *form);
/* Whether @question is of the same text, in any of its parts and with any numbers. */
gboolean kl_problem_form_shares_wording (const KlProblemForm *form, const char *question);

/* How a given of an exercise follows from a number of its wording, as a = −{a} does for a deceleration. */
typedef struct
{
  int variable;  /* the quantity that the number is named after */
  char *formula; /* in that name; NULL where the wording does not give it */
  double number;
  KlUnit unit;
} KlQuotedGiven;

typedef struct KlQuotedProblem
{
  char *text; /* with a place such as {v0} for each number that can vary */
  KlQuotedGiven givens[KL_MAX_QUANTITIES];
  int asked;
  gboolean is_size;
  char *unit; /* of the answer; it may be empty */
} KlQuotedProblem;

/* NULL where the form was not filled in from a text, or that is in doubt. */
KlQuotedProblem *kl_quoted_problem_new (const KlProblemForm *form);
/* Its text, for an exercise that asks for @asked. */
char *kl_quoted_problem_dup_text (const KlQuotedProblem *quoted, const KlModel *model, int asked);
void kl_quoted_problem_free (KlQuotedProblem *quoted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlQuotedProblem, kl_quoted_problem_free)
