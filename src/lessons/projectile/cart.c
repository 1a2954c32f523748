/* A ball thrown straight up from a moving cart: on the left as it is seen from the ground, and on the right
 * as it is seen from the cart. Heights count from the cart's cup, so the ground is drawn a little below zero.
 */
#include "lessons/projectile/views.h"

/* In pixels. */
#define CART_HEIGHT 42
#define CART_WIDTH 76
#define POST_SPACING 70

/* Where the two views lie, side by side in one world. */
typedef struct
{
  KlBounds bounds;
  double divide;
  double rider; /* the cart's place in its own view */
} Views;

static double
get_cart_x (const KlProjectileRun *run, double t)
{
  return kl_track_get_point (&run->tracks[TRACK_PARTNER], t).x;
}

static Views
lay_out (const KlProjectileRun *run)
{
  KlBounds drift = { 0 };
  Views views = { run->bounds };

  for (int i = 1; i <= 16; i++)
    kl_bounds_include (&drift,
                       kl_track_get_point (&run->tracks[TRACK_AIMED], run->duration * i / 16).x
                           - get_cart_x (run, run->duration * i / 16),
                       0);

  double size =
      MAX (views.bounds.max_x - views.bounds.min_x + drift.max_x - drift.min_x, 1.3 * views.bounds.max_y);
  double gap = size > 0 ? size : 1;
  views.divide = views.bounds.max_x + 0.2 * gap;
  views.rider = views.divide + 0.3 * gap - drift.min_x;
  views.bounds.min_x -= 0.05 * gap;
  views.bounds.max_x = views.rider + drift.max_x + 0.15 * gap;
  return views;
}

KlFraming
kl_projectile_frame_cart (const KlFrame *frame)
{
  return (KlFraming){ lay_out (frame->model).bounds, { 40, 84, 50, CART_HEIGHT + 44 } };
}

void
kl_projectile_draw_cart_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_ground (canvas, -CART_HEIGHT / canvas->camera.scale.y);
}

/* @cup is where the ball rests. */
static void
draw_cart (KlCanvas *canvas, KlPoint cup, double travelled, double fade)
{
  KlInk ink = kl_projectile_get_style (TRACK_PARTNER).ink;
  KlRect deck = { cup.x - CART_WIDTH / 2.0, cup.y + 16, cup.x + CART_WIDTH / 2.0, cup.y + 31 };
  const KlPoint holder[] = {
    { cup.x - 14, cup.y + 3 }, { cup.x + 14, cup.y + 3 }, { cup.x + 6, deck.top }, { cup.x - 6, deck.top }
  };

  kl_draw_polygon (canvas, holder, 4, KL_INK_MUTED, 1 - fade);
  kl_draw_box (canvas, deck, 4, ink, 1 - fade);
  for (int side = -1; side <= 1; side += 2)
    {
      KlPoint hub = { cup.x + side * 23, cup.y + CART_HEIGHT - 9 },
              spoke = { cos (travelled / 8), sin (travelled / 8) };

      kl_draw_box (canvas, kl_rect_around (hub, 8, 8), 8, KL_INK_TEXT, 1 - fade);
      kl_draw_line (canvas, kl_point_move (hub, spoke, -4.5), kl_point_move (hub, spoke, 4.5),
                    (KlPen){ KL_INK_PAPER, 1.6 });
    }
  kl_canvas_avoid (canvas, (KlRect){ deck.left, cup.y, deck.right, cup.y + CART_HEIGHT });
}

/* A fence, which is all that shows the ground going by. @origin is the column of x = 0. */
static void
draw_posts (KlCanvas *canvas, double origin, double left, double right)
{
  double ground = kl_at (canvas, 0, 0).y + CART_HEIGHT,
         first = left + fmod (fmod (origin - left, POST_SPACING) + POST_SPACING, POST_SPACING);

  for (int i = 0; first + i * POST_SPACING < right; i++)
    kl_draw_box (canvas,
                 (KlRect){ first + i * POST_SPACING - 2, ground - 22, first + i * POST_SPACING + 2, ground },
                 1, KL_INK_MUTED, 0.45);
}

static KlPoint
get_ball_from_cart (const KlProjectileRun *run, const KlCanvas *canvas, const Views *views, double t)
{
  KlShotPoint at = kl_track_get_point (&run->tracks[TRACK_AIMED], t);

  return kl_at (canvas, views->rider + at.x - get_cart_x (run, t), at.y);
}

