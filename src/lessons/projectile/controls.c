/* What dragging, the keys and the buttons do to the parameters. */
#include "lessons/projectile/views.h"
#include "physics/numerics.h"

#define MOST_DRAGGED_GROWTH 30
/* In pixels from the foot of the launch. */
#define SLOPE_HANDLE_DISTANCE 200
/* In degrees. */
#define STEEPEST_DRAGGED 80
#define AIM_SNAP 2

typedef enum
{
  HANDLE_ARROW,
  HANDLE_HEIGHT,
  HANDLE_TARGET,
  HANDLE_PLOTTED_ANGLE,
  HANDLE_DROP_HEIGHT,
  HANDLE_WALL,
  HANDLE_SLOPE
} Handle;

int
kl_projectile_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                            KlHandle *handles)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  KlPoint launch = { shot->x0, shot->y0 }, along = { cos (shot->angle), sin (shot->angle) };
  double pixels = kl_projectile_measure_launch_arrow (frame, scene, shot->v0);
  int count = 0;

  if (run->scene == SCENE_DROP)
    {
      handles[0] = (KlHandle){ HANDLE_DROP_HEIGHT, _ ("Drop height"), launch, KL_IN_SCENE };
      return 1;
    }
  if (!kl_projectile_has_launcher (frame->params) || run->scene == SCENE_CART)
    return 0;
  handles[count++] =
      (KlHandle){ HANDLE_ARROW, _ ("Launch arrow"), kl_point_move (launch, along, pixels / scene->scale.x),
                  KL_IN_SCENE, .is_bare = TRUE };
  if (run->scene == SCENE_TARGET)
    handles[count++] = (KlHandle){ HANDLE_TARGET, _ ("Target"), run->target, KL_IN_SCENE, .is_bare = TRUE };
  if (run->scene == SCENE_MONKEY)
    handles[count++] =
        (KlHandle){ HANDLE_TARGET, _ ("Target"), run->target, KL_IN_SCENE, .is_bare = frame->t == 0 };
  if (run->scene == SCENE_WALL)
    handles[count++] =
        (KlHandle){ HANDLE_WALL, _ ("Top of the wall"),
                    kl_point (shot->wall_x, kl_shot_get_ground (shot, shot->wall_x) + shot->wall_height),
                    KL_IN_SCENE };
  if (run->scene == SCENE_SLOPE || shot->slope != 0)
    handles[count++] = (KlHandle){ HANDLE_SLOPE, _ ("Slope of the ground"),
                                   kl_point_move (kl_point (shot->x0, shot->ground),
                                                  kl_point (cos (shot->slope), sin (shot->slope)),
                                                  copysign (SLOPE_HANDLE_DISTANCE, along.x) / scene->scale.x),
                                   KL_IN_SCENE };
  /* A shot that is still on the launcher is the handle. */
  handles[count++] = (KlHandle){ HANDLE_HEIGHT, _ ("Launch height"), launch, KL_IN_SCENE,
                                 .is_bare = frame->t == 0 && run->scene != SCENE_VOLLEY };
  if (run->has_sweep && !frame->hides_future)
    handles[count++] =
        (KlHandle){ HANDLE_PLOTTED_ANGLE, _ ("Angle"),
                    kl_point (shot->angle, kl_flight_get_range (&run->tracks[TRACK_AIMED].flight)), 0 };
  return count;
}

typedef struct
{
  const KlFrame *frame;
  const KlCamera *camera;
  double pixels;
} Arrow;

static double
get_excess_length (double v0, gpointer data)
{
  const Arrow *arrow = data;

  return kl_projectile_measure_launch_arrow (arrow->frame, arrow->camera, v0) - arrow->pixels;
}

static void
set_angle (KlParams *params, double degrees)
{
  double angle = degrees * KL_DEGREE + 0.0;

  kl_range_admit (KL_RANGE_TURN, &angle, NULL);
  kl_projectile_set (params, ANGLE, angle);
}

