/* The bodies and what holds them: ramps, pulleys, strings, a shaft and a spring. */
#include "draw/coil.h"

#include "lessons/incline/views.h"

#define STRING ((KlPen){ KL_INK_TENSION, 2 })
#define OUTLINE ((KlPen){ KL_INK_MUTED, 1.5, .fade = 0.35 })
/* As a share of the track's length. */
#define PLANK 0.025

void
kl_incline_draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineLayout layout = kl_incline_layout_new (frame, &instant);

  if (layout.form == KL_INCLINE_FORM_PLANE)
    {
      kl_draw_box (canvas, kl_canvas_get_reach (canvas), 0, KL_INK_HAZE, 1);
      return;
    }
  kl_canvas_set_gravity (canvas, instant.assembly.g);
  kl_draw_sky (canvas);
  kl_draw_ground (canvas, layout.ground);
}

/* With its corners in the world. */
static void
draw_solid (KlCanvas *canvas, const KlPoint *corners, int n_corners)
{
  KlPoint points[6];

  for (int i = 0; i < n_corners; i++)
    points[i] = kl_at_point (canvas, corners[i]);
  kl_draw_polygon (canvas, points, n_corners, KL_INK_PAPER, 1);
  kl_draw_polygon (canvas, points, n_corners, KL_INK_SOLID, 0.55);
  for (int i = 0; i < n_corners; i++)
    kl_draw_line (canvas, points[i], points[(i + 1) % n_corners], OUTLINE);
}

static void
draw_slab (KlCanvas *canvas, KlBounds slab)
{
  draw_solid (canvas,
              (KlPoint[]){ { slab.min_x, slab.min_y },
                           { slab.max_x, slab.min_y },
                           { slab.max_x, slab.max_y },
                           { slab.min_x, slab.max_y } },
              4);
}

/* A block that is no crate is plain, since a disc on a slope would seem to roll. */
static void
draw_block (KlCanvas *canvas, KlPoint centre, KlPoint size, double angle, double fade)
{
  KlPoint along = { cos (angle), -sin (angle) }, out = { along.y, -along.x }, corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = kl_point_move (kl_point_move (centre, along, size.x * (i < 2 ? 0.5 : -0.5)), out,
                                size.y * (i % 3 == 0 ? 0.5 : -0.5));
  kl_draw_polygon (canvas, corners, 4, KL_INK_PAPER, 1 - fade);
  kl_draw_polygon (canvas, corners, 4, KL_INK_BODY, 0.42 * (1 - fade));
  for (int i = 0; i < 4; i++)
    kl_draw_line (canvas, corners[i], corners[(i + 1) % 4], (KlPen){ KL_INK_BODY, 1.8, .fade = fade });
  kl_canvas_avoid (canvas, kl_rect_around (centre, fmin (size.x, size.y) / 2, fmin (size.x, size.y) / 2));
}

static KlBodyFigure
choose_figure (const KlInclineLayout *layout, int body)
{
  KlBodyFigure figure = layout->figure;

  if (figure == KL_BODY_MARKER || figure == KL_BODY_CRATE)
    return layout->scene == KL_INCLINE_SCENE_STACK && body == 0 ? KL_BODY_MARKER : figure;
  return body == (layout->scene == KL_INCLINE_SCENE_STACK) && layout->scene != KL_INCLINE_SCENE_BLOCKS
             ? figure
             : KL_BODY_MARKER;
}

void
kl_incline_draw_body (const KlInclineView *view, int body, const KlAssemblyState *at, double fade)
{
  const KlInclineLayout *layout = &view->layout;
  const KlPlacedBody *placed = &layout->bodies[body];
  KlBodyFigure figure = choose_figure (layout, body);
  KlPoint centre = kl_incline_view_locate (view, body, at),
          size = kl_point_move (kl_point (0, 0), placed->size, view->scale);
  KlBodyPose pose = { centre, placed->hangs ? kl_point (size.y, size.x) : size,
                      placed->hangs ? 0 : atan2 (placed->along.y, placed->along.x), .is_centred = TRUE,
                      .fade = fade };

  if (figure == KL_BODY_MARKER && layout->form != KL_INCLINE_FORM_PLANE)
    draw_block (view->canvas, centre, pose.size, pose.angle, fade);
  else if (figure == KL_BODY_PERSON && layout->form == KL_INCLINE_FORM_LIFT)
    {
      kl_draw_body_figure (view->canvas, KL_BODY_LIFT, pose);
      kl_draw_body_figure (
          view->canvas, figure,
          (KlBodyPose){ kl_point_move (centre, KL_BELOW, (0.5 - KL_LIFT_FLOOR) * pose.size.y),
                        { 0, 0.68 * pose.size.y },
                        .fade = fade });
    }
  else
    {
      if (!placed->hangs)
        {
          pose.at = kl_point_move (centre, kl_incline_flip (placed->out, -1), size.y / 2);
          pose.is_centred = FALSE;
          pose.travelled = at->x[0] * view->scale;
        }
      kl_draw_body_figure (view->canvas, figure, pose);
    }
}

