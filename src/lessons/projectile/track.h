/* One flight as the window shows it: sampled for drawing, and placed on the run's clock. */
#pragma once

#include "lessons/lesson.h"
#include "physics/systems/projectile/flight.h"

/* Of a sample, and of the run's table. Energies are per kilogram. */
enum
{
  COLUMN_T,
  COLUMN_X,
  COLUMN_Y,
  COLUMN_VX,
  COLUMN_VY,
  COLUMN_SPEED,
  COLUMN_KINETIC,
  COLUMN_POTENTIAL,
  COLUMN_LOST,
  COLUMN_PUSHED,
  COLUMN_TOTAL,
  N_COLUMNS
};

/* How long a shot that never lands is followed, in seconds. */
#define ENDLESS_SPAN 3.0

typedef struct
{
  KlFlight flight;
  double start, duration;
  GArray *samples; /* rows of N_COLUMNS doubles; NULL for a track that the scene does not have */
  KlBounds bounds;
  double top_speed;
} KlTrack;

/* A taught method is run at @step. */
gboolean kl_track_init (KlTrack *track, const KlShot *shot, KlMethod method, double step, double start,
                        GError **error);
/* Ends the track at the age @t, or for one that never lands, follows it for that long. */
void kl_track_stop (KlTrack *track, double t);
void kl_track_clear (KlTrack *track);

static inline gboolean
kl_track_exists (const KlTrack *track)
{
  return track->samples != NULL;
}
static inline gboolean
kl_track_lands (const KlTrack *track)
{
  return track->flight.ending == KL_FLIGHT_LANDS;
}

/* These take the run's time, and hold still before the launch and after the end. */
KlShotPoint kl_track_get_point (const KlTrack *track, double t);
void kl_track_measure (const KlTrack *track, double t, double row[N_COLUMNS]);
int kl_track_count_past (const KlTrack *track, double t);
KlPath kl_track_get_path (const KlTrack *track, int x_column, int y_column);
/* How near it comes to @point. */
double kl_track_get_miss (const KlTrack *track, KlPoint point);
/* How near it comes to @other, at the same moment, and when that is. */
double kl_track_get_approach (const KlTrack *track, const KlTrack *other, double *when);
