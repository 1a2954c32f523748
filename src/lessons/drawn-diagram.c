#include "lessons/drawn-diagram.h"

#include <glib/gi18n-lib.h>

#include "lessons/free-body.h"

/* In pixels. */
#define EDGE 11
#define SIDE_BY_SIDE 9
#define HANDLE_RADIUS 11
#define MARK_ROOM 21

static const struct
{
  KlInk ink;
  const char *symbol, *word;
} looks[KL_N_ARROW_KINDS] = {
  [KL_ARROW_WEIGHT] = { KL_INK_WEIGHT, "W" },
  [KL_ARROW_NORMAL] = { KL_INK_NORMAL, "N" },
  [KL_ARROW_FRICTION] = { KL_INK_FRICTION, "f" },
  [KL_ARROW_TENSION] = { KL_INK_TENSION, "T" },
  [KL_ARROW_APPLIED] = { KL_INK_APPLIED, "F" },
  [KL_ARROW_SPRING] = { KL_INK_TENSION, "F_s" },
  [KL_ARROW_DRAG] = { KL_INK_FRICTION, "F_d" },
  [KL_ARROW_COMPONENT] = { KL_INK_MUTED, NULL, N_ ("component") },
  [KL_ARROW_MOTION] = { KL_INK_MUTED, NULL, N_ ("its motion") },
  [KL_ARROW_MA] = { KL_INK_MUTED, "ma" },
  [KL_ARROW_EXERTED] = { KL_INK_MUTED, NULL, N_ ("its own push") },
};

KlCamera
kl_diagram_get_camera (KlRect area)
{
  double scale =
      fmax (fmin (area.right - area.left, area.bottom - area.top) / 2 - EDGE, 1) / KL_ARROW_LONGEST;

  return (KlCamera){ area, { scale, scale } };
}

/* On the canvas, where y points down. */
static KlPoint
get_heading (double direction)
{
  return kl_point (cos (direction), -sin (direction));
}

KlSegment
kl_diagram_place_arrow (const KlCamera *camera, const KlArrows *arrows, int index)
{
  const KlArrow *own = &arrows->of[index];
  int n_under = 0;

  for (const KlArrow *other = arrows->of; other < own; other++)
    n_under += kl_angle_between (other->direction, own->direction) < 3 * KL_DEGREE;

  KlPoint tail = kl_point_move (kl_camera_project (camera, 0, 0), get_heading (own->direction - G_PI_2),
                                (n_under % 2 == 1 ? SIDE_BY_SIDE : -SIDE_BY_SIDE) * ceil (n_under / 2.0));
  return (KlSegment){ tail,
                      kl_point_move (tail, get_heading (own->direction), own->length * camera->scale.x) };
}

/* The plain block of a problem that names no body. */
static void
draw_block (KlCanvas *canvas, KlBodyPose pose)
{
  KlPoint along = get_heading (pose.angle), out = get_heading (pose.angle + G_PI_2), corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = kl_point_move (kl_point_move (pose.at, along, (i < 2 ? 0.5 : -0.5) * pose.size.x), out,
                                (i % 3 == 0 ? 0.5 : -0.5) * pose.size.y);
  kl_draw_polygon (canvas, corners, 4, KL_INK_BODY, 0.18);
}

