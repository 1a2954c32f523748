/* A shot in flight: its trail, its body and its arrows. */
#include "lessons/projectile/views.h"

#define LONGEST_ARROW 250
/* Only a method that diverges makes a longer one. */
#define LONGEST_DRAWN_ARROW 450
#define SHORTEST_STATED_ARROW 60
#define LABEL_ROOM 20
/* A figure is drawn at its real size, as far as these allow. */
#define SMALLEST_FIGURE 44
#define LARGEST_FIGURE 100
#define LONGEST_FORCE 74
#define MOST_STEP_MARKERS 150

KlTrackStyle
kl_projectile_get_style (int role)
{
  static const KlTrackStyle styles[TRACK_FIRED] = {
    [TRACK_AIMED] = { KL_INK_POSITION, KL_DASH_SOLID },
    [TRACK_VACUUM] = { KL_INK_MUTED, KL_DASH_LONG },
    [TRACK_EXACT] = { KL_INK_SERIES_1, KL_DASH_DOT_DASH },
    [TRACK_UNWALLED] = { KL_INK_MUTED, KL_DASH_SHORT },
    [TRACK_PARTNER] = { KL_INK_SERIES_1, KL_DASH_LONG },
    [TRACK_TWIN] = { KL_INK_SERIES_1, KL_DASH_LONG },
    [TRACK_LOW] = { KL_INK_SERIES_1, KL_DASH_LONG },
    [TRACK_HIGH] = { KL_INK_SERIES_3, KL_DASH_DOT_DASH },
    [TRACK_SLOWEST] = { KL_INK_SERIES_4, KL_DASH_SHORT },
    [TRACK_HAMMER] = { KL_INK_POSITION, KL_DASH_SOLID },
    [TRACK_FEATHER] = { KL_INK_SERIES_1, KL_DASH_DOT_DASH },
    [TRACK_AIRLESS] = { KL_INK_MUTED, KL_DASH_LONG },
  };
  /* Blue is the aim and green the velocity, so the shots fired take turns with the other colours. */
  static const KlInk inks[] = { KL_INK_SERIES_1, KL_INK_SERIES_3, KL_INK_SERIES_4, KL_INK_SERIES_6 };

  return role < TRACK_FIRED
             ? styles[role]
             : (KlTrackStyle){ inks[(role - TRACK_FIRED) % G_N_ELEMENTS (inks)], KL_DASH_SOLID };
}

char *
kl_projectile_dup_angle (double angle, KlNotation notation)
{
  /* A search leaves a level shot as a few millionths of a degree. */
  return kl_kind_format (KL_KIND_ANGLE, fabs (angle) < 1e-5 ? 0 : angle, notation);
}

/* The yardstick is the speed that would carry a shot across the view. It comes from the camera, which holds
 * still during a drag, so the arrow's tip stays under the pointer. */
double
kl_projectile_get_arrow_scale (const KlProjectileRun *run, const KlCamera *camera, double v0)
{
  const KlShot *shot = &run->shot;
  double pixels = camera->area.right - camera->area.left, width = pixels / camera->scale.x;
  double yardstick = shot->g > 0 ? sqrt (shot->g * width) : width / ENDLESS_SPAN;
  double impact = sqrt (v0 * v0 + 2 * shot->g * (shot->y0 - shot->ground) + 2 * fabs (shot->ax) * width)
                  + fabs (shot->wind);

  return LONGEST_ARROW * CLAMP (pixels / 1000, 0.75, 1.6) / (1.1 * yardstick + impact);
}

double
kl_projectile_measure_launch_arrow (const KlFrame *frame, const KlCamera *camera, double v0)
{
  double length = v0 * kl_projectile_get_arrow_scale (frame->model, camera, v0);

  return frame->problem != NULL && v0 > 0 ? SHORTEST_STATED_ARROW + length / 2 : length;
}

static void
draw_markers (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlInk ink)
{
  const KlProjectileRun *run = frame->model;
  double longest = run->scene == SCENE_VOLLEY ? track->duration : run->duration;
  double interval = kl_round_spacing (MAX (longest, track->duration) / 12);

  /* An integrator knows the shot only at its own steps. */
  if (track->flight.method != KL_METHOD_REFERENCE && track->flight.knots->len <= MOST_STEP_MARKERS)
    interval = frame->params->value[STEP];
  for (int i = 1; interval > 0 && i * interval < MIN (frame->t - track->start, track->duration); i++)
    {
      KlShotPoint at = kl_flight_get_point (&track->flight, i * interval);

      kl_draw_ring (canvas, kl_at (canvas, at.x, at.y), 3.6, ink);
    }
}

