/* The picture of one body on one spring, as it plays. */
#include <glib/gi18n-lib.h>

#include "draw/paint.h"
#include "lessons/free-body.h"
#include "lessons/rope/oscillator-views.h"

#define ENERGY_ROOM 104
#define LONGEST_ARROW 64
#define HOOK_RADIUS 8

/* In the world: where the spring is fixed, as a place. Its length is not part of any problem, so it is chosen
 * to fit the motion. It goes in steps, so that dragging the body is seen to change something. */
static double
get_anchor_place (const KlFrame *frame)
{
  const KlOscillator *self = frame->model;
  KlRopeScene scene = kl_rope_get_scene (frame->params);
  double reach = fmax (fmax (self->most, -self->least), 1e-30);

  if (scene == KL_ROPE_SCENE_BUNGEE)
    return 0 - self->def.drop;
  if (scene == KL_ROPE_SCENE_LANDING)
    return 1.5 * self->most;
  return fmin (self->least, 0)
         - (scene == KL_ROPE_SCENE_LEVEL ? 0.9 : 0.55) * exp2 (ceil (2 * log2 (reach)) / 2);
}

static gboolean
has_card (const KlFrame *frame)
{
  return frame->problem == NULL && kl_frame_shows_forces (frame, KL_ROPE_LAYER_FORCES);
}

static gboolean
has_energy_bars (const KlFrame *frame)
{
  return frame->problem == NULL && ((const KlOscillator *) frame->model)->def.kind != KL_OSCILLATOR_IS_EASED
         && kl_frame_shows (frame, KL_ROPE_LAYER_ENERGY);
}

KlFraming
kl_oscillator_frame_scene (const KlFrame *frame)
{
  const KlOscillator *self = frame->model;
  KlRopeScene scene = kl_rope_get_scene (frame->params);
  double anchor = get_anchor_place (frame), from = fmin (anchor, self->least), to = fmax (anchor, self->most);
  double bars = has_energy_bars (frame) ? ENERGY_ROOM : 0, size = to - from;
  KlCardPlace card = has_card (frame) ? KL_CARD_BESIDE : KL_CARD_NONE;

  if (scene == KL_ROPE_SCENE_LEVEL)
    return (KlFraming){ { from, -size, to, size },
                        { 36, bars, self->def.kind == KL_OSCILLATOR_IS_EASED ? 150 : 116, 0 },
                        TRUE,
                        .share = 0.64,
                        .card = card };
  return (KlFraming){ { -size, -to, size, -from },
                      { 0, scene == KL_ROPE_SCENE_HANGING ? 44 : 92, 0,
                        bars
                            + (scene == KL_ROPE_SCENE_HANGING  ? 100
                               : scene == KL_ROPE_SCENE_BUNGEE ? 58
                                                               : 36) },
                      TRUE,
                      .is_upright = TRUE,
                      .share = 0.66,
                      .card = card };
}

/* Pixels to the metre, along the line of the motion. */
static double
get_scale (const KlSpringSketch *sketch, const KlCanvas *canvas)
{
  return sketch->scene == KL_ROPE_SCENE_LEVEL ? canvas->camera.scale.x : canvas->camera.scale.y;
}

KlSpringSketch
kl_spring_sketch_new (const KlFrame *frame, const KlCanvas *canvas)
{
  KlRopeScene scene = kl_rope_get_scene (frame->params);
  double height = canvas->camera.area.bottom - canvas->camera.area.top;
  gboolean is_level = scene == KL_ROPE_SCENE_LEVEL;
  KlSpringSketch sketch = {
    scene, kl_rope_load_new (frame, is_level ? CLAMP (height / 6, 34, 78) : CLAMP (height / 13, 26, 50)),
    kl_at (canvas, 0, 0), is_level ? KL_RIGHT : KL_BELOW
  };

  sketch.coil_radius = CLAMP (height / 40, 9, 16);
  if (!kl_params_shows (frame->params, KL_ROPE_PARAM_BODY))
    sketch.load.size = kl_point (0, 0);
  sketch.anchor = kl_spring_sketch_locate (&sketch, get_anchor_place (frame) * get_scale (&sketch, canvas));
  return sketch;
}