/* Begins the canvas. The body is faint, so that the arrows stand out. */
static void
draw_body (KlCanvas *canvas, KlRect area, const KlDiagramBody *body, KlBodyFigure figure)
{
  KlCamera camera = kl_diagram_get_camera (area);
  double line = kl_diagram_body_get_line (body), unit = camera.scale.x;
  gboolean is_block = figure != KL_BODY_CRATE
                      && (body->has_company || (figure == KL_BODY_MARKER && body->forces.lies_on_surface));

  figure = is_block ? KL_BODY_CRATE : figure == KL_BODY_LAUNCHER ? KL_BODY_BALL : figure;

  gboolean is_compact = figure == KL_BODY_CRATE || figure == KL_BODY_BALL || figure == KL_BODY_MARKER;
  KlPoint size = { (is_compact || figure == KL_BODY_LIFT ? 0.62 : 1.25) * unit,
                   (is_compact ? 0.52 : 0.85) * unit };
  KlBodyPose pose = { kl_camera_project (&camera, 0, 0), size, line, .is_centred = TRUE, .fade = 0.6 };
  KlPoint foot = kl_point_move (pose.at, get_heading (line + G_PI_2),
                                kl_body_figure_get_centre (figure, (KlBodyPose){ .size = size }).y);

  kl_canvas_begin (canvas, &camera);
  if (body->forces.lies_on_surface)
    kl_draw_line (canvas, kl_point_move (foot, get_heading (line), -1.15 * unit),
                  kl_point_move (foot, get_heading (line), 1.15 * unit),
                  (KlPen){ KL_INK_GRID, 1.3, .fade = 0.15 });
  if (is_block)
    draw_block (canvas, pose);
  else
    kl_draw_body_figure (canvas, figure, pose);
}

static void
finish (KlCanvas *canvas)
{
  kl_draw_dot (canvas, kl_at (canvas, 0, 0), 4, KL_INK_TEXT);
  kl_canvas_end (canvas);
}

void
kl_draw_bare_body (KlCanvas *canvas, KlRect area, const KlDiagramBody *body, KlBodyFigure figure)
{
  draw_body (canvas, area, body, figure);
  finish (canvas);
}

void
kl_draw_true_diagram (KlCanvas *canvas, KlRect area, const KlDiagramBody *body, KlBodyFigure figure)
{
  KlBodyForces shown = body->forces;
  double largest = 0;

  shown.n_forces = 0;
  for (int i = 0; i < body->forces.n_forces; i++)
    if (body->forces.forces[i].size > 0)
      {
        shown.forces[shown.n_forces++] = body->forces.forces[i];
        largest = fmax (largest, body->forces.forces[i].size);
      }
  /* A force that is too small to see would seem to be missing. */
  for (int i = 0; i < shown.n_forces; i++)
    shown.forces[i].size = fmax (shown.forces[i].size / largest, 0.16);
  draw_body (canvas, area, body, figure);
  kl_draw_body_forces (canvas, &shown, kl_at (canvas, 0, 0), 1.15 * canvas->camera.scale.x);
  finish (canvas);
}

/* A tick or a cross, so that the verdict does not rest on colour alone. */
static void
draw_mark (KlCanvas *canvas, KlPoint at, gboolean is_right)
{
  static const KlSegment tick[] = { { { -6, 0.5 }, { -2, 5 } }, { { -2, 5 }, { 6, -5 } } };
  static const KlSegment cross[] = { { { -5, -5 }, { 5, 5 } }, { { -5, 5 }, { 5, -5 } } };

  for (int i = 0; i < 2; i++)
    {
      KlSegment stroke = is_right ? tick[i] : cross[i];

      kl_draw_line (canvas, kl_point_move (at, stroke.from, 1), kl_point_move (at, stroke.to, 1),
                    (KlPen){ is_right ? KL_INK_VELOCITY : KL_INK_ALERT, 2.2 });
    }
}

/* How badly a label in @box would lie: off the area, on a label or on an arrow. */
static int
rate_spot (const KlCanvas *canvas, const KlArrows *arrows, const KlRect *taken, int n_taken, KlRect box)
{
  KlRect area = canvas->camera.area;
  int cost = box.left < area.left || box.right > area.right || box.top < area.top || box.bottom > area.bottom
                 ? 8
                 : 0;

  for (int i = 0; i < n_taken; i++)
    cost += 4 * kl_rect_overlaps (box, taken[i]);
  for (int i = 0; i < arrows->count; i++)
    {
      KlSegment arrow = kl_diagram_place_arrow (&canvas->camera, arrows, i);

      cost += 2 * kl_clip_segment (kl_rect_grow (box, 2), &arrow.from, &arrow.to);
    }
  return cost;
}

