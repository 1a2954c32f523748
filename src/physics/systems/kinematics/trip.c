/* The body is a point, and its acceleration changes only between legs. A time τ into a leg,
 *
 *   v = v₀ + aτ,   Δx = v₀τ + ½aτ²,   work per kilogram = a·Δx.
 *
 * The path is |Δx| long unless v changes sign; then it is v₀²/2|a| out and v²/2|a| back. Two bodies are level
 * where the difference of their positions, itself a quadratic in τ, is zero. Nothing is stepped. */
#include "physics/systems/kinematics/trip.h"

#include <gsl/gsl_poly.h>
#include <math.h>

/* What rounding can leave of a term, as a share of it. */
#define ROUNDING 1e-13
/* Over less than this share of the time, a difference of positions is mostly rounding. */
#define SHORTEST_CHORD 1e-6

double
kl_add_cleanly (double one, double other)
{
  return fabs (one + other) > ROUNDING * fabs (one) ? one + other : 0;
}

static KlTripState
move_on (KlTripState first, double elapsed)
{
  double v = kl_add_cleanly (first.v, first.a * elapsed),
         moved = kl_add_cleanly (first.v, first.a * elapsed / 2) * elapsed;
  double path = first.v * v < 0 ? (first.v * first.v + v * v) / fabs (2 * first.a) : fabs (moved);

  double x = first.x + moved;

  /* Back near the origin, the rounding is that of the whole way out and back. */
  return (KlTripState){ .x = fabs (x) > ROUNDING * path ? x : 0,
                        .v = v,
                        .a = first.a,
                        .displacement = kl_add_cleanly (first.displacement, moved),
                        .distance = first.distance + path,
                        .work = kl_add_cleanly (first.work, first.a * moved) };
}

static double
get_leg_end (const KlTrip *trip, int leg, double until)
{
  return leg + 1 < trip->n_legs ? MIN (trip->legs[leg + 1].start, until) : until;
}

KlTrip
kl_trip_new (double x0, double v0, double a)
{
  return (KlTrip){ { { 0, { x0, v0, a } } }, 1 };
}

KlTrip
kl_trip_new_delayed (double x0, double v0, double a, double delay)
{
  return delay > 0 ? (KlTrip){ { { 0, { x0 } }, { delay, { x0, v0, a } } }, 2 } : kl_trip_new (x0, v0, a);
}

void
kl_trip_add_leg (KlTrip *trip, double start, double jump, double a)
{
  KlLeg leg = { start, kl_trip_get_state (trip, start) };

  g_assert (trip->n_legs < KL_MAX_LEGS);
  leg.first.work = kl_add_cleanly (leg.first.work, jump * (leg.first.v + jump / 2));
  leg.first.v = kl_add_cleanly (leg.first.v, jump);
  leg.first.a = a;
  trip->legs[trip->n_legs++] = leg;
}

KlTripState
kl_trip_get_state (const KlTrip *trip, double t)
{
  const KlLeg *leg = &trip->legs[trip->n_legs - 1];

  if (trip->course != NULL)
    return trip->course->get_state (trip->course, t);
  while (leg > trip->legs && leg->start > t)
    leg--;
  return move_on (leg->first, t - leg->start);
}

/* A leg's mean velocity is that at half time. Unlike a difference of positions, this stays exact as the
 * interval shrinks. */
double
kl_trip_get_mean_velocity (const KlTrip *trip, double from, double to)
{
  double moved = 0, elapsed = 0;

  if (trip->course != NULL)
    return fabs (to - from) > SHORTEST_CHORD * MAX (from, to)
               ? kl_add_cleanly (kl_trip_get_state (trip, to).displacement,
                                 -kl_trip_get_state (trip, from).displacement)
                     / (to - from)
               : kl_trip_get_state (trip, (from + to) / 2).v;
  for (int i = 0; i < trip->n_legs; i++)
    {
      double start = MAX (trip->legs[i].start, MIN (from, to)), end = get_leg_end (trip, i, MAX (from, to));

      if (end <= start)
        continue;
      moved = kl_add_cleanly (moved, (end - start) * kl_trip_get_state (trip, (start + end) / 2).v);
      elapsed += end - start;
    }
  return elapsed > 0 ? moved / elapsed : kl_trip_get_state (trip, from).v;
}

/* Splits the last of @count stretches, and returns the new count. */
static int
turn_at (KlStretch *stretches, int count, double t)
{
  stretches[count] = (KlStretch){ t, stretches[count - 1].to };
  stretches[count - 1].to = t;
  return count + 1;
}

int
kl_trip_list_stretches (const KlTrip *trip, double until, KlStretch *stretches)
{
  double heading = 0;
  int count = 1;

  stretches[0] = (KlStretch){ 0, until };
  while (trip->course != NULL && count <= trip->course->n_turns && trip->course->turns[count - 1] < until)
    count = turn_at (stretches, count, trip->course->turns[count - 1]);
  for (int i = 0; trip->course == NULL && i < trip->n_legs && trip->legs[i].start < until; i++)
    {
      const KlLeg *leg = &trip->legs[i];
      double v = move_on (leg->first, get_leg_end (trip, i, until) - leg->start).v;

      if (heading * leg->first.v < 0)
        count = turn_at (stretches, count, leg->start);
      if (leg->first.v != 0)
        heading = leg->first.v;
      if (heading * v < 0)
        count = turn_at (stretches, count, leg->start - leg->first.v / leg->first.a);
      if (v != 0)
        heading = v;
    }
  return count;
}

void
kl_trip_get_reach (const KlTrip *trip, double until, double *least, double *most)
{
  KlStretch stretches[KL_MAX_STRETCHES];
  int count = kl_trip_list_stretches (trip, until, stretches);

  *least = *most = trip->legs[0].first.x;
  for (int i = 0; i < count; i++)
    {
      double x = kl_trip_get_state (trip, stretches[i].to).x;

      *least = MIN (*least, x);
      *most = MAX (*most, x);
    }
}

int
kl_trip_list_meetings (const KlTrip *one, const KlTrip *other, double *times)
{
  double start = MAX (one->legs[one->n_legs - 1].start, other->legs[other->n_legs - 1].start), roots[2];
  KlTripState p = kl_trip_get_state (one, start), q = kl_trip_get_state (other, start);
  double gap = kl_add_cleanly (p.x, -q.x), v = kl_add_cleanly (p.v, -q.v), a = kl_add_cleanly (p.a, -q.a);
  int n_roots = 1, count = 0;

  /* Bodies that just touch meet once, whichever way the discriminant was rounded. */
  if (a != 0 && kl_add_cleanly (v * v, -2 * a * gap) == 0)
    roots[0] = -v / a;
  else
    n_roots = gsl_poly_solve_quadratic (a / 2, v, gap, &roots[0], &roots[1]);
  for (int i = 0; i < n_roots; i++)
    if (roots[i] > 0)
      times[count++] = start + roots[i];
  return count;
}
