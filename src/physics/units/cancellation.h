/* An amount times a row of conversion factors, with every unit that cancels matched to its partner. */
#pragma once

#include "physics/units/chain.h"

#define KL_SURVIVES (-1)

/* One unit as it stands in the row. */
typedef struct
{
  KlUnitTerm term; /* a negative power is written after a slash, as the h of "1 mi/h" above a bar */
  int place;       /* 0 for the amount, then 1 for the first factor */
  gboolean is_below;
  int struck_at; /* the place of the factor that cancels it, or KL_SURVIVES */
  int pair;      /* counts from 0; the same for two units that cancel */
} KlWrittenUnit;

typedef struct
{
  KlAmount start, result;
  GArray *factors; /* KlChainFactor */
  GArray *units;   /* KlWrittenUnit, in the order of writing */
} KlCancellation;

KlCancellation *kl_cancellation_new (KlAmount start, const KlChainFactor *factors, guint n_factors);
void kl_cancellation_free (KlCancellation *cancellation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlCancellation, kl_cancellation_free)

/* A KlCancellation for each factor, each starting from the result of the last. A squared or cubed factor is
 * taken one power at a time, unless that makes more than @most steps. */
GPtrArray *kl_cancellation_new_steps (KlAmount start, const GArray *factors, guint most);
