/* A learner's own work on the problem of a Solve form. */
#pragma once

#include "workspace/solve/problem-form.h"
#include "workspace/tutor/learner-working.h"

typedef struct
{
  KlProblemForm *form;
  KlLearnerWorking *working;
  GString *diagram, *sketch; /* as their cards write them; empty where nothing is drawn */
  int quantity;              /* to find; KL_NO_QUANTITY where the givens lead to none */
  char *obstacle;            /* why nothing can be marked, unless the form's message says so; or NULL */
  char *tutored;             /* private: the problem that the working's tutor is for */
} KlFormAttempt;

/* @form must outlive it. */
KlFormAttempt *kl_form_attempt_new (KlProblemForm *form);
void kl_form_attempt_free (KlFormAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlFormAttempt, kl_form_attempt_free)

/* Whether anything is written or drawn. */
gboolean kl_form_attempt_is_begun (const KlFormAttempt *attempt);
/* After the form changes. Chooses the quantity to find, and marks the lines against the problem as it is now.
 */
void kl_form_attempt_follow (KlFormAttempt *attempt);
/* Asks for @quantity in place of the present one or, where it is asked for already, takes that back. */
void kl_form_attempt_toggle_asked (KlFormAttempt *attempt, int quantity);

/* Empties the form and the working. */
void kl_form_attempt_start_afresh (KlFormAttempt *attempt);
/* As kl_problem_form_undo (), and the lines come back with a problem that was cleared or pasted over. */
gboolean kl_form_attempt_undo (KlFormAttempt *attempt);

/* Whether a line gives the quantity a number, right or wrong. */
gboolean kl_form_attempt_has_number (const KlFormAttempt *attempt);
/* Puts up the solution that the working keeps to, with a wrong number as a faint run beside it. FALSE where
 * no scene can show that number. */
gboolean kl_form_attempt_show_in_scene (KlFormAttempt *attempt);
