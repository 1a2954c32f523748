/* The two scenes about drag itself: a fall from rest, and a steady run through the air. */
#include "lessons/projectile/views.h"
#include "lessons/stated-problem.h"

/* In pixels. */
#define FALLING_SIZE 76
#define WEIGHT_ARROW 62
#define DIMENSION_OFFSET 74
#define N_STREAKS 14

/* Drawn by its centre, at a size that has nothing to do with the scene's scale. Returns half its size. */
static KlPoint
draw_body (const KlFrame *frame, KlCanvas *canvas, KlPoint centre, double side, double fade)
{
  KlBodyFigure body = kl_params_get_body (frame->params, BODY);

  if (body == KL_BODY_LAUNCHER)
    body = KL_BODY_BALL;
  if (body == KL_BODY_BALL || body == KL_BODY_MARKER)
    side *= 0.45;

  KlPoint size = kl_body_figure_fit (body, kl_point (side, side));
  kl_draw_body_figure (
      canvas, body,
      (KlBodyPose){ centre, size, .is_centred = TRUE, .fade = fade,
                    .travelled =
                        200 * frame->t * (kl_projectile_get_scene (frame->params) == SCENE_AIRFLOW) });
  return kl_point (size.x / 2, size.y / 2);
}

/* One under another, from @at on. */
static void
list_stated (const KlFrame *frame, KlCanvas *canvas, const char *const *names, KlPoint at)
{
  for (; *names != NULL; names++)
    at.y += kl_draw_stated (frame, canvas, *names, (KlLabel){ at, KL_RIGHT }) ? 25 : 0;
}

static const char *const of_the_body[] = { "m", "diameter", "radius",    "area", "cd",
                                           "b", "rho",      "viscosity", NULL };

static void
draw_fall_figure (const KlFrame *frame, KlCanvas *canvas, KlPoint start, KlPoint end)
{
  KlPoint half = draw_body (frame, canvas, start, FALLING_SIZE, 0);
  KlPoint tail = { end.x, end.y + half.y + 3 }, tip = { end.x, tail.y + 52 };
  KlPen guide = { KL_INK_MUTED, 1.1, KL_DASH_SHORT };
  gboolean is_timed = kl_frame_states (frame, "t") || kl_frame_states (frame, "dy");

  draw_body (frame, canvas, end, FALLING_SIZE, COPY_FADE);
  kl_draw_line (canvas, kl_point (start.x, start.y + half.y + 4), kl_point (end.x, end.y - half.y - 4),
                guide);
  kl_draw_label (canvas, (KlLabel){ kl_point (start.x, start.y - half.y - 2), KL_ABOVE, NULL, _ ("at rest"),
                                    KL_INK_TEXT, KL_FONT_PLAIN });
  list_stated (frame, canvas, of_the_body, kl_point (start.x + half.x + 8, start.y));
  if (kl_draw_stated_length (frame, canvas, "dy", kl_point_move (start, KL_LEFT, DIMENSION_OFFSET),
                             kl_point_move (end, KL_LEFT, DIMENSION_OFFSET), KL_LEFT))
    for (int i = 0; i < 2; i++)
      kl_draw_line (canvas, kl_point_move (i ? end : start, KL_LEFT, half.x + 4),
                    kl_point_move (i ? end : start, KL_LEFT, DIMENSION_OFFSET + 8), guide);
  kl_draw_stated (frame, canvas, "t", (KlLabel){ kl_point (end.x + half.x + 8, end.y), KL_RIGHT });
  if (kl_draw_stated (frame, canvas, is_timed || kl_frame_states (frame, "v") ? "v" : "v_terminal",
                      (KlLabel){ kl_point (tip.x + 6, tip.y - 16), KL_RIGHT }))
    kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_VELOCITY, 3.5 });
  if (kl_draw_stated (frame, canvas, "F", (KlLabel){ kl_point (end.x + 6, end.y - half.y - 40), KL_RIGHT }))
    kl_draw_arrow (canvas, kl_point (end.x, end.y - half.y), kl_point (end.x, end.y - half.y - 52),
                   (KlPen){ KL_INK_FRICTION, 3.5 });
  kl_draw_positive_direction (canvas, kl_point (canvas->camera.area.right - 40, end.y), KL_BELOW);
  kl_draw_other_stated (frame, canvas);
}

