/* What stands still: the sky and the ground, a cliff or a wall, and what the shot starts from. */
#include "lessons/projectile/views.h"

#define LAUNCHER_WIDTH 62
#define WALL_THICKNESS 14
#define COURSE_HEIGHT 11
/* In metres: the heights from which someone on the ground throws, and the highest edge with no grass on it.
 */
#define LOWEST_HAND 1.6
#define HIGHEST_HAND 2.3
#define HIGHEST_LEDGE 2.6
/* In a scene that is smaller than this, in metres, a person would fill the picture. */
#define LEAST_SPAN_FOR_PERSON 5

/* Returns the height of the row that it took. */
static double
draw_push (KlCanvas *canvas, double row, const char *name, KlInk ink, KlKind kind, double value)
{
  KlPoint at = { canvas->camera.area.left + 110, canvas->camera.area.top + row };
  double half = copysign (22, value);

  if (value == 0)
    return 0;
  kl_draw_arrow (canvas, kl_point (at.x - half, at.y), kl_point (at.x + half, at.y), (KlPen){ ink, 2.2 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (at.x + 26, at.y), KL_RIGHT, NULL, name, ink, KL_FONT_SMALL_STRONG },
                 kind, fabs (value));
  return 26;
}

/* Fills what is under the line from @from to @to, and edges it. */
static void
draw_land (KlCanvas *canvas, KlPoint from, KlPoint to, KlInk fill, KlInk edge)
{
  double bottom = MAX (MAX (from.y, to.y), canvas->camera.area.bottom) + 2;

  kl_draw_polygon (canvas, (KlPoint[]){ from, to, { to.x, bottom }, { from.x, bottom } }, 4, fill, 1);
  kl_draw_clear_line (canvas, from, to, (KlPen){ edge, 2 });
}

static KlPoint
get_ground_under (const KlCanvas *canvas, const KlShot *shot, double column)
{
  double x = kl_camera_unproject (&canvas->camera, kl_point (column, 0)).x;

  return kl_point (column, kl_at (canvas, x, kl_shot_get_ground (shot, x)).y);
}

void
kl_projectile_draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  KlRect area = canvas->camera.area;

  kl_canvas_set_gravity (canvas, run->scene == SCENE_AIRFLOW ? KL_EARTH_GRAVITY : shot->g);
  kl_draw_sky (canvas);
  if (run->scene == SCENE_FALL || run->scene == SCENE_AIRFLOW)
    return;

  if (run->scene == SCENE_CART)
    kl_projectile_draw_cart_backdrop (frame, canvas);
  else if (shot->slope != 0)
    draw_land (canvas, get_ground_under (canvas, shot, area.left - 2),
               get_ground_under (canvas, shot, area.right + 2), KL_INK_GROUND, KL_INK_GROUND_EDGE);
  else
    kl_draw_ground (canvas, shot->ground);
  if (frame->problem == NULL && shot->slope == 0 && !kl_projectile_scene_is_pair (run->scene))
    kl_draw_grid (canvas, run->scene == SCENE_DROP ? KL_GRID_Y : KL_GRID_X | KL_GRID_Y,
                  kl_at (canvas, 0, shot->ground).y);

  double row = 26 + draw_push (canvas, 26, _ ("wind"), KL_INK_MUTED, KL_KIND_SPEED, shot->wind);
  draw_push (canvas, row, _ ("push"), KL_INK_APPLIED, KL_KIND_ACCELERATION, shot->ax);
}

/* −1 where the shot goes to the right. */
static double
get_back (const KlProjectileRun *run)
{
  return run->cliff_side != 0 ? run->cliff_side : cos (run->shot.angle) < -1e-9 ? 1 : -1;
}

static gboolean
is_thrown_by_hand (const KlFrame *frame)
{
  const KlProjectileRun *run = frame->model;
  double height = run->shot.y0 - run->shot.ground;

  return kl_params_get_body (frame->params, BODY) == KL_BODY_BALL && !kl_projectile_is_shell (frame->params)
         && height >= LOWEST_HAND && height <= HIGHEST_HAND && run->shot.v0 > 0 && run->scene != SCENE_VOLLEY
         && run->scene != SCENE_CLIFF && !kl_projectile_scene_is_pair (run->scene);
}

