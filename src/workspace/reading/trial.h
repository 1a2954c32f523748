/* Tests the proposals for one thing that is asked, by solving them. Private to reading/. */
#pragma once

#include "physics/sheet/sheet.h"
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
  /* Of the first proposal that solved: */
  const char *target;  /* what is asked, in the model's names */
  const char *formula; /* the same, in the names of the sheet */
  KlGivens givens;
  gboolean has_interim; /* a stage goes before it, to find what it carries over */
  KlGivens interim;
  KlProposed rivals[2]; /* where it is split over one quantity of the text, its two roles */
} KlTrial;

/* With the g that is assumed. NULL where @text cannot be read. */
KlSheet *kl_trial_run_sheet (const KlProposer *proposer, const char *text);
/* Where it is sure, it adds its stages to @solved. */
KlTrial kl_trial_run (const KlProposer *proposer, KlStretch opening, const KlPart *part, const KlAsk *ask,
                      KlSolvedParts *solved);
