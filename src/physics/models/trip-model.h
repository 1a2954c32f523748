/* The quantities of a trip of several stages. A KlValues of the model holds a whole trip: its start, each
 * stage and its totals. */
#pragma once

#include "physics/models/models.h"

#define KL_MAX_STAGES 6

/* What each stage has. It starts with the velocity at which the one before ended. */
typedef enum
{
  KL_STAGE_DX,
  KL_STAGE_V,
  KL_STAGE_A,
  KL_STAGE_T,
  KL_STAGE_DISTANCE,
  KL_N_STAGE_PARTS
} KlStagePart;

typedef enum
{
  KL_TRIP_X0,
  KL_TRIP_V0,
  KL_TRIP_STAGES, /* the parts of each stage in turn */
  KL_TRIP_T = KL_TRIP_STAGES + KL_MAX_STAGES * KL_N_STAGE_PARTS,
  KL_TRIP_DX,
  KL_TRIP_DISTANCE,
  KL_TRIP_V_AVG,
  KL_TRIP_SPEED_AVG,
  KL_TRIP_X,
} KlTripQuantity;

/* Stages count from 1. */
#define KL_STAGE_QUANTITY(stage, part) (KL_TRIP_STAGES + ((stage) -1) * KL_N_STAGE_PARTS + (int) (part))
#define KL_STAGE_QUANTITIES(stage) ((KL_BIT (KL_N_STAGE_PARTS) - 1) << KL_STAGE_QUANTITY (stage, 0))

/* The quantity that is the velocity at the end of @stage, or with 0 at the start of the trip. */
static inline int
kl_stage_get_velocity (int stage)
{
  return stage > 0 ? KL_STAGE_QUANTITY (stage, KL_STAGE_V) : KL_TRIP_V0;
}

/* The stage that @quantity belongs to; 0 for the start and the totals. */
static inline int
kl_stage_find (int quantity)
{
  return quantity >= KL_TRIP_STAGES && quantity < KL_TRIP_T
             ? 1 + (quantity - KL_TRIP_STAGES) / KL_N_STAGE_PARTS
             : 0;
}

/* Each stage after the first is an extra. These go between a problem's extras and its number of stages. */
int kl_stages_count (guint extras);
guint kl_stages_get_extras (int n_stages);
