/* Every way in which the cues let a stretch of the text be taken. Private to reading/. */
#pragma once

#include "workspace/reading/givens.h"

typedef struct
{
  const char *outline;
  GArray *mentions;
  const KlCue *set_up;
  const GArray *stages;     /* KlStretch, where the set-up numbers its quantities by stage; or NULL */
  const KlMention *gravity; /* that holds for the whole problem, or NULL */
  KlPool *pool;
} KlProposer;

/* An array of KlGivens, each of which uses every quantity in @stretch. */
GArray *kl_proposer_list (const KlProposer *proposer, KlStretch stretch);
/* Adds the "name=value" entries of one of a cue's meanings. @mention stands for its @, and may be NULL. */
gboolean kl_proposer_apply (const KlProposer *proposer, const char *meaning, KlMention *mention, int stage,
                            KlGivens *givens);
/* @text with its marks for stages as numbers, for the @stage counted from 1. It lasts as long as the pool. */
const char *kl_proposer_number (const KlProposer *proposer, const char *text, int stage);
