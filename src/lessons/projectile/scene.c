/* Which picture each scene gets, and those of one launcher and its shots. */
#include "lessons/projectile/views.h"

#define RANGE_ROW 52 /* pixels below the ground */

KlFraming
kl_projectile_frame (const KlFrame *frame)
{
  const KlProjectileRun *run = frame->model;
  double height = run->shot.y0;

  if (run->scene == SCENE_DROP)
    return (
        KlFraming){ { -0.46 * height, 0, 0.46 * height, height }, { 50, 130, 10, 84 }, .is_upright = TRUE };
  if (run->scene == SCENE_FALL)
    return (KlFraming){ run->bounds, { 40, 90, 40, 118 }, .is_upright = TRUE, .share = 0.5 };
  if (run->scene == SCENE_AIRFLOW)
    return (KlFraming){ { -1, -1, 1, 1 }, .is_diagram = TRUE, .share = 0.55 };
  if (run->scene == SCENE_CART)
    return kl_projectile_frame_cart (frame);
  if (frame->problem != NULL)
    return kl_projectile_frame_figure (frame);

  KlFraming framing = { run->bounds, { 100, 70, 104, 84 } };
  kl_projectile_frame_scenery (frame, &framing.bounds);
  return framing;
}

static void
draw_landing (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlInk ink)
{
  if (kl_track_lands (track) && kl_projectile_shows_end (frame, track))
    kl_draw_dot (canvas, kl_shot_at (canvas, track->flight.end), 5, ink);
}

static void
draw_distance_along (KlCanvas *canvas, const KlFlight *flight)
{
  const KlShot *shot = &flight->shot;
  KlPoint inward = { sin (shot->slope), cos (shot->slope) };

  if (!flight->hits_wall && flight->end.x != shot->x0)
    kl_draw_dimension (canvas, kl_point_move (kl_at (canvas, shot->x0, shot->ground), inward, 34),
                       kl_point_move (kl_shot_at (canvas, flight->end), inward, 34),
                       (KlLabel){ .side = inward, .font = KL_FONT_STRONG },
                       fabs (kl_flight_get_range (flight)) / cos (shot->slope));
}

static void
draw_clearance (KlCanvas *canvas, const KlFlight *flight)
{
  double clearance = kl_shot_get_clearance (&flight->shot, flight->at_wall.y);
  KlPoint passing = kl_shot_at (canvas, flight->at_wall),
          top = kl_at (canvas, flight->at_wall.x, flight->at_wall.y - clearance);
  g_autofree char *gap = kl_kind_format (KL_KIND_LENGTH, fabs (clearance), canvas->notation);
  g_autofree char *text = clearance == 0 ? g_strdup (_ ("just clears"))
                          /* Translators: %s is a length. */
                          : clearance > 0 ? g_strdup_printf (_ ("clears by %s"), gap)
                                          /* Translators: %s is a length. */
                                          : g_strdup_printf (_ ("hits %s below the top"), gap);

  if (top.y - passing.y > 24)
    for (int i = 0; i < 2; i++)
      kl_draw_arrow (canvas, kl_point_mix (top, passing, 0.5), i == 0 ? top : passing,
                     (KlPen){ KL_INK_TEXT, 1.3 });
  kl_draw_label (canvas,
                 (KlLabel){ kl_point_mix (top, passing, 0.5), flight->at_wall.vx > 0 ? KL_LEFT : KL_RIGHT,
                            NULL, text, clearance < 0 ? KL_INK_ALERT : KL_INK_TEXT, KL_FONT_STRONG });
}