KlPoint
kl_spring_sketch_get_middle (const KlSpringSketch *sketch, double pixels)
{
  KlPoint size = sketch->load.size;

  /* A jumper is tied at the waist. */
  return kl_spring_sketch_locate (sketch, pixels
                                              + (sketch->scene == KL_ROPE_SCENE_LEVEL     ? size.x / 2
                                                 : sketch->scene == KL_ROPE_SCENE_HANGING ? size.y / 2
                                                 : sketch->scene == KL_ROPE_SCENE_LANDING ? -size.y / 2 - 3
                                                                                          : 0));
}

void
kl_spring_sketch_draw_supports (const KlSpringSketch *sketch, const KlFrame *frame, KlCanvas *canvas)
{
  KlPoint anchor = sketch->anchor;
  double right =
      canvas->camera.area.right
      - kl_card_pad (kl_oscillator_frame_scene (frame).card, canvas->camera.area, (KlRect){ 0 }).right - 14;
  double half = sketch->load.size.y / 2;

  if (sketch->scene == KL_ROPE_SCENE_LEVEL)
    {
      kl_draw_support (canvas, kl_point_move (anchor, KL_ABOVE, half > 0 ? 14 : 0), KL_LEFT,
                       half > 0 ? half + 14 : 44);
      if (half > 0 && right > anchor.x)
        kl_draw_support (canvas, kl_point ((anchor.x + right) / 2, anchor.y + half + 1), KL_BELOW,
                         (right - anchor.x) / 2);
    }
  else if (sketch->scene == KL_ROPE_SCENE_BUNGEE)
    {
      KlRect deck = { anchor.x - 150, anchor.y - 5, anchor.x - sketch->load.size.x / 2 - 12, anchor.y + 5 };

      kl_draw_box (canvas, deck, 2, KL_INK_SOLID, 1);
      kl_canvas_avoid (canvas, deck);
      kl_draw_support (canvas, kl_point (deck.left, anchor.y), KL_LEFT, 27);
    }
  else
    kl_draw_support (canvas, anchor, sketch->scene == KL_ROPE_SCENE_HANGING ? KL_ABOVE : KL_BELOW, 63);
}

/* Slack, it hangs in a loop from the edge of the deck, halfway down what is left of it. */
static void
draw_bungee_cord (const KlSpringSketch *sketch, KlCanvas *canvas, KlPoint end, double fade)
{
  KlPoint edge = kl_point_move (sketch->anchor, KL_LEFT, sketch->load.size.x / 2 + 14);
  double lowest = (sketch->origin.y + end.y) / 2, middle = (edge.x + end.x) / 2;
  KlRect reach = kl_rect_grow (canvas->camera.area, 4000);
  KlPen pen = { KL_INK_MUTED, 2.2, .fade = fade };

  if (end.y >= sketch->origin.y || !kl_rect_contains (reach, edge)
      || !kl_rect_contains (reach, sketch->origin) || !kl_rect_contains (reach, end))
    {
      kl_draw_clear_line (canvas, edge, end, pen);
      return;
    }
  kl_canvas_set_pen (canvas, pen);
  cairo_move_to (canvas->cr, edge.x, edge.y);
  cairo_curve_to (canvas->cr, edge.x, (edge.y + lowest) / 2, edge.x, lowest, middle, lowest);
  cairo_curve_to (canvas->cr, end.x, lowest, end.x, (end.y + lowest) / 2, end.x, end.y);
  kl_paint_stroke (canvas->cr);
  kl_canvas_avoid (canvas, (KlRect){ edge.x, fmin (edge.y, end.y), end.x, lowest });
}

/* By its natural length, so that the number holds still. One that is only ever squeezed has fewer. */
static int
count_coils (const KlSpringSketch *sketch)
{
  double fit = kl_point_distance (sketch->anchor, sketch->origin) / sketch->coil_radius;

  return (int) fmin (fmax (fit * (sketch->scene == KL_ROPE_SCENE_LANDING ? 0.5 : 0.8), 6), KL_MAX_COILS);
}

void
kl_spring_sketch_draw (const KlSpringSketch *sketch, KlCanvas *canvas, double pixels, double fade)
{
  KlPoint end =
      kl_spring_sketch_locate (sketch, sketch->scene == KL_ROPE_SCENE_LANDING ? fmax (pixels, 0) : pixels);

  if (sketch->scene == KL_ROPE_SCENE_BUNGEE)
    draw_bungee_cord (sketch, canvas, end, fade);
  else if (fade == 0)
    kl_draw_coil (canvas, sketch->anchor, end, count_coils (sketch), sketch->coil_radius);
  if (sketch->scene == KL_ROPE_SCENE_LANDING)
    kl_draw_box (canvas, kl_rect_around (end, fmax (sketch->load.size.x / 2, 20) + 6, 3), 1.5, KL_INK_MUTED,
                 1 - fade);
  if (sketch->load.size.x > 0)
    kl_draw_load (canvas, sketch->load, kl_spring_sketch_get_middle (sketch, pixels), fade);
  else
    kl_draw_ring (canvas, kl_point_move (end, sketch->way, HOOK_RADIUS), HOOK_RADIUS, KL_INK_MUTED);
}

