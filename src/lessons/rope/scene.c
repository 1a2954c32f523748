/* Everything in the picture but the rope itself: anchors, balls, trail, vectors and lengths. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"

#define BOB_SIDE 36
#define BALL_SIDE 26
#define TRAIL_STEPS 1200
#define MARKER_STEPS 48
#define WEIGHT_PIXELS 56
#define LONGEST_ARROW 130

/* The stretch at which all the energy of the release would be elastic. */
static double
get_greatest_stretch (const KlRope *rope)
{
  const KlRopeDef *def = &rope->def;
  double at_rest = fmax (rope->rest_length - def->length, 0);
  double stretch = def->is_loaded ? at_rest * fmax (cos (def->angle), 0) : def->stretch;
  double stored = def->pushes ? stretch : fmax (stretch, 0),
         drop = def->length - (def->length + stretch) * cos (def->angle);

  double overshoot = sqrt (fmax (at_rest * (at_rest + 2 * drop) + stored * stored, 0));

  /* Beyond the rest length, a swing keeps much of its energy as speed. */
  return at_rest + overshoot * (1 - 0.4 * fabs (sin (def->angle)));
}

KlFraming
kl_rope_frame_scene (const KlFrame *frame)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeDef *def = &rope->def;
  const KlRopeState *state = frame->state;
  double depth = def->length + get_greatest_stretch (rope), released = def->length + fmax (def->stretch, 0);
  double across = fmax (rope->rest_length, released) * sin (fmin (fabs (def->angle), G_PI_2));
  KlFraming framing = { { -across, -depth, across, fmax (-released * cos (def->angle), 0) },
                        { 56, 70, 40, 116 },
                        .is_upright = TRUE,
                        .share = 0.62,
                        .lift = 0.6 };

  if (def->span > 0)
    framing = (KlFraming){ { 0, -fmax (1.2 * rope->rest_length, 0.2 * def->span), def->span, 0 },
                           { 80, 130, 80, 100 },
                           .lift = 0.5 };
  if (frame->problem != NULL)
    return def->span > 0
               ? (KlFraming){ { 0, -rope->rest_length, def->span, 0 }, { 50, 76, 64, 76 }, .lift = 0.5 }
               : (KlFraming){ .bounds = { -1, -1, 1, 1 }, .is_diagram = TRUE };

  /* The view follows a throw, but lets a ball that is cut loose fall out of it. */
  for (int i = 0; i < frame->trace.n_rows; i++)
    {
      const double *row = kl_trace_get_row (&frame->trace, i);

      if (row[KL_ROPE_IS_TIED] == 0)
        break;
      kl_bounds_include (&framing.bounds, row[KL_ROPE_TRAIL_X], row[KL_ROPE_TRAIL_Y]);
    }
  kl_bounds_include (&framing.bounds, state->nodes[0].x[0], state->nodes[0].x[1]);
  if (def->span > 0)
    kl_bounds_include (&framing.bounds, state->nodes[rope->n_links].x[0], state->nodes[rope->n_links].x[1]);
  return framing;
}

static void
draw_trail (const KlFrame *frame, KlCanvas *canvas)
{
  const KlTrace *trace = &frame->trace;
  int first = MAX (trace->n_past - TRAIL_STEPS, 0);
  double step = ((const KlRopeRun *) frame->model)->longest_step;

  if (kl_frame_shows (frame, KL_ROPE_LAYER_TRAIL))
    kl_draw_path (canvas,
                  kl_trace_get_path (trace, KL_ROPE_TRAIL_X, KL_ROPE_TRAIL_Y, first, trace->n_past - first),
                  (KlPen){ KL_INK_POSITION, 2, .fade = 0.45 });
  for (int i = first; kl_frame_shows (frame, KL_ROPE_LAYER_MARKERS) && i < trace->n_past; i++)
    {
      const double *row = kl_trace_get_row (trace, i);

      if (llround (row[KL_ROPE_T] / step) % MARKER_STEPS == 0)
        kl_draw_ring (canvas, kl_at (canvas, row[KL_ROPE_TRAIL_X], row[KL_ROPE_TRAIL_Y]), 3.5,
                      KL_INK_POSITION);
    }
}

