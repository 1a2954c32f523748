/* Someone's try at one quantity of a question, and how it was judged. */
#pragma once

#include "physics/check/check.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  KlQuestion *question;
  int quantity;       /* KL_NO_QUANTITY where everything is given */
  gboolean is_picked; /* otherwise it follows the question */
  KlCheck *check;     /* NULL until an answer is judged */
  KlField field;      /* why the answer cannot be read */
  char *obstacle;     /* why the question has no answer to compare with, or NULL */
  gboolean has_guess; /* the scene shows the answer */
} KlAttempt;

void kl_attempt_init (KlAttempt *attempt, KlQuestion *question);
/* Forgets the verdict. The scene is left alone. */
void kl_attempt_clear (KlAttempt *attempt);
/* Forgets the verdict, and takes the answer out of the scene. */
void kl_attempt_withdraw (KlAttempt *attempt);
/* The quantities that are not given. */
KlMask kl_attempt_get_open (const KlAttempt *attempt);
/* After the givens change. Withdraws, and moves on from a quantity that is now given. */
void kl_attempt_follow (KlAttempt *attempt);
void kl_attempt_pick (KlAttempt *attempt, int quantity);
/* Judges @text, and puts an answer that is not correct into the scene. */
void kl_attempt_submit (KlAttempt *attempt, const char *text);
