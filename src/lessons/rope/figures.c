/* The figures of the problems that a rope of links plays: a pendulum, a loaded wire and a sagging rope. */
#include "lessons/card.h"
#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"
#include "lessons/stated-problem.h"

/* As in a book, a small swing and a wire's stretch are drawn larger than they are. */
#define SWING (16 * KL_DEGREE)
#define WIRE_STRETCH 44
/* In pixels: what a hanging figure needs across, and a sagging rope above itself. */
#define LEAST_WIDTH 300
#define HEADROOM 84

static double
get_side (const KlCanvas *canvas)
{
  return CLAMP ((canvas->camera.area.bottom - canvas->camera.area.top) / 10, 26, 64);
}

/* Beside a panel's card, or under it where there is no room beside. */
static KlPoint
get_anchor (const KlCanvas *canvas)
{
  KlRect area = canvas->camera.area, card = canvas->panel_card;

  if (kl_card_gives_way (card) && area.right - card.right >= LEAST_WIDTH)
    area.left = card.right;
  else if (kl_card_gives_way (card))
    area.top = card.bottom;
  return kl_point ((area.left + area.right) / 2, area.top + 0.1 * (area.bottom - area.top));
}

static void
draw_pendulum (const KlFrame *frame, KlCanvas *canvas)
{
  KlRopeLoad load = kl_rope_load_new (frame, get_side (canvas));
  KlPoint anchor = get_anchor (canvas), out = { sin (SWING), cos (SWING) }, across = { out.y, -out.x };
  double length = 0.9 * (canvas->camera.area.bottom - anchor.y) - load.size.y - 30;
  KlPoint bob = kl_point_move (anchor, out, length), other = { 2 * anchor.x - bob.x, bob.y };
  double radius = length + load.size.y / 2 + 14;

  kl_draw_support (canvas, anchor, KL_ABOVE, 60);
  kl_draw_guide (canvas, anchor, kl_point_move (anchor, KL_BELOW, length));
  kl_draw_line (canvas, anchor, other, (KlPen){ KL_INK_MUTED, 2.2, .fade = 0.7 });
  kl_draw_load (canvas, load, other, 0.7);
  kl_draw_cord (canvas, anchor, bob);
  kl_draw_load (canvas, load, bob, 0);
  kl_draw_stated_length (frame, canvas, "L",
                         kl_point_move (kl_point_move (anchor, across, load.size.x / 2 + 14), out, 14),
                         kl_point_move (bob, across, load.size.x / 2 + 14), across);

  /* The path, with a head at each end. */
  for (int i = -8; i < 8; i++)
    {
      double inner = (i < 0 ? i + 1 : i) * SWING / 8, outer = (i < 0 ? i : i + 1) * SWING / 8;

      (i == -8 || i == 7 ? kl_draw_arrow : kl_draw_clear_line) (
          canvas, kl_point_move (anchor, kl_point (sin (inner), cos (inner)), radius),
          kl_point_move (anchor, kl_point (sin (outer), cos (outer)), radius), (KlPen){ KL_INK_MUTED, 1.3 });
    }

  KlLabel below = { kl_point_move (anchor, KL_BELOW, radius + 4), KL_BELOW };
  if (!kl_draw_stated (frame, canvas, "period", below) && !kl_draw_stated (frame, canvas, "frequency", below))
    kl_draw_stated (frame, canvas, "omega", below);
}

