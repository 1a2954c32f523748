/* The figure of a problem about a flight: each given and each unknown where it belongs, on a dashed sketch of
 * the path. Heights are measured from y = 0 and distances from the launch, as the models have them. */
#include "lessons/projectile/views.h"
#include "lessons/stated-problem.h"

/* In pixels. */
#define FINAL_ARROW 76
#define FIRST_ROW 34
#define ROW_SPACING 32

#define N_PATH_POINTS 65

static const KlPen guide = { KL_INK_MUTED, 1.1, KL_DASH_SHORT };

typedef struct
{
  const KlFrame *frame;
  const KlShot *shot;
  const KlTrack *track;
  KlShotPoint end;  /* where the problem ends */
  gboolean has_end; /* otherwise it says nothing of the flight after the launch */
  double x[N_PATH_POINTS], y[N_PATH_POINTS];
  double forward; /* 1 to the right, or −1 */
} Figure;

static gboolean
states_any (const KlFrame *frame, const char *const *names)
{
  while (*names != NULL && !kl_frame_states (frame, *names))
    names++;
  return *names != NULL;
}

static Figure
read_figure (const KlFrame *frame)
{
  const KlProjectileRun *run = frame->model;
  gboolean has_end =
      states_any (frame, (const char *[]){ "t", "x", "y", "vy", "v", "direction", "along", NULL });
  gboolean goes_through = has_end && kl_track_exists (&run->tracks[TRACK_UNWALLED]);
  Figure figure = { frame, &run->shot, &run->tracks[goes_through ? TRACK_UNWALLED : TRACK_AIMED],
                    .has_end = has_end || run->scene == SCENE_TARGET };
  double vx = kl_shot_get_launch (&run->shot).vx,
         t = frame->params->value[MARK] > 0 ? frame->params->value[MARK] : figure.track->duration;

  if (run->scene == SCENE_TARGET)
    t = vx != 0 ? (run->target.x - run->shot.x0) / vx : figure.track->flight.top.t;
  figure.end = kl_flight_get_point (&figure.track->flight, t);
  figure.forward = vx < 0 ? -1 : 1;
  if (states_any (frame, (const char *[]){ "y_max", "t_apex", NULL }))
    t = MAX (t, figure.track->flight.top.t);
  if (figure.track->flight.reaches_wall)
    t = MAX (t, figure.track->flight.at_wall.t);
  for (int i = 0; i < N_PATH_POINTS; i++)
    {
      KlShotPoint at = kl_flight_get_point (&figure.track->flight, t * i / (N_PATH_POINTS - 1));

      figure.x[i] = at.x;
      figure.y[i] = at.y;
    }
  return figure;
}

KlFraming
kl_projectile_frame_figure (const KlFrame *frame)
{
  Figure figure = read_figure (frame);
  const KlShot *shot = figure.shot;
  double behind = !kl_frame_states (frame, "y0")                             ? 80
                  : kl_params_get_body (frame->params, BODY) == KL_BODY_BALL ? 190
                                                                             : 150;
  double ahead =
      states_any (frame, (const char *[]){ "y", "v", "direction", "wall_height", NULL }) ? 124 : 64;
  int n_rows = kl_frame_states (frame, "x") + kl_frame_states (frame, "wall_x")
               + (shot->slope != 0 || kl_frame_states (frame, "x0"));
  KlFraming framing = { KL_BOUNDS_EMPTY,
                        { figure.forward > 0 ? behind : ahead, 68, figure.forward > 0 ? ahead : behind,
                          36 + ROW_SPACING * MIN (n_rows, 2) } };

  kl_bounds_include (&framing.bounds, shot->x0, shot->ground);
  for (int i = 0; i < N_PATH_POINTS; i++)
    kl_bounds_include (&framing.bounds, figure.x[i], figure.y[i]);
  if (shot->wall_height > 0)
    kl_bounds_include (&framing.bounds, shot->wall_x,
                       kl_shot_get_ground (shot, shot->wall_x) + shot->wall_height);
  return framing;
}