static gboolean
has_launcher (const KlFrame *frame)
{
  KlBodyFigure body = kl_params_get_body (frame->params, BODY);

  return body == KL_BODY_LAUNCHER
         || (frame->params->value[SHOWS_LAUNCHER] != 0 && !is_thrown_by_hand (frame)
             && kl_projectile_get_scene (frame->params) != SCENE_RACE
             && (body == KL_BODY_BALL || body == KL_BODY_MARKER));
}

static gboolean
has_onlooker (const KlFrame *frame)
{
  const KlBounds *bounds = &((const KlProjectileRun *) frame->model)->bounds;

  return frame->params->value[SHOWS_LAUNCHER] != 0 && !is_thrown_by_hand (frame)
         && MAX (bounds->max_x - bounds->min_x, bounds->max_y - bounds->min_y) >= LEAST_SPAN_FOR_PERSON;
}

void
kl_projectile_frame_scenery (const KlFrame *frame, KlBounds *bounds)
{
  const KlProjectileRun *run = frame->model;
  KlPoint person = kl_body_figure_get_real_size (KL_BODY_PERSON);

  if (has_onlooker (frame))
    kl_bounds_include (bounds, run->shot.x0 + get_back (run) * person.x,
                       (run->cliff_side != 0 ? run->shot.y0 : run->shot.ground) + person.y);
}

/* At true scale, just behind the column @ahead, with an arm raised at @aim unless that is 0. FALSE where the
 * person would be a speck. */
static gboolean
draw_person (const KlProjectileRun *run, KlCanvas *canvas, double ahead, double aim)
{
  KlPoint size =
      kl_point_move (kl_point (0, 0), kl_body_figure_get_real_size (KL_BODY_PERSON), canvas->camera.scale.y);
  KlPoint feet = get_ground_under (canvas, &run->shot, ahead + get_back (run) * size.x / 2);

  if (size.y < 14)
    return FALSE;
  if (run->cliff_side != 0)
    feet.y = kl_at (canvas, 0, run->shot.y0).y;
  kl_draw_body_figure (canvas, KL_BODY_PERSON,
                       (KlBodyPose){ feet, size, .faces_left = get_back (run) > 0, .aim = aim });
  return TRUE;
}

/* Between two columns, from the ground up to the row @top. */
static void
draw_block (KlCanvas *canvas, const KlShot *shot, double first, double second, double top)
{
  KlPoint feet[] = { get_ground_under (canvas, shot, first), get_ground_under (canvas, shot, second) };
  const KlPoint corners[] = {
    feet[0], { first, MIN (top, feet[0].y) }, { second, MIN (top, feet[1].y) }, feet[1]
  };

  if (top >= MAX (feet[0].y, feet[1].y) - 1)
    return;
  kl_draw_polygon (canvas, corners, 4, KL_INK_SOLID, 1);
  for (int i = 0; i < 3; i++)
    kl_draw_line (canvas, corners[i], corners[i + 1], (KlPen){ KL_INK_MUTED, 1.2, .fade = 0.4 });
  if (fabs (first - second) < 2 * LAUNCHER_WIDTH)
    kl_canvas_avoid (canvas, (KlRect){ MIN (first, second), top, MAX (first, second), feet[0].y });
}

static void
draw_cliff (const KlProjectileRun *run, KlCanvas *canvas)
{
  KlRect reach = kl_canvas_get_reach (canvas);
  KlPoint edge = kl_at (canvas, run->shot.x0, run->shot.y0),
          inland = { run->cliff_side < 0 ? reach.left : reach.right, edge.y };

  draw_block (canvas, &run->shot, inland.x, edge.x, edge.y);
  if (run->shot.y0 - run->shot.ground <= HIGHEST_LEDGE)
    return;
  kl_draw_box (canvas,
               (KlRect){ MIN (inland.x, edge.x), edge.y, MAX (inland.x, edge.x),
                         MIN (edge.y + 8, kl_at (canvas, 0, run->shot.ground).y) },
               0, KL_INK_GROUND, 1);
  kl_draw_clear_line (canvas, inland, edge, (KlPen){ KL_INK_GROUND_EDGE, 2 });
}