/* A line across the scene, named at its right end, where the bob seldom comes. */
static void
draw_level (KlCanvas *canvas, double y, KlPoint side, const char *name, double length)
{
  KlRect area = canvas->camera.area;

  if (!(y > area.top && y < area.bottom))
    return;
  kl_draw_line (canvas, kl_point (area.left + 60, y), kl_point (area.right - 10, y),
                (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.5 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (area.right - 72, y), side, NULL, name, KL_INK_MUTED, KL_FONT_SMALL },
                 KL_KIND_LENGTH, length);
}

static void
draw_hanging_lengths (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  KlPoint anchor = kl_rope_project (frame, canvas, 0), bob = kl_rope_project (frame, canvas, rope->bob);
  KlPoint natural = kl_point_move (anchor, KL_BELOW, rope->def.length * canvas->camera.scale.y);
  KlPoint rest = kl_point_move (anchor, KL_BELOW, rope->rest_length * canvas->camera.scale.y);
  double angle = atan2 (frame->now[KL_ROPE_X], -frame->now[KL_ROPE_Y]);

  kl_draw_line (canvas, anchor, natural, (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.5 });
  if (rope->n_links == 1 && frame->now[KL_ROPE_TENSION] != 0 && fabs (angle) > 3 * KL_DEGREE
      && kl_point_distance (anchor, bob) > 90)
    kl_draw_angle (canvas, anchor, 54, -G_PI_2 + fmin (angle, 0),
                   round (fabs (angle) / KL_DEGREE) * KL_DEGREE);
  if (fmax (rest.y - natural.y, kl_trace_get_peak (&frame->trace, KL_ROPE_STRETCH) * canvas->camera.scale.y)
      > 16)
    draw_level (canvas, natural.y, KL_ABOVE, _ ("unstretched"), rope->def.length);
  if (rest.y - natural.y > 16 && !frame->hides_future)
    draw_level (canvas, rest.y, KL_BELOW, _ ("at rest"), rope->rest_length);
}

static void
draw_slung_lengths (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  KlPoint left = kl_rope_project (frame, canvas, 0), right = kl_rope_project (frame, canvas, rope->n_links);
  KlPoint bob = kl_rope_project (frame, canvas, rope->bob), beside = { right.x, bob.y };
  double top = fmin (left.y, right.y) - 64, scale = canvas->camera.scale.x;
  double dip = atan2 (-frame->now[KL_ROPE_Y], frame->now[KL_ROPE_X]);

  kl_draw_line (canvas, left, kl_point (right.x, left.y), (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.3 });
  kl_draw_dimension (canvas, kl_point (left.x, top), kl_point (right.x, top),
                     (KlLabel){ .side = KL_ABOVE, .text = _ ("span"), .ink = KL_INK_MUTED },
                     fabs (right.x - left.x) / scale);
  if (bob.y <= left.y)
    return;
  kl_draw_line (canvas, bob, beside, (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.3 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_move (beside, KL_LEFT, 70), KL_BELOW, NULL, _ ("sag"), KL_INK_MUTED },
                 KL_KIND_LENGTH, -frame->now[KL_ROPE_Y]);
  if (rope->n_links == 2 && frame->now[KL_ROPE_TENSION] > 0)
    kl_draw_angle (canvas, left, 120, -dip, dip);
}

/* The body at the bob, from whose outline the arrows start. */
typedef struct
{
  KlRopeLoad load;
  KlPoint node, middle;
} Bob;

static Bob
place_bob (const KlFrame *frame, const KlCanvas *canvas, int node)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  Bob bob = { kl_rope_load_new (frame, rope->def.n_balls > 1 ? BALL_SIDE : BOB_SIDE),
              kl_rope_project (frame, canvas, node) };

  bob.middle = rope->def.span > 0 ? kl_rope_place_slung_load (bob.load, bob.node) : bob.node;
  if (rope->def.ball_mass == 0)
    bob.load.size = kl_point (0, 0);
  return bob;
}

/* Where a line from the node in the direction @way comes out of the body. */
static KlPoint
leave_body (const Bob *bob, KlPoint way)
{
  KlRect outline = kl_rect_around (bob->middle, bob->load.size.x / 2, bob->load.size.y / 2);
  KlPoint from = bob->node, to = kl_point_move (from, way, 4 * BOB_SIDE);

  if (bob->load.size.x == bob->load.size.y && bob->middle.y == bob->node.y)
    return kl_point_move (from, way, bob->load.size.x / 2);
  return kl_clip_segment (outline, &from, &to) ? to : bob->node;
}

