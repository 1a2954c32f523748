/* One or two bodies on a line for a given time, and the moments that answer a problem about them. */
#pragma once

#include "physics/motion/motion.h"
#include "physics/systems/kinematics/trip.h"

typedef enum
{
  KL_JOURNEY_LEVEL,
  KL_JOURNEY_FALL, /* the axis points up, and the acceleration is −g */
  KL_JOURNEY_CHASE,
} KlJourneyKind;

typedef struct
{
  double t;
  int trip;
} KlJourneyRoot;

typedef struct
{
  KlJourneyKind kind;
  double duration;
  /* In a chase, one for each body. Otherwise a second is another way to the same end, which is not run. */
  KlTrip trips[2];
  double horizons[2]; /* how long each is worth showing: it may go on to a later root */
  int n_trips;
  KlJourneyRoot roots[2]; /* in order: meetings, or else two arrivals at the final position */
  int n_roots;
} KlJourney;

typedef enum
{
  KL_JOURNEY_T,
  KL_JOURNEY_X,
  KL_JOURNEY_V,
  KL_JOURNEY_A,
  /* One body; energies are for each kilogram. */
  KL_JOURNEY_DISTANCE,
  KL_JOURNEY_KINETIC,
  KL_JOURNEY_EXCHANGED, /* potential energy in a fall; on the level, the work done on the body */
  KL_JOURNEY_CONSERVED, /* kinetic plus the one, or less the other */
  /* A chase. */
  KL_JOURNEY_X2 = KL_JOURNEY_DISTANCE,
  KL_JOURNEY_V2,
  KL_JOURNEY_A2,
  KL_JOURNEY_GAP,
} KlJourneyColumn;

KlJourney kl_journey_new (KlJourneyKind kind, const KlTrip *trip, double duration);
/* It ends at meeting number @meeting, or the last there is; where they never meet, after @duration. */
KlJourney kl_journey_new_chase (const KlTrip *one, const KlTrip *other, int meeting, double duration);

/* For one leg. These add the second root where there is one: the other time at the final position,
 * before or after the end, or the trip that ends the same way from the opposite velocity. */
void kl_journey_add_other_time (KlJourney *journey);
void kl_journey_add_other_start (KlJourney *journey);

/* The motion's model is a copy of @journey, and takes over the course of its first trip. */
KlMotion kl_journey_new_motion (const KlJourney *journey);

static inline int
kl_journey_count_bodies (const KlJourney *journey)
{
  return journey->kind == KL_JOURNEY_CHASE ? 2 : 1;
}