/* A shallow angle is marked farther out, where its size fits inside it. */
KlInclineArc
kl_incline_get_slope_arc (const KlInclineView *view, int body)
{
  const KlInclineLayout *layout = &view->layout;
  double angle = view->instant.assembly.bodies[body].slope;
  KlPoint foot = layout->form == KL_INCLINE_FORM_PULLEY
                     ? kl_point_move (kl_point (0, 0), layout->bodies[body].along,
                                      body == 0 ? -layout->surface : layout->surface)
                     : kl_point (0, 0);

  return (KlInclineArc){ kl_at_point (view->canvas, foot),
                         fmin (fmax (38 / angle, 30),
                               0.55 * layout->surface * view->scale * fmax (cos (angle), 0.2)),
                         body == 0 ? 0 : G_PI - angle, angle };
}

static void
draw_spring (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  const KlPlacedBody *body = &layout->bodies[0];
  double stop = 0.02 * layout->length, x = view->instant.state.at.x[0];
  KlPoint end = kl_point_move (body->start, body->along,
                               fmin (x, view->instant.assembly.forces[0].rest) - body->size.x / 2);
  KlPoint tip = kl_at_point (view->canvas, end), out = kl_incline_flip (body->out, 1);
  double half = 0.3 * body->size.y * view->scale;

  kl_draw_zigzag (view->canvas,
                  kl_at_point (view->canvas, kl_incline_locate (layout, stop, body->size.y / 2)), tip, 7,
                  0.8 * half, STRING);
  kl_draw_line (view->canvas, kl_point_move (tip, out, -half), kl_point_move (tip, out, half),
                (KlPen){ KL_INK_TENSION, 3 });
  draw_solid (view->canvas,
              (KlPoint[]){ kl_incline_locate (layout, 0, 0), kl_incline_locate (layout, stop, 0),
                           kl_incline_locate (layout, stop, body->size.y),
                           kl_incline_locate (layout, 0, body->size.y) },
              4);
}

/* Along the surface, at the middle of the smaller block. */
static void
draw_strings (const KlInclineView *view)
{
  const KlPlacedBody *bodies = view->layout.bodies;

  for (int i = 1; i < view->layout.n_bodies; i++)
    {
      KlPoint ends[2];

      for (int end = 0; end < 2; end++)
        ends[end] = kl_point_move (kl_incline_view_locate (view, i - end, &view->instant.state.at),
                                   kl_incline_flip (bodies[0].out, -1),
                                   (bodies[i - end].size.y - fmin (bodies[i].size.y, bodies[i - 1].size.y))
                                       * view->scale / 2);
      kl_draw_line (view->canvas, ends[0], ends[1], STRING);
    }
}

/* A wedge; but a floor or a ramp that tilts is a plank, and a wall keeps a thickness. */
static void
draw_ramp (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  KlPoint foot = { 0, 0 }, top = kl_incline_locate (layout, layout->surface, 0);
  double depth = -PLANK * layout->length, back = fmax (top.x, 0.1 * layout->length);

  if (layout->scene == KL_INCLINE_SCENE_TILT || top.y == 0)
    draw_solid (view->canvas,
                (KlPoint[]){ foot, top, kl_incline_locate (layout, layout->surface, depth),
                             kl_incline_locate (layout, 0, depth) },
                4);
  else
    draw_solid (view->canvas, (KlPoint[]){ foot, top, { back, top.y }, { back, 0 } }, 4);
  if (layout->scene == KL_INCLINE_SCENE_SPRING)
    draw_spring (view);
  if (layout->scene == KL_INCLINE_SCENE_BLOCKS && !kl_incline_is_pushed (view->frame->params))
    draw_strings (view);
}

