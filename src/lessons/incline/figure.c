/* A problem's figure: each given and unknown beside what it belongs to. An unknown has no arrow, since its
 * direction is part of the answer. */
#include "lessons/incline/views.h"
#include "lessons/stated-problem.h"

/* In pixels. */
#define LINE 25
#define ARROW 52

/* Labels that follow one another away from a point. */
typedef struct
{
  const KlInclineView *view;
  KlPoint at, side;
} Column;

static void
add_line (Column *column, const char *name)
{
  if (kl_draw_stated (column->view->frame, column->view->canvas, name, (KlLabel){ column->at, column->side }))
    column->at.y += column->side.y < -0.3 ? -LINE : LINE;
}

/* With up as positive; 0 where it is not given. */
static double
get_given (const KlFrame *frame, const char *name)
{
  int quantity = kl_model_find_quantity (frame->problem->model, name);

  return kl_frame_orient (frame, kl_values_get_or (&frame->problem->givens, quantity, 0));
}

/* A given that points along the body's line has its arrow beside the label. */
static void
add_vector (Column *column, int body, const char *name, KlInk ink)
{
  const KlInclineView *view = column->view;
  double value = get_given (view->frame, name);
  KlPoint heading = kl_incline_flip (view->layout.bodies[body].along, copysign (1, value));
  gboolean is_upright = fabs (heading.x) < 0.5;
  KlPoint middle = kl_point_move (column->at, column->side, 10);

  if (value == 0)
    {
      add_line (column, name);
      return;
    }
  if (is_upright)
    middle.y += ARROW / 4.0;
  kl_draw_arrow (view->canvas, kl_point_move (middle, heading, -ARROW / 2.0),
                 kl_point_move (middle, heading, ARROW / 2.0), (KlPen){ ink, 3 });
  kl_draw_stated (view->frame, view->canvas, name,
                  (KlLabel){ kl_point_move (middle, column->side, 4), column->side });
  column->at = is_upright ? kl_point_move (column->at, KL_BELOW, ARROW + 10)
                          : kl_point_move (column->at, column->side, LINE + 20);
}

/* Off the face of @body that is away from its surface. */
static Column
start_column (const KlInclineView *view, int body, const KlAssemblyState *at)
{
  const KlPlacedBody *placed = &view->layout.bodies[body];
  KlPoint out = kl_incline_flip (placed->out, 1);
  double aside = placed->size.y * view->scale * (view->layout.form == KL_INCLINE_FORM_LIFT ? 0.62 : 0.5);
  Column column = { view, kl_point_move (kl_incline_view_locate (view, body, at), out, aside), out };

  if (view->layout.scene == KL_INCLINE_SCENE_STACK && body == 0)
    column.at = kl_point_move (column.at, KL_LEFT, 0.25 * placed->size.x * view->scale);
  return column;
}

static void
state_bodies (const KlInclineView *view)
{
  const KlSetup *setup = view->instant.assembly.setup;
  const KlAssemblyState start = { 0 };

  for (int i = 0; i < view->layout.n_bodies; i++)
    {
      Column column = start_column (view, i, &start);

      add_line (&column, setup->bodies[i].mass);
      if (i == 0)
        {
          add_line (&column, "weight");
          add_vector (&column, 0, "v0", KL_INK_VELOCITY);
        }
      if (i == 0 || view->layout.scene == KL_INCLINE_SCENE_STACK)
        add_vector (&column, i, setup->bodies[i].acceleration, KL_INK_ACCELERATION);
      for (const char *const *name = (const char *const[]){ "N", "f", "F_net", "F_max", NULL };
           *name != NULL && i == (view->layout.scene == KL_INCLINE_SCENE_STACK); name++)
        add_line (&column, *name);
    }
}

