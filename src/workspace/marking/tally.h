/* How a class did on each exercise. */
#pragma once

#include "workspace/marking/mark.h"

typedef struct
{
  char *words; /* of a trap, as its first row had them */
  guint trap;  /* as in KlMark */
  guint count;
} KlSlipCount;

typedef struct
{
  char *name;     /* of the template */
  char *question; /* with the numbers of its first row */
  guint counts[KL_N_MARK_VERDICTS];
  GArray *slips; /* KlSlipCount, the commonest first; each row counts once, for its likeliest */
} KlTally;

/* KlTally, one for each template among @marks, in the order in which they first come. */
GPtrArray *kl_tallies_new (const GArray *marks);
/* "12 correct, 3 wrong", without what there is none of. */
char *kl_verdict_counts_to_string (const guint counts[KL_N_MARK_VERDICTS]);