/* Its face is at the wall's position, and its thickness lies on the far side. */
static void
draw_wall (KlCanvas *canvas, const KlShot *shot)
{
  KlPoint foot = kl_at (canvas, shot->wall_x, kl_shot_get_ground (shot, shot->wall_x));
  double top = foot.y - shot->wall_height * canvas->camera.scale.y,
         far = foot.x + (shot->wall_x < shot->x0 ? -WALL_THICKNESS : WALL_THICKNESS);
  double first = MAX (top, canvas->camera.area.top - 1),
         depth =
             MIN (MIN (foot.y, get_ground_under (canvas, shot, far).y), canvas->camera.area.bottom) - first;
  KlPen mortar = { KL_INK_MUTED, 1, .fade = 0.55 };

  draw_block (canvas, shot, foot.x, far, top);
  for (int course = 1; course * COURSE_HEIGHT < depth; course++)
    {
      double y = first + course * COURSE_HEIGHT,
             joint = foot.x + (far - foot.x) * (course % 2 == 0 ? 0.35 : 0.65);

      kl_draw_line (canvas, kl_point (foot.x, y), kl_point (far, y), mortar);
      kl_draw_line (canvas, kl_point (joint, y), kl_point (joint, y - COURSE_HEIGHT), mortar);
    }
}

/* The launcher's pivot is the launch point. A stand is behind it, so that a shot straight down falls clear.
 */
static void
draw_launch_site (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  KlPoint launch = kl_at (canvas, shot->x0, shot->y0);
  double back = get_back (run), far = launch.x + back * (run->scene == SCENE_RACE ? 64 : 36);
  KlBodyPose launcher = { launch,
                          { LAUNCHER_WIDTH },
                          .faces_left = back > 0,
                          .is_centred = TRUE,
                          .aim = back > 0 ? G_PI - shot->angle : shot->angle };
  KlBodyPose standing = { launch, launcher.size };
  KlBodyFigure body = kl_params_get_body (frame->params, BODY);
  double depth = has_launcher (frame) ? launch.y - kl_body_figure_get_centre (KL_BODY_LAUNCHER, standing).y
                 : body == KL_BODY_BALL || body == KL_BODY_MARKER ? BALL_RADIUS
                                                                  : 0;

  /* From a shoulder 1.35 m up, the middle of the ball is 0.75 m away. */
  double arm = asin (CLAMP ((shot->y0 - shot->ground - 1.35) / 0.75, 0.3, 0.97));

  if (is_thrown_by_hand (frame)
      && draw_person (run, canvas, launch.x + back * (0.75 * cos (arm) - 0.1) * canvas->camera.scale.x, arm))
    return;
  if (run->scene == SCENE_RACE)
    draw_block (canvas, shot, far, launch.x + back * 46, launch.y - 2 * BALL_RADIUS);
  else if (run->cliff_side != 0 && has_launcher (frame) && shot->y0 > shot->ground)
    kl_draw_box (canvas, (KlRect){ launch.x - 26, launch.y + depth - 1, launch.x + 26, launch.y + depth + 6 },
                 2, KL_INK_SOLID, 1);
  else if (run->cliff_side == 0 && shot->y0 > shot->ground)
    draw_block (canvas, shot, far,
                launch.x
                    - back * (sin (shot->angle) > 0 && shot->v0 > 0 ? has_launcher (frame) ? 22 : 10 : -3),
                launch.y + depth);
  if (has_onlooker (frame))
    draw_person (run, canvas, far + back * 4, 0);
  if (has_launcher (frame))
    kl_draw_body_figure (canvas, KL_BODY_LAUNCHER, launcher);
}

void
kl_projectile_draw_scenery (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  KlPoint foot = kl_at (canvas, shot->x0, shot->ground);

  if (run->cliff_side != 0)
    draw_cliff (run, canvas);
  if (run->scene == SCENE_WALL)
    draw_wall (canvas, shot);
  /* The backdrop has only the ground of the run in front. */
  if (canvas->is_ghost && shot->slope != 0)
    kl_draw_line (canvas, foot, kl_shot_at (canvas, run->tracks[TRACK_AIMED].flight.end),
                  (KlPen){ KL_INK_GROUND_EDGE, 2 });
  if (shot->slope != 0 && frame->problem == NULL)
    {
      kl_draw_line (canvas, foot, kl_point_move (foot, KL_RIGHT, 130),
                    (KlPen){ KL_INK_MUTED, 1.1, KL_DASH_SHORT });
      kl_draw_angle (canvas, foot, 115, 0, shot->slope);
    }
  draw_launch_site (frame, canvas);
}