/* A length too short for its arrows, or of zero, has only its label. */
static gboolean
draw_length (const Figure *figure, KlCanvas *canvas, const char *name, KlPoint from, KlPoint to, KlPoint side)
{
  return kl_point_distance (from, to) > 16
             ? kl_draw_stated_length (figure->frame, canvas, name, from, to, side)
             : kl_draw_stated (figure->frame, canvas, name, (KlLabel){ kl_point_mix (from, to, 0.5), side });
}

/* The height of @point, measured @offset pixels to its right. */
static void
draw_height (const Figure *figure, KlCanvas *canvas, const char *name, KlPoint point, double offset,
             KlPoint side)
{
  KlPoint launch = kl_at (canvas, figure->shot->x0, 0), top = { point.x + offset, point.y },
          foot = { top.x, launch.y };

  if (!draw_length (figure, canvas, name, foot, top, side) || top.y == foot.y)
    return;
  kl_draw_line (canvas, point, kl_point (top.x + copysign (offset != 0 ? 6 : 0, offset), top.y), guide);
  if (figure->shot->ground != 0 || figure->shot->slope != 0)
    kl_draw_line (canvas, launch, kl_point (foot.x + copysign (6, foot.x - launch.x), foot.y), guide);
}

/* From the launch to @point, on a row under the ground. */
static gboolean
draw_distance (const Figure *figure, KlCanvas *canvas, const char *name, KlPoint point, double row)
{
  KlPoint foot = kl_at (canvas, figure->shot->x0, figure->shot->ground), from = { foot.x, row },
          to = { point.x, row };

  /* From an origin that is elsewhere, a position is no length in the picture. */
  if (figure->shot->x0 != 0)
    return kl_draw_stated (figure->frame, canvas, name, (KlLabel){ to, KL_BELOW });
  if (!draw_length (figure, canvas, name, from, to, KL_BELOW))
    return FALSE;
  kl_draw_line (canvas, foot, kl_point_move (from, KL_BELOW, 6), guide);
  kl_draw_line (canvas, point, kl_point_move (to, KL_BELOW, 6), guide);
  return TRUE;
}

static void
draw_component (const Figure *figure, KlCanvas *canvas, const char *name, KlPoint tail, KlPoint tip,
                KlPoint side)
{
  if (kl_draw_stated (figure->frame, canvas, name, (KlLabel){ tip, side }))
    kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_VELOCITY, 2.2 });
}

static void
draw_launch (const Figure *figure, KlCanvas *canvas)
{
  const KlFrame *frame = figure->frame;
  const KlShot *shot = figure->shot;
  KlPoint launch = kl_at (canvas, shot->x0, shot->y0), along = { cos (shot->angle), -sin (shot->angle) };
  KlPoint tip = kl_point_move (launch, along,
                               kl_projectile_measure_launch_arrow (frame, &canvas->camera, shot->v0)),
          outward = { figure->forward * along.y, -fabs (along.x) };

  /* Clear of someone who throws, and is most of a metre wide. */
  double behind = kl_params_get_body (frame->params, BODY) == KL_BODY_BALL && shot->y0 - shot->ground > 1.5
                      ? CLAMP (canvas->camera.scale.x, 54, 100)
                      : 54;

  kl_draw_arrow (canvas, launch, tip, (KlPen){ KL_INK_VELOCITY, 4 });
  kl_draw_stated (frame, canvas, "v0", (KlLabel){ kl_point_move (tip, outward, 6), outward });
  if (shot->angle == 0)
    kl_draw_stated (frame, canvas, "angle", (KlLabel){ tip, KL_RIGHT });
  else if (kl_draw_stated_angle (frame, canvas, "angle", launch, 50, 0, shot->angle))
    kl_draw_line (canvas, launch, kl_point_move (launch, KL_RIGHT, 72), guide);
  draw_component (figure, canvas, "vx", launch, kl_point (tip.x, launch.y),
                  kl_point (0.7 * figure->forward, 0.7));
  draw_component (figure, canvas, "vy0", launch, kl_point (launch.x, tip.y), kl_point (-figure->forward, 0));
  draw_height (figure, canvas, "y0", launch, -figure->forward * behind, kl_point (-figure->forward, 0));
  kl_draw_stated (
      frame, canvas, "x0",
      (KlLabel){ kl_point_move (kl_at (canvas, shot->x0, shot->ground), KL_BELOW, FIRST_ROW), KL_BELOW });
}

