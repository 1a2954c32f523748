#include "workspace/learn/page-figure.h"

#include <glib/gi18n-lib.h>

#include "draw/labels.h"
#include "draw/sketch/graph-figure.h"
#include "lessons/free-body.h"
#include "physics/error.h"
#include "workspace/learn/page-stage.h"

/* In pixels. */
#define LONGEST_FORCE 54
#define SPLIT_WEIGHT 132
#define HALF_BLOCK 13

static gboolean
read_forces (KlPageFigure *figure, const char *text, const KlSheet *sheet, GError **error)
{
  g_autofree char *name = g_strndup (text, strcspn (text, " "));
  const char *count = strchr (text, ' ');
  KlDiagramKey key;
  guint64 n_shown;

  if (!kl_page_read_diagram (sheet, name, &key, error))
    return FALSE;
  figure->forces = key.bodies[0].forces;
  n_shown = figure->forces.n_forces;
  if (count != NULL && !g_ascii_string_to_unsigned (count + 1, 10, 1, n_shown, &n_shown, error))
    return FALSE;
  figure->n_shown = (int) n_shown;
  return figure->forces.lies_on_surface
         || kl_fail (error, KL_ERROR_RANGE, _ ("The body of “%s” lies on no surface."), name);
}

gboolean
kl_page_figure_read (KlPageFigure *figure, KlPageFigureKind kind, const char *text, const KlSheet *sheet,
                     GError **error)
{
  *figure = (KlPageFigure){ .kind = kind };
  return kind == KL_PAGE_FIGURE_GRAPH ? kl_page_read_graph (sheet, text, FALSE, &figure->graph, error)
                                      : read_forces (figure, text, sheet, error);
}

KlPoint
kl_page_figure_get_size (const KlPageFigure *figure)
{
  static const KlPoint sizes[] = {
    [KL_PAGE_FIGURE_FORCES] = { 128, 144 },
    [KL_PAGE_FIGURE_COMPONENTS] = { 260, 212 },
    [KL_PAGE_FIGURE_GRAPH] = { 240, 170 },
  };

  return sizes[figure->kind];
}

/* On the canvas, where y points down. */
static KlPoint
get_heading (double direction)
{
  return kl_point (cos (direction), -sin (direction));
}

/* A block at @centre, on a ramp that reaches @below down the slope and @above up it. Returns its foot. */
static KlPoint
draw_ramp (KlCanvas *canvas, KlPoint centre, double slope, double below, double above)
{
  KlPoint along = get_heading (slope), out = get_heading (slope + G_PI_2), block[4];
  KlPoint contact = kl_point_move (centre, out, -HALF_BLOCK);
  KlPoint foot = kl_point_move (contact, along, -below), top = kl_point_move (contact, along, above);

  kl_draw_polygon (canvas, (KlPoint[]){ foot, top, { top.x, foot.y } }, 3, KL_INK_MUTED, 0.13);
  kl_draw_line (canvas, foot, top, (KlPen){ KL_INK_MUTED, 1.2 });
  for (int i = 0; i < 4; i++)
    block[i] = kl_point_move (kl_point_move (centre, along, (i < 2 ? 1.3 : -1.3) * HALF_BLOCK), out,
                              i % 3 == 0 ? HALF_BLOCK : -HALF_BLOCK);
  kl_draw_polygon (canvas, block, 4, KL_INK_BODY, 0.22);
  return foot;
}

/* The scale is that of the whole diagram, so that an arrow keeps its length as others are added. */
static void
draw_forces (const KlPageFigure *figure, KlCanvas *canvas, KlRect area)
{
  KlPoint centre = kl_point ((area.left + area.right) / 2, (area.top + area.bottom) / 2 - 4);
  KlBodyForces shown = figure->forces;
  double longest = 0;

  for (int i = 0; i < shown.n_forces; i++)
    longest = fmax (longest, shown.forces[i].size);
  shown.n_forces = figure->n_shown;
  draw_ramp (canvas, centre, shown.heading, 66, 56);
  kl_draw_body_forces (canvas, &shown, centre, LONGEST_FORCE / longest);
  kl_draw_dot (canvas, centre, 3, KL_INK_BODY);
}

static void
mark_angle (KlCanvas *canvas, KlPoint vertex, double start, double sweep)
{
  kl_draw_arc (canvas, vertex, 42, start, sweep, (KlPen){ KL_INK_ASKED, 2 });
  kl_draw_label (canvas, (KlLabel){ kl_point_move (vertex, get_heading (start + sweep / 2), 57),
                                    { 0 },
                                    "θ",
                                    NULL,
                                    KL_INK_ASKED,
                                    KL_FONT_MATH });
}

static void
draw_components (const KlPageFigure *figure, KlCanvas *canvas, KlRect area)
{
  double slope = figure->forces.heading;
  KlPoint centre = kl_point ((area.left + area.right) / 2 + 18, area.top + 54);
  KlPoint along = get_heading (slope), into = get_heading (slope - G_PI_2);
  KlPoint tip = kl_point_move (centre, KL_BELOW, SPLIT_WEIGHT);
  KlPoint corner = kl_point_move (centre, into, SPLIT_WEIGHT * cos (slope));
  KlPoint square = kl_point_move (kl_point_move (corner, into, -15), along, -15);
  KlPen part = { KL_INK_WEIGHT, 1.8, KL_DASH_SHORT }, thin = { KL_INK_MUTED, 1 };
  KlPoint foot = draw_ramp (canvas, centre, slope, 170, 115);

  kl_draw_line (canvas, foot, kl_point_move (foot, KL_RIGHT, 76), thin);
  kl_draw_line (canvas, square, kl_point_move (square, into, 15), thin);
  kl_draw_line (canvas, square, kl_point_move (square, along, 15), thin);
  mark_angle (canvas, foot, 0, slope);
  mark_angle (canvas, centre, -G_PI_2, slope);
  kl_draw_arrow (canvas, centre, tip, (KlPen){ KL_INK_WEIGHT, 3.2 });
  kl_draw_arrow (canvas, centre, corner, part);
  kl_draw_arrow (canvas, corner, tip, part);
  kl_draw_dot (canvas, centre, 3, KL_INK_BODY);
  kl_draw_label (
      canvas, (KlLabel){ kl_point_mix (centre, tip, 0.62), KL_LEFT, "W", NULL, KL_INK_WEIGHT, KL_FONT_MATH });
  kl_draw_label (canvas, (KlLabel){ kl_point_mix (centre, corner, 0.5), KL_RIGHT, "W", "cos θ", KL_INK_WEIGHT,
                                    KL_FONT_MATH });
  kl_draw_label (
      canvas, (KlLabel){ kl_point_mix (corner, tip, 0.5), into, "W", "sin θ", KL_INK_WEIGHT, KL_FONT_MATH });
}

void
kl_page_figure_draw (const KlPageFigure *figure, KlCanvas *canvas, KlRect area)
{
  if (figure->kind == KL_PAGE_FIGURE_GRAPH)
    {
      kl_draw_graph (canvas, area, &figure->graph, figure->graph.shown);
      return;
    }
  kl_canvas_begin (canvas, &(KlCamera){ area, { 1, 1 } });
  (figure->kind == KL_PAGE_FIGURE_FORCES ? draw_forces : draw_components) (figure, canvas, area);
  kl_canvas_end (canvas);
}
