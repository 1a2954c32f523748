#include "draw/shapes.h"

#include "draw/paint.h"

/* A faded pen this wide is a wash behind other things, and no trace. */
#define WASH_WIDTH 5
/* The last straight run of a growing trace is repainted in every frame. */
#define LONGEST_RUN 24

static double
get_opacity (const KlCanvas *canvas, KlPen pen)
{
  if (pen.is_to_come && !canvas->is_ghost)
    return kl_ink_get_faintest_opacity (pen.ink, canvas->theme, canvas->landscape);
  if (!kl_theme_is_stark (canvas->theme) || pen.width >= WASH_WIDTH)
    return 1 - pen.fade;
  /* A ghost is faded as a whole. */
  return canvas->is_ghost ? 1 : MAX (1 - pen.fade, KL_STARK_OPACITY);
}

void
kl_canvas_set_pen (KlCanvas *canvas, KlPen pen)
{
  static const struct
  {
    int n;
    double lengths[6];
  } dashes[] = {
    [KL_DASH_LONG] = { 2, { 7, 6 } },
    [KL_DASH_DOTTED] = { 2, { 0.6, 5.4 } },
    [KL_DASH_DOT_DASH] = { 4, { 9, 5, 0.6, 5 } },
    [KL_DASH_SHORT] = { 2, { 3, 4.5 } },
    [KL_DASH_DOT_DOT_DASH] = { 6, { 9, 5, 0.6, 4.5, 0.6, 5 } },
  };

  kl_canvas_set_ink (canvas, pen.ink, get_opacity (canvas, pen));
  cairo_set_line_width (canvas->cr, pen.width);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (canvas->cr, dashes[pen.dash].lengths, dashes[pen.dash].n, 0);
}

void
kl_canvas_stroke (KlCanvas *canvas)
{
  cairo_path_t *path = cairo_copy_path_flat (canvas->cr);

  kl_canvas_record_lines (canvas, path);
  cairo_path_destroy (path);
  kl_paint_stroke (canvas->cr);
}

void
kl_draw_line (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen)
{
  if (!kl_clip_segment (kl_canvas_get_reach (canvas), &from, &to))
    return;
  kl_canvas_set_pen (canvas, pen);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  kl_canvas_stroke (canvas);
}

void
kl_draw_clear_line (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen)
{
  kl_draw_line (canvas, from, to, pen);
  kl_canvas_avoid_line (canvas, from, to);
}

/* The same points, from the last to the first. */
static KlPath
reverse (KlPath path)
{
  gssize last = (gssize) (path.n_points - 1) * path.stride;

  return (KlPath){ path.x + last, path.y + last, -path.stride, path.n_points };
}

static KlPoint
get_path_point (const KlCanvas *canvas, KlPath path, int index)
{
  return kl_at (canvas, path.x[(gssize) index * path.stride], path.y[(gssize) index * path.stride]);
}

/* Whether @next carries straight on from the run between @start and @last, to a quarter of a pixel. */
static gboolean
carries_on (KlPoint start, KlPoint heading, KlPoint last, KlPoint next)
{
  return fabs ((next.x - start.x) * heading.y - (next.y - start.y) * heading.x) < 0.25
         && (next.x - last.x) * heading.x + (next.y - last.y) * heading.y >= 0
         && (next.x - start.x) * heading.x + (next.y - start.y) * heading.y < LONGEST_RUN;
}

void
kl_draw_path (KlCanvas *canvas, KlPath path, KlPen pen)
{
  KlRect reach = kl_canvas_get_reach (canvas);
  KlPoint pen_at = { INFINITY, INFINITY };

  /* What is to come shrinks from its start. Drawn from its end, the rest of it and its dashes stand still. */
  if (pen.is_to_come && path.n_points > 1)
    path = reverse (path);
  for (int i = 0; i + 1 < path.n_points;)
    {
      KlPoint from = get_path_point (canvas, path, i), to = get_path_point (canvas, path, ++i);

      while (i + 1 < path.n_points && fabs (to.x - from.x) + fabs (to.y - from.y) < 0.5)
        to = get_path_point (canvas, path, ++i);
      for (KlPoint heading = kl_point_towards (from, to);
           i + 1 < path.n_points && carries_on (from, heading, to, get_path_point (canvas, path, i + 1));)
        to = get_path_point (canvas, path, ++i);
      if (!kl_clip_segment (reach, &from, &to))
        continue;
      if (fabs (from.x - pen_at.x) + fabs (from.y - pen_at.y) > 0.01)
        cairo_move_to (canvas->cr, from.x, from.y);
      cairo_line_to (canvas->cr, to.x, to.y);
      pen_at = to;
    }
  kl_canvas_set_pen (canvas, pen);
  kl_canvas_stroke (canvas);
}

void
kl_canvas_avoid_path (KlCanvas *canvas, KlPath path)
{
  int stride = MAX (path.n_points / 40, 1);

  for (int i = 0; i + 1 < path.n_points; i += stride)
    kl_canvas_avoid_line (canvas, get_path_point (canvas, path, i),
                          get_path_point (canvas, path, MIN (i + stride, path.n_points - 1)));
}

static void
trace_within (cairo_t *cr, KlRect reach, KlPoint point)
{
  cairo_line_to (cr, fmin (fmax (point.x, reach.left), reach.right),
                 fmin (fmax (point.y, reach.top), reach.bottom));
}