static void
state_applied (const KlInclineView *view)
{
  const KlAssembly *assembly = &view->instant.assembly;
  KlPoint centre = kl_incline_view_locate (view, 0, &(KlAssemblyState){ 0 });

  if (kl_incline_get_applied (assembly) == 0)
    return;
  if (view->layout.form == KL_INCLINE_FORM_LIFT && view->layout.figure == KL_BODY_PERSON)
    {
      kl_draw_stated (
          view->frame, view->canvas, "F",
          (KlLabel){ kl_point_move (centre, KL_BELOW, view->layout.bodies[0].size.x * view->scale / 2),
                     KL_BELOW });
      return;
    }

  KlPoint end = kl_incline_draw_applied (view, centre, (KlPen){ KL_INK_APPLIED, 3.5 }),
          outward = kl_point_towards (centre, end);
  KlPoint face = kl_point_move (
      centre, outward,
      kl_placed_body_get_reach (&view->layout.bodies[0], kl_incline_flip (outward, 1)) * view->scale);
  KlLabel label = {
    end, fabs (outward.y) > 0.9 ? KL_RIGHT : KL_ABOVE, "F", NULL, KL_INK_APPLIED, KL_FONT_MATH
  };

  if (!kl_draw_stated (view->frame, view->canvas, "F", label))
    kl_draw_label (view->canvas, label);
  if (assembly->forces[0].angle == 0 || !kl_frame_states (view->frame, "F_angle"))
    return;

  /* From the line of the surface, on the side where the arrow lies. */
  double heading = atan2 (-outward.y, outward.x), sweep = remainder (assembly->forces[0].angle, G_PI);
  kl_draw_line (view->canvas, face,
                kl_point_move (face, kl_point (cos (heading - sweep), -sin (heading - sweep)), 56),
                (KlPen){ KL_INK_MUTED, 1.2, KL_DASH_SHORT });
  kl_draw_stated_angle (view->frame, view->canvas, "F_angle", face, 40, heading - sweep, sweep);
}

/* Each beside its string, or under the joint between two blocks. */
static void
state_joints (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  const KlSetup *setup = view->instant.assembly.setup;
  const KlAssemblyState start = { 0 };

  for (const KlSetupForce *force = setup->forces; force < setup->forces + setup->n_forces; force++)
    {
      if (force->by == KL_OUTSIDE || force->by >= layout->n_bodies)
        continue;

      gboolean is_row = layout->form == KL_INCLINE_FORM_RAMP;
      int body = layout->form == KL_INCLINE_FORM_ATWOOD ? force->by : force->on;
      KlPoint out = kl_incline_flip (layout->bodies[body].out, is_row ? -1 : 1);
      KlPoint other = is_row ? kl_incline_view_locate (view, force->by, &start)
                             : kl_point_move (kl_at (view->canvas, 0, 0), out, layout->radius * view->scale);
      KlPoint at = kl_point_mix (kl_incline_view_locate (view, body, &start), other, is_row ? 0.5 : 0.6);

      kl_draw_stated (
          view->frame, view->canvas, force->size,
          (KlLabel){ kl_point_move (at, out, is_row ? layout->bodies[body].size.y * view->scale / 2 + 10 : 0),
                     out });
    }
}

/* The point under the surface where @body is after a displacement of @x, @depth pixels down. */
static KlPoint
locate_under (const KlInclineView *view, int body, double x, double depth)
{
  const KlPlacedBody *placed = &view->layout.bodies[body];
  double aside = placed->size.y * view->scale * (view->layout.form == KL_INCLINE_FORM_LIFT ? 0.62 : 0.5);

  return kl_point_move (kl_incline_view_locate (view, body, &(KlAssemblyState){ { x } }),
                        kl_incline_flip (placed->out, -1), aside + depth);
}

/* Where the problem ends, with a faint copy of the first body there. */
static void
state_end (const KlInclineView *view)
{
  const KlFrame *frame = view->frame;
  const KlPlacedBody *body = &view->layout.bodies[0];
  const KlAssemblyState *end = &view->instant.run->outcome.at;
  gboolean has_spring = view->layout.scene == KL_INCLINE_SCENE_SPRING;

  if (!kl_incline_figure_has_end (frame) || fabs (end->x[0]) < 0.3 * body->size.x
      || (has_spring ? view->instant.run->outcome.ending != KL_SLIDING_LAUNCH_ENDS
                     : frame->params->value[KL_INCLINE_PARAM_TIMED] == 0))
    return;

  Column column = start_column (view, 0, end);
  double depth = view->layout.form == KL_INCLINE_FORM_ATWOOD ? 6 : 20;

  kl_incline_draw_body (view, 0, end, 0.78);
  if (!has_spring)
    add_vector (&column, 0, "v", KL_INK_VELOCITY);
  add_line (&column, "t");
  kl_draw_stated_length (frame, view->canvas, "dx", locate_under (view, 0, 0, depth),
                         locate_under (view, 0, end->x[0], depth), kl_incline_flip (body->out, -1));
}