/* Solid behind the shot, and dotted where it has yet to go. */
void
kl_projectile_draw_trail (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlPen pen)
{
  const KlProjectileRun *run = frame->model;
  KlPath past = kl_track_get_path (track, COLUMN_X, COLUMN_Y), future = past;
  int n_past = kl_track_count_past (track, frame->t), last = MAX (n_past - 1, 0) * past.stride;
  KlShotPoint now = kl_track_get_point (track, frame->t);

  if (kl_frame_shows (frame, LAYER_TRAIL))
    {
      gsize end = (gsize) MAX (past.n_points - 1, 0) * past.stride;

      kl_canvas_avoid_path (canvas, past);
      /* From the landing backwards, so that its dots stand still. */
      future = (KlPath){ past.x + end, past.y + end, -past.stride, past.n_points - MAX (n_past - 1, 0) };
      past.n_points = n_past;
      if (!frame->hides_future)
        kl_draw_path (canvas, future, (KlPen){ pen.ink, 2.2, KL_DASH_DOTTED });
      kl_draw_path (canvas, past, pen);
      if (pen.dash == KL_DASH_SOLID)
        kl_draw_line (canvas, kl_at (canvas, past.x[last], past.y[last]), kl_at (canvas, now.x, now.y), pen);
    }
  /* A pair has markers of its own, which join its two bodies. */
  if (kl_frame_shows (frame, LAYER_MARKERS) && run->n_fired <= 1 && !kl_projectile_scene_is_pair (run->scene))
    draw_markers (frame, canvas, track, pen.ink);
}

void
kl_projectile_draw_dart (KlCanvas *canvas, KlShotPoint at, double angle_at_rest, KlInk ink)
{
  static const KlPoint outline[] = { { 13, 0 },  { 8, 3.4 },    { 2, 4.6 }, { -7, 4 },   { -13, 7.5 },
                                     { -11, 0 }, { -13, -7.5 }, { -7, -4 }, { 2, -4.6 }, { 8, -3.4 } };
  double heading = at.vx != 0 || at.vy != 0 ? atan2 (at.vy, at.vx) : angle_at_rest;
  KlPoint centre = kl_at (canvas, at.x, at.y), along = { cos (heading), -sin (heading) };
  KlPoint across = { -along.y, along.x }, corners[G_N_ELEMENTS (outline)];

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    corners[i] = kl_point_move (kl_point_move (centre, along, outline[i].x), across, outline[i].y);
  kl_draw_polygon (canvas, corners, G_N_ELEMENTS (corners), ink, 1);
  kl_canvas_avoid (canvas, kl_rect_around (centre, 10, 10));
}

void
kl_projectile_draw_ball (KlCanvas *canvas, KlPoint centre, KlInk accent, double fade)
{
  kl_draw_body_figure (
      canvas, KL_BODY_BALL,
      (KlBodyPose){ centre, { 2 * BALL_RADIUS }, .is_centred = TRUE, .accent = accent, .fade = fade });
}

void
kl_projectile_draw_target (KlCanvas *canvas, KlPoint centre, KlInk ink)
{
  kl_draw_ring (canvas, centre, 13, ink);
  kl_draw_ring (canvas, centre, 7.5, ink);
  kl_draw_dot (canvas, centre, 2.8, ink);
}

void
kl_projectile_draw_body (const KlFrame *frame, KlCanvas *canvas, KlShotPoint at, double fade)
{
  KlBodyFigure body = kl_params_get_body (frame->params, BODY);
  KlPoint pixel = kl_shot_at (canvas, at), real = kl_body_figure_get_real_size (body);
  double side = CLAMP (MAX (real.x, real.y) * canvas->camera.scale.x, SMALLEST_FIGURE, LARGEST_FIGURE);

  if (kl_projectile_is_shell (frame->params))
    kl_projectile_draw_dart (canvas, at, frame->params->value[ANGLE], fade > 0 ? KL_INK_SOLID : KL_INK_BODY);
  else if (body == KL_BODY_BALL || body == KL_BODY_LAUNCHER)
    kl_projectile_draw_ball (canvas, pixel, 0, fade);
  else if (body == KL_BODY_MARKER)
    kl_draw_body_figure (canvas, body,
                         (KlBodyPose){ pixel, { 2 * BALL_RADIUS }, .is_centred = TRUE, .fade = fade });
  else
    kl_draw_body_figure (canvas, body,
                         (KlBodyPose){ pixel,
                                       kl_point_move (kl_point (0, 0), real, side / MAX (real.x, real.y)),
                                       .faces_left = at.vx < 0, .fade = fade });
}

