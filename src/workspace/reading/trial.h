/* Tests the proposals for one thing that is asked, by solving them. Private to reading/. */
#pragma once

#include "workspace/reading/asks.h"
#include "workspace/reading/proposals.h"

/* The parts that have been solved. */
typedef struct
{
  GString *sheet;
  int n_stages;
  KlGivens givens; /* of the last stage */
  int last_part;   /* the place in the outline of the part that it belongs to */
} KlSolvedParts;

typedef enum
{
  KL_TRIAL_SURE,
  KL_TRIAL_UNSOLVED,
  KL_TRIAL_SPLIT, /* proposals that solve disagree */
} KlTrialOutcome;

typedef struct
{
  KlTrialOutcome outcome;
  const char *formula;  /* where it is sure: the answer, in the names of the sheet */
  const char *quantity; /* the model's name for what is asked */
  KlProposed rivals[2]; /* where it is split over one quantity of the text, its two roles */
} KlTrial;

/* Where it is sure, it adds its stage to @solved. */
KlTrial kl_trial_run (const KlProposer *proposer, KlStretch opening, const KlPart *part, const KlAsk *ask,
                      KlSolvedParts *solved);
