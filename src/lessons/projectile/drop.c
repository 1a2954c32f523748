/* A hammer and a feather let go together, in air on the left and in a vacuum on the right. */
#include "draw/paint.h"
#include "lessons/projectile/views.h"

#define BODY_HEIGHT 52
#define LONGEST_ARROW 70

/* Each stands on @foot. */
static void
draw_hammer (KlCanvas *canvas, KlPoint foot)
{
  kl_draw_box (canvas, (KlRect){ foot.x - 3.5, foot.y - BODY_HEIGHT, foot.x + 3.5, foot.y - 8 }, 3,
               KL_INK_TENSION, 1);
  kl_draw_box (canvas, (KlRect){ foot.x - 18, foot.y - 15, foot.x + 6, foot.y }, 2.5, KL_INK_BODY, 1);
  kl_draw_polygon (canvas,
                   (KlPoint[]){ { foot.x + 4, foot.y - 15 },
                                { foot.x + 22, foot.y - 11 },
                                { foot.x + 22, foot.y - 8 },
                                { foot.x + 4, foot.y } },
                   4, KL_INK_BODY, 1);
}

static void
draw_feather (KlCanvas *canvas, KlPoint foot)
{
  cairo_t *cr = canvas->cr;

  if (!kl_rect_overlaps (canvas->camera.area, kl_rect_around (foot, BODY_HEIGHT, BODY_HEIGHT)))
    return;
  cairo_move_to (cr, foot.x - 2, foot.y - 9);
  cairo_rel_curve_to (cr, -15, -12, -6, -35, 13, -43);
  cairo_rel_curve_to (cr, 7, 18, 3, 36, -13, 43);
  kl_canvas_set_ink (canvas, KL_INK_SERIES_1, 0.45);
  kl_paint_fill (cr);
  cairo_move_to (cr, foot.x - 3, foot.y - 1);
  cairo_rel_curve_to (cr, 1, -16, 5, -32, 12, -46);
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_SERIES_1, 1.7 });
  kl_paint_stroke (cr);
}

static void
draw_faller (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, double x, gboolean is_hammer)
{
  const KlTrack *airless = &((const KlProjectileRun *) frame->model)->tracks[TRACK_AIRLESS];
  KlShotPoint now = kl_track_get_point (track, frame->t);
  KlPoint foot = kl_at (canvas, x, now.y);
  double interval = MAX (kl_round_spacing (airless->duration / 8), kl_round_spacing (track->duration / 40));

  if (kl_frame_shows (frame, LAYER_TRAIL))
    kl_draw_line (canvas, kl_at (canvas, x, track->flight.shot.y0), foot,
                  (KlPen){ KL_INK_POSITION, 1.5, .fade = 0.55 });
  for (int i = 0; kl_frame_shows (frame, LAYER_MARKERS) && i * interval < now.t; i++)
    kl_draw_ring (canvas, kl_at (canvas, x, kl_track_get_point (track, i * interval).y), 3.6,
                  KL_INK_POSITION);
  (is_hammer ? draw_hammer : draw_feather) (canvas, foot);
  kl_canvas_avoid (canvas, (KlRect){ foot.x - 20, foot.y - BODY_HEIGHT, foot.x + 20, foot.y });

  if (kl_track_lands (track) && frame->t >= track->duration)
    kl_draw_value (canvas, (KlLabel){ kl_point (foot.x, foot.y + 8), KL_BELOW, .font = KL_FONT_STRONG },
                   KL_KIND_TIME, track->duration);
  else if (kl_frame_shows (frame, LAYER_VELOCITY) && now.vy != 0)
    {
      /* Beside the body, and never past its foot, so that it stays above the ground. */
      KlPoint tip = { foot.x + 27, foot.y },
              tail = { tip.x, tip.y + LONGEST_ARROW * now.vy / airless->top_speed };

      kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_VELOCITY, 3 });
      kl_draw_value (canvas,
                     (KlLabel){ kl_point (tip.x, MIN (tail.y, foot.y - BODY_HEIGHT)), KL_ABOVE,
                                .ink = KL_INK_VELOCITY, .font = KL_FONT_MATH },
                     KL_KIND_SPEED, -now.vy);
    }
}

void
kl_projectile_draw_drop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  double height = run->shot.y0;
  KlPoint left = kl_at (canvas, 0.04 * height, height), right = kl_at (canvas, 0.47 * height, 0);
  KlRect jar = { left.x, left.y - BODY_HEIGHT - 12, right.x, right.y };

  kl_draw_box (canvas, jar, 10, KL_INK_PAPER, 0.6);
  kl_draw_box (canvas, jar, 10, KL_INK_GRID, 0.14);
  for (int side = -1; side <= 1; side += 2)
    {
      double middle = side * 0.255 * height, apart = 0.105 * height;

      kl_draw_label (canvas,
                     (KlLabel){ kl_point (kl_at (canvas, middle, 0).x, jar.top), KL_ABOVE, NULL,
                                side < 0 ? _ ("in air") : _ ("no air"), KL_INK_TEXT, KL_FONT_STRONG });
      draw_faller (frame, canvas, &run->tracks[side < 0 ? TRACK_HAMMER : TRACK_AIRLESS], middle - apart,
                   TRUE);
      draw_faller (frame, canvas, &run->tracks[side < 0 ? TRACK_FEATHER : TRACK_AIRLESS], middle + apart,
                   FALSE);
    }
}
