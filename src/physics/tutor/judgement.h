/* The verdict on one equation. Private to tutor/. */
#pragma once

#include "physics/tutor/slip-values.h"

typedef struct
{
  KlLineVerdict verdict;
  guint blame;
  KlSlipSet mistakes;
  char *title, *message;
  guint8 choice[KL_MAX_SIDES]; /* the reading of each side */
  int side;                    /* that has the faulty part, or −1 */
  KlSpan span;                 /* empty where all of that side is at fault */
  gboolean is_unfinished;
} KlJudgement;

/* One equation while it is being judged. */
typedef struct
{
  KlAssertion *assertion;
  KlLearner *learner;
  KlSlipValues *slip_values;
  KlJudgement *judgement;
} KlJudge;

void kl_judgement_clear (KlJudgement *judgement);