/* The final velocity is drawn as it arrives, so that it stays above the ground. */
static void
draw_end (const Figure *figure, KlCanvas *canvas)
{
  const KlFrame *frame = figure->frame;
  KlPoint end = kl_shot_at (canvas, figure->end), ahead = { figure->forward, 0 };
  KlPoint along = kl_point_towards (kl_point (0, 0), kl_point (figure->end.vx, -figure->end.vy));
  KlPoint tip = kl_point_move (end, along, -BALL_RADIUS - 2), tail = kl_point_move (tip, along, -FINAL_ARROW);

  kl_projectile_draw_body (frame, canvas, figure->end, COPY_FADE);
  if (states_any (frame, (const char *[]){ "v", "vy", "direction", NULL }))
    kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_VELOCITY, 3.5 });
  kl_draw_stated (frame, canvas, "v",
                  (KlLabel){ kl_point_move (kl_point_mix (tail, tip, 0.55), ahead, 8), ahead });
  draw_component (figure, canvas, "vy", tail, kl_point (tail.x, tip.y), kl_point (-figure->forward, 0));
  if (kl_draw_stated_angle (frame, canvas, "direction", tail, 30, 0, atan2 (figure->end.vy, figure->end.vx)))
    kl_draw_line (canvas, tail, kl_point_move (tail, KL_RIGHT, 48), guide);
  kl_draw_stated (frame, canvas, "t",
                  (KlLabel){ kl_point (end.x + figure->forward * BALL_RADIUS, end.y - BALL_RADIUS),
                             kl_point (0.8 * figure->forward, -0.6) });
  draw_height (figure, canvas, "y", end, figure->forward * 30, ahead);
}

/* The whole path would show whether the shot clears the wall, which is the question. */
static gboolean
hides_passing (const Figure *figure, const KlCanvas *canvas)
{
  return canvas->hides_numbers && kl_frame_states (figure->frame, "clearance")
         && kl_mask_has (figure->frame->problem->asked,
                         kl_model_find_quantity (figure->frame->problem->model, "clearance"));
}

static void
draw_wall (const Figure *figure, KlCanvas *canvas)
{
  const KlShot *shot = figure->shot;
  const KlFlight *flight = &((const KlProjectileRun *) figure->frame->model)->tracks[TRACK_AIMED].flight;
  double level = kl_shot_get_ground (shot, shot->wall_x);
  KlPoint foot = kl_at (canvas, shot->wall_x, level),
          top = kl_at (canvas, shot->wall_x, level + shot->wall_height);
  KlPoint passing = flight->reaches_wall ? kl_shot_at (canvas, flight->at_wall) : top,
          ahead = { figure->forward, 0 }, behind = { -figure->forward, 0 };
  double aside = flight->hits_wall ? 30 : 0;

  /* Over ground that lies below y = 0, the model still measures the wall from there. */
  if (shot->slope == 0)
    draw_height (figure, canvas, "wall_height", top, -figure->forward * 16, behind);
  else
    draw_length (figure, canvas, "wall_height", kl_point_move (foot, behind, 16),
                 kl_point_move (top, behind, 16), behind);
  if (hides_passing (figure, canvas))
    {
      kl_draw_stated (figure->frame, canvas, "clearance", (KlLabel){ top, KL_ABOVE });
      return;
    }
  draw_length (figure, canvas, "clearance", kl_point_move (top, ahead, aside),
               kl_point_move (passing, ahead, aside), flight->hits_wall ? ahead : behind);
  draw_height (figure, canvas, "y_wall", passing, figure->forward * (aside + 34), ahead);
  kl_draw_stated (figure->frame, canvas, "t_wall",
                  (KlLabel){ passing, kl_point (0.6 * figure->forward, -0.8) });
}

