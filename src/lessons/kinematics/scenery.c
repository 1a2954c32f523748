#include "lessons/kinematics/scenery.h"
#include "draw/labels.h"
#include "draw/stroke.h"

#define WHEEL_RADIUS 8.0
#define AXLE 25.0
#define TOWER_WIDTH 66.0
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
  cairo_fill (canvas->cr);
}

static void
fill_disc (KlCanvas *canvas, KlPoint centre, double radius, KlInk ink, double alpha)
{
  cairo_arc (canvas->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  fill (canvas, ink, alpha);
}

/* Facing right, with the road at the origin. */
static void
draw_car_body (KlCanvas *canvas, const KlCar *car)
{
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, -39, -7);
  cairo_curve_to (cr, -43, -8, -43, -19, -40, -21);
  cairo_line_to (cr, -32, -23);
  cairo_curve_to (cr, -24, -32, -20, -KL_CAR_HEIGHT, -8, -KL_CAR_HEIGHT);
  cairo_curve_to (cr, 6, -KL_CAR_HEIGHT, 10, -31, 19, -23);
  cairo_curve_to (cr, 32, -21, 41, -20, 42, -15);
  cairo_curve_to (cr, 43, -11, 43, -7, 39, -7);
  fill (canvas, car->ink, 1);

  cairo_move_to (cr, -26, -23);
  cairo_curve_to (cr, -21, -29, -17, -31, -8, -31);
  cairo_line_to (cr, -8, -23);
  cairo_move_to (cr, -5.5, -23);
  cairo_line_to (cr, -5.5, -31);
  cairo_curve_to (cr, 4, -31, 8, -28.5, 14, -23);
  fill (canvas, KL_INK_SKY, 1);

  cairo_move_to (cr, 35, -19);
  cairo_curve_to (cr, 39, -18.5, 41, -17, 41.5, -14.5);
  cairo_line_to (cr, 36, -15);
  fill (canvas, KL_INK_PAPER, 0.9);
  if (car->is_braking)
    fill_disc (canvas, kl_point (-41, -17), 7, KL_INK_ALERT, 0.25);
  cairo_rectangle (cr, -42, -19.5, 4.5, 5);
  fill (canvas, KL_INK_ALERT, car->is_braking ? 1 : 0.45);
}

static void
draw_wheel (KlCanvas *canvas, KlPoint hub)
{
  double turned = hub.x / WHEEL_RADIUS;

  fill_disc (canvas, hub, WHEEL_RADIUS + 1.2, KL_INK_HAZE, 1);
  fill_disc (canvas, hub, WHEEL_RADIUS, KL_INK_BODY, 1);
  fill_disc (canvas, hub, 4.8, KL_INK_SOLID, 1);
  for (int spoke = 0; spoke < 3; spoke++)
    {
      double angle = turned + spoke * 2 * G_PI / 3;

      kl_draw_line (canvas, hub, kl_point_move (hub, kl_point (cos (angle), sin (angle)), 4.5),
                    (KlPen){ KL_INK_BODY, 1.3 });
    }
}

void
kl_draw_car (KlCanvas *canvas, const KlCar *car)
{
  KlPoint at = car->at;

  if (!is_in_view (canvas, at))
    return;
  kl_draw_box (canvas, kl_rect_around (at, 40, 2), 2, KL_INK_GRID, 0.45);
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, at.x, at.y);
  cairo_scale (canvas->cr, car->faces_left ? -1 : 1, 1);
  draw_car_body (canvas, car);
  cairo_restore (canvas->cr);
  draw_wheel (canvas, kl_point (at.x - AXLE, at.y - WHEEL_RADIUS));
  draw_wheel (canvas, kl_point (at.x + AXLE, at.y - WHEEL_RADIUS));
  kl_canvas_avoid (canvas, (KlRect){ at.x - 43, at.y - KL_CAR_HEIGHT, at.x + 43, at.y });
  if (car->number == 0)
    return;

  /* Part of the picture and no label: a passing car may hide it. */
  g_autofree char *digit = g_strdup_printf ("%d", car->number);
  g_autoptr (PangoLayout) layout = kl_text_new_layout (canvas->pango, NULL, digit, KL_FONT_SMALL_STRONG, 0);
  KlPoint door = kl_point_move (at, KL_ABOVE, 15);

  kl_draw_layout (canvas, layout, kl_point_move (door, kl_text_get_size (layout), -0.5), KL_INK_PAPER);
}

void
kl_draw_ball (KlCanvas *canvas, KlPoint at)
{
  KlPoint centre = kl_point_move (at, KL_ABOVE, KL_BALL_RADIUS);

  if (!is_in_view (canvas, at))
    return;
  kl_draw_dot (canvas, centre, KL_BALL_RADIUS, KL_INK_POSITION);
  kl_canvas_set_pen (canvas, (KlPen){ KL_INK_PAPER, 1.3, .fade = 0.2 });
  for (int side = -1; side <= 1; side += 2)
    {
      double facing = side < 0 ? 0 : G_PI;

      cairo_arc (canvas->cr, centre.x + side * 14, centre.y, 10, facing - 0.85, facing + 0.85);
      kl_canvas_stroke (canvas);
    }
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

void
kl_draw_road (KlCanvas *canvas, double top, double bottom)
{
  KlRect area = canvas->camera.area;
  double middle = round ((top + bottom) / 2);

  kl_draw_box (canvas, (KlRect){ area.left, top, area.right, bottom }, 0, KL_INK_SOLID, 1);
  kl_draw_box (canvas, (KlRect){ area.left, bottom - 2, area.right, bottom }, 0, KL_INK_MUTED, 0.6);
  for (int x = 10; x < area.right - area.left; x += 44)
    kl_draw_box (canvas, (KlRect){ area.left + x, middle - 2, area.left + x + 22, middle }, 0, KL_INK_PAPER,
                 0.55);
}

void
kl_draw_tower (KlCanvas *canvas, KlPoint edge, double foot, gboolean has_windows)
{
  KlRect area = canvas->camera.area, wall = { edge.x - TOWER_WIDTH, edge.y, edge.x, MIN (foot, area.bottom) };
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