void
kl_projectile_draw_launch_arrow (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  KlPoint launch = kl_at (canvas, shot->x0, shot->y0), along = { cos (shot->angle), -sin (shot->angle) };
  double length = kl_projectile_measure_launch_arrow (frame, &canvas->camera, shot->v0);
  KlPoint tip = kl_point_move (launch, along, length), level = kl_point_move (launch, KL_RIGHT, 72);

  if (shot->v0 == 0)
    return;
  if (shot->angle != 0)
    {
      kl_draw_line (canvas, launch, level, (KlPen){ KL_INK_MUTED, 1.1, KL_DASH_SHORT });
      kl_draw_angle (canvas, launch, CLAMP (0.5 * length, 42, 56), 0, shot->angle);
    }
  kl_draw_arrow (canvas, launch, tip, (KlPen){ KL_INK_VELOCITY, 4 });
  /* The halo says that the arrow can be dragged, without hiding its head as a ring would. */
  KlRect halo = kl_rect_around (kl_point_move (tip, along, -7), 13, 13);
  kl_draw_box (canvas, halo, 13, KL_INK_VELOCITY, 0.17);
  kl_canvas_avoid (canvas, halo);

  KlPoint outward = along.x >= 0 ? kl_point (along.y, -along.x) : kl_point (-along.y, along.x);
  kl_draw_value (
      canvas,
      (KlLabel){ kl_point_move (tip, outward, 10), outward, "v_0", NULL, KL_INK_VELOCITY, KL_FONT_MATH },
      KL_KIND_SPEED, shot->v0);
}

/* The share of an arrow that fits between the body and the ground, or a wall that it is about to hit. */
static double
find_room_ahead (const KlCanvas *canvas, const KlFlight *flight, KlShotPoint now, KlPoint pixels)
{
  const KlShot *shot = &flight->shot;
  double sinking = pixels.x * tan (shot->slope) - pixels.y, scale = canvas->camera.scale.x;
  double to_wall = (shot->wall_x - now.x) * scale / pixels.x;

  return fmin (sinking > 0 ? (now.y - kl_shot_get_ground (shot, now.x)) * scale / sinking : 1,
               flight->hits_wall && to_wall >= 0 && now.t > 0 ? to_wall : 1);
}

/* Near the ground or an edge an arrow slides back along its own line, rather than shrink or go through. */
static KlPoint
find_tail (const KlCanvas *canvas, const KlFlight *flight, KlShotPoint now, KlPoint pixels)
{
  KlRect area = canvas->camera.area;
  KlPoint body = kl_shot_at (canvas, now);
  KlPoint room = { pixels.x > 0 ? area.right - body.x : body.x - area.left,
                   pixels.y > 0 ? body.y - area.top : area.bottom - body.y };
  double share = fmin ((room.x - LABEL_ROOM) / fabs (pixels.x), (room.y - LABEL_ROOM) / fabs (pixels.y));
  double ahead = find_room_ahead (canvas, flight, now, pixels),
         hidden = BALL_RADIUS / hypot (pixels.x, pixels.y);

  /* At the landing, its head stops short of the body, which would hide it. */
  if (ahead < hidden && hidden < 1)
    ahead = 2 * ahead - hidden;
  return kl_point_move (body, kl_point (-pixels.x, pixels.y), 1 - fmin (fmax (share, 0), fmin (ahead, 1)));
}

/* An arrow that has slid back has its value at its tail, which is then the free end. */
static void
draw_from (KlCanvas *canvas, KlPoint body, KlPoint tail, KlPoint pixels, KlPen pen, const char *symbol,
           KlKind kind, double value)
{
  KlPoint tip = { tail.x + pixels.x, tail.y - pixels.y };

  if (kl_point_distance (body, tail) <= kl_point_distance (body, tip))
    {
      kl_draw_vector (canvas, tail, pixels, pen, symbol, kind, value);
      return;
    }
  kl_draw_arrow (canvas, tail, tip, pen);
  kl_draw_value (canvas, (KlLabel){ tail, kl_point_towards (tip, tail), symbol, NULL, pen.ink, KL_FONT_MATH },
                 kind, value);
}

