/* At constant acceleration x(t) is a parabola, symmetric about the turn at −v₀/a. So the position at t is
 * also that at −2v₀/a − t; and since v² = v₀² + 2aΔx holds only the square of v₀, a start at −v₀ reaches the
 * same position and velocity, at (v + v₀)/a. Those are the two ways in which a problem has a second root.
 *
 * A fall has no air and uniform gravity, so ½v² + gy is constant. On the level, ½v² less the work done is. */
#include "physics/systems/kinematics/journey.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A root more than this many durations away is left off the picture, which it would squash. */
#define FARTHEST_ROOT 12

static const KlColumn columns[][KL_JOURNEY_CONSERVED + 1] = {
  [KL_JOURNEY_LEVEL] = {
    { "t", N_ ("Time"), KL_KIND_TIME },
    { "x", N_ ("Position"), KL_KIND_LENGTH },
    { "v", N_ ("Velocity"), KL_KIND_SPEED },
    { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, .may_be_missing = TRUE },
    { "distance", N_ ("Distance"), KL_KIND_LENGTH },
    { "kinetic", N_ ("Kinetic energy"), KL_KIND_SPECIFIC_ENERGY },
    { "work", N_ ("Work done"), KL_KIND_SPECIFIC_ENERGY },
    { "balance", N_ ("Kinetic less work"), KL_KIND_SPECIFIC_ENERGY },
  },
  [KL_JOURNEY_FALL] = {
    { "t", N_ ("Time"), KL_KIND_TIME },
    { "y", N_ ("Height"), KL_KIND_LENGTH },
    { "v", N_ ("Velocity"), KL_KIND_SPEED },
    { "a", N_ ("Acceleration"), KL_KIND_ACCELERATION },
    { "distance", N_ ("Distance"), KL_KIND_LENGTH },
    { "kinetic", N_ ("Kinetic energy"), KL_KIND_SPECIFIC_ENERGY },
    { "potential", N_ ("Potential energy"), KL_KIND_SPECIFIC_ENERGY },
    { "energy", N_ ("Total energy"), KL_KIND_SPECIFIC_ENERGY },
  },
  [KL_JOURNEY_CHASE] = {
    { "t", N_ ("Time"), KL_KIND_TIME },
    { "x1", N_ ("Position of body 1"), KL_KIND_LENGTH },
    { "v1", N_ ("Velocity of body 1"), KL_KIND_SPEED },
    { "a1", N_ ("Acceleration of body 1"), KL_KIND_ACCELERATION },
    { "x2", N_ ("Position of body 2"), KL_KIND_LENGTH },
    { "v2", N_ ("Velocity of body 2"), KL_KIND_SPEED },
    { "a2", N_ ("Acceleration of body 2"), KL_KIND_ACCELERATION },
    { "gap", N_ ("Gap"), KL_KIND_LENGTH },
  },
};

KlJourney
kl_journey_new (KlJourneyKind kind, const KlTrip *trip, double duration)
{
  return (KlJourney){ kind, duration, { *trip }, { duration }, 1 };
}

static void
show_until (KlJourney *journey, int trip, double t)
{
  journey->horizons[trip] =
      t <= FARTHEST_ROOT * journey->duration ? MAX (t, journey->horizons[trip]) : journey->duration;
}

KlJourney
kl_journey_new_chase (const KlTrip *one, const KlTrip *other, int meeting, double duration)
{
  double times[2];
  int count = kl_trip_list_meetings (one, other, times);
  double end = count > 0 ? times[MIN (meeting, count - 1)] : duration;
  KlJourney journey = { KL_JOURNEY_CHASE, end, { *one, *other }, { end, end }, 2, .n_roots = count };

  for (int i = 0; i < count; i++)
    {
      journey.roots[i].t = times[i];
      show_until (&journey, 0, times[i]);
      show_until (&journey, 1, times[i]);
    }
  return journey;
}

static gboolean
add_root (KlJourney *journey, KlJourneyRoot root)
{
  double t = journey->duration;

  if (!isfinite (root.t) || root.t < 1e-9 * t || fabs (root.t - t) < 1e-9 * t)
    return FALSE;
  journey->roots[root.t > t] = root;
  journey->roots[root.t < t] = (KlJourneyRoot){ t, 0 };
  journey->n_roots = 2;
  show_until (journey, root.trip, root.t);
  return TRUE;
}

void
kl_journey_add_other_time (KlJourney *journey)
{
  KlTripState first = journey->trips[0].legs[0].first;

  if (first.a != 0)
    add_root (journey, (KlJourneyRoot){ -2 * first.v / first.a - journey->duration, 0 });
}

void
kl_journey_add_other_start (KlJourney *journey)
{
  KlTripState first = journey->trips[0].legs[0].first;

  if (first.a == 0 || !add_root (journey, (KlJourneyRoot){ journey->duration + 2 * first.v / first.a, 1 }))
    return;
  journey->trips[1] = kl_trip_new (first.x, -first.v, first.a);
  journey->n_trips = 2;
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlJourney *journey = model;
  KlTripState body = kl_trip_get_state (&journey->trips[0], t);
  double kinetic = body.v * body.v / 2, potential = -body.a * body.x;

  row[KL_JOURNEY_X] = body.x;
  row[KL_JOURNEY_V] = body.v;
  row[KL_JOURNEY_A] = body.a;
  if (journey->kind == KL_JOURNEY_CHASE)
    {
      KlTripState other = kl_trip_get_state (&journey->trips[1], t);

      row[KL_JOURNEY_X2] = other.x;
      row[KL_JOURNEY_V2] = other.v;
      row[KL_JOURNEY_A2] = other.a;
      /* At a meeting near the origin, what rounding leaves is small only beside the paths. */
      row[KL_JOURNEY_GAP] = fabs (body.x - other.x) > 1e-12 * (body.distance + other.distance + fabs (body.x))
                                ? fabs (body.x - other.x)
                                : 0;
      return;
    }
  row[KL_JOURNEY_DISTANCE] = body.distance;
  row[KL_JOURNEY_KINETIC] = kinetic;
  row[KL_JOURNEY_EXCHANGED] = journey->kind == KL_JOURNEY_FALL ? potential : body.work;
  row[KL_JOURNEY_CONSERVED] =
      kl_add_cleanly (kinetic, journey->kind == KL_JOURNEY_FALL ? potential : -body.work);
}

static void
free_journey (gpointer data)
{
  KlTripCourse *course = ((KlJourney *) data)->trips[0].course;

  if (course != NULL)
    course->free (course);
  g_free (data);
}

KlMotion
kl_journey_new_motion (const KlJourney *journey)
{
  return (KlMotion){ .columns = columns[journey->kind],
                     .n_columns = G_N_ELEMENTS (columns[0]),
                     .state_size = 1,
                     .step = kl_motion_choose_step (journey->duration),
                     .end = journey->duration,
                     .ends = TRUE,
                     .measure = measure,
                     .model = g_memdup2 (journey, sizeof *journey),
                     .free_model = free_journey };
}
