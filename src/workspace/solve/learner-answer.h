/* Someone's try at one quantity of a form, and how it was judged. */
#pragma once

#include "physics/check/check.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  KlProblemForm *form;
  int quantity;       /* KL_NO_QUANTITY where everything is given */
  gboolean is_picked; /* otherwise it follows the form */
  KlCheck *check;     /* NULL until an answer is judged */
  KlField field;      /* why the answer cannot be read */
  char *obstacle;     /* why the form has no answer to compare with, or NULL */
  gboolean has_guess; /* the scene shows the answer */
} KlLearnerAnswer;

void kl_learner_answer_init (KlLearnerAnswer *learner, KlProblemForm *form);
/* Forgets the verdict. The scene is left alone. */
void kl_learner_answer_clear (KlLearnerAnswer *learner);
/* Forgets the verdict, and takes the answer out of the scene. */
void kl_learner_answer_withdraw (KlLearnerAnswer *learner);
/* The quantities that are not given. */
KlMask kl_learner_answer_get_open (const KlLearnerAnswer *learner);
/* After the givens change. Withdraws, and moves on from a quantity that is now given. */
void kl_learner_answer_follow (KlLearnerAnswer *learner);
void kl_learner_answer_pick (KlLearnerAnswer *learner, int quantity);
/* Judges @text, and puts a number that is not correct into the scene. */
void kl_learner_answer_submit (KlLearnerAnswer *learner, const char *text);
