/* A shot in flight: its trail, its body and its arrows. */
#include "lessons/projectile/views.h"

#define LONGEST_ARROW 250
/* Only a method that diverges makes a longer one. */
#define LONGEST_DRAWN_ARROW 450
#define LABEL_ROOM 20
#define LONGEST_FORCE 74
#define MOST_STEP_MARKERS 150

KlTrackStyle
kl_projectile_get_style (int role)
{
  static const KlTrackStyle styles[TRACK_FIRED] = {
    [TRACK_AIMED] = { KL_INK_POSITION, KL_DASH_SOLID },
    [TRACK_VACUUM] = { KL_INK_MUTED, KL_DASH_LONG },
    [TRACK_EXACT] = { KL_INK_SERIES_1, KL_DASH_DOT_DASH },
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
  KlPath past = kl_track_get_path (track, COLUMN_X, COLUMN_Y), future = past;
  int n_past = kl_track_count_past (track, frame->t), last = MAX (n_past - 1, 0) * past.stride;
  KlShotPoint now = kl_track_get_point (track, frame->t);

  if (kl_frame_shows (frame, LAYER_TRAIL))
    {
      kl_canvas_avoid_path (canvas, past);
      future = (KlPath){ past.x + last, past.y + last, past.stride, past.n_points - MAX (n_past - 1, 0) };
      past.n_points = n_past;
      if (!frame->hides_future)
        kl_draw_path (canvas, future, (KlPen){ pen.ink, 2.2, KL_DASH_DOTTED });
      kl_draw_path (canvas, past, pen);
      if (pen.dash == KL_DASH_SOLID)
        kl_draw_line (canvas, kl_at (canvas, past.x[last], past.y[last]), kl_at (canvas, now.x, now.y), pen);
    }
  if (kl_frame_shows (frame, LAYER_MARKERS) && ((const KlProjectileRun *) frame->model)->n_fired <= 1)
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

/* Near an edge the arrow slides back along its own line, rather than shrink or leave the picture. */
static KlPoint
find_tail (const KlCanvas *canvas, KlPoint body, KlPoint pixels)
{
  KlRect area = canvas->camera.area;
  KlPoint room = { pixels.x > 0 ? area.right - body.x : body.x - area.left,
                   pixels.y > 0 ? body.y - area.top : area.bottom - body.y };
  double share = fmin ((room.x - LABEL_ROOM) / fabs (pixels.x), (room.y - LABEL_ROOM) / fabs (pixels.y));

  return kl_point_move (body, kl_point (-pixels.x, pixels.y), 1 - fmax (fmin (share, 1), 0));
}

static void
draw_velocity (const KlFrame *frame, KlCanvas *canvas, KlShotPoint now)
{
  const KlProjectileRun *run = frame->model;
  double scale = kl_projectile_get_arrow_scale (run, &canvas->camera, run->shot.v0);
  KlPoint pixels = { scale * now.vx, scale * now.vy };

  if (!(hypot (pixels.x, pixels.y) <= LONGEST_DRAWN_ARROW))
    return;

  KlPoint tail = find_tail (canvas, kl_at (canvas, now.x, now.y), pixels);
  KlPoint tip = { tail.x + pixels.x, tail.y - pixels.y };
  gboolean shows_whole = kl_frame_shows (frame, LAYER_VELOCITY);
  KlPen thin = { KL_INK_VELOCITY, 2 }, guide = { KL_INK_VELOCITY, 1, KL_DASH_SHORT, 0.25 };

  /* At the launch, the launch arrow is the velocity. */
  if (shows_whole && now.t > 0)
    kl_draw_vector (canvas, tail, pixels, (KlPen){ KL_INK_VELOCITY, 4 }, "v", KL_KIND_SPEED,
                    hypot (now.vx, now.vy));
  if (!kl_frame_shows (frame, LAYER_COMPONENTS) || run->scene != SCENE_THROW || (shows_whole && now.vx == 0))
    return;

  if (shows_whole)
    {
      kl_draw_line (canvas, kl_point (tip.x, tail.y), tip, guide);
      kl_draw_line (canvas, kl_point (tail.x, tip.y), tip, guide);
    }
  kl_draw_vector (canvas, tail, kl_point (pixels.x, 0), thin, "v_x", KL_KIND_SPEED, now.vx);
  kl_draw_arrow (canvas, tail, kl_point (tail.x, tip.y), thin);
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (tail.x - copysign (4, now.vx), tip.y), now.vx >= 0 ? KL_LEFT : KL_RIGHT,
                            "v_y", NULL, KL_INK_VELOCITY, KL_FONT_MATH },
                 KL_KIND_SPEED, now.vy);
}

static void
draw_pull (KlCanvas *canvas, KlPoint body, KlPoint per_kilogram, double scale, KlInk ink, const char *symbol,
           KlKind kind, double mass)
{
  double size = hypot (per_kilogram.x, per_kilogram.y);

  if (size > 0)
    kl_draw_vector (canvas, body, kl_point (scale * per_kilogram.x, scale * per_kilogram.y),
                    (KlPen){ ink, 3 }, symbol, kind, mass * size);
}

void
kl_projectile_draw_vectors (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track)
{
  const KlShot *shot = &track->flight.shot;
  KlShotPoint now = kl_track_get_point (track, frame->t), rate = kl_shot_get_rate (shot, &now);
  KlPoint body = kl_at (canvas, now.x, now.y);
  double drag[2];

  kl_shot_get_drag (shot, &now, drag);
  double scale = LONGEST_FORCE / MAX (MAX (hypot (shot->ax, shot->g), hypot (drag[0], drag[1])), 1e-200);

  draw_velocity (frame, canvas, now);
  if (kl_frame_shows (frame, LAYER_FORCES))
    {
      draw_pull (canvas, body, kl_point (0, -shot->g), scale, KL_INK_WEIGHT, "W", KL_KIND_FORCE, shot->m);
      draw_pull (canvas, body, kl_point (drag[0], drag[1]), scale, KL_INK_FRICTION, "F_d", KL_KIND_FORCE,
                 shot->m);
      draw_pull (canvas, body, kl_point (shot->ax, 0), scale, KL_INK_APPLIED, "F", KL_KIND_FORCE, shot->m);
    }
  if (kl_frame_shows (frame, LAYER_ACCELERATION))
    draw_pull (canvas, body, kl_point (rate.vx, rate.vy), 0.7 * scale, KL_INK_ACCELERATION, "a",
               KL_KIND_ACCELERATION, 1);
}