static void
draw_velocity (const KlFrame *frame, KlCanvas *canvas, const KlFlight *flight, KlShotPoint now)
{
  const KlProjectileRun *run = frame->model;
  double scale = kl_projectile_get_arrow_scale (run, &canvas->camera, run->shot.v0);
  KlPoint pixels = { scale * now.vx, scale * now.vy };

  if (!(hypot (pixels.x, pixels.y) <= LONGEST_DRAWN_ARROW))
    return;

  KlPoint tail = find_tail (canvas, flight, now, pixels), tip = { tail.x + pixels.x, tail.y - pixels.y };
  gboolean shows_whole = kl_frame_shows (frame, LAYER_VELOCITY) || run->scene == SCENE_COMPONENTS;
  gboolean shows_parts = kl_frame_shows (frame, LAYER_COMPONENTS) || run->scene == SCENE_COMPONENTS;
  KlPen thin = { KL_INK_VELOCITY, 2 }, guide = { KL_INK_VELOCITY, 1, KL_DASH_SHORT, 0.25 };

  /* At the launch, the launch arrow is the velocity. */
  if (shows_whole && now.t > 0)
    draw_from (canvas, kl_shot_at (canvas, now), tail, pixels, (KlPen){ KL_INK_VELOCITY, 4 }, "v",
               KL_KIND_SPEED, hypot (now.vx, now.vy));
  if (!shows_parts || run->n_fired > 0 || (shows_whole && now.vx == 0))
    return;

  /* Over ground that falls away, the vertical part goes at the far end of the horizontal one. */
  KlPoint corner = kl_camera_unproject (&canvas->camera, kl_point (tail.x, tip.y));
  gboolean is_far =
      now.vy < 0 && flight->shot.slope != 0 && corner.y < kl_shot_get_ground (&flight->shot, corner.x);
  double x = is_far ? tip.x : tail.x, outward = is_far == (now.vx >= 0) ? 1 : -1;
  if (shows_whole && !is_far)
    {
      kl_draw_line (canvas, kl_point (tip.x, tail.y), tip, guide);
      kl_draw_line (canvas, kl_point (tail.x, tip.y), tip, guide);
    }
  kl_draw_vector (canvas, tail, kl_point (pixels.x, 0), thin, "v_x", KL_KIND_SPEED, now.vx);
  kl_draw_arrow (canvas, kl_point (x, tail.y), kl_point (x, tip.y), thin);
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (x + 4 * outward, 0.25 * tail.y + 0.75 * tip.y), kl_point (outward, 0),
                            "v_y", NULL, KL_INK_VELOCITY, KL_FONT_MATH },
                 KL_KIND_SPEED, now.vy);
}

static void
draw_pull (KlCanvas *canvas, const KlFlight *flight, KlShotPoint now, KlPoint per_kilogram, double scale,
           KlInk ink, const char *symbol, KlKind kind)
{
  KlPoint pixels = { scale * per_kilogram.x, scale * per_kilogram.y };
  double size = hypot (per_kilogram.x, per_kilogram.y);

  if (size > 0)
    draw_from (canvas, kl_shot_at (canvas, now), find_tail (canvas, flight, now, pixels), pixels,
               (KlPen){ ink, 3 }, symbol, kind, kind == KL_KIND_FORCE ? flight->shot.m * size : size);
}

void
kl_projectile_draw_vectors (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track)
{
  const KlFlight *flight = &track->flight;
  const KlShot *shot = &flight->shot;
  KlShotPoint now = kl_track_get_point (track, frame->t), rate = kl_shot_get_rate (shot, &now);
  double drag[2];

  kl_shot_get_drag (shot, &now, drag);
  double scale = LONGEST_FORCE / MAX (MAX (hypot (shot->ax, shot->g), hypot (drag[0], drag[1])), 1e-200);

  draw_velocity (frame, canvas, flight, now);
  if (kl_frame_shows_forces (frame, LAYER_FORCES))
    {
      draw_pull (canvas, flight, now, kl_point (0, -shot->g), scale, KL_INK_WEIGHT, "W", KL_KIND_FORCE);
      draw_pull (canvas, flight, now, kl_point (drag[0], drag[1]), scale, KL_INK_FRICTION, "F_d",
                 KL_KIND_FORCE);
      draw_pull (canvas, flight, now, kl_point (shot->ax, 0), scale, KL_INK_APPLIED, "F", KL_KIND_FORCE);
    }
  if (kl_frame_shows (frame, LAYER_ACCELERATION))
    draw_pull (canvas, flight, now, kl_point (rate.vx, rate.vy), 0.7 * scale, KL_INK_ACCELERATION, "a",
               KL_KIND_ACCELERATION);
}
