/* Forces on a point, seen from above: on the body, and head to tail. */
#include "lessons/incline/views.h"
#include "lessons/stated-problem.h"

#define FORCE ((KlPen){ KL_INK_APPLIED, 3.4 })
#define NET_FORCE ((KlPen){ KL_INK_TEXT, 2.4, KL_DASH_LONG })

static void
draw_axes (const KlInclineView *view, KlPoint origin)
{
  double length = 0.55 * view->layout.length * view->scale;

  for (int axis = 0; axis < 2; axis++)
    {
      KlPoint way = axis == 0 ? KL_RIGHT : KL_ABOVE, tip = kl_point_move (origin, way, length);

      kl_draw_line (view->canvas, kl_point_move (origin, way, -0.7 * length), tip,
                    (KlPen){ KL_INK_MUTED, 1.2, KL_DASH_SHORT });
      kl_draw_label (view->canvas,
                     (KlLabel){ tip, way, axis == 0 ? "+x" : "+y", NULL, KL_INK_MUTED, KL_FONT_MATH });
    }
}

/* In a figure, a force that is to be found has no arrow, which would give it away. */
static void
draw_force (const KlInclineView *view, int index, KlPoint centre)
{
  const KlAssembly *assembly = &view->instant.assembly;
  const KlSetupForce *about = &assembly->setup->forces[index];
  const KlStatedProblem *problem = view->frame->problem;
  KlPoint direction = kl_incline_get_force_direction (assembly, index),
          heading = kl_incline_flip (direction, 1);
  double length =
      assembly->forces[index].size * kl_incline_get_plane_scale (&view->layout, assembly) * view->scale;
  double angle = atan2 (direction.y, direction.x),
         radius = 0.11 * view->layout.length * view->scale + 8 + 11 * index;
  KlPoint tip = kl_point_move (centre, heading, length);

  if (assembly->forces[index].size == 0
      || (problem != NULL && index > 0
          && !kl_values_know (&problem->givens, kl_model_find_quantity (problem->model, about->angle))))
    return;
  kl_draw_arrow (view->canvas, centre, tip, FORCE);
  if (problem == NULL)
    kl_draw_value (view->canvas, (KlLabel){ tip, heading, about->symbol, NULL, KL_INK_APPLIED, KL_FONT_MATH },
                   KL_KIND_FORCE, assembly->forces[index].size);
  else if (!kl_draw_stated (view->frame, view->canvas, about->size, (KlLabel){ tip, heading }))
    kl_draw_label (view->canvas,
                   (KlLabel){ tip, heading, about->symbol, NULL, KL_INK_APPLIED, KL_FONT_MATH });
  if (problem != NULL && fabs (angle) > 1e-9)
    {
      /* An angle typed as 270° goes the long way round. */
      angle += angle < 0
                       && g_ascii_isdigit (
                           problem->texts[kl_model_find_quantity (problem->model, about->angle)][0])
                   ? 2 * G_PI
                   : 0;

      /* Beside its own arrow, since the arcs all start from +x. */
      double near = angle - copysign (fmin (fabs (angle) / 2, 0.35), angle);
      KlPoint outward = { cos (near), -sin (near) };

      kl_draw_arc (view->canvas, centre, radius, 0, angle, (KlPen){ KL_INK_MUTED, 1.3 });
      kl_draw_stated (view->frame, view->canvas, about->angle,
                      (KlLabel){ kl_point_move (centre, outward, radius), outward });
    }
}

/* A diagonal on the canvas. */
static KlPoint
find_open_side (const KlAssembly *assembly)
{
  KlPoint best = { 0, 0 };
  double least = INFINITY;

  for (int quarter = 3; quarter >= 0; quarter--)
    {
      KlPoint side = { cos ((quarter + 0.5) * G_PI_2), sin ((quarter + 0.5) * G_PI_2) };
      double nearness = -1;

      for (int i = 0; i < assembly->setup->n_forces; i++)
        if (assembly->forces[i].size > 0)
          nearness =
              fmax (nearness, 1 - kl_point_distance (side, kl_incline_get_force_direction (assembly, i)));
      best = nearness < least ? side : best;
      least = fmin (least, nearness);
    }
  return kl_incline_flip (best, 1);
}

