/* Every way in which the cues let a stretch of the text be taken. Private to reading/. */
#pragma once

#include "workspace/reading/givens.h"

typedef struct
{
  const KlCleanText *outline;
  GArray *mentions;
  KlTold *told;
  KlPool *pool;
  const KlModel *model; /* NULL where the kind of problem is not known */
  const KlCue *set_up;  /* NULL where no cues are for this model and language */
  const char *fixed;    /* a meaning: what the set-up that was told always gives; or NULL */
  const GArray *stages; /* KlStretch, where the set-up numbers its quantities by stage; or NULL */
  KlMention *gravity;   /* that holds for the whole problem, or NULL */
  KlGivens typed;       /* into the form, for the thing that is being asked */
} KlProposer;

/* An array of KlGivens, each of which uses every quantity in @stretch. */
GArray *kl_proposer_list (const KlProposer *proposer, KlStretch stretch);
/* What @stretch gives in any case. @unplaced, unless it is set, becomes the first quantity that is left out.
 */
KlGivens kl_proposer_draft (const KlProposer *proposer, KlStretch stretch, KlMention **unplaced);
/* Adds the "name=value" entries of one of a cue's meanings. @source says where they come from. */
gboolean kl_proposer_apply (const KlProposer *proposer, const char *meaning, KlProposed source, int stage,
                            KlGivens *givens);
/* Adds what holds whatever the reading: a stated g, and what was typed. */
void kl_proposer_complete (const KlProposer *proposer, KlGivens *givens);
/* Whether a later part may carry the quantity over. */
gboolean kl_proposer_is_lasting (const KlProposer *proposer, const char *name);
/* The "released" of a later question does not undo the speed with which the body was thrown. */
void kl_givens_drop_overruled (const KlProposer *proposer, KlGivens *own, const KlGivens *opening);
/* @text with its marks for stages as numbers, for the @stage counted from 1. It lasts as long as the pool. */
const char *kl_proposer_number (const KlProposer *proposer, const char *text, int stage);