static void
draw_measures (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track)
{
  const KlProjectileRun *run = frame->model;
  const KlFlight *flight = &track->flight;
  KlPoint top = kl_shot_at (canvas, flight->top), foot = kl_at (canvas, run->shot.x0, run->shot.ground);
  double row = foot.y + RANGE_ROW;

  if (!kl_frame_shows (frame, LAYER_MEASURES) || !kl_track_lands (track)
      || !kl_projectile_shows_end (frame, track))
    return;
  if (run->scene == SCENE_WALL && flight->reaches_wall)
    draw_clearance (canvas, flight);
  if (run->shot.slope != 0)
    {
      draw_distance_along (canvas, flight);
      return;
    }
  if (flight->top.t > 0 && (run->scene == SCENE_THROW || run->scene == SCENE_CLIFF))
    {
      kl_draw_clear_line (canvas, top, kl_point (top.x, foot.y), (KlPen){ KL_INK_MUTED, 1.1, KL_DASH_SHORT });
      kl_draw_value (
          canvas,
          (KlLabel){ kl_point (top.x, top.y - 3), KL_ABOVE, NULL, _ ("top"), KL_INK_TEXT, KL_FONT_STRONG },
          KL_KIND_LENGTH, flight->top.y);
    }

  /* The line parts for its label where there is room, and otherwise has it below. */
  KlPoint from = { foot.x, row }, to = { kl_shot_at (canvas, flight->end).x, row },
          middle = kl_point_mix (from, to, 0.5);
  g_autofree char *range = kl_kind_format (KL_KIND_LENGTH, kl_flight_get_range (flight), canvas->notation);
  /* Translators: %s is a length. */
  g_autofree char *text = g_strdup_printf (_ ("range %s"), range);
  double half = 4.2 * (double) g_utf8_strlen (text, -1) + 8;
  gboolean has_room = fabs (to.x - from.x) > 2 * half + 50;

  if (to.x == from.x)
    return;
  for (int i = 0; i < 2; i++)
    kl_draw_arrow (canvas,
                   kl_point_move (middle, kl_point_towards (middle, i ? to : from), has_room ? half : 0),
                   i ? to : from, (KlPen){ KL_INK_TEXT, 1.4 });
  kl_draw_label (canvas, (KlLabel){ middle, has_room ? kl_point (0, 0) : KL_BELOW, NULL, text, KL_INK_TEXT,
                                    KL_FONT_STRONG });
}

/* A whole path for comparison. FALSE where it is held back from a class that is predicting. */
static gboolean
draw_other (const KlFrame *frame, KlCanvas *canvas, KlTrackRole role)
{
  const KlProjectileRun *run = frame->model;
  KlTrackStyle style = kl_projectile_get_style (role);
  KlPath path = kl_track_get_path (&run->tracks[role], COLUMN_X, COLUMN_Y);

  if (!kl_projectile_shows_end (frame, &run->tracks[TRACK_AIMED]))
    return FALSE;
  kl_draw_path (canvas, path, (KlPen){ style.ink, 1.7, style.dash });
  kl_canvas_avoid_path (canvas, path);
  draw_landing (frame, canvas, &run->tracks[role], style.ink);
  return TRUE;
}

/* The name goes a @share of the way along, or earlier where that is out of view. */
static void
draw_named (const KlFrame *frame, KlCanvas *canvas, KlTrackRole role, const char *name, double share)
{
  const KlTrack *track = &((const KlProjectileRun *) frame->model)->tracks[role];
  KlRect area = canvas->camera.area, inner = { area.left + 40, area.top + 40, area.right - 40, area.bottom };
  KlPoint at = kl_shot_at (canvas, kl_track_get_point (track, share * track->duration));

  for (int i = 1; i < 40 && !kl_rect_contains (inner, at); i++)
    at = kl_shot_at (canvas, kl_track_get_point (track, share * pow (0.8, i) * track->duration));
  if (draw_other (frame, canvas, role))
    kl_draw_caption (canvas, at, KL_ABOVE, name, kl_projectile_get_style (role).ink);
}