/* A label and its mark have two colours and must stay together, so the canvas's own labels will not do. */
static KlRect
find_spot (const KlCanvas *canvas, const KlArrows *arrows, const KlRect *taken, int index, KlPoint size)
{
  static const double turns[] = { 0, 45, -45, 90, -90, 120, -120 };
  double direction = arrows->of[index].direction;
  KlPoint tip = kl_diagram_place_arrow (&canvas->camera, arrows, index).to;
  /* Above or below an upright arrow there is little room, so its label starts at its outer side. */
  double start = fabs (cos (direction)) < 0.7 ? (cos (direction) < -0.1 ? G_PI : 0) : direction;
  KlRect best = { 0 };
  int least = G_MAXINT;

  for (guint i = 0; i <= G_N_ELEMENTS (turns) && least > 0; i++)
    {
      KlPoint side = get_heading (start + (i < G_N_ELEMENTS (turns) ? turns[i] * KL_DEGREE : G_PI));
      double reach = fmin (size.x / 2 / fmax (fabs (side.x), 1e-6), size.y / 2 / fmax (fabs (side.y), 1e-6));
      KlRect box =
          kl_rect_around (kl_point_move (tip, side, reach + HANDLE_RADIUS + 1), size.x / 2, size.y / 2);
      int cost = rate_spot (canvas, arrows, taken, index, box);

      if (cost < least)
        {
          least = cost;
          best = box;
        }
    }
  return best;
}

/* An arrow that is right takes the subscript that its force has in the working. */
static const char *
get_symbol (const KlDrawnDiagram *diagram, int index)
{
  KlArrowKind kind = diagram->arrows->of[index].kind;
  int force = diagram->verdict->forces[index];

  if (force == KL_NO_FORCE || diagram->body->rules[force].kind != kind)
    return looks[kind].symbol;

  const char *own = diagram->body->forces.forces[force].symbol;
  return g_ascii_isdigit (own[strlen (own) - 1]) ? own : looks[kind].symbol;
}

static void
label_arrows (KlCanvas *canvas, const KlDrawnDiagram *diagram)
{
  KlRect taken[KL_MAX_ARROWS] = { 0 };

  for (int i = 0; i < diagram->arrows->count; i++)
    {
      const KlArrow *arrow = &diagram->arrows->of[i];
      const char *word = looks[arrow->kind].word;
      g_autoptr (PangoLayout) layout =
          word != NULL ? kl_text_ref_layout (canvas->pango, NULL, _ (word), KL_FONT_SMALL, 0)
                       : kl_text_ref_layout (canvas->pango, get_symbol (diagram, i), NULL, KL_FONT_MATH, 19);
      KlPoint size = kl_text_get_size (layout);

      taken[i] = find_spot (canvas, diagram->arrows, taken, i,
                            kl_point (size.x + (arrow->is_placed ? MARK_ROOM : 0), size.y));
      kl_draw_layout (canvas, layout, kl_point (taken[i].left, taken[i].top), looks[arrow->kind].ink);
      if (arrow->is_placed)
        draw_mark (canvas, kl_point (taken[i].right - 7, (taken[i].top + taken[i].bottom) / 2),
                   diagram->verdict->faults[i] == KL_FAULT_NONE);
    }
}

void
kl_draw_learner_diagram (KlCanvas *canvas, KlRect area, const KlDrawnDiagram *diagram)
{
  draw_body (canvas, area, diagram->body, diagram->figure);
  for (int i = 0; i < diagram->arrows->count; i++)
    {
      const KlArrow *arrow = &diagram->arrows->of[i];
      KlSegment place = kl_diagram_place_arrow (&canvas->camera, diagram->arrows, i);
      KlInk ink = looks[arrow->kind].ink;

      if (i == diagram->chosen)
        kl_draw_box (canvas, kl_rect_around (place.to, HANDLE_RADIUS, HANDLE_RADIUS), HANDLE_RADIUS, ink,
                     0.2);
      kl_draw_arrow (canvas, place.from, place.to,
                     (KlPen){ ink, arrow->kind == KL_ARROW_COMPONENT ? 2.2 : 3.2,
                              arrow->is_placed ? KL_DASH_SOLID : KL_DASH_SHORT });
    }
  label_arrows (canvas, diagram);
  finish (canvas);
}