static void
drag_arrow (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  const KlProjectileRun *run = frame->model;
  KlPoint pull = { drag->at.x - run->shot.x0, drag->at.y - run->shot.y0 };
  Arrow arrow = { frame, drag->camera, hypot (pull.x, pull.y) * drag->camera->scale.x };
  double per_pixel = 1 / kl_projectile_get_arrow_scale (run, drag->camera, 0);

  if (get_excess_length (per_pixel, &arrow) >= 0)
    {
      kl_params_set (params, V0, 0);
      return;
    }

  /* The arrow's length levels off, so a pull beyond it means only “much faster”. */
  double most = MOST_DRAGGED_GROWTH * 100 * per_pixel;
  double v0 =
      get_excess_length (most, &arrow) <= 0 ? most : kl_find_zero (get_excess_length, &arrow, 0, most);
  kl_params_set (params, V0,
                 kl_snap (v0, MAX (1.5 * per_pixel, v0 / 50), KL_KIND_SPEED, frame->notation.system));
  if (!kl_projectile_can_turn (params))
    return;
  set_angle (params, round (atan2 (pull.y, pull.x) / KL_DEGREE));
  /* Whole degrees would seldom point straight at the target. */
  if (run->scene == SCENE_MONKEY
      && fabs (remainder (atan2 (pull.y, pull.x) - kl_projectile_get_sight (params), 2 * G_PI))
             < AIM_SNAP * KL_DEGREE)
    kl_projectile_set (params, AIMS_STRAIGHT, TRUE);
}

static void
drag_slope (const KlShot *shot, KlPoint at, KlParams *params)
{
  double run = at.x - shot->x0,
         degrees = round (atan2 ((at.y - shot->ground) * copysign (1, run), fabs (run)) / KL_DEGREE);

  kl_params_set (params, SLOPE, CLAMP (degrees, -STEEPEST_DRAGGED, STEEPEST_DRAGGED) * KL_DEGREE + 0.0);
}

void
kl_projectile_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  const KlProjectileRun *run = frame->model;
  double tolerance = 4 / drag->camera->scale.y;
  double x = kl_snap (drag->at.x, tolerance, KL_KIND_LENGTH, frame->notation.system) + 0.0;
  double y =
      MAX (kl_snap (drag->at.y, tolerance, KL_KIND_LENGTH, frame->notation.system) + 0.0, run->shot.ground);

  switch ((Handle) drag->handle)
    {
    case HANDLE_ARROW:
      drag_arrow (frame, drag, params);
      break;
    case HANDLE_HEIGHT:
      kl_params_set (params, Y0, y);
      break;
    case HANDLE_DROP_HEIGHT:
      kl_params_set (params, DROP_HEIGHT, y);
      break;
    case HANDLE_TARGET:
      kl_params_set (params, TARGET_X, x);
      kl_params_set (params, TARGET_Y, y);
      break;
    case HANDLE_WALL:
      kl_params_set (params, WALL_X, x);
      kl_params_set (params, WALL_HEIGHT,
                     kl_snap (MAX (drag->at.y - kl_shot_get_ground (&run->shot, x), 0), tolerance,
                              KL_KIND_LENGTH, frame->notation.system));
      break;
    case HANDLE_SLOPE:
      drag_slope (&run->shot, drag->at, params);
      break;
    case HANDLE_PLOTTED_ANGLE:
    default:
      {
        KlBounds visible = kl_camera_get_visible (drag->camera);
        double first = visible.min_x < -G_PI_2 ? -G_PI_2 : 0, last = visible.max_x > G_PI ? G_PI : G_PI_2;

        set_angle (params, round (CLAMP (drag->at.x, first, last) / KL_DEGREE));
      }
    }
}

/* To the next whole number, in @direction. */
static double
step_whole (double value, int direction)
{
  return direction > 0 ? floor (value + 1e-6) + 1 : ceil (value - 1e-6) - 1;
}

static void
turn_aim (const KlFrame *frame, KlParams *params, int direction)
{
  set_angle (params, step_whole (kl_projectile_get_shot (params).angle / KL_DEGREE, direction));
}

