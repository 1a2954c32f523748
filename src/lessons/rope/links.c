/* A taut rope is solid, and coloured by its tension. A slack one is thin and dashed. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"

#define N_SHADES 24
#define SLACK_SHADE (-1)
#define CUT_SHADE (-2)
#define ROPE_WIDTH 3
/* A long link is thinner than the arrow of its tension. */
#define LINK_WIDTH 2.2
#define N_CURVE_POINTS 33
#define N_COILS 14
/* Up to this many links, each is long enough to be drawn with a shape of its own. */
#define FEW_LINKS KL_ROPE_MAX_BALLS

static const KlPen slack_pen = { KL_INK_MUTED, 2, KL_DASH_SHORT };

/* Twice the tension at rest, so that a rope at rest has the colour that tension has everywhere. */
static double
get_full_tension (const KlRope *rope)
{
  const KlRopeDef *def = &rope->def;
  double weight = rope->total_mass * def->g;

  if (def->span > 0)
    return weight * hypot (def->span / 2, rope->rest_length) / rope->rest_length;
  return weight > 0 ? 2 * weight : def->stiffness * fmax (fabs (def->stretch), 0.1 * def->length);
}

static void
set_shade (KlCanvas *canvas, double share, double width)
{
  KlColour middle = kl_ink_get_colour (KL_INK_TENSION, canvas->theme);
  KlColour end = kl_ink_get_colour (share < 0.5 ? KL_INK_GRID : KL_INK_ALERT, canvas->theme);
  KlColour colour = kl_colour_mix (middle, end, fabs (2 * share - 1));

  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_TENSION, width });
  cairo_set_source_rgb (canvas->cr, colour.red, colour.green, colour.blue);
}

static int
get_shade (const KlFrame *frame, int link, double full_tension)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  const KlRopeState *state = frame->state;
  double tension = kl_rope_get_tension (rope, state->nodes, link);

  if (state->nodes[link].is_cut)
    return CUT_SHADE;
  if (tension == 0 && !rope->def.pushes)
    return SLACK_SHADE;
  return (int) round (N_SHADES * fmin (fmax (tension, 0) / full_tension, 1));
}

/* Through @points in pixels, leaving out steps too small to see. */
static void
stroke (KlCanvas *canvas, const KlPoint *points, int n_points, int shade, double width)
{
  KlRect reach = kl_rect_grow (canvas->camera.area, 20);
  gboolean is_joined = FALSE;

  for (int first = 0, last = 1; last < n_points; last++)
    {
      KlPoint from = points[first], to = points[last];

      if (last + 1 < n_points && fabs (to.x - from.x) + fabs (to.y - from.y) < 3)
        continue;
      if (kl_clip_segment (reach, &from, &to))
        {
          if (!is_joined)
            cairo_move_to (canvas->cr, from.x, from.y);
          cairo_line_to (canvas->cr, to.x, to.y);
        }
      is_joined = kl_rect_contains (reach, points[last]) && cairo_has_current_point (canvas->cr);
      first = last;
    }
  if (shade == SLACK_SHADE)
    kl_canvas_set_pen (canvas, slack_pen);
  else
    set_shade (canvas, (double) shade / N_SHADES, width);
  kl_canvas_stroke (canvas);
}

/* A weightless link has no shape while slack. It is drawn as a wave of about its true length. */
static void
draw_slack_link (KlCanvas *canvas, KlPoint from, KlPoint to, double length)
{
  double chord = kl_point_distance (from, to), spare = fmax (length - chord, 0);
  double height = sqrt (spare * (chord / (G_PI * G_PI) + spare / 16));
  KlPoint along = chord > 0 ? kl_point_towards (from, to) : KL_BELOW, across = { -along.y, along.x };
  KlPoint points[N_CURVE_POINTS];

  for (int i = 0; i < N_CURVE_POINTS; i++)
    {
      double share = (double) i / (N_CURVE_POINTS - 1);

      points[i] = kl_point_move (kl_point_mix (from, to, share), across, height * sin (2 * G_PI * share));
    }
  stroke (canvas, points, N_CURVE_POINTS, SLACK_SHADE, 0);
}

