/* A set-up as it runs, with its measurements. */
#include <glib/gi18n-lib.h>

#include "draw/paint.h"
#include "lessons/incline/views.h"

#define GAUGE_RADIUS 50

/* In the sky, clear of the block: the angles at which it holds, and the ramp's own. */
static void
draw_gauge (const KlInclineView *view)
{
  KlCanvas *canvas = view->canvas;
  double slip = kl_incline_get_slip_angle (view->instant.run), angle = view->instant.assembly.bodies[0].slope;
  KlPoint vertex = { MAX (canvas->camera.area.left, canvas->panel_card.right) + 18,
                     canvas->camera.area.top + 14 + GAUGE_RADIUS };
  KlPoint mark = kl_point_move (vertex, kl_point (cos (slip), -sin (slip)), GAUGE_RADIUS);
  g_autofree char *size = kl_kind_format (KL_KIND_ANGLE, slip, canvas->notation);
  /* Translators: %s is an angle. */
  g_autofree char *text = g_strdup_printf (_ ("slips above %s"), size);

  for (int slips = FALSE; slips <= TRUE; slips++)
    {
      kl_canvas_set_ink (canvas, slips ? KL_INK_FRICTION : KL_INK_SOLID, slips ? 0.18 : 0.6);
      cairo_move_to (canvas->cr, vertex.x, vertex.y);
      cairo_arc (canvas->cr, vertex.x, vertex.y, GAUGE_RADIUS, slips ? -G_PI_2 : -slip, slips ? -slip : 0);
      kl_paint_fill (canvas->cr);
    }
  kl_draw_line (canvas, vertex, mark, (KlPen){ KL_INK_FRICTION, 1.4, KL_DASH_SHORT });
  kl_draw_line (canvas, vertex, kl_point_move (vertex, kl_point (cos (angle), -sin (angle)), GAUGE_RADIUS),
                (KlPen){ KL_INK_TEXT, 2.2 });
  kl_canvas_avoid (canvas, (KlRect){ vertex.x, vertex.y - GAUGE_RADIUS, vertex.x + GAUGE_RADIUS, vertex.y });
  kl_draw_caption (canvas, kl_point (vertex.x + GAUGE_RADIUS, fmin (mark.y, vertex.y - 24)), KL_RIGHT, text,
                   KL_INK_FRICTION);
}

/* It counts from where the first body's middle starts, inside its ramp or beside its shaft. */
static void
draw_ruler (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  const KlPlacedBody *body = &layout->bodies[0];
  KlCanvas *canvas = view->canvas;
  KlSlideRange track = view->instant.run->sliding.tracks[0];
  double unit = kl_kind_get_scale (KL_KIND_LENGTH, canvas->notation.system);
  g_autofree char *symbol = kl_kind_dup_symbol (KL_KIND_LENGTH, canvas->notation.system);
  KlTicks ticks =
      kl_ticks_choose (track.foot, track.top, fmax (56 / view->scale, layout->length / KL_MAX_TICKS), unit);
  KlPoint inward = kl_incline_flip (body->out, -1);
  KlPoint origin = kl_point_move (body->start, body->out,
                                  -body->size.y * (layout->form == KL_INCLINE_FORM_LIFT ? 0.6 : 0.5));

  for (int i = 0; i < ticks.count; i++)
    {
      KlPoint world = kl_point_move (origin, body->along, ticks.at[i]), at = kl_at_point (canvas, world);

      ticks.shown[i] = kl_frame_orient (view->frame, ticks.shown[i]);
      g_autofree char *text = kl_ticks_dup_label (&ticks, i, ticks.at[i] != 0 ? symbol : NULL);

      if (world.y < layout->ground - 1e-9 * layout->length)
        continue;
      kl_draw_line (canvas, at, kl_point_move (at, inward, 6), (KlPen){ KL_INK_MUTED, 1.2 });
      /* Near the foot a number would run into the angle. */
      if (body->along.y == 0 || layout->form == KL_INCLINE_FORM_LIFT
          || ticks.at[i] - track.foot > 0.2 * layout->length)
        kl_draw_tick_label (canvas, kl_point_move (at, inward, body->along.y == 0 ? 10 : 5), inward, text);
    }
}