static void
state_spring (const KlInclineView *view)
{
  const KlPlacedBody *body = &view->layout.bodies[0];
  double rest = view->instant.assembly.forces[0].rest, rear = -body->size.x / 2;
  KlPoint out = kl_incline_flip (body->out, 1);
  double height = body->size.y * view->scale;

  kl_draw_stated (view->frame, view->canvas, "k",
                  (KlLabel){ locate_under (view, 0, 1.5 * rear, -height), out });
  /* The block's front moves as far as the spring's end does, and has room beside it. */
  kl_draw_stated_length (view->frame, view->canvas, "x", locate_under (view, 0, -rear, -0.3 * height),
                         locate_under (view, 0, rest - rear, -0.3 * height), out);
  kl_draw_stated (view->frame, view->canvas, "v",
                  (KlLabel){ locate_under (view, 0, rest - rear, -height), out });
}

/* The angle at its foot, and the coefficients in the body of each slope. */
static void
state_surface (const KlInclineView *view, int body)
{
  const KlInclineLayout *layout = &view->layout;
  const KlSetup *setup = view->instant.assembly.setup;
  const KlSetupSurface *surface = &setup->surfaces[kl_setup_find_surface (setup, body)];
  KlInclineArc arc = kl_incline_get_slope_arc (view, body);
  const KlPlacedBody *placed = &layout->bodies[body];
  double length = layout->surface * view->scale,
         inward = body == 0 || layout->form == KL_INCLINE_FORM_RAMP ? 1 : -1;
  gboolean is_roomy = length * placed->along.x > 150 && length * fabs (placed->along.y) > 150;
  Column column = { view,
                    { arc.vertex.x + inward * (length * placed->along.x - 16),
                      arc.vertex.y + (is_roomy ? -0.42 * length * fabs (placed->along.y) : 30) },
                    { -inward, 0 } };

  if (arc.sweep > 0 && setup->bodies[body].slope != NULL)
    kl_draw_stated_angle (view->frame, view->canvas, setup->bodies[body].slope, arc.vertex, arc.radius,
                          arc.start, arc.sweep);
  if (!is_roomy && fabs (placed->along.y) > 0.7 && layout->form == KL_INCLINE_FORM_RAMP)
    column = (Column){ view,
                       { arc.vertex.x + fmax (length * placed->along.x, 0.1 * layout->length * view->scale),
                         arc.vertex.y - length / 2 },
                       KL_RIGHT };
  column.at.x = fmin (column.at.x, view->canvas->camera.area.right - 16);
  if (arc.sweep == 0)
    add_line (&column, setup->bodies[body].slope ?: "");
  if (surface->under != KL_OUTSIDE)
    column = (Column){ view,
                       kl_point_move (locate_under (view, body, placed->size.x / 2, -LINE - 14), KL_RIGHT, 4),
                       KL_RIGHT };
  for (const char *const *name =
           (const char *const[]){ surface->mu_s ?: "",
                                  surface->mu_k != surface->mu_s ? surface->mu_k ?: "" : "",
                                  surface->share ?: "", NULL };
       *name != NULL; name++)
    add_line (&column, *name);
}

/* In the open: inside a large wedge, or else in the sky. */
static void
draw_axis (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  KlPoint along = layout->bodies[0].along, corner = kl_at (view->canvas, layout->surface * along.x, 0);
  double length = layout->surface * view->scale;
  gboolean fits_wedge =
      layout->form == KL_INCLINE_FORM_RAMP && length * along.x > 220 && length * along.y > 220;
  KlPoint at =
      fits_wedge
          ? kl_point (corner.x - 56, corner.y - 40)
          : kl_point (view->canvas->camera.area.left + 48,
                      view->canvas->camera.area.bottom
                          - 0.45 * (view->canvas->camera.area.bottom - view->canvas->camera.area.top) - 110);

  if (view->frame->problem->model->directions.vertical != 0
      || view->frame->problem->model->directions.along != 0)
    kl_draw_positive_direction (view->canvas, at, kl_incline_flip (along, kl_frame_orient (view->frame, 1)));
}

void
kl_incline_draw_figure (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;

  state_end (view);
  for (int i = 0; i < layout->n_bodies; i++)
    kl_incline_draw_body (view, i, &(KlAssemblyState){ 0 }, 0);
  state_applied (view);
  state_bodies (view);
  state_joints (view);
  if (layout->scene == KL_INCLINE_SCENE_SPRING)
    state_spring (view);
  for (int i = 0; i < (layout->scene == KL_INCLINE_SCENE_BLOCKS ? 1 : layout->n_bodies); i++)
    if (!layout->bodies[i].hangs)
      state_surface (view, i);
  draw_axis (view);
}