/* Returns the row that the lowest ground has. */
static double
draw_slope (const Figure *figure, KlCanvas *canvas)
{
  const KlShot *shot = figure->shot;
  KlPoint foot = kl_at (canvas, shot->x0, shot->ground), landing = kl_shot_at (canvas, figure->end),
          inward = { sin (shot->slope), cos (shot->slope) };
  /* The angle is marked at the low end, inside the ground, where the launch's own angle is not in its way. */
  gboolean is_downhill = landing.y > foot.y + 1;
  KlPoint vertex = is_downhill ? landing : foot;
  double level = (is_downhill ? -figure->forward : figure->forward), radius = is_downhill ? 90 : 130;

  if (kl_draw_stated_angle (figure->frame, canvas, "slope", vertex, radius, level > 0 ? 0 : G_PI,
                            shot->slope))
    kl_draw_line (canvas, vertex, kl_point (vertex.x + level * (radius + 24), vertex.y), guide);
  if (kl_draw_stated_length (figure->frame, canvas, "along", kl_point_move (foot, inward, 18),
                             kl_point_move (landing, inward, 18), inward))
    for (int i = 0; i < 2; i++)
      kl_draw_line (canvas, i ? landing : foot, kl_point_move (i ? landing : foot, inward, 24), guide);
  return MAX (foot.y, landing.y);
}

static void
draw_axes (KlCanvas *canvas, KlPoint origin)
{
  KlPoint tips[] = { kl_point_move (origin, KL_RIGHT, 34), kl_point_move (origin, KL_ABOVE, 34) };

  for (int i = 0; i < 2; i++)
    {
      kl_draw_arrow (canvas, origin, tips[i], (KlPen){ KL_INK_MUTED, 1.6 });
      kl_draw_label (canvas, (KlLabel){ tips[i], i == 0 ? KL_RIGHT : KL_ABOVE, i == 0 ? "x" : "y", NULL,
                                        KL_INK_MUTED, KL_FONT_MATH });
    }
}

void
kl_projectile_draw_figure (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  Figure figure = read_figure (frame);
  KlPath path = { figure.x, figure.y, 1, N_PATH_POINTS };
  KlPoint top = kl_shot_at (canvas, figure.track->flight.top);
  KlRect area = canvas->camera.area;

  while (hides_passing (&figure, canvas) && path.n_points > 2
         && fabs (figure.x[path.n_points - 1] - run->shot.x0) > 0.4 * fabs (run->shot.wall_x - run->shot.x0))
    path.n_points--;
  kl_projectile_draw_scenery (frame, canvas);
  kl_draw_path (canvas, path, (KlPen){ KL_INK_MUTED, 1.5, KL_DASH_LONG });
  kl_canvas_avoid_path (canvas, path);
  draw_launch (&figure, canvas);

  double row = draw_slope (&figure, canvas) + FIRST_ROW;
  if (run->scene == SCENE_WALL)
    {
      draw_wall (&figure, canvas);
      if (draw_distance (&figure, canvas, "wall_x",
                         kl_at (canvas, run->shot.wall_x, kl_shot_get_ground (&run->shot, run->shot.wall_x)),
                         row - 12))
        row += ROW_SPACING - 4;
    }
  draw_distance (&figure, canvas, "x", kl_shot_at (canvas, figure.end), row);
  draw_height (&figure, canvas, "y_max", top, 0, kl_point (figure.forward, 0));
  kl_draw_stated (frame, canvas, "t_apex", (KlLabel){ top, KL_ABOVE });
  if (figure.has_end)
    draw_end (&figure, canvas);
  kl_projectile_draw_body (frame, canvas, kl_shot_get_launch (&run->shot), 0);
  draw_axes (canvas, kl_point (area.right - 72, area.top + 126));
  kl_draw_other_stated (frame, canvas);
}
