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
  /* @from is never scaled or upside down. Where what was typed is, this is it; otherwise it equals @from. */
  KlAmount typed;
  gboolean is_reciprocal;
  KlUnit parts; /* of a mixed target */
} KlRewriting;

/* As kl_quantity_read_tree (). */
gboolean kl_rewriting_read (KlRewriting *rewriting, const char *text, const char *target, GPtrArray *notes,
                            GError **error);
/* A temperature, or with @is_change a difference of two, on another scale. */
KlRewriting kl_rewriting_for_temperature (KlAmount from, const KlUnit *to, gboolean is_change);
/* Whether a factor alone cannot do it. */
gboolean kl_rewriting_shifts_zero (const KlRewriting *rewriting);
double kl_rewriting_apply (const KlRewriting *rewriting, double number);
/* 0.075 L/km for 7.5 L/(100 km). */
KlAmount kl_amount_drop_counts (const KlAmount *amount);
/* The KlChainFactor that lead from @start, the first amount with any abbreviation such as mph spelt out, to
 * the second unit without its counts. */
GArray *kl_rewriting_new_chain (const KlRewriting *rewriting, KlAmount *start);
