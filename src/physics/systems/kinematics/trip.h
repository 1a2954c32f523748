/* A point on a line whose acceleration is constant leg by leg, or which follows a formula. Signs follow the
 * axis. A plain value. */
#pragma once

#include <glib.h>

#define KL_MAX_LEGS 6
#define KL_MAX_STRETCHES 64

typedef struct KlTripCourse KlTripCourse;

typedef struct
{
  double x, v, a;
  double displacement; /* from the start, with its sign */
  double distance;     /* along the path */
  double work;         /* of the net force, for each kilogram */
} KlTripState;

typedef struct
{
  double start;
  KlTripState first;
} KlLeg;

/* The last leg has no end. */
typedef struct
{
  KlLeg legs[KL_MAX_LEGS];
  int n_legs;
  KlTripCourse *course; /* not owned; where there is one, the only leg gives just the start */
} KlTrip;

/* What stands in for the legs. */
struct KlTripCourse
{
  KlTripState (*get_state) (const KlTripCourse *course, double t);
  void (*free) (KlTripCourse *course);
  double turns[KL_MAX_STRETCHES - 1];
  int n_turns;
};

/* A time in which the body does not turn round. */
typedef struct
{
  double from, to;
} KlStretch;

/* Terms that cancel leave exactly zero, so that a car that has stopped is not reversing at 10⁻¹⁵ m/s. */
double kl_add_cleanly (double one, double other);

KlTrip kl_trip_new (double x0, double v0, double a);
/* One that waits at @x0 until @delay, and then sets off at @v0. */
KlTrip kl_trip_new_delayed (double x0, double v0, double a, double delay);
/* At @start the velocity changes at once by @jump, and from then on the acceleration is @a. */
void kl_trip_add_leg (KlTrip *trip, double start, double jump, double a);

KlTripState kl_trip_get_state (const KlTrip *trip, double t);
/* Displacement over time, in either order. Over no time at all it is the velocity. */
double kl_trip_get_mean_velocity (const KlTrip *trip, double from, double to);
/* Splits the time up to @until where the body turns round. Fills in 1 to KL_MAX_STRETCHES. */
int kl_trip_list_stretches (const KlTrip *trip, double until, KlStretch *stretches);
/* The least and greatest positions up to @until. */
void kl_trip_get_reach (const KlTrip *trip, double until, double *least, double *most);
/* The times, in order, at which two bodies are level once both are on their last legs. Fills in up to 2; none
 * for bodies that are never apart. */
int kl_trip_list_meetings (const KlTrip *one, const KlTrip *other, double *times);