/* @scale is in pixels to the unit. The arrow is set @aside pixels to the right of its line, and has a rim of
 * paper, so that it shows against the rope. A dashed part is left out where it is too short to tell. */
static void
draw_vector (KlCanvas *canvas, const Bob *bob, double aside, KlVector value, double scale, KlPen pen,
             const char *symbol, KlKind kind)
{
  double size = kl_vector_length (value), length = fmin (size * scale, 2 * LONGEST_ARROW);
  KlPoint way = { value[0] / size, -value[1] / size }, across = { fabs (way.y), way.y < 0 ? way.x : -way.x };

  if (!(length >= (pen.dash == KL_DASH_SOLID ? 1 : 8)))
    return;

  KlPoint tail = kl_point_move (aside == 0 ? leave_body (bob, way) : bob->node, across, aside);
  KlPoint tip = kl_point_move (tail, way, length);
  if (pen.ink == KL_INK_TENSION && pen.dash == KL_DASH_SOLID && aside == 0)
    kl_draw_line (canvas, tail, kl_point_move (tip, way, 5), (KlPen){ KL_INK_PAPER, 8 });
  kl_draw_arrow (canvas, tail, tip, pen);
  kl_draw_value (canvas,
                 (KlLabel){ tip,
                            aside == 0 ? way : kl_point_move (kl_point (0, 0), across, copysign (1, aside)),
                            symbol, NULL, pen.ink, KL_FONT_MATH },
                 kind, size);
}

/* The parts of @value along the unit vector @axis and across it, unless it lies along one of them. */
static void
draw_components (KlCanvas *canvas, const Bob *bob, KlVector value, KlVector axis, double scale, KlInk ink,
                 const char *const symbols[2], KlKind kind)
{
  KlVector along = axis * kl_vector_dot (value, axis), across = value - along;
  KlPen pen = { ink, 1.8, KL_DASH_SHORT };

  if (fmin (kl_vector_length (along), kl_vector_length (across)) * scale < 2)
    return;
  draw_vector (canvas, bob, 0, along, scale, pen, symbols[0], kind);
  draw_vector (canvas, bob, 0, across, scale, pen, symbols[1], kind);
}

/* How far aside an arrow clears both the body and a coil. */
static double
get_clearance (const Bob *bob)
{
  return fmax (bob->load.size.x / 2, KL_COIL_RADIUS) + 12;
}

static void
draw_forces (const KlFrame *frame, KlCanvas *canvas, const Bob *bob)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeNode *nodes = ((const KlRopeState *) frame->state)->nodes;
  /* The half link at the end moves with the bob, and takes its share of the last link's pull. */
  double share = rope->def.span > 0 ? 1 : rope->def.ball_mass / kl_rope_get_mass (rope, rope->bob);
  KlVector weight = { 0, -rope->def.ball_mass * rope->def.g }, pull = -share * nodes[rope->bob - 1].force;
  double peak = kl_trace_get_peak (&frame->trace, KL_ROPE_TENSION) * rope->def.ball_mass / rope->total_mass;
  double scale = fmin (WEIGHT_PIXELS / fabs (weight[1]), (rope->def.span > 0 ? 2 : 1) * LONGEST_ARROW / peak);
  gboolean is_pulled = kl_rope_get_tension (rope, nodes, rope->bob - 1) != 0;
  KlPen pen = { KL_INK_TENSION, 4 };

  if (!isfinite (scale))
    return;

  /* A squeezed spring pushes, and its tension is negative. */
  g_autofree char *symbol = g_strconcat (kl_rope_get_tension (rope, nodes, rope->bob - 1) > 0 ? "" : "−",
                                         kl_rope_get_tension_symbol (frame), NULL);
  if (is_pulled)
    draw_vector (canvas, bob, rope->def.pushes ? get_clearance (bob) : 0, pull, scale, pen, symbol,
                 KL_KIND_FORCE);
  if (rope->def.span > 0 && kl_rope_get_tension (rope, nodes, rope->bob) != 0)
    draw_vector (canvas, bob, 0, nodes[rope->bob].force, scale, pen, "T", KL_KIND_FORCE);
  draw_vector (canvas, bob, 0, weight, scale, (KlPen){ KL_INK_WEIGHT, 3.5 }, "W", KL_KIND_FORCE);

  if (!kl_frame_shows (frame, KL_ROPE_LAYER_COMPONENTS) || !is_pulled)
    return;
  if (rope->def.span > 0)
    draw_components (canvas, bob, pull, (KlVector){ 1, 0 }, scale, KL_INK_TENSION,
                     (const char *[]){ "T_x", "T_y" }, KL_KIND_FORCE);
  else
    draw_components (canvas, bob, weight, pull / kl_vector_length (pull), scale, KL_INK_WEIGHT,
                     (const char *[]){ "W_∥", "W_⊥" }, KL_KIND_FORCE);
}

