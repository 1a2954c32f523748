#include "lessons/kinematics/scenery.h"
#include "draw/labels.h"
#include "draw/paint.h"

#define STOREY 30.0

static gboolean
is_in_view (const KlCanvas *canvas, KlPoint at)
{
  return kl_rect_contains (kl_rect_grow (canvas->camera.area, 90), at);
}

static void
fill (KlCanvas *canvas, KlInk ink, double alpha)
{
  kl_canvas_set_ink (canvas, ink, alpha);
  kl_paint_fill (canvas->cr);
}

KlPoint
kl_level_body_get_size (KlBodyFigure figure)
{
  static const double heights[KL_N_BODY_FIGURES] = {
    [KL_BODY_MARKER] = 28, [KL_BODY_CAR] = 33,   [KL_BODY_TRAIN] = 38,    [KL_BODY_AIRCRAFT] = 42,
    [KL_BODY_BALL] = 26,   [KL_BODY_CRATE] = 34, [KL_BODY_LAUNCHER] = 30,
  };

  return kl_point (0, heights[figure] > 0 ? heights[figure] : 48);
}

KlPoint
kl_upright_body_get_size (KlBodyFigure figure)
{
  return kl_point (0,
                   figure == KL_BODY_PERSON || figure == KL_BODY_RUNNER || figure == KL_BODY_LIFT ? 44 : 22);
}

void
kl_draw_flag (KlCanvas *canvas, KlPoint foot, double height)
{
  const double check = 4.5;
  KlPoint top = { round (foot.x), round (foot.y - height) };

  kl_draw_line (canvas, kl_point (top.x, foot.y), top, (KlPen){ KL_INK_MUTED, 2 });
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 4; column++)
      kl_draw_box (canvas,
                   kl_rect_around (kl_point (top.x + 1 + (column + 0.5) * check, top.y + (row + 0.5) * check),
                                   check / 2, check / 2),
                   0, (row + column) % 2 == 0 ? KL_INK_BODY : KL_INK_PAPER, 1);
}

void
kl_draw_country (KlCanvas *canvas, double horizon)
{
  KlRect area = canvas->camera.area;

  for (int range = 0; range < 2 && is_in_view (canvas, kl_point (area.left, horizon)); range++)
    {
      cairo_move_to (canvas->cr, area.left, horizon);
      for (int x = 0; x < area.right - area.left + 14; x += 14)
        cairo_line_to (canvas->cr, area.left + x,
                       horizon
                           - (34 - 17 * range)
                                 * (1 + 0.5 * sin (x / 130.0 + 2.6 * range) + 0.25 * sin (x / 57.0 + range)));
      cairo_line_to (canvas->cr, area.right + 14, horizon);
      fill (canvas, range == 0 ? KL_INK_GRID : KL_INK_GROUND_EDGE,
            kl_theme_is_stark (canvas->theme) ? 0.02 : 0.12);
    }
  kl_draw_box (canvas, (KlRect){ area.left, horizon, area.right, area.bottom }, 0, KL_INK_GROUND, 1);
}

static void
draw_road (KlCanvas *canvas, KlRect way, gboolean has_line)
{
  double middle = round ((way.top + way.bottom) / 2);

  kl_draw_box (canvas, way, 0, KL_INK_SOLID, 1);
  kl_draw_box (canvas, (KlRect){ way.left, way.bottom - 2, way.right, way.bottom }, 0, KL_INK_MUTED, 0.6);
  for (int x = 10; has_line && x < way.right - way.left; x += 44)
    kl_draw_box (canvas, (KlRect){ way.left + x, middle - 2, way.left + x + 22, middle }, 0, KL_INK_PAPER,
                 0.55);
}

static void
draw_rails (KlCanvas *canvas, KlRect way)
{
  double rail = way.bottom - kl_way_get_level (KL_BODY_TRAIN);

  kl_draw_box (canvas, (KlRect){ way.left, rail + 2, way.right, way.bottom }, 0, KL_INK_SOLID, 1);
  for (int x = 4; x < way.right - way.left; x += 18)
    kl_draw_box (canvas, (KlRect){ way.left + x, rail + 3, way.left + x + 9, rail + 7 }, 0, KL_INK_MUTED,
                 0.75);
  kl_draw_box (canvas, (KlRect){ way.left, rail, way.right, rail + 3 }, 0, KL_INK_MUTED, 1);
}

static void
draw_water (KlCanvas *canvas, KlRect way)
{
  kl_draw_box (canvas, way, 0, KL_INK_HAZE, 1);
  kl_draw_box (canvas, way, 0, KL_INK_POSITION, kl_theme_is_stark (canvas->theme) ? 0.08 : 0.17);
  for (int row = 0; row < 2; row++)
    for (int x = 12 + 37 * row; x < way.right - way.left; x += 74)
      {
        KlPoint from = { way.left + x, way.top + 7 + 12 * row };

        kl_draw_line (canvas, from, kl_point_move (from, KL_RIGHT, 20),
                      (KlPen){ KL_INK_POSITION, 1.2, .fade = 0.6 });
      }
}

void
kl_draw_way (KlCanvas *canvas, KlBodyFigure figure, double top, double bottom)
{
  KlRect way = { canvas->camera.area.left, top, canvas->camera.area.right, bottom };

  if (figure == KL_BODY_BOAT)
    draw_water (canvas, way);
  else if (figure == KL_BODY_TRAIN)
    draw_rails (canvas, way);
  else
    draw_road (canvas, way, figure == KL_BODY_CAR || figure == KL_BODY_AIRCRAFT || figure == KL_BODY_CYCLIST);
}

double
kl_way_get_level (KlBodyFigure figure)
{
  return figure == KL_BODY_TRAIN ? 11 : 7;
}

void
kl_draw_tower (KlCanvas *canvas, KlPoint edge, double foot, gboolean has_windows)
{
  KlRect area = canvas->camera.area,
         wall = { edge.x - KL_TOWER_WIDTH, edge.y, edge.x, MIN (foot, area.bottom) };
  double hidden = MAX (floor ((area.top - edge.y) / STOREY), 0);

  if (foot <= edge.y)
    return;
  kl_draw_box (canvas, wall, 0, KL_INK_SOLID, 1);
  kl_draw_box (canvas, (KlRect){ wall.left - 3, edge.y, edge.x + 3, MIN (edge.y + 5, foot) }, 1, KL_INK_MUTED,
               1);
  for (int storey = 0; has_windows && storey < (area.bottom - area.top) / STOREY + 1; storey++)
    {
      double y = round (edge.y + (hidden + storey) * STOREY) + 16;

      for (int column = 0; column < 3 && y + 22 < foot; column++)
        kl_draw_box (canvas, (KlRect){ wall.left + 9 + 18 * column, y, wall.left + 21 + 18 * column, y + 16 },
                     1.5, KL_INK_HAZE, 0.7);
    }
  kl_canvas_avoid (canvas, wall);
}