static void
draw_measurements (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  const KlFrame *frame = view->frame;
  KlCanvas *canvas = view->canvas;
  gboolean has_gauge = (layout->scene == KL_INCLINE_SCENE_RELEASE || layout->scene == KL_INCLINE_SCENE_TILT)
                       && kl_incline_get_slip_angle (view->instant.run) > 0 && !frame->hides_future;

  for (int i = 0; i < (layout->form == KL_INCLINE_FORM_PULLEY ? 2 : layout->form == KL_INCLINE_FORM_RAMP);
       i++)
    {
      KlInclineArc arc = kl_incline_get_slope_arc (view, i);

      if (arc.sweep > 0 && arc.sweep < G_PI_2 - 1e-9)
        kl_draw_angle (canvas, arc.vertex, arc.radius, arc.start, arc.sweep);
    }
  if (canvas->is_ghost)
    return;
  if (layout->form == KL_INCLINE_FORM_LIFT
      || (layout->form != KL_INCLINE_FORM_ATWOOD && !layout->bodies[0].hangs))
    draw_ruler (view);
  if (has_gauge)
    draw_gauge (view);
  if (frame->axis != KL_AXIS_UNSTATED && kl_incline_place_card (frame, layout) != KL_CARD_ABOVE)
    kl_draw_positive_direction (
        canvas, kl_point (canvas->camera.area.left + 48, canvas->camera.area.top + (has_gauge ? 110 : 48)),
        kl_incline_flip (layout->bodies[0].along, kl_frame_orient (frame, 1)));
}

/* A passenger is held up by the floor, not by the cable, so only the diagram has that force. */
static void
draw_applied_force (const KlInclineView *view)
{
  const KlInclineInstant *instant = &view->instant;
  double force = kl_incline_get_applied (&instant->assembly);
  KlPoint centre = kl_incline_view_locate (view, 0, &instant->state.at);

  if (force == 0 || (view->layout.form == KL_INCLINE_FORM_LIFT && view->layout.figure == KL_BODY_PERSON))
    return;

  KlPoint end = kl_incline_draw_applied (view, centre, (KlPen){ KL_INK_APPLIED, 3.5 });
  kl_draw_value (view->canvas,
                 (KlLabel){ end, fabs (end.y - centre.y) > fabs (end.x - centre.x) ? KL_RIGHT : KL_ABOVE, "F",
                            NULL, KL_INK_APPLIED, KL_FONT_MATH },
                 KL_KIND_FORCE, kl_frame_orient (view->frame, force));
}

static void
name_bodies (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;

  for (int i = 0; i < layout->n_bodies && layout->n_bodies > 1; i++)
    {
      const char *subscript = view->instant.assembly.setup->bodies[i].subscript;
      g_autofree char *symbol = g_strjoin ("_", "m", subscript, NULL);

      KlLabel label = { kl_incline_view_locate (view, i, &view->instant.state.at),
                        { 0, 0 },
                        symbol,
                        NULL,
                        KL_INK_TEXT,
                        KL_FONT_MATH,
                        .is_backed = TRUE };
      double height = layout->bodies[i].size.y * view->scale;

      /* It would cover a small block. */
      if (height < 36)
        {
          label.side = kl_incline_flip (layout->bodies[i].out, i == 0 ? -1 : 1);
          label.at = kl_point_move (label.at, label.side, height / 2);
          label.is_backed = FALSE;
        }
      kl_draw_label (view->canvas, label);
    }
}

static void
draw_run (const KlInclineView *view)
{
  const KlAssemblyState start = { 0 }, *now = &view->instant.state.at;

  draw_measurements (view);
  if (now->x[0] != 0 && view->layout.n_bodies == 1 && view->layout.form != KL_INCLINE_FORM_LIFT)
    kl_incline_draw_body (view, 0, &start, 0.82);
  /* The force is dragged at the start, which holds still while the run changes. */
  if (view->layout.scene == KL_INCLINE_SCENE_FORCE && view->layout.form == KL_INCLINE_FORM_RAMP
      && now->x[0] != 0)
    kl_incline_draw_applied (view, kl_incline_view_locate (view, 0, &start),
                             (KlPen){ KL_INK_APPLIED, 2, .fade = 0.6 });
  kl_incline_draw_trail (view);
  for (int i = 0; i < view->layout.n_bodies; i++)
    kl_incline_draw_body (view, i, now, 0);
  name_bodies (view);
  kl_incline_draw_forces_in_scene (view);
  draw_applied_force (view);
}

void
kl_incline_draw (const KlFrame *frame, KlCanvas *canvas)
{
  KlInclineView view = { frame, canvas, kl_incline_get_instant (frame), .scale = canvas->camera.scale.x };

  view.layout = kl_incline_layout_new (frame, &view.instant);
  kl_incline_draw_apparatus (&view);
  if (view.layout.form == KL_INCLINE_FORM_PLANE)
    kl_incline_draw_plane (&view);
  else if (frame->problem != NULL)
    kl_incline_draw_figure (&view);
  else
    draw_run (&view);
  /* Before the release, the acceleration and the verdict would tell a class what it is to predict. */
  if (frame->problem != NULL || (frame->hides_future && frame->t == 0))
    return;
  if (kl_frame_shows (frame, KL_INCLINE_LAYER_VECTORS))
    kl_incline_draw_vectors (&view);
  kl_incline_draw_card (&view, kl_incline_place_card (frame, &view.layout));
}
