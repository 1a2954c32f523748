#include "lessons/projectile/run.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/systems/projectile/aim.h"

/* The target's radius, as a share of its distance. */
#define TARGET_SIZE 0.005
/* A falling one is as large as it is drawn, so that an angle in whole degrees can hit it. */
#define FALLING_TARGET_SIZE 0.015

/* Mass in kg, and cd times area in m². */
#define HAMMER_MASS 1.3
#define HAMMER_DRAG_AREA 0.008
#define FEATHER_MASS 0.001
#define FEATHER_DRAG_AREA 0.016

/* The last two are only for a scene with a second body. */
static const KlColumn shot_columns[N_COLUMNS + 2] = {
  [COLUMN_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  [COLUMN_X] = { "x", N_ ("Horizontal position"), KL_KIND_LENGTH },
  [COLUMN_Y] = { "y", N_ ("Height"), KL_KIND_LENGTH },
  [COLUMN_VX] = { "vx", N_ ("Horizontal velocity"), KL_KIND_SPEED },
  [COLUMN_VY] = { "vy", N_ ("Vertical velocity"), KL_KIND_SPEED },
  [COLUMN_SPEED] = { "v", N_ ("Speed"), KL_KIND_SPEED },
  [COLUMN_KINETIC] = { "kinetic", N_ ("Kinetic energy"), KL_KIND_SPECIFIC_ENERGY },
  [COLUMN_POTENTIAL] = { "potential", N_ ("Potential energy"), KL_KIND_SPECIFIC_ENERGY },
  [COLUMN_LOST] = { "lost", N_ ("Lost to the air"), KL_KIND_SPECIFIC_ENERGY },
  [COLUMN_PUSHED] = { "pushed", N_ ("Work of the push"), KL_KIND_SPECIFIC_ENERGY },
  [COLUMN_TOTAL] = { "total", N_ ("Total energy"), KL_KIND_SPECIFIC_ENERGY },
  { "x2", N_ ("Other body’s position"), KL_KIND_LENGTH },
  { "y2", N_ ("Other body’s height"), KL_KIND_LENGTH },
};

/* A height and a speed for each track from TRACK_HAMMER on. */
static const KlColumn drop_columns[] = {
  { "t", N_ ("Time"), KL_KIND_TIME },
  { "y_hammer", N_ ("Hammer’s height"), KL_KIND_LENGTH },
  { "v_hammer", N_ ("Hammer’s speed"), KL_KIND_SPEED },
  { "y_feather", N_ ("Feather’s height"), KL_KIND_LENGTH },
  { "v_feather", N_ ("Feather’s speed"), KL_KIND_SPEED },
  { "y_airless", N_ ("Height with no air"), KL_KIND_LENGTH },
  { "v_airless", N_ ("Speed with no air"), KL_KIND_SPEED },
};

const KlTrack *
kl_projectile_get_followed (const KlProjectileRun *run)
{
  return &run->tracks[run->scene == SCENE_DROP ? TRACK_FEATHER
                      : run->n_fired > 0       ? TRACK_FIRED + run->n_fired - 1
                                               : TRACK_AIMED];
}

/* A shot that is only let go leaves the cliff on the side that it is pushed from. */
static int
choose_cliff_side (const KlShot *shot)
{
  KlShotPoint launch = kl_shot_get_launch (shot);

  return (launch.vx != 0 ? launch.vx : kl_shot_get_rate (shot, &launch).vx) < 0 ? 1 : -1;
}

/* The cliff is behind the launch. A shot that is blown back lands on its top, or else meets its face. */
static KlShot
add_cliff (const KlProjectileRun *run, KlShot shot)
{
  g_auto (KlFlight) above = { 0 };
  KlShot onto_top = shot;

  if (run->cliff_side == 0)
    return shot;
  onto_top.ground = shot.y0;
  kl_flight_init (&above, &onto_top, KL_FLIGHT_FINE);
  if (above.ending == KL_FLIGHT_LANDS && kl_flight_get_range (&above) * run->cliff_side > 0)
    return onto_top;
  shot.wall_x = shot.x0;
  shot.wall_height = shot.y0 - shot.ground;
  return shot;
}

static gboolean
add_exact (KlProjectileRun *run, KlTrackRole role, KlShot shot, GError **error)
{
  shot = add_cliff (run, shot);
  return kl_track_init (&run->tracks[role], &shot, KL_METHOD_REFERENCE, 0, 0, error);
}

static gboolean
add_chosen (KlProjectileRun *run, const KlParams *params, int role, KlShot shot, double start, GError **error)
{
  KlMethod method =
      kl_projectile_is_stepped (params) ? kl_params_get_int (params, METHOD) : KL_METHOD_REFERENCE;

  shot = add_cliff (run, shot);
  return kl_track_init (&run->tracks[role], &shot, method, params->value[STEP], start, error);
}

static KlShot
turn (KlShot shot, double angle)
{
  shot.angle = angle;
  return shot;
}

static KlShot
under_gravity_alone (KlShot shot)
{
  shot.ax = 0;
  return kl_shot_without_air (shot);
}

static gboolean
is_disturbed (const KlShot *shot)
{
  return kl_shot_feels_air (shot) || shot->ax != 0;
}

static gboolean
add_comparisons (KlProjectileRun *run, const KlParams *params, GError **error)
{
  KlShot unwalled = run->shot;

  unwalled.wall_height = 0;
  if (run->scene == SCENE_WALL && run->tracks[TRACK_AIMED].flight.hits_wall
      && !add_chosen (run, params, TRACK_UNWALLED, unwalled, 0, error))
    return FALSE;
  return (!is_disturbed (&run->shot) || add_exact (run, TRACK_VACUUM, under_gravity_alone (run->shot), error))
         && (!kl_projectile_is_stepped (params) || add_exact (run, TRACK_EXACT, run->shot, error));
}

static gboolean
add_volley (KlProjectileRun *run, const KlParams *params, GError **error)
{
  if (params->n_listed % N_FIRED_VALUES != 0)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Each shot needs three numbers: its time, speed and angle."));
  if (params->n_listed > MAX_FIRED * N_FIRED_VALUES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("There can be at most %d shots."), MAX_FIRED);

  for (const double *fired = params->list; fired < params->list + params->n_listed; fired += N_FIRED_VALUES)
    {
      KlShot shot = turn (run->shot, fired[FIRED_ANGLE] * KL_DEGREE);

      if (fired[FIRED_AT] < 0 || fired[FIRED_SPEED] < 0)
        return kl_fail (error, KL_ERROR_RANGE, _ ("A shot’s time and speed cannot be negative."));
      shot.v0 = fired[FIRED_SPEED];
      if (!add_chosen (run, params, TRACK_FIRED + run->n_fired++, shot, fired[FIRED_AT], error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_target (KlProjectileRun *run, const KlParams *params, GError **error)
{
  KlPoint target = run->target = kl_point (params->value[TARGET_X], params->value[TARGET_Y]);
  double distance = kl_point_distance (target, kl_point (run->shot.x0, run->shot.y0)), angles[2];
  KlShot slowest = run->shot;

  if (target.y < run->shot.ground)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The target is below the ground."));
  run->miss = kl_track_get_miss (&run->tracks[TRACK_AIMED], target);
  run->hits = run->miss <= TARGET_SIZE * distance;
  kl_bounds_include (&run->bounds, target.x, target.y);
  if (run->shot.g == 0 || distance == 0)
    return TRUE;

  run->has_envelope = params->value[SHOWS_ENVELOPE] != 0;
  if (run->has_envelope)
    kl_envelope_init (&run->envelope, &run->shot);
  for (int i = 0; run->has_envelope && i < KL_ENVELOPE_POINTS; i++)
    if (i == KL_ENVELOPE_LEVELS || (run->envelope.x[i] >= run->shot.x0) == (target.x >= run->shot.x0))
      kl_bounds_include (&run->bounds, run->envelope.x[i], run->envelope.y[i]);

  int n_angles = kl_aim_find_angles (&run->shot, target.x, target.y, angles);
  for (int i = 0; i < n_angles; i++)
    if (!add_exact (run, TRACK_LOW + i, turn (run->shot, angles[i]), error))
      return FALSE;
  return !kl_aim_find_slowest (&slowest, target.x, target.y)
         || add_exact (run, TRACK_SLOWEST, slowest, error);
}

/* A shot to the left has its twin on the left. */
static gboolean
add_angles (KlProjectileRun *run, GError **error)
{
  double angle = run->shot.angle;
  gboolean goes_left = fabs (angle) > G_PI_2;

  run->has_sweep = run->shot.g > 0;
  if (run->has_sweep)
    {
      KlShot vacuum = under_gravity_alone (run->shot);
      double first = angle < -G_PI_2 ? -G_PI : angle < 0 ? -G_PI_2 : 0, last = goes_left ? G_PI : G_PI_2;
      g_auto (KlFlight) best = { 0 };

      run->best_angle = kl_aim_find_longest (&run->shot, goes_left ? -1 : 1);
      KlShot longest = turn (run->shot, run->best_angle);
      kl_flight_init (&best, &longest, KL_FLIGHT_FINE);
      run->best_range = kl_flight_get_range (&best);
      kl_sweep_init (&run->sweep, &run->shot, first, last);
      kl_sweep_init (&run->vacuum_sweep, &vacuum, first, last);
    }
  return add_exact (run, TRACK_TWIN,
                    turn (run->shot, remainder ((goes_left ? -G_PI_2 : G_PI_2) - angle, 2 * G_PI)), error);
}

static gboolean
add_drop (KlProjectileRun *run, const KlParams *params, GError **error)
{
  KlShot hammer = { .y0 = params->value[DROP_HEIGHT], .g = params->value[G], .m = HAMMER_MASS },
         feather = hammer;

  run->shot = hammer;
  hammer.c = params->value[RHO] * HAMMER_DRAG_AREA / 2;
  feather.c = params->value[RHO] * FEATHER_DRAG_AREA / 2;
  feather.m = FEATHER_MASS;
  return add_exact (run, TRACK_HAMMER, hammer, error) && add_exact (run, TRACK_FEATHER, feather, error)
         && add_exact (run, TRACK_AIRLESS, run->shot, error);
}

/* The same object as the shot, let go at @start. */
static gboolean
add_dropped (KlProjectileRun *run, KlPoint start, GError **error)
{
  KlShot dropped = run->shot;

  dropped.v0 = 0;
  dropped.x0 = start.x;
  dropped.y0 = start.y;
  return add_exact (run, TRACK_PARTNER, dropped, error);
}

/* A hit ends the run. Both fall equally far below where they would be with no gravity, so a shot that is
 * aimed straight at the target hits it, if it gets there before the ground does. */
static gboolean
add_falling_target (KlProjectileRun *run, const KlParams *params, GError **error)
{
  KlTrack *shot = &run->tracks[TRACK_AIMED], *target = &run->tracks[TRACK_PARTNER];
  double t;

  run->target = kl_point (params->value[TARGET_X], params->value[TARGET_Y]);
  if (run->target.y < 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The target is below the ground."));
  if (!add_dropped (run, run->target, error))
    return FALSE;
  /* With no gravity, it is followed until it is past the target. */
  if (shot->flight.ending == KL_FLIGHT_NEVER_LANDS && run->shot.v0 > 0)
    kl_track_stop (shot, 1.3 * kl_point_distance (run->target, kl_point (0, run->shot.y0)) / run->shot.v0);
  if (target->flight.ending == KL_FLIGHT_NEVER_LANDS)
    kl_track_stop (target, shot->duration);
  run->miss = kl_track_get_approach (shot, target, &t);
  run->hits = run->miss <= FALLING_TARGET_SIZE * kl_point_distance (run->target, kl_point (0, run->shot.y0));
  if (run->hits)
    {
      kl_track_stop (shot, t);
      kl_track_stop (target, t);
    }
  return TRUE;
}

/* The cart is a shot with no gravity, followed for as long as the ball is up. */
static gboolean
add_cart (KlProjectileRun *run, const KlParams *params, GError **error)
{
  double v = params->value[CART_V];
  KlShot cart = { fabs (v), v < 0 ? G_PI : 0, .ax = params->value[CART_A], .m = 1 };

  if (!add_exact (run, TRACK_PARTNER, cart, error))
    return FALSE;
  kl_track_stop (&run->tracks[TRACK_PARTNER], run->tracks[TRACK_AIMED].duration);
  return TRUE;
}

/* Heights count from the start, and there is no ground: the fall ends when its time is up. */
static gboolean
add_fall (KlProjectileRun *run, const KlParams *params, GError **error)
{
  double t = params->value[DURATION];
  KlShot endless = run->shot;

  endless.ground = -endless.g * t * t;
  if (!add_exact (run, TRACK_AIMED, endless, error))
    return FALSE;
  kl_track_stop (&run->tracks[TRACK_AIMED], t);
  run->whole_time[1] = t;
  if (kl_shot_feels_air (&run->shot))
    run->terminal_speed[0] = run->terminal_speed[1] = kl_shot_get_terminal_speed (&run->shot);
  return TRUE;
}

/* A push that equals the drag keeps the speed steady. */
static gboolean
add_airflow (KlProjectileRun *run, const KlParams *params, GError **error)
{
  KlShot *shot = &run->shot;

  shot->g = 0;
  shot->v0 = params->value[AIRSPEED];
  shot->ax = kl_shot_get_drag_rate (shot, shot->v0, 0) * shot->v0;
  for (int i = 0; i < N_DRAG_POINTS; i++)
    {
      run->speeds[i] = 2 * shot->v0 * i / (N_DRAG_POINTS - 1);
      run->drags[i] = shot->m * kl_shot_get_drag_rate (shot, run->speeds[i], 0) * run->speeds[i];
    }
  return add_exact (run, TRACK_AIMED, *shot, error);
}

static gboolean
add_tracks (KlProjectileRun *run, const KlParams *params, GError **error)
{
  if (run->scene == SCENE_DROP)
    return add_drop (run, params, error);
  if (run->scene == SCENE_FALL)
    return add_fall (run, params, error);
  if (run->scene == SCENE_AIRFLOW)
    return add_airflow (run, params, error);
  if (run->scene == SCENE_CLIFF)
    run->cliff_side = choose_cliff_side (&run->shot);
  if (!kl_projectile_check_height (&run->shot, error)
      || !add_chosen (run, params, TRACK_AIMED, run->shot, 0, error))
    return FALSE;
  return kl_projectile_scene_is_single (run->scene) ? add_comparisons (run, params, error)
         : run->scene == SCENE_RACE                 ? add_dropped (run, kl_point (0, run->shot.y0), error)
         : run->scene == SCENE_MONKEY               ? add_falling_target (run, params, error)
         : run->scene == SCENE_CART                 ? add_cart (run, params, error)
         : run->scene == SCENE_VOLLEY               ? add_volley (run, params, error)
         : run->scene == SCENE_TARGET               ? add_target (run, params, error)
                                                    : add_angles (run, error);
}

/* Only the bodies that are the scene's subject set its length; paths drawn for comparison just have to fit.
 */
static void
measure_run (KlProjectileRun *run, const KlParams *params)
{
  const KlBounds *aimed = &run->tracks[TRACK_AIMED].bounds;

  kl_bounds_include (&run->bounds, run->shot.x0, run->shot.ground);
  if (run->scene == SCENE_WALL)
    {
      double foot = kl_shot_get_ground (&run->shot, run->shot.wall_x);

      kl_bounds_include (&run->bounds, run->shot.wall_x, foot);
      kl_bounds_include (&run->bounds, run->shot.wall_x, foot + run->shot.wall_height);
    }
  for (int role = 0; role < N_TRACKS; role++)
    {
      const KlTrack *track = &run->tracks[role];
      KlBounds bounds = track->bounds;

      if (!kl_track_exists (track) || (role == TRACK_SLOWEST && params->value[SHOWS_SLOWEST] == 0))
        continue;
      if (role >= TRACK_HAMMER || role == TRACK_TWIN || role == TRACK_PARTNER
          || (role == TRACK_AIMED && run->scene != SCENE_VOLLEY))
        run->duration = MAX (run->duration, track->start + track->duration);

      /* A vacuum path many times the size of the real one would shrink that to a speck. */
      if ((role == TRACK_VACUUM || role == TRACK_UNWALLED)
          && hypot (bounds.max_x - bounds.min_x, bounds.max_y - bounds.min_y)
                 > 5 * hypot (aimed->max_x - aimed->min_x, aimed->max_y - aimed->min_y))
        continue;

      kl_bounds_include (&run->bounds, bounds.min_x, bounds.min_y);
      kl_bounds_include (&run->bounds, bounds.max_x, bounds.max_y);
    }
}

static void
measure (gconstpointer model, gconstpointer state, double t, double *row)
{
  const KlProjectileRun *run = model;

  if (kl_projectile_scene_is_pair (run->scene))
    {
      KlShotPoint other = kl_track_get_point (&run->tracks[TRACK_PARTNER], t);

      row[N_COLUMNS] = other.x;
      row[N_COLUMNS + 1] = other.y;
    }
  if (run->scene != SCENE_DROP)
    {
      kl_track_measure (kl_projectile_get_followed (run), t, row);
      return;
    }
  for (KlTrackRole role = TRACK_HAMMER; role <= TRACK_AIRLESS; role++)
    {
      KlShotPoint at = kl_track_get_point (&run->tracks[role], t);

      *++row = at.y;
      *++row = fabs (at.vy);
    }
}

static void
free_run (gpointer model)
{
  KlProjectileRun *run = model;

  for (int role = 0; role < N_TRACKS; role++)
    kl_track_clear (&run->tracks[role]);
  g_free (run);
}

gboolean
kl_projectile_build (const KlParams *params, KlMotion *motion, GError **error)
{
  KlProjectileRun *run = g_new0 (KlProjectileRun, 1);
  gboolean is_drop = kl_projectile_get_scene (params) == SCENE_DROP;

  run->scene = kl_projectile_get_scene (params);
  run->shot = kl_projectile_get_shot (params);
  run->bounds = KL_BOUNDS_EMPTY;
  if (!add_tracks (run, params, error))
    {
      free_run (run);
      return FALSE;
    }

  measure_run (run, params);
  /* The time is the whole state. */
  *motion = (KlMotion){ is_drop ? drop_columns : shot_columns,
                        is_drop                                    ? G_N_ELEMENTS (drop_columns)
                        : kl_projectile_scene_is_pair (run->scene) ? G_N_ELEMENTS (shot_columns)
                                                                   : N_COLUMNS,
                        1,
                        kl_motion_choose_step (run->duration),
                        run->duration,
                        TRUE,
                        .measure = measure,
                        .model = run,
                        .free_model = free_run };
  return TRUE;
}
