#include "lessons/projectile/track.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/numerics.h"

#define LEAST_SAMPLES 240
#define MOST_KNOTS_SAMPLED 400

static const double *
get_sample (const KlTrack *track, int index)
{
  return &g_array_index (track->samples, double, index *N_COLUMNS);
}

static int
count_samples (const KlTrack *track)
{
  return (int) track->samples->len / N_COLUMNS;
}

static void
fill_row (const KlShot *shot, KlShotPoint at, double *row)
{
  row[COLUMN_X] = at.x;
  row[COLUMN_Y] = at.y;
  row[COLUMN_VX] = at.vx;
  row[COLUMN_VY] = at.vy;
  row[COLUMN_SPEED] = hypot (at.vx, at.vy);
  row[COLUMN_KINETIC] = (at.vx * at.vx + at.vy * at.vy) / 2;
  row[COLUMN_POTENTIAL] = shot->g * at.y;
  row[COLUMN_LOST] = at.lost;
  row[COLUMN_PUSHED] = shot->ax * (at.x - shot->x0);
  row[COLUMN_TOTAL] = row[COLUMN_KINETIC] + row[COLUMN_POTENTIAL] + row[COLUMN_LOST] - row[COLUMN_PUSHED];
}

static void
add_sample (KlTrack *track, double age)
{
  double row[N_COLUMNS] = { [COLUMN_T] = track->start + age };

  fill_row (&track->flight.shot, kl_flight_get_point (&track->flight, age), row);
  g_array_append_vals (track->samples, row, N_COLUMNS);
  kl_bounds_include (&track->bounds, row[COLUMN_X], row[COLUMN_Y]);
  track->top_speed = MAX (track->top_speed, row[COLUMN_SPEED]);
}

/* Even times alone would cut the sharp corner of a light shot, so the solver's own steps go in between. */
static void
add_samples (KlTrack *track)
{
  const GArray *knots = track->flight.knots;
  guint n_knots = knots != NULL ? knots->len : 0, knot = 1;

  for (int i = 0; i <= LEAST_SAMPLES; i++)
    {
      double age = track->duration * ((double) i / LEAST_SAMPLES);

      for (; knot < n_knots && g_array_index (knots, KlShotPoint, knot).t < age;
           knot += 1 + n_knots / MOST_KNOTS_SAMPLED)
        add_sample (track, g_array_index (knots, KlShotPoint, knot).t);
      add_sample (track, age);
    }
}

gboolean
kl_track_init (KlTrack *track, const KlShot *shot, KlMethod method, double step, double start, GError **error)
{
  KlFlight *flight = &track->flight;

  *track = (KlTrack){ .start = start, .bounds = KL_BOUNDS_EMPTY };
  kl_flight_init (flight, shot, KL_FLIGHT_FINE);
  if (flight->ending == KL_FLIGHT_TOO_LONG || !isfinite (flight->end.t + flight->end.x + flight->end.lost))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is too large or too small to simulate."));

  if (method != KL_METHOD_REFERENCE && !(kl_track_lands (track) && flight->end.t == 0))
    {
      kl_flight_clear (flight);
      kl_flight_init_stepped (flight, shot, method, step, kl_track_lands (track) ? INFINITY : ENDLESS_SPAN);
      if (flight->ending == KL_FLIGHT_TOO_LONG)
        return kl_fail (error, KL_ERROR_LIMIT,
                        _ ("This flight takes more than %d steps. Lengthen the time step."),
                        KL_FLIGHT_MAX_KNOTS);
    }

  track->duration = flight->ending == KL_FLIGHT_NEVER_LANDS ? ENDLESS_SPAN : flight->end.t;
  track->samples = g_array_new (FALSE, FALSE, sizeof (double));
  add_samples (track);
  return TRUE;
}

void
kl_track_stop (KlTrack *track, double t)
{
  track->duration = track->flight.ending == KL_FLIGHT_NEVER_LANDS ? t : MIN (t, track->duration);
  track->bounds = KL_BOUNDS_EMPTY;
  track->top_speed = 0;
  g_array_set_size (track->samples, 0);
  add_samples (track);
}

void
kl_track_clear (KlTrack *track)
{
  kl_flight_clear (&track->flight);
  g_clear_pointer (&track->samples, g_array_unref);
}

KlShotPoint
kl_track_get_point (const KlTrack *track, double t)
{
  return kl_flight_get_point (&track->flight,
                              t >= track->start + track->duration ? track->duration : t - track->start);
}

void
kl_track_measure (const KlTrack *track, double t, double row[N_COLUMNS])
{
  row[COLUMN_T] = CLAMP (t, track->start, track->start + track->duration);
  fill_row (&track->flight.shot, kl_track_get_point (track, t), row);
}

int
kl_track_count_past (const KlTrack *track, double t)
{
  int count = 0;

  while (count < count_samples (track) && get_sample (track, count)[COLUMN_T] <= t)
    count++;
  return count;
}

KlPath
kl_track_get_path (const KlTrack *track, int x_column, int y_column)
{
  return (KlPath){ get_sample (track, 0) + x_column, get_sample (track, 0) + y_column, N_COLUMNS,
                   count_samples (track) };
}

typedef struct
{
  const KlTrack *track, *other; /* with no other, it is a point that is approached */
  KlPoint point;
} Approach;

static KlShotPoint
get_relative (const Approach *approach, double t)
{
  KlShotPoint at = kl_track_get_point (approach->track, t);
  KlShotPoint other = approach->other != NULL ? kl_track_get_point (approach->other, t)
                                              : (KlShotPoint){ t, approach->point.x, approach->point.y };

  if (approach->other != NULL && t > approach->other->duration)
    other.vx = other.vy = 0;
  return (KlShotPoint){ t, at.x - other.x, at.y - other.y, at.vx - other.vx, at.vy - other.vy };
}

/* Negative while it is closing in. */
static double
get_receding (double t, gpointer approach)
{
  KlShotPoint at = get_relative (approach, t);

  return at.x * at.vx + at.y * at.vy;
}

static double
find_nearest (Approach approach, double *when)
{
  double miss = INFINITY, before = *when = approach.track->start;

  for (int i = 0; i < count_samples (approach.track); i++)
    {
      double t = get_sample (approach.track, i)[COLUMN_T];
      gboolean turns = get_receding (before, &approach) < 0 && get_receding (t, &approach) > 0;
      KlShotPoint at =
          get_relative (&approach, turns ? kl_find_zero (get_receding, &approach, before, t) : t);

      if (hypot (at.x, at.y) < miss)
        {
          miss = hypot (at.x, at.y);
          *when = at.t;
        }
      before = t;
    }
  return miss;
}

double
kl_track_get_miss (const KlTrack *track, KlPoint point)
{
  double when;

  return find_nearest ((Approach){ track, .point = point }, &when);
}

double
kl_track_get_approach (const KlTrack *track, const KlTrack *other, double *when)
{
  return find_nearest ((Approach){ track, other }, when);
}