static void
draw_wire (const KlFrame *frame, KlCanvas *canvas)
{
  KlRopeLoad load = kl_rope_load_new (frame, get_side (canvas));
  KlPoint anchor = get_anchor (canvas);
  double height = canvas->camera.area.bottom - anchor.y;
  KlPoint end = kl_point_move (anchor, KL_BELOW, 0.78 * height - load.size.y);
  KlPoint natural = kl_point_move (end, KL_ABOVE, fmin (WIRE_STRETCH, height / 8));
  KlPoint foot = kl_point_move (end, KL_BELOW, load.size.y),
          tip = kl_point_move (foot, KL_BELOW, 0.14 * height);
  double left = anchor.x - load.size.x / 2 - 30;
  KlLabel beside = { kl_point_move (kl_point_mix (anchor, natural, 0.4), KL_RIGHT, 6), KL_RIGHT };

  kl_draw_support (canvas, anchor, KL_ABOVE, anchor.x - left + 16);
  kl_draw_cord (canvas, anchor, end);
  kl_draw_load (canvas, load, kl_point_mix (end, foot, 0.5), 0);
  kl_draw_arrow (canvas, foot, tip, (KlPen){ KL_INK_WEIGHT, 3.2 });
  kl_draw_stated (frame, canvas, "F",
                  (KlLabel){ kl_point_move (kl_point_mix (foot, tip, 0.6), KL_RIGHT, 6), KL_RIGHT });
  if (kl_frame_states (frame, "L") || kl_frame_states (frame, "dL"))
    kl_draw_guide (canvas, kl_point (left - 8, natural.y), natural);
  kl_draw_stated_length (frame, canvas, "L", kl_point (left, anchor.y), kl_point (left, natural.y), KL_LEFT);
  if (kl_draw_stated_length (frame, canvas, "dL", kl_point (left, natural.y), kl_point (left, end.y),
                             KL_LEFT))
    kl_draw_guide (canvas, kl_point (left - 8, end.y), end);
  for (const char *const *name =
           (const char *const[]){ "diameter", "radius", "area", "Y", "k", "stress", "strain", NULL };
       *name != NULL; name++)
    beside.at.y += kl_draw_stated (frame, canvas, *name, beside) ? 28 : 0;
}

static void
draw_sag (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  KlRopeLoad load = kl_rope_load_new (frame, get_side (canvas));
  KlPoint left = kl_rope_project (frame, canvas, 0), right = kl_rope_project (frame, canvas, rope->n_links);
  KlPoint node = kl_rope_project (frame, canvas, rope->bob);

  /* A shallow sag is deepened
   * enough to be marked. */
  double depth = fmax (node.y - left.y, 0.09 * (right.x - left.x));
  double highest = left.x < canvas->panel_card.right ? canvas->panel_card.bottom + HEADROOM : 0;
  left.y = right.y = fmax ((canvas->camera.area.top + canvas->camera.area.bottom - depth) / 2, highest);
  node.y = left.y + depth;

  KlPoint middle = kl_rope_place_slung_load (load, node);
  double top = fmin (left.y - 34, middle.y - load.size.y / 2 - 8) - 14, dip = atan2 (depth, node.x - left.x);
  KlLabel under = { { node.x, fmax (middle.y + load.size.y / 2, node.y) + 4 }, KL_BELOW };
  double mark = right.x + 26;

  kl_draw_support (canvas, left, KL_LEFT, 32);
  kl_draw_support (canvas, right, KL_RIGHT, 32);
  kl_draw_guide (canvas, left, right);
  kl_draw_cord (canvas, left, node);
  kl_draw_cord (canvas, right, node);
  kl_draw_load (canvas, load, middle, 0);
  kl_draw_stated_length (frame, canvas, "span", kl_point (left.x, top), kl_point (right.x, top), KL_ABOVE);
  if (kl_frame_states (frame, "sag"))
    {
      kl_draw_guide (canvas, node, kl_point (mark + 8, node.y));
      kl_draw_arrow (canvas, kl_point (mark, left.y + depth / 2), kl_point (mark, left.y),
                     (KlPen){ KL_INK_TEXT, 1.3 });
      kl_draw_arrow (canvas, kl_point (mark, left.y + depth / 2), kl_point (mark, node.y),
                     (KlPen){ KL_INK_TEXT, 1.3 });
      kl_draw_stated (frame, canvas, "sag", (KlLabel){ { mark - 20, node.y + 4 }, KL_BELOW });
    }
  kl_draw_stated_angle (frame, canvas, "angle", left, 0.45 * (node.x - left.x), -dip, dip);
  kl_draw_stated (frame, canvas, "tension",
                  (KlLabel){ kl_point_mix (node, left, 0.6), { -sin (dip), cos (dip) } });
  under.at.y += kl_draw_stated (frame, canvas, "m", under) ? 26 : 0;
  kl_draw_stated (frame, canvas, "weight", under);
}

void
kl_rope_draw_figure (const KlFrame *frame, KlCanvas *canvas)
{
  KlRopeScene scene = kl_rope_get_scene (frame->params);

  (scene == KL_ROPE_SCENE_SAG        ? draw_sag
   : scene == KL_ROPE_SCENE_PENDULUM ? draw_pendulum
                                     : draw_wire) (frame, canvas);
}