/* From the line of the motion to where lengths are marked: below a level spring, and to the right of any
 * other. */
static KlPoint
step_aside (const KlSpringSketch *sketch, double pixels, double beyond)
{
  KlPoint at = kl_spring_sketch_locate (sketch, pixels), size = sketch->load.size;

  return sketch->scene == KL_ROPE_SCENE_LEVEL ? kl_point_move (at, KL_BELOW, size.y / 2 + beyond)
                                              : kl_point_move (at, KL_RIGHT, fmax (size.x / 2, 14) + beyond);
}

static void
draw_mark (const KlSpringSketch *sketch, KlCanvas *canvas, double pixels, KlPoint side, const char *name)
{
  gboolean is_level = sketch->scene == KL_ROPE_SCENE_LEVEL;
  KlPoint near = is_level ? step_aside (sketch, pixels, -sketch->load.size.y - 22)
                          : kl_point_move (kl_spring_sketch_locate (sketch, pixels), KL_LEFT, 64);

  kl_draw_line (canvas, near, step_aside (sketch, pixels, 42),
                (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.25 });
  kl_draw_label (canvas, (KlLabel){ near, side, NULL, name, KL_INK_MUTED, KL_FONT_SMALL });
}

static void
draw_lengths (const KlSpringSketch *sketch, const KlFrame *frame, KlCanvas *canvas)
{
  const KlOscillator *self = frame->model;
  gboolean is_level = sketch->scene == KL_ROPE_SCENE_LEVEL, swings = self->def.kind == KL_OSCILLATOR_SWINGS;
  double scale = get_scale (sketch, canvas), from = swings ? self->rest * scale : 0;
  double length = frame->now[swings ? KL_OSCILLATOR_POSITION : KL_OSCILLATOR_STRETCH];
  KlPoint tail = step_aside (sketch, from, 32), tip = step_aside (sketch, from + length * scale, 32);

  draw_mark (sketch, canvas, 0, is_level ? KL_ABOVE : KL_LEFT, _ ("unstretched"));
  if (self->rest * scale > 16 && !frame->hides_future)
    draw_mark (sketch, canvas, self->rest * scale, KL_LEFT, _ ("at rest"));
  if (length == 0)
    return;
  kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_POSITION, 1.8 });
  kl_draw_value (canvas,
                 (KlLabel){ is_level ? kl_point_move (tail, KL_BELOW, 10)
                                     : kl_point_move (kl_point_mix (tail, tip, 0.5), KL_RIGHT, 10),
                            is_level ? KL_BELOW : KL_RIGHT, swings ? "x_t" : "x", NULL, KL_INK_POSITION,
                            KL_FONT_MATH },
                 KL_KIND_LENGTH, length);
}

/* Above a level body, and to the left of any other. */
static void
draw_velocity (const KlSpringSketch *sketch, const KlFrame *frame, KlCanvas *canvas, KlPoint middle)
{
  gboolean is_level = sketch->scene == KL_ROPE_SCENE_LEVEL;
  double v = frame->now[KL_OSCILLATOR_VELOCITY],
         length = LONGEST_ARROW * v / kl_trace_get_peak (&frame->trace, KL_OSCILLATOR_VELOCITY);
  KlPoint side = is_level ? KL_ABOVE : KL_LEFT;
  KlPoint tail = kl_point_move (middle, side,
                                (is_level ? sketch->load.size.y : sketch->load.size.x) / 2
                                    + (sketch->scene == KL_ROPE_SCENE_BUNGEE ? 28 : 14));
  KlPoint tip = kl_point_move (tail, sketch->way, length);

  if (!(fabs (length) >= 1))
    return;
  kl_draw_arrow (canvas, tail, tip, (KlPen){ KL_INK_VELOCITY, 3.2 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_move (kl_point_mix (tail, tip, 0.5), side, 5), side, "v", NULL,
                            KL_INK_VELOCITY, KL_FONT_MATH },
                 KL_KIND_SPEED, v);
}

