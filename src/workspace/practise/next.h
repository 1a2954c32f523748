/* Which exercise to set next. */
#pragma once

#include "workspace/practise/progress-log.h"

typedef struct
{
  const GPtrArray *templates; /* KlTemplate, of one lesson; at least one */
  guint n_own;                /* the first so many are a deck's, and come first until they are solved */
  const char *skill;          /* or NULL for any */
  const KlTemplate *last;     /* not set again at once, unless there is no other; or NULL */
} KlCandidates;

/* A weighted choice, made by @roll from 0 up to 1. What went wrong is likeliest, then what is new and within
 * reach. NULL where no template has the skill. */
KlTemplate *kl_candidates_choose (const KlCandidates *candidates, const KlProgressLog *progress, double roll);