void
kl_incline_draw_plane (const KlInclineView *view)
{
  KlPoint centre = kl_incline_view_locate (view, 0, &view->instant.state.at);

  draw_axes (view, kl_at (view->canvas, 0, 0));
  if (view->frame->problem == NULL)
    kl_incline_draw_trail (view);
  for (int i = 0; i < view->instant.assembly.setup->n_forces; i++)
    draw_force (view, i, centre);
  kl_incline_draw_body (view, 0, &view->instant.state.at, 0);

  /* What belongs to the body as a whole goes in the quarter that is farthest from any force. */
  KlPoint side = find_open_side (&view->instant.assembly),
          at = kl_point_move (centre, side, 0.2 * view->layout.length * view->scale);
  for (const char *const *name = (const char *const[]){ "m", "F_net", "direction", "a", NULL }; *name != NULL;
       name++)
    if (kl_draw_stated (view->frame, view->canvas, *name, (KlLabel){ at, side }))
      at.y += copysign (25, side.y);
}

void
kl_incline_draw_sum (const KlInclineView *view, KlRect field)
{
  const KlAssembly *assembly = &view->instant.assembly;
  KlPoint corners[KL_MAX_FORCES + 1] = { 0 }, middle = { 0, 0 };
  KlBounds bounds = { 0 };
  int n = assembly->setup->n_forces;

  for (int i = 0; i < n; i++)
    {
      corners[i + 1] =
          kl_point_move (corners[i], kl_incline_get_force_direction (assembly, i), assembly->forces[i].size);
      kl_bounds_include (&bounds, corners[i + 1].x, corners[i + 1].y);
    }

  double scale = fmin (fmax (field.right - field.left - 110, 30) / (bounds.max_x - bounds.min_x),
                       fmax (field.bottom - field.top - 56, 30) / (bounds.max_y - bounds.min_y));
  if (!isfinite (scale))
    return;
  for (int i = 0; i <= n; i++)
    {
      corners[i] = kl_point (
          (field.left + field.right) / 2 + scale * (corners[i].x - (bounds.min_x + bounds.max_x) / 2),
          (field.top + field.bottom) / 2 - scale * (corners[i].y - (bounds.min_y + bounds.max_y) / 2));
      middle = kl_point_move (middle, corners[i], 1.0 / (n + 1));
    }
  for (int i = 0; i <= n; i++)
    {
      KlPoint from = corners[i < n ? i : 0], to = corners[i < n ? i + 1 : n],
              at = kl_point_mix (from, to, 0.5);
      KlPoint way = kl_point_towards (from, to), side = { way.y, -way.x };
      gboolean is_inward = side.x * (at.x - middle.x) + side.y * (at.y - middle.y) < (i < n ? -1e-6 : 1e-6);
      KlLabel label = { at,
                        kl_point_move (kl_point (0, 0), side, is_inward ? -1 : 1),
                        i < n ? assembly->setup->forces[i].symbol : "F_net",
                        NULL,
                        i < n ? KL_INK_APPLIED : KL_INK_TEXT,
                        KL_FONT_MATH };

      if (i < n && assembly->forces[i].size == 0)
        continue;
      kl_draw_arrow (view->canvas, from, to, i < n ? FORCE : NET_FORCE);
      if (i < n)
        kl_draw_label (view->canvas, label);
      else
        kl_draw_value (view->canvas, label, KL_KIND_FORCE,
                       assembly->bodies[0].m * view->instant.forces.groups[0].a);
    }
  kl_draw_dot (view->canvas, corners[0], 3.5, KL_INK_BODY);
}