/* Moving only a far corner would tilt the part of the edge that shows. So the edge is cut at each of the four
 * lines that bound @reach, and what lies outside is laid along the border. */
static void
trace_edge (cairo_t *cr, KlRect reach, KlPoint from, KlPoint to)
{
  const double cuts[] = { (reach.left - from.x) / (to.x - from.x), (reach.right - from.x) / (to.x - from.x),
                          (reach.top - from.y) / (to.y - from.y), (reach.bottom - from.y) / (to.y - from.y) };

  for (double done = 0; done < 1;)
    {
      double next = 1;

      for (guint i = 0; i < G_N_ELEMENTS (cuts); i++)
        if (cuts[i] > done && cuts[i] < next)
          next = cuts[i];
      trace_within (cr, reach, next < 1 ? kl_point_mix (from, to, next) : to);
      done = next;
    }
}

void
kl_draw_polygon (KlCanvas *canvas, const KlPoint *corners, int n_corners, KlInk ink, double alpha)
{
  for (int i = 0; i < n_corners; i++)
    trace_edge (canvas->cr, kl_canvas_get_reach (canvas), corners[i], corners[(i + 1) % n_corners]);
  kl_canvas_set_ink (canvas, ink, alpha);
  kl_paint_fill (canvas->cr);
}

static void
trace_box (KlCanvas *canvas, KlRect rect, double radius)
{
  KlRect reach = kl_canvas_get_reach (canvas);
  double left = fmax (rect.left, reach.left), right = fmin (rect.right, reach.right),
         top = fmax (rect.top, reach.top), bottom = fmin (rect.bottom, reach.bottom);
  double r = MIN (radius, MIN (right - left, bottom - top) / 2);

  if (right <= left || bottom <= top)
    return;
  if (r <= 0)
    cairo_rectangle (canvas->cr, left, top, right - left, bottom - top);
  for (int corner = 0; r > 0 && corner < 4; corner++)
    cairo_arc (canvas->cr, corner == 1 || corner == 2 ? left + r : right - r,
               corner < 2 ? bottom - r : top + r, r, corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (canvas->cr);
}

void
kl_draw_box (KlCanvas *canvas, KlRect rect, double radius, KlInk ink, double alpha)
{
  trace_box (canvas, rect, radius);
  /* A faint box is a tint under text, whose contrast it must not spoil. */
  kl_canvas_set_ink (canvas, ink, kl_theme_is_stark (canvas->theme) && alpha < 0.2 ? alpha / 2 : alpha);
  kl_paint_fill (canvas->cr);
}

void
kl_draw_card (KlCanvas *canvas, KlRect rect, double radius)
{
  kl_canvas_forget (canvas, rect);
  trace_box (canvas, kl_rect_grow (rect, 0.5), radius + 0.5);
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_GRID, 1, .fade = 0.7 });
  kl_canvas_stroke (canvas);
  kl_draw_box (canvas, rect, radius, KL_INK_PAPER, 1);
}

static void
draw_disc (KlCanvas *canvas, KlPoint centre, double radius, KlInk inside, KlPen rim)
{
  if (!kl_rect_contains (kl_canvas_get_reach (canvas), centre))
    return;
  kl_canvas_set_ink (canvas, rim.ink, 1);
  kl_paint_disc (canvas->cr, centre, radius + rim.width / 2);
  kl_canvas_set_ink (canvas, inside, 1);
  kl_paint_disc (canvas->cr, centre, MAX (radius - rim.width / 2, 0));
  kl_canvas_avoid (canvas, kl_rect_around (centre, radius, radius));
}

void
kl_draw_dot (KlCanvas *canvas, KlPoint centre, double radius, KlInk ink)
{
  draw_disc (canvas, centre, radius + 0.75, ink, (KlPen){ KL_INK_PAPER, 1.5 });
}

void
kl_draw_ring (KlCanvas *canvas, KlPoint centre, double radius, KlInk ink)
{
  draw_disc (canvas, centre, radius, KL_INK_PAPER, (KlPen){ ink, radius > 5 ? 2.5 : 1.8 });
}

void
kl_draw_arrow (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen)
{
  double length = kl_point_distance (from, to), head = MIN (5 + 2.4 * pen.width, length);
  KlPoint along = kl_point_towards (from, to), across = { -along.y, along.x },
          neck = kl_point_move (to, along, -head);
  const KlPoint corners[] = { to, kl_point_move (neck, across, 0.42 * head),
                              kl_point_move (neck, across, -0.42 * head) };

  if (!(length >= 1))
    return;
  if (length > head)
    kl_draw_line (canvas, from, neck, pen);
  kl_draw_polygon (canvas, corners, 3, pen.ink, get_opacity (canvas, pen));
  kl_canvas_record_arrow (canvas, from, neck);
  for (int i = 0; i < 3; i++)
    kl_canvas_record_arrow (canvas, corners[i], corners[(i + 1) % 3]);
}

void
kl_draw_arc (KlCanvas *canvas, KlPoint centre, double radius, double start, double sweep, KlPen pen)
{
  if (!kl_rect_contains (kl_canvas_get_reach (canvas), centre))
    return;
  kl_canvas_set_pen (canvas, pen);
  cairo_arc (canvas->cr, centre.x, centre.y, radius, -MAX (start, start + sweep),
             -MIN (start, start + sweep));
  kl_canvas_stroke (canvas);
}