static void
draw_card (const KlFrame *frame, KlCanvas *canvas)
{
  const KlOscillator *self = frame->model;
  KlFreeBodyCard card = { KL_CARD_BESIDE, _ ("Forces"), .shows_net = self->def.kind != KL_OSCILLATOR_IS_EASED,
                          .bodies = { { kl_oscillator_list_forces (self, frame->now[KL_OSCILLATOR_PLACE]) } },
                          .n_bodies = 1 };

  for (int end = 0; end < 2; end++)
    {
      KlBodyForces forces = kl_oscillator_list_forces (self, end == 0 ? self->least : self->most);

      kl_body_forces_include (&forces, &card.bodies[0].room);
    }
  kl_draw_free_body_card (canvas, &card);
}

void
kl_oscillator_draw_scene (const KlFrame *frame, KlCanvas *canvas)
{
  KlSpringSketch sketch = kl_spring_sketch_new (frame, canvas);
  double pixels = frame->now[KL_OSCILLATOR_PLACE] * get_scale (&sketch, canvas);
  KlRect area = canvas->camera.area;

  if (!canvas->is_ghost)
    kl_spring_sketch_draw_supports (&sketch, frame, canvas);
  if (!canvas->is_ghost && kl_frame_shows (frame, KL_ROPE_LAYER_LENGTHS))
    draw_lengths (&sketch, frame, canvas);
  kl_spring_sketch_draw (&sketch, canvas, pixels, 0);
  if (canvas->is_ghost)
    return;
  if (kl_frame_shows (frame, KL_ROPE_LAYER_VELOCITY))
    draw_velocity (&sketch, frame, canvas, kl_spring_sketch_get_middle (&sketch, pixels));
  if (sketch.load.size.x == 0 && pixels != 0)
    kl_draw_arrow (
        canvas,
        kl_spring_sketch_locate (&sketch, pixels + 2 * HOOK_RADIUS + (pixels < 0 ? LONGEST_ARROW : 0)),
        kl_spring_sketch_locate (&sketch, pixels + 2 * HOOK_RADIUS + (pixels > 0 ? LONGEST_ARROW : 0)),
        (KlPen){ KL_INK_APPLIED, 3.2 });
  if (has_energy_bars (frame))
    {
      double right =
          area.right - kl_card_pad (kl_oscillator_frame_scene (frame).card, area, (KlRect){ 0 }).right - 10;
      double top = sketch.scene == KL_ROPE_SCENE_LEVEL ? area.top + 10 : area.bottom - ENERGY_ROOM + 4;
      double left = top < canvas->panel_card.bottom ? MIN (canvas->panel_card.right, right - 260) : area.left;

      kl_oscillator_draw_energy (
          frame, canvas, (KlRect){ left + 10, top, fmin (right, left + 440), top + ENERGY_ROOM - 13 });
    }
  if (has_card (frame))
    draw_card (frame, canvas);
}

/* The one handle is where the body is let go. */
int
kl_oscillator_list_handles (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles)
{
  const KlOscillator *self = frame->model;
  double place = self->def.kind == KL_OSCILLATOR_FALLS ? 0 - self->def.drop : self->rest + self->def.position;

  if (self->def.kind == KL_OSCILLATOR_IS_EASED && self->rest > 0)
    return 0;
  handles[0] =
      (KlHandle){ 0, self->def.kind == KL_OSCILLATOR_IS_EASED ? _ ("Stretch") : _ ("Place of release"),
                  kl_rope_get_scene (frame->params) == KL_ROPE_SCENE_LEVEL ? kl_point (place, 0)
                                                                           : kl_point (0, -place),
                  KL_IN_SCENE };
  return 1;
}

void
kl_oscillator_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  const KlOscillator *self = frame->model;
  gboolean is_level = kl_rope_get_scene (frame->params) == KL_ROPE_SCENE_LEVEL,
           falls = self->def.kind == KL_OSCILLATOR_FALLS;
  double place = is_level ? drag->at.x : -drag->at.y,
         pixel = 1 / (is_level ? drag->camera->scale.x : drag->camera->scale.y);
  double length =
      kl_snap (falls ? fmax (-place, 0) : place - self->rest, 3 * pixel, KL_KIND_LENGTH, KL_UNITS_SI);

  /* With no amplitude the picture would have no scale to drag it back by. */
  if (falls || length != 0)
    kl_params_set (params, falls ? KL_ROPE_PARAM_DROP : KL_ROPE_PARAM_AMPLITUDE, length);
}
