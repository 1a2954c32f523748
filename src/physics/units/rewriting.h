/* One amount written in two units, and the straight line that leads from the first number to the second. */
#pragma once

#include "physics/units/chain.h"
#include "physics/units/quantity.h"

#define KL_ICE_POINT 273.15

typedef struct
{
  KlAmount from, to;
  double uncertainty; /* in the second unit; 0 for none */
  double ratio;       /* how many of the second unit make one of the first */
  /* The ice point on each scale where the two have different zeros; otherwise both are 0. */
  double from_anchor, to_anchor;
  gboolean was_worked_out; /* arithmetic or mixed units were typed, and @from is their SI value */
} KlRewriting;

/* As kl_quantity_convert (). */
gboolean kl_rewriting_read (KlRewriting *rewriting, const char *text, const char *target, GPtrArray *notes,
                            GError **error);
/* A temperature, or with @is_change a difference of two, on another scale. */
KlRewriting kl_rewriting_for_temperature (KlAmount from, const KlUnit *to, gboolean is_change);
/* Whether a factor alone cannot do it. */
gboolean kl_rewriting_shifts_zero (const KlRewriting *rewriting);
double kl_rewriting_apply (const KlRewriting *rewriting, double number);
/* The KlChainFactor that lead from @start, the first amount with any abbreviation such as mph spelt out. */
GArray *kl_rewriting_new_chain (const KlRewriting *rewriting, KlAmount *start);