static void
draw_velocity (const KlFrame *frame, KlCanvas *canvas, const Bob *bob)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  KlVector v = { frame->now[KL_ROPE_VX], frame->now[KL_ROPE_VY] };
  double peak =
      fmax (kl_trace_get_peak (&frame->trace, KL_ROPE_VX), kl_trace_get_peak (&frame->trace, KL_ROPE_VY));
  double scale = 90 / fmax (peak, 0.3 * rope->rest_length * rope->rate);

  /* In a straight bounce it would hide the forces. */
  double aside = kl_trace_get_peak (&frame->trace, KL_ROPE_VX) <= 0.05 * peak ? -get_clearance (bob) : 0;

  if (kl_vector_length (v) > 1e-6 * rope->def.length * rope->rate)
    draw_vector (canvas, bob, aside, v, scale, (KlPen){ KL_INK_VELOCITY, 3.5 }, "v", KL_KIND_SPEED);
  if (kl_frame_shows (frame, KL_ROPE_LAYER_COMPONENTS))
    draw_components (canvas, bob, v, (KlVector){ 1, 0 }, scale, KL_INK_VELOCITY,
                     (const char *[]){ "v_x", "v_y" }, KL_KIND_SPEED);
}

void
kl_rope_draw_scene (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  KlPoint anchor = kl_rope_project (frame, canvas, 0);
  Bob bob = place_bob (frame, canvas, rope->bob);
  gboolean has_balls = rope->def.ball_mass > 0;
  gboolean is_on_wall = rope->def.span > 0 || (rope->def.g == 0 && sin (rope->def.angle) > 0.9);

  draw_trail (frame, canvas);
  kl_draw_support (canvas, anchor, is_on_wall ? KL_LEFT : KL_ABOVE, 32);
  if (rope->def.span > 0)
    kl_draw_support (canvas, kl_rope_project (frame, canvas, rope->n_links), KL_RIGHT, 32);
  if (kl_frame_shows (frame, KL_ROPE_LAYER_LENGTHS) && !canvas->is_ghost
      && ((const KlRopeState *) frame->state)->n_cuts == 0)
    (rope->def.span > 0 ? draw_slung_lengths : draw_hanging_lengths) (frame, canvas);
  kl_rope_draw_links (frame, canvas);

  if (!canvas->is_ghost && kl_rect_contains (canvas->camera.area, bob.node))
    {
      if (kl_frame_shows_forces (frame, KL_ROPE_LAYER_FORCES) && has_balls)
        draw_forces (frame, canvas, &bob);
      if (kl_frame_shows (frame, KL_ROPE_LAYER_VELOCITY))
        draw_velocity (frame, canvas, &bob);
    }
  for (int node = 1; has_balls && node <= rope->bob; node++)
    if (kl_rope_has_ball (rope, node))
      kl_draw_load (canvas, bob.load, place_bob (frame, canvas, node).middle, 0);

  /* One light link has one tension, which its arrow gives. */
  if (rope->def.rope_mass > 0 || rope->def.n_balls > 1
      || !kl_frame_shows_forces (frame, KL_ROPE_LAYER_FORCES))
    kl_draw_value (canvas,
                   (KlLabel){ kl_point_move (anchor, KL_ABOVE, 13), KL_ABOVE,
                              kl_rope_get_tension_symbol (frame), NULL, KL_INK_TENSION, KL_FONT_MATH },
                   KL_KIND_FORCE, frame->now[KL_ROPE_TENSION]);
}