static void
draw_from_ground (const KlFrame *frame, KlCanvas *canvas, double interval, int n_markers)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *ball = &run->tracks[TRACK_AIMED];
  KlPoint start = kl_at (canvas, 0, 0), cup = kl_at (canvas, get_cart_x (run, frame->t), 0);
  KlPoint now = kl_shot_at (canvas, kl_track_get_point (ball, frame->t));

  if (fabs (cup.x - start.x) > CART_WIDTH)
    draw_cart (canvas, start, 0, 0.75);
  kl_projectile_draw_trail (frame, canvas, ball, (KlPen){ KL_INK_POSITION, 3 });
  for (int i = 1; i <= n_markers; i++)
    {
      KlPoint at = kl_shot_at (canvas, kl_track_get_point (ball, i * interval)),
              under = kl_at (canvas, get_cart_x (run, i * interval), 0);

      kl_draw_line (canvas, at, under, (KlPen){ KL_INK_MUTED, 1.2, KL_DASH_SHORT });
      kl_draw_ring (canvas, under, 3.6, kl_projectile_get_style (TRACK_PARTNER).ink);
      kl_draw_ring (canvas, at, 3.6, KL_INK_POSITION);
    }
  kl_draw_line (canvas, now, cup, (KlPen){ KL_INK_TEXT, 1.2, KL_DASH_SHORT });
  draw_cart (canvas, cup, cup.x - start.x, 0);
  kl_projectile_draw_vectors (frame, canvas, ball);
  kl_projectile_draw_ball (canvas, now, KL_INK_POSITION, 0);
}

static void
draw_from_cart (const KlFrame *frame, KlCanvas *canvas, const Views *views, double interval, int n_markers)
{
  const KlProjectileRun *run = frame->model;
  double x[49], y[G_N_ELEMENTS (x)];

  for (guint i = 0; i < G_N_ELEMENTS (x); i++)
    {
      KlPoint at = kl_camera_unproject (
          &canvas->camera, get_ball_from_cart (run, canvas, views, frame->t * i / (G_N_ELEMENTS (x) - 1.0)));

      x[i] = at.x;
      y[i] = at.y;
    }
  if (kl_frame_shows (frame, LAYER_TRAIL))
    kl_draw_path (canvas, (KlPath){ x, y, 1, G_N_ELEMENTS (x) }, (KlPen){ KL_INK_POSITION, 3 });
  for (int i = 1; i <= n_markers; i++)
    kl_draw_ring (canvas, get_ball_from_cart (run, canvas, views, i * interval), 3.6, KL_INK_POSITION);
  draw_cart (canvas, kl_at (canvas, views->rider, 0), get_cart_x (run, frame->t) * canvas->camera.scale.x, 0);
  kl_projectile_draw_ball (canvas, get_ball_from_cart (run, canvas, views, frame->t), KL_INK_POSITION, 0);
}

void
kl_projectile_draw_cart (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  Views views = lay_out (run);
  KlRect area = canvas->camera.area;
  double divide = CLAMP (kl_at (canvas, views.divide, 0).x, area.left, area.right),
         row = kl_at (canvas, 0, 0).y + CART_HEIGHT + 8;
  double interval = kl_round_spacing (run->duration / 11);
  int n_markers =
      kl_frame_shows (frame, LAYER_MARKERS) && run->duration > 0 ? (int) (frame->t / interval) : 0;

  if (!canvas->is_ghost)
    {
      draw_posts (canvas, kl_at (canvas, 0, 0).x, area.left, divide);
      draw_posts (canvas, kl_at (canvas, views.rider - get_cart_x (run, frame->t), 0).x, divide, area.right);
      kl_draw_box (canvas, (KlRect){ divide - 4, area.top, divide + 4, area.bottom }, 0, KL_INK_PAPER, 1);
    }
  kl_draw_label (canvas, (KlLabel){ kl_point ((area.left + divide) / 2, row), KL_BELOW, NULL,
                                    _ ("seen from the ground"), KL_INK_TEXT, KL_FONT_STRONG });
  kl_draw_label (canvas, (KlLabel){ kl_point ((divide + area.right) / 2, row), KL_BELOW, NULL,
                                    _ ("seen from the cart"), KL_INK_TEXT, KL_FONT_STRONG });
  draw_from_ground (frame, canvas, interval, n_markers);
  draw_from_cart (frame, canvas, &views, interval, n_markers);
}