static void
draw_comparisons (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *vacuum = &run->tracks[TRACK_VACUUM], *aimed = &run->tracks[TRACK_AIMED];
  double mark = frame->params->value[MARK];

  if (kl_track_exists (vacuum))
    {
      draw_named (frame, canvas, TRACK_VACUUM, run->shot.ax != 0 ? _ ("gravity alone") : _ ("no air"), 0.8);
      kl_draw_dot (canvas, kl_shot_at (canvas, kl_track_get_point (vacuum, frame->t)), 7, KL_INK_SOLID);
    }
  if (kl_track_exists (&run->tracks[TRACK_UNWALLED]))
    draw_named (frame, canvas, TRACK_UNWALLED, _ ("no wall"), 0.9);
  if (kl_track_exists (&run->tracks[TRACK_EXACT]))
    draw_named (frame, canvas, TRACK_EXACT, _ ("exact"), 0.6);
  if (mark > 0 && mark <= (frame->hides_future ? frame->t : aimed->duration * (1 + 1e-9)))
    {
      KlShotPoint point = kl_track_get_point (aimed, mark);
      g_autofree char *x = kl_kind_format (KL_KIND_LENGTH, point.x, canvas->notation);
      g_autofree char *y = kl_kind_format (KL_KIND_LENGTH, point.y, canvas->notation);
      g_autofree char *t = kl_kind_format (KL_KIND_TIME, mark, canvas->notation);
      g_autofree char *v = kl_kind_format (KL_KIND_SPEED, hypot (point.vx, point.vy), canvas->notation);
      /* Translators: a time, a position and a speed, as in “at 1.2 s: (9.3 m, 3.5 m), 9.3 m/s”. */
      g_autofree char *text = g_strdup_printf (_ ("at %s: (%s, %s), %s"), t, x, y, v);

      kl_draw_ring (canvas, kl_shot_at (canvas, point), 9, KL_INK_ALERT);
      kl_draw_label (canvas, (KlLabel){ kl_shot_at (canvas, point), KL_BELOW, NULL, text, KL_INK_ALERT,
                                        KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
    }
}

static void
draw_envelope (KlCanvas *canvas, const KlEnvelope *envelope, int side)
{
  KlPoint corners[KL_ENVELOPE_POINTS];

  for (int i = 0; i < KL_ENVELOPE_POINTS; i++)
    corners[i] = kl_at (canvas, envelope->x[i], envelope->y[i]);
  kl_draw_polygon (canvas, corners, KL_ENVELOPE_POINTS, KL_INK_POSITION, 0.07);

  KlPath edge = { envelope->x, envelope->y, 1, KL_ENVELOPE_POINTS };
  kl_draw_path (canvas, edge, (KlPen){ KL_INK_POSITION, 1.2, .fade = 0.5 });
  kl_canvas_avoid_path (canvas, edge);
  kl_draw_caption (canvas, corners[KL_ENVELOPE_LEVELS + side * KL_ENVELOPE_LEVELS * 11 / 20],
                   kl_point (0.7 * side, -0.7), _ ("edge of reach"), KL_INK_MUTED);
}

static void
draw_aiming (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;

  if (run->has_envelope && !frame->hides_future)
    draw_envelope (canvas, &run->envelope, run->target.x >= run->shot.x0 ? 1 : -1);
  for (KlTrackRole role = TRACK_LOW; role <= TRACK_SLOWEST; role++)
    {
      const KlTrack *track = &run->tracks[role];

      if (!kl_track_exists (track) || (role == TRACK_SLOWEST && frame->params->value[SHOWS_SLOWEST] == 0))
        continue;

      g_autofree char *angle = kl_projectile_dup_angle (track->flight.shot.angle, canvas->notation);
      g_autofree char *speed = kl_kind_format (KL_KIND_SPEED, track->flight.shot.v0, canvas->notation);
      /* Translators: a speed and an angle. */
      g_autofree char *slowest = g_strdup_printf (_ ("least speed %s at %s"), speed, angle);
      if (!draw_other (frame, canvas, role))
        continue;

      /* The paths crowd together at the target, so each is named under its landing. */
      KlInk ink = kl_projectile_get_style (role).ink;
      KlPoint landing = kl_shot_at (canvas, track->flight.end);
      KlPoint below = kl_point_move (landing, KL_BELOW, role == TRACK_SLOWEST ? RANGE_ROW : RANGE_ROW / 2.0);
      kl_draw_line (canvas, landing, kl_point_move (below, KL_BELOW, 4), (KlPen){ ink, 1, .fade = 0.4 });
      kl_draw_caption (canvas, below, KL_BELOW, role == TRACK_SLOWEST ? slowest : angle, ink);
    }
}

static void
draw_target (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  gboolean hits = run->hits && kl_projectile_shows_end (frame, &run->tracks[TRACK_AIMED]);
  KlPoint at = kl_at (canvas, run->target.x, run->target.y);
  KlInk ink = hits ? KL_INK_VELOCITY : KL_INK_ALERT;

  kl_projectile_draw_target (canvas, at, ink);
  kl_draw_label (canvas, (KlLabel){ kl_point_move (at, KL_RIGHT, 13), KL_RIGHT, NULL,
                                    hits ? _ ("on target") : _ ("target"), ink, KL_FONT_STRONG });
}

static void
draw_twin (const KlFrame *frame, KlCanvas *canvas, const KlTrack *twin)
{
  KlTrackStyle style = kl_projectile_get_style (TRACK_TWIN);
  g_autofree char *angle = kl_projectile_dup_angle (twin->flight.shot.angle, canvas->notation);
  /* Translators: %s is an angle. */
  g_autofree char *name = g_strdup_printf (_ ("twin at %s"), angle);

  kl_projectile_draw_trail (frame, canvas, twin, (KlPen){ style.ink, 2.4, style.dash });
  draw_landing (frame, canvas, twin, style.ink);
  kl_draw_dot (canvas, kl_shot_at (canvas, kl_track_get_point (twin, frame->t)), 9, style.ink);
  kl_draw_label (canvas,
                 (KlLabel){ kl_shot_at (canvas, kl_track_get_point (
                                                    twin, MIN (0.45 * twin->duration,
                                                               frame->hides_future ? frame->t : INFINITY))),
                            KL_ABOVE, NULL, name, style.ink, KL_FONT_STRONG });
}

static void
draw_volley (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *aimed = &run->tracks[TRACK_AIMED], *followed = kl_projectile_get_followed (run);

  if (!frame->hides_future)
    kl_draw_path (canvas, kl_track_get_path (aimed, COLUMN_X, COLUMN_Y),
                  (KlPen){ KL_INK_POSITION, 1.5, KL_DASH_LONG });
  draw_landing (frame, canvas, aimed, KL_INK_POSITION);
  for (int i = 0; i < run->n_fired; i++)
    {
      const KlTrack *track = &run->tracks[TRACK_FIRED + i];
      KlInk ink = kl_projectile_get_style (TRACK_FIRED + i).ink;
      gboolean is_down = kl_track_lands (track) && frame->t > track->start + track->duration;
      g_autofree char *number = g_strdup_printf ("%d", i + 1);

      if (frame->t < track->start)
        continue;
      kl_projectile_draw_trail (frame, canvas, track, (KlPen){ ink, 2, .fade = is_down ? 0.6 : 0.15 });
      draw_landing (frame, canvas, track, ink);
      if (track == followed && !is_down)
        kl_projectile_draw_vectors (frame, canvas, track);
      kl_projectile_draw_dart (canvas, kl_track_get_point (track, frame->t), track->flight.shot.angle, ink);
      kl_draw_caption (canvas, kl_shot_at (canvas, kl_track_get_point (track, frame->t)), KL_ABOVE, number,
                       ink);
    }
}

static void
draw_body (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track)
{
  KlShotPoint now = kl_track_get_point (track, frame->t);

  kl_projectile_draw_vectors (frame, canvas, track);
  kl_projectile_draw_body (frame, canvas, now, 0);
  if (!kl_track_lands (track) && kl_projectile_shows_end (frame, track))
    kl_draw_label (canvas,
                   (KlLabel){ kl_shot_at (canvas, kl_track_get_point (track, INFINITY)), KL_ABOVE, NULL,
                              track->flight.ending == KL_FLIGHT_DIVERGES ? _ ("diverges") : _ ("never lands"),
                              KL_INK_ALERT, KL_FONT_STRONG });
}

static void
draw_shots (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *aimed = &run->tracks[TRACK_AIMED];

  kl_projectile_draw_scenery (frame, canvas);
  if (run->scene == SCENE_TARGET)
    draw_aiming (frame, canvas);
  else
    draw_measures (frame, canvas, aimed);
  if (run->scene == SCENE_VOLLEY)
    {
      kl_projectile_draw_launch_arrow (frame, canvas);
      draw_volley (frame, canvas);
      return;
    }

  if (kl_projectile_scene_is_single (run->scene))
    draw_comparisons (frame, canvas);
  if (run->scene == SCENE_ANGLES)
    draw_twin (frame, canvas, &run->tracks[TRACK_TWIN]);
  kl_projectile_draw_trail (frame, canvas, aimed, (KlPen){ KL_INK_POSITION, 3.2 });
  draw_landing (frame, canvas, aimed, KL_INK_POSITION);
  kl_projectile_draw_launch_arrow (frame, canvas);
  if (run->scene == SCENE_TARGET)
    draw_target (frame, canvas);
  draw_body (frame, canvas, aimed);
}

void
kl_projectile_draw (const KlFrame *frame, KlCanvas *canvas)
{
  static void (*const own_pictures[N_SCENES]) (const KlFrame *, KlCanvas *) = {
    [SCENE_DROP] = kl_projectile_draw_drop,     [SCENE_RACE] = kl_projectile_draw_race,
    [SCENE_MONKEY] = kl_projectile_draw_monkey, [SCENE_CART] = kl_projectile_draw_cart,
    [SCENE_FALL] = kl_projectile_draw_fall,     [SCENE_AIRFLOW] = kl_projectile_draw_airflow,
  };
  KlProjectileScene scene = kl_projectile_get_scene (frame->params);

  if (own_pictures[scene] != NULL)
    own_pictures[scene](frame, canvas);
  else if (frame->problem != NULL)
    kl_projectile_draw_figure (frame, canvas);
  else
    draw_shots (frame, canvas);
}