/* The forces have no numbers, since a problem need not say what the mass is. */
void
kl_projectile_draw_fall (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *track = &run->tracks[TRACK_AIMED];
  KlShotPoint now = kl_track_get_point (track, frame->t);
  KlPoint start = kl_at (canvas, 0, 0), body = kl_shot_at (canvas, now);
  double interval = kl_round_spacing (track->duration / 16), drag[2];

  if (frame->problem != NULL)
    {
      draw_fall_figure (frame, canvas, start, kl_shot_at (canvas, kl_track_get_point (track, INFINITY)));
      return;
    }
  kl_draw_line (canvas, kl_point_move (start, KL_LEFT, DIMENSION_OFFSET + 8),
                kl_point_move (start, KL_RIGHT, 30), (KlPen){ KL_INK_MUTED, 1.1, KL_DASH_SHORT });
  if (kl_frame_shows (frame, LAYER_MEASURES) && body.y - start.y > 24)
    kl_draw_dimension (canvas, kl_point_move (start, KL_LEFT, DIMENSION_OFFSET),
                       kl_point_move (body, KL_LEFT, DIMENSION_OFFSET),
                       (KlLabel){ .side = KL_LEFT, .font = KL_FONT_STRONG }, -now.y);
  for (int i = 0; kl_frame_shows (frame, LAYER_MARKERS) && i * interval < now.t; i++)
    kl_draw_ring (canvas,
                  kl_point_move (kl_shot_at (canvas, kl_track_get_point (track, i * interval)), KL_LEFT, 52),
                  3.6, KL_INK_POSITION);

  KlPoint half = draw_body (frame, canvas, body, FALLING_SIZE, 0);
  kl_shot_get_drag (&run->shot, &now, drag);
  for (int is_drag = FALSE; !frame->hides_forces && run->shot.g > 0 && is_drag <= (drag[1] > 0); is_drag++)
    {
      KlPoint way = is_drag ? KL_ABOVE : KL_BELOW, tail = kl_point_move (body, way, half.y);
      KlPoint tip = kl_point_move (tail, way, WEIGHT_ARROW * (is_drag ? drag[1] / run->shot.g : 1));
      KlInk ink = is_drag ? KL_INK_FRICTION : KL_INK_WEIGHT;

      kl_draw_arrow (canvas, tail, tip, (KlPen){ ink, 3.5 });
      kl_draw_label (canvas, (KlLabel){ kl_point_move (tip, KL_RIGHT, 6), KL_RIGHT, NULL,
                                        is_drag ? _ ("drag") : _ ("weight"), ink, KL_FONT_STRONG });
    }
  kl_draw_value (
      canvas,
      (KlLabel){ kl_point (body.x + half.x + 8, body.y), KL_RIGHT, "v", NULL, KL_INK_VELOCITY, KL_FONT_MATH },
      KL_KIND_SPEED, -now.vy);
}

/* The view goes along with the body, so it is the air that streams by. */
static void
draw_streaks (KlCanvas *canvas, double t, double speed)
{
  KlRect area = canvas->camera.area;
  double width = area.right - area.left + 200, pace = 900 * speed / (speed + 40);

  for (int i = 0; speed > 0 && i < N_STREAKS; i++)
    {
      double y = area.top + (area.bottom - area.top) * (i + 0.5) / N_STREAKS;
      double x = area.right - fmod (i * 0.618 * width + pace * t, width);

      kl_draw_box (canvas, (KlRect){ x, y - 1, x + 20 + pace / 5, y + 1 }, 1, KL_INK_MUTED, 0.16);
    }
}

void
kl_projectile_draw_airflow (const KlFrame *frame, KlCanvas *canvas)
{
  const KlShot *shot = &((const KlProjectileRun *) frame->model)->shot;
  KlRect area = canvas->camera.area;
  KlPoint centre = kl_at (canvas, 0, 0);
  double reach = MIN (0.17 * (area.right - area.left), 170);

  draw_streaks (canvas, frame->t, shot->v0);

  KlPoint half = draw_body (frame, canvas, centre, MIN (1.7 * reach, 0.5 * (area.bottom - area.top)), 0);
  for (int is_drag = FALSE; shot->v0 > 0 && is_drag <= (shot->ax > 0); is_drag++)
    {
      KlPoint way = is_drag ? KL_LEFT : KL_RIGHT,
              tail = kl_point_move (centre, way, half.x + (is_drag ? 0 : 14));
      KlLabel label = { kl_point_move (kl_point_move (tail, way, 0.6 * reach), KL_ABOVE, 8),
                        KL_ABOVE,
                        is_drag ? "F" : "v",
                        NULL,
                        is_drag ? KL_INK_FRICTION : KL_INK_VELOCITY,
                        KL_FONT_MATH };

      kl_draw_arrow (canvas, tail, kl_point_move (tail, way, reach), (KlPen){ label.ink, 4 });
      if (frame->problem != NULL)
        kl_draw_stated (frame, canvas, label.symbol, label);
      else
        kl_draw_value (canvas, label, is_drag ? KL_KIND_FORCE : KL_KIND_SPEED,
                       is_drag ? shot->m * shot->ax : shot->v0);
    }
  list_stated (frame, canvas, of_the_body, kl_point (centre.x - 50, centre.y + half.y + 26));
  kl_draw_other_stated (frame, canvas);
}