/* The slopes stand on one base, and that on legs where a hanging mass needs the height. */
static void
draw_stand (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  KlPoint feet[2];
  double base = -0.05 * layout->length, leg = 0.04 * layout->length;

  for (int i = 0; i < 2; i++)
    {
      const KlPlacedBody *body = &layout->bodies[i];

      feet[i] = kl_point_move (kl_point (0, 0), body->along,
                               (i == 0 ? -1 : 1) * (body->hangs ? 0 : layout->surface));
      base = fmin (base, feet[i].y);
    }
  if (base - layout->ground < 0.25 * layout->length)
    base = layout->ground;
  else
    {
      draw_slab (view->canvas, (KlBounds){ feet[0].x + leg, layout->ground, feet[0].x + 2 * leg, base });
      draw_slab (view->canvas, (KlBounds){ feet[1].x - 2 * leg, layout->ground, feet[1].x - leg, base });
    }
  draw_solid (view->canvas,
              (KlPoint[]){ feet[0], { 0, 0 }, feet[1], { feet[1].x, base }, { feet[0].x, base } }, 5);
  /* The level from which a slope's angle counts. */
  for (int i = 0; i < 2; i++)
    if (feet[i].y > base && feet[i].y < 0)
      kl_draw_line (view->canvas, kl_at_point (view->canvas, feet[i]),
                    kl_at (view->canvas, 0.55 * feet[i].x, feet[i].y),
                    (KlPen){ KL_INK_MUTED, 1.2, KL_DASH_SHORT });
}

static void
draw_pulley (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  KlCanvas *canvas = view->canvas;
  KlPoint axle = kl_at (canvas, 0, 0);
  double radius = layout->radius * view->scale, turn = view->instant.state.at.x[0] / layout->radius;

  for (int i = 0; i < layout->n_bodies && layout->n_bodies > 1; i++)
    kl_draw_line (canvas, kl_incline_view_locate (view, i, &view->instant.state.at),
                  kl_point_move (axle, kl_incline_flip (layout->bodies[i].out, 1), radius), STRING);
  if (!kl_rect_contains (kl_canvas_get_reach (canvas), axle))
    return;
  kl_draw_ring (canvas, axle, radius - 1.5, KL_INK_MUTED);
  for (int spoke = 0; spoke < 3; spoke++)
    kl_draw_line (canvas, axle,
                  kl_point_move (axle,
                                 kl_point (cos (turn + spoke * G_PI / 1.5), sin (turn + spoke * G_PI / 1.5)),
                                 radius - 2),
                  (KlPen){ KL_INK_SOLID, 2 });
  if (layout->form == KL_INCLINE_FORM_ATWOOD)
    kl_draw_line (canvas, axle, kl_at (canvas, 0, layout->bounds.max_y), (KlPen){ KL_INK_MUTED, 4 });
  kl_draw_dot (canvas, axle, 4, KL_INK_MUTED);
  kl_canvas_avoid (canvas, kl_rect_around (axle, radius, radius));
  if (layout->n_bodies > 1)
    kl_draw_arc (canvas, axle, radius, G_PI_2 - view->instant.assembly.bodies[1].slope,
                 view->instant.assembly.bodies[0].slope + view->instant.assembly.bodies[1].slope, STRING);
}

/* A cabin runs between rails, and anything else hangs free on its cable. */
static void
draw_shaft (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  KlCanvas *canvas = view->canvas;
  KlPoint centre = kl_incline_view_locate (view, 0, &view->instant.state.at);
  double top = kl_camera_get_visible (&canvas->camera).max_y, width = layout->bodies[0].size.y;

  for (int side = -1; side <= 1 && (layout->figure == KL_BODY_LIFT || layout->figure == KL_BODY_PERSON);
       side += 2)
    draw_slab (canvas, (KlBounds){ side * 0.54 * width, layout->ground, side * 0.6 * width, top + width });
  kl_draw_line (canvas, kl_point_move (centre, KL_ABOVE, 0.45 * layout->bodies[0].size.x * view->scale),
                kl_at (canvas, 0, top), (KlPen){ KL_INK_MUTED, 2 });
}

void
kl_incline_draw_apparatus (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;

  if (layout->form == KL_INCLINE_FORM_RAMP)
    draw_ramp (view);
  else if (layout->form == KL_INCLINE_FORM_LIFT)
    draw_shaft (view);
  else if (layout->form != KL_INCLINE_FORM_PLANE)
    {
      if (layout->form == KL_INCLINE_FORM_PULLEY)
        draw_stand (view);
      else
        draw_slab (view->canvas,
                   (KlBounds){ layout->bounds.min_x, layout->bounds.max_y - 0.15 * layout->radius,
                               layout->bounds.max_x, layout->bounds.max_y });
      draw_pulley (view);
    }
}
