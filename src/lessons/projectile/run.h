/* Everything that a scene shows, worked out whole at each edit. Playing only reads it. */
#pragma once

#include "lessons/projectile/settings.h"
#include "lessons/projectile/track.h"
#include "physics/systems/projectile/survey.h"

typedef enum
{
  TRACK_AIMED,    /* what the launcher is set to */
  TRACK_VACUUM,   /* the same under gravity alone */
  TRACK_EXACT,    /* the same without an integrator's error */
  TRACK_UNWALLED, /* the same without the wall that it hits */
  TRACK_PARTNER,  /* the ball that is dropped, the target that falls, or the cart */
  TRACK_TWIN,
  TRACK_LOW,
  TRACK_HIGH,
  TRACK_SLOWEST,
  TRACK_HAMMER,
  TRACK_FEATHER,
  TRACK_AIRLESS, /* either of those two with no air */
  TRACK_FIRED,   /* the first of MAX_FIRED */
  N_TRACKS = TRACK_FIRED + MAX_FIRED
} KlTrackRole;

#define N_DRAG_POINTS 33

typedef struct
{
  KlProjectileScene scene;
  KlShot shot;
  KlTrack tracks[N_TRACKS];
  int n_fired;
  double duration;
  KlBounds bounds;

  KlPoint target;
  double miss; /* of the aimed shot */
  gboolean hits;
  gboolean has_envelope;
  KlEnvelope envelope;

  int cliff_side; /* −1 where a cliff lies to the left of the launch, 1 to the right */

  /* For the graphs of a fall, and of drag against speed. */
  double whole_time[2], terminal_speed[2];
  double speeds[N_DRAG_POINTS], drags[N_DRAG_POINTS];

  gboolean has_sweep;
  KlSweep sweep, vacuum_sweep;
  double best_angle, best_range;
} KlProjectileRun;

gboolean kl_projectile_build (const KlParams *params, KlMotion *motion, GError **error);
/* The shot that the table and the graphs follow: in a volley, the last one fired. */
const KlTrack *kl_projectile_get_followed (const KlProjectileRun *run);