/* To the next round value, in steps of a few per cent, and of a tenth of the unit near zero. */
static void
nudge (const KlFrame *frame, KlParams *params, int param, int direction)
{
  double unit = kl_kind_get_scale (params->table[param].kind, frame->notation.system);
  double value = params->value[param] / unit, step = kl_round_spacing (MAX (value / 60, 0.1));

  kl_projectile_set (params, param,
                     MAX (round (step_whole (value / step, direction) * step * 10) / 10 * unit, 0));
}

static void
nudge_speed (const KlFrame *frame, KlParams *params, int direction)
{
  nudge (frame, params, V0, direction);
}

static void
nudge_gravity (const KlFrame *frame, KlParams *params, int direction)
{
  nudge (frame, params, G, direction);
}

static void
append_shot (KlParams *params, double t)
{
  const double shot[N_FIRED_VALUES] = { t, params->value[V0], params->value[ANGLE] / KL_DEGREE };
  int n_kept = MIN (params->n_listed, (MAX_FIRED - 1) * N_FIRED_VALUES);

  kl_params_set_list (params, SHOTS, params->list + params->n_listed - n_kept, n_kept);
  memcpy (params->list + n_kept, shot, sizeof shot);
  params->n_listed += N_FIRED_VALUES;
}

static void
fire (const KlFrame *frame, KlParams *params, int unused)
{
  append_shot (params, frame->t);
}

/* The shot on show becomes the first of a volley. */
static void
fire_another (const KlFrame *frame, KlParams *params, int unused)
{
  kl_params_set_list (params, SHOTS, NULL, 0);
  kl_params_set (params, SCENE, SCENE_VOLLEY);
  if (frame->t > 0)
    append_shot (params, 0);
  append_shot (params, frame->t);
}

static void
clear_shots (const KlFrame *frame, KlParams *params, int unused)
{
  kl_params_set_list (params, SHOTS, NULL, 0);
}

/* Where the target is out of reach, the slowest shot that does reach it is the nearest thing. */
static void
aim_like (const KlFrame *frame, KlParams *params, int role)
{
  const KlTrack *tracks = ((const KlProjectileRun *) frame->model)->tracks;

  if (role == TRACK_HIGH && !kl_track_exists (&tracks[role]))
    role = TRACK_LOW;
  if (!kl_track_exists (&tracks[role]))
    role = TRACK_SLOWEST;
  if (!kl_track_exists (&tracks[role]))
    return;
  kl_params_set (params, V0, tracks[role].flight.shot.v0);
  kl_params_set (params, ANGLE, tracks[role].flight.shot.angle);
}

const KlCommand kl_projectile_commands[N_PROJECTILE_COMMANDS] = {
  { N_ ("Fire"), "f", fire, .has_button = TRUE, .plays = TRUE, .is_shown = kl_projectile_is_volley },
  { N_ ("Fire another"), "f", fire_another, .plays = TRUE, .is_shown = kl_projectile_is_throw },
  { N_ ("Clear the shots"), "Delete", clear_shots, .has_button = TRUE, .is_shown = kl_projectile_is_volley },
  { N_ ("Aim low"), NULL, aim_like, TRACK_LOW, .has_button = TRUE, .is_shown = kl_projectile_has_target },
  { N_ ("Aim high"), NULL, aim_like, TRACK_HIGH, .has_button = TRUE, .is_shown = kl_projectile_has_target },
  { N_ ("Slowest"), NULL, aim_like, TRACK_SLOWEST, .has_button = TRUE, .is_shown = kl_projectile_has_target },
  { N_ ("Raise the angle"), "Up", turn_aim, 1, .is_shown = kl_projectile_can_turn },
  { N_ ("Lower the angle"), "Down", turn_aim, -1, .is_shown = kl_projectile_can_turn },
  { N_ ("Launch faster"), "Right", nudge_speed, 1, .is_shown = kl_projectile_has_launcher },
  { N_ ("Launch slower"), "Left", nudge_speed, -1, .is_shown = kl_projectile_has_launcher },
  { N_ ("Stronger gravity"), "g", nudge_gravity, 1 },
  { N_ ("Weaker gravity"), "<Shift>g", nudge_gravity, -1 },
};
