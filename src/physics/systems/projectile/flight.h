/* The whole flight of a shot, which can then be read at any time.
 *
 * With no air it is the parabola. In air it is solved once with adaptive steps, and read between their ends
 * by cubic interpolation. The forces depend only on the velocity, so that settles, and the rest is a straight
 * line: a speck of dust that sinks for a year takes no more steps than a balloon. */
#pragma once

#include "physics/motion/integrator.h"
#include "physics/motion/motion.h"
#include "physics/systems/projectile/shot.h"

/* Relative errors for one step: of numbers that are shown, and of the many trial flights of a search. */
#define KL_FLIGHT_FINE 1e-12
#define KL_FLIGHT_ROUGH 1e-7

#define KL_FLIGHT_MAX_KNOTS 20000

typedef enum
{
  KL_FLIGHT_LANDS, /* or hits the wall */
  KL_FLIGHT_NEVER_LANDS,
  KL_FLIGHT_DIVERGES,
  KL_FLIGHT_TOO_LONG, /* it needs more than KL_FLIGHT_MAX_KNOTS steps */
} KlFlightEnding;

typedef struct
{
  KlShot shot;
  KlMethod method;
  KlFlightEnding ending;
  KlShotPoint top; /* the launch, for a shot that never rises or never stops rising */
  KlShotPoint end; /* the landing; otherwise the last point that was worked out */
  gboolean reaches_wall, hits_wall;
  KlShotPoint at_wall; /* where it hits the wall, or else first passes over it */
  GArray *knots;       /* KlShotPoint at the end of each step; NULL for the parabola */
} KlFlight;

/* Over level ground it ends once it is falling and no higher than the ground; so one that starts below the
 * ground and cannot rise to it ends at its top. Over a slope it must not start below. */
void kl_flight_init (KlFlight *flight, const KlShot *shot, double tolerance);
/* Moves @point on by @step, or to the ground or the wall if that comes first. A step that diverges is not
 * taken. */
KlProgress kl_shot_take_step (const KlShot *shot, KlMethod method, double step, KlShotPoint *point);
/* As a taught integrator finds it, with straight lines between its steps, up to @until at the latest. */
void kl_flight_init_stepped (KlFlight *flight, const KlShot *shot, KlMethod method, double step,
                             double until);
void kl_flight_clear (KlFlight *flight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlFlight, kl_flight_clear)

/* Before the launch it is the launch, and after the landing the landing. */
KlShotPoint kl_flight_get_point (const KlFlight *flight, double t);
/* Where it first rises through @height, which lies between its launch and its top. */
KlShotPoint kl_flight_find_rise (const KlFlight *flight, double height);

static inline double
kl_flight_get_range (const KlFlight *flight)
{
  return flight->end.x - flight->shot.x0;
}