static void
draw_coil (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, int shade)
{
  KlPoint points[2 * KL_MAX_COILS + 4];

  stroke (canvas, points, kl_trace_coil (from, to, n_coils, KL_COIL_RADIUS, points), shade, 2.5);
  for (int side = -1; side <= 1; side += 2)
    {
      KlPoint along = kl_point_towards (from, to), across = { -side * along.y, side * along.x };

      kl_canvas_avoid_line (canvas, kl_point_move (from, across, KL_COIL_RADIUS),
                            kl_point_move (to, across, KL_COIL_RADIUS));
    }
}

static void
draw_long_link (const KlRope *rope, KlCanvas *canvas, const KlPoint *ends, int shade)
{
  double length = rope->link_length * canvas->camera.scale.x;

  if (shade == CUT_SHADE)
    for (int end = 0; end < 2; end++)
      kl_draw_line (
          canvas, ends[end],
          kl_point_move (ends[end], kl_point_towards (ends[end], ends[1 - end]), fmin (length / 2.5, 36)),
          slack_pen);
  else if (shade == SLACK_SHADE)
    draw_slack_link (canvas, ends[0], ends[1], length);
  else if (rope->def.pushes)
    draw_coil (canvas, ends[0], ends[1], MAX (N_COILS / rope->n_links, 3), shade);
  else
    stroke (canvas, ends, 2, shade, LINK_WIDTH);
}

static void
draw_key (KlCanvas *canvas, double full_tension)
{
  KlRect area = canvas->camera.area;
  KlPoint right = { area.right - 44, area.bottom - 68 }, left = kl_point_move (right, KL_LEFT, 96);
  KlLabel label = { kl_point_move (left, KL_BELOW, 2), KL_BELOW, NULL, "0", KL_INK_MUTED, KL_FONT_SMALL };

  for (int shade = 0; shade < N_SHADES; shade++)
    {
      const KlPoint ends[] = { kl_point_mix (left, right, (double) shade / N_SHADES),
                               kl_point_mix (left, right, (shade + 1.0) / N_SHADES) };

      stroke (canvas, ends, 2, shade, 5);
    }
  kl_canvas_avoid_line (canvas, left, right);
  kl_draw_label (canvas, label);
  label.at.x = right.x;
  label.text = "≥";
  kl_draw_value (canvas, label, KL_KIND_FORCE, full_tension);
  kl_draw_label (canvas, (KlLabel){ kl_point_move (left, KL_LEFT, 4), KL_LEFT, NULL, _ ("tension"),
                                    KL_INK_MUTED, KL_FONT_SMALL });
}

void
kl_rope_draw_links (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  int n = rope->n_links, stride = MAX (n / 24, 1);
  g_autofree KlPoint *points = g_new (KlPoint, n + 1);
  double full_tension = get_full_tension (rope);

  for (int i = 0; i <= n; i++)
    points[i] = kl_rope_project (frame, canvas, i);
  for (int first = 0, last; first < n; first = last)
    {
      int shade = get_shade (frame, first, full_tension);

      for (last = first + 1; n > FEW_LINKS && last < n; last++)
        {
          int next = get_shade (frame, last, full_tension);

          /* A stroke for every change would be too many where the tension is ragged, so short runs merge. */
          if (next != shade && (next == CUT_SHADE || shade == CUT_SHADE || last - first >= n / 100))
            break;
        }
      if (n <= FEW_LINKS)
        draw_long_link (rope, canvas, points + first, shade);
      else if (shade != CUT_SHADE)
        stroke (canvas, points + first, last - first + 1, shade, ROPE_WIDTH);
    }
  for (int i = 0; i < n; i += stride)
    if (kl_rope_joins (frame->state, i, MIN (i + stride, n)))
      kl_canvas_avoid_line (canvas, points[i], points[MIN (i + stride, n)]);
  for (int i = 1; n <= 30 && i < n; i++)
    kl_draw_dot (canvas, points[i], 3, KL_INK_MUTED);
  /* A light rope has one colour all along, and nothing to compare. */
  if (!canvas->is_ghost && (rope->def.rope_mass > 0 || rope->def.n_balls > 1))
    draw_key (canvas, full_tension);
}
