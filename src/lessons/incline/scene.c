/* The ramp with its block, pulley and markings. */
#include <glib/gi18n-lib.h>

#include "draw/stroke.h"
#include "lessons/incline/views.h"

static KlPoint
on_ramp (const KlCanvas *canvas, const KlInclineGeometry *geometry, double distance, double height)
{
  return kl_at_point (canvas, kl_incline_locate (geometry, distance, height));
}

/* A direction in the world as one on the canvas, where y points down. */
static KlPoint
flip (KlPoint direction)
{
  return kl_point (direction.x, -direction.y);
}

void
kl_incline_draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  kl_draw_sky (canvas);
  kl_draw_ground (canvas, 0);
}

/* The arc that the ramp's end swings through, with the angle beyond which a block at rest slips. */
static void
draw_protractor (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
                 KlCanvas *canvas)
{
  KlPoint arc[KL_INCLINE_N_ANGLES];
  double slip = kl_block_get_slip_angle (&instant->block);

  for (int i = 0; i < KL_INCLINE_N_ANGLES; i++)
    arc[i] = kl_point (geometry->length * cos (instant->run->pulls[i].x),
                       geometry->length * sin (instant->run->pulls[i].x));
  kl_draw_path (canvas, (KlPath){ &arc[0].x, &arc[0].y, 2, KL_INCLINE_N_ANGLES },
                (KlPen){ KL_INK_MUTED, 1.4, KL_DASH_DOTTED, 0.4 });
  if (instant->run->sliding.block.F != 0 || slip == 0 || frame->hides_future)
    return;

  KlPoint outward = { cos (slip), -sin (slip) },
          mark = kl_at (canvas, geometry->length * cos (slip), geometry->length * sin (slip));
  g_autofree char *angle = kl_kind_format (KL_KIND_ANGLE, slip, canvas->notation);
  /* Translators: %s is an angle. */
  g_autofree char *text = g_strdup_printf (_ ("slips above %s"), angle);
  KlPoint end = kl_point_move (mark, outward, 16);

  kl_draw_line (canvas, kl_at (canvas, 0, 0), mark, (KlPen){ KL_INK_FRICTION, 1.2, KL_DASH_SHORT, 0.35 });
  kl_draw_line (canvas, mark, end, (KlPen){ KL_INK_FRICTION, 2 });
  kl_draw_caption (canvas, end, kl_point (0.4, -1), text, KL_INK_FRICTION);
}

static void
draw_stand (const KlInclineGeometry *geometry, KlCanvas *canvas)
{
  KlPoint low = kl_incline_locate (geometry, 0, 0),
          high = geometry->has_pulley ? geometry->pivot : kl_incline_locate (geometry, geometry->length, 0);
  high.y = fmax (high.y, low.y);
  const KlPoint wedge[] = { kl_at_point (canvas, low), kl_at_point (canvas, high),
                            kl_at (canvas, high.x, low.y) };

  kl_draw_polygon (canvas, wedge, 3, KL_INK_SOLID, 0.35);
  if (!geometry->has_pulley)
    return;

  KlPen leg = { KL_INK_SOLID, 5 };
  KlPoint knee =
      kl_incline_locate (geometry, 0.04 * geometry->length, -KL_INCLINE_PLANK * geometry->length / 2);
  kl_draw_line (canvas, kl_at_point (canvas, knee), kl_at (canvas, knee.x, 0), leg);
  kl_draw_line (canvas, kl_at_point (canvas, geometry->pivot), kl_at (canvas, geometry->pivot.x, 0), leg);
}

/* The ruler counts from where the block's middle starts. */
static void
draw_ruler (const KlFrame *frame, const KlInclineGeometry *geometry, KlCanvas *canvas)
{
  double unit = kl_kind_get_scale (KL_KIND_LENGTH, canvas->notation.system);
  g_autofree char *symbol = kl_kind_dup_symbol (KL_KIND_LENGTH, canvas->notation.system);
  KlTicks ticks = kl_ticks_choose (-geometry->start, 0.97 * geometry->length - geometry->start,
                                   fmax (56 / canvas->camera.scale.x, geometry->length / KL_MAX_TICKS), unit);

  for (int i = 0; i < ticks.count; i++)
    {
      KlPoint at =
          on_ramp (canvas, geometry, geometry->start + ticks.at[i], -KL_INCLINE_PLANK * geometry->length);

      ticks.shown[i] = kl_frame_orient (frame, ticks.shown[i]);
      g_autofree char *text = kl_ticks_dup_label (&ticks, i, ticks.at[i] != 0 ? symbol : NULL);

      kl_draw_line (canvas, on_ramp (canvas, geometry, geometry->start + ticks.at[i], 0), at,
                    (KlPen){ KL_INK_MUTED, 1.2 });
      /* A number would run into the angle near the foot, and into the hanging mass behind a steep ramp. */
      if ((geometry->start + ticks.at[i] > 0.25 * geometry->length || geometry->along.y == 0)
          && !(geometry->has_pulley && geometry->along.x < 0.5))
        kl_draw_tick_label (canvas, at, kl_point (-geometry->out.x, geometry->out.y), text);
    }
}

static void
draw_ramp (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
           KlCanvas *canvas)
{
  double depth = -KL_INCLINE_PLANK * geometry->length,
         end = geometry->length * (geometry->has_pulley ? 1 + KL_INCLINE_WHEEL : 1);
  const KlPoint plank[] = { on_ramp (canvas, geometry, 0, 0), on_ramp (canvas, geometry, end, 0),
                            on_ramp (canvas, geometry, end, depth), on_ramp (canvas, geometry, 0, depth) };

  kl_draw_polygon (canvas, plank, 4, KL_INK_SOLID, 1);
  kl_draw_clear_line (canvas, plank[0], plank[1], (KlPen){ KL_INK_MUTED, 1.6 });
  kl_canvas_avoid_line (canvas, plank[2], plank[3]);
  kl_canvas_avoid (canvas, kl_rect_around (plank[geometry->has_pulley ? 0 : 1], 9, 9));
  /* A shallow angle is marked farther out, where its size fits inside it. */
  if (instant->block.angle > 0)
    kl_draw_angle (
        canvas, plank[0],
        fmin (fmax (44 / instant->block.angle, 36), 0.55 * geometry->length * canvas->camera.scale.x), 0,
        instant->block.angle);
  draw_ruler (frame, geometry, canvas);
  if (frame->axis != KL_AXIS_UNSTATED && !canvas->is_ghost)
    kl_draw_positive_direction (
        canvas, kl_point (canvas->camera.area.left + 60, canvas->camera.area.top + 56),
        kl_point_move (kl_point (0, 0), flip (geometry->along), kl_frame_orient (frame, 1)));
}

static void
draw_pulley (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
             KlCanvas *canvas)
{
  double scale = canvas->camera.scale.x, size = geometry->length * scale, radius = KL_INCLINE_WHEEL * size;
  double drop = 0.13 * geometry->length + instant->state.x - instant->run->sliding.foot;
  KlPoint axle = kl_at_point (canvas, geometry->pivot), side = kl_point_move (axle, KL_RIGHT, radius);
  KlPoint hook = kl_point_move (side, KL_BELOW, drop * scale),
          centre = kl_point_move (hook, KL_BELOW, 0.055 * size);
  KlPoint tie = kl_at_point (canvas, kl_incline_get_block_centre (geometry, instant->state.x)),
          crest = kl_point_move (axle, flip (geometry->out), radius);
  double turn = instant->state.x * scale / radius;
  KlPen string = { KL_INK_TENSION, 2 };

  if (kl_rect_overlaps (canvas->camera.area, kl_rect_around (axle, radius, radius)))
    {
      kl_draw_ring (canvas, axle, radius - 1.5, KL_INK_MUTED);
      for (int spoke = 0; spoke < 3; spoke++)
        kl_draw_line (
            canvas, axle,
            kl_point_move (axle, kl_point (cos (turn + spoke * G_PI / 1.5), sin (turn + spoke * G_PI / 1.5)),
                           radius - 2),
            (KlPen){ KL_INK_SOLID, 2 });
      kl_draw_dot (canvas, axle, 3.5, KL_INK_MUTED);
    }
  if (instant->block.m2 == 0)
    return;

  kl_canvas_set_pen (canvas, string);
  if (kl_rect_contains (canvas->camera.area, axle))
    cairo_arc (canvas->cr, axle.x, axle.y, radius, -G_PI_2 - instant->block.angle, 0);
  kl_canvas_stroke (canvas);
  kl_draw_clear_line (canvas, tie, crest, string);
  kl_draw_clear_line (canvas, side, hook, string);
  kl_incline_draw_block (canvas, centre, kl_point (0.09 * size, 0.11 * size), 0, 1);
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_move (centre, KL_RIGHT, 0.045 * size), KL_RIGHT, "m_2", NULL,
                            KL_INK_TEXT, KL_FONT_MATH },
                 KL_KIND_MASS, instant->block.m2);
  if (kl_frame_shows (frame, KL_INCLINE_LAYER_DIAGRAM))
    kl_incline_draw_hanging_forces (instant, centre, 0.055 * size, canvas);
}

/* The way back is drawn higher than the way out, so that the two do not hide each other. */
static KlPoint
locate_trail (const KlCanvas *canvas, const KlInclineGeometry *geometry, double x, gboolean is_returning)
{
  return kl_point_move (kl_at_point (canvas, kl_incline_get_block_centre (geometry, x)), flip (geometry->out),
                        is_returning ? 11 : 0);
}

static void
draw_history (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
              KlCanvas *canvas)
{
  const KlSlidingMilestone *stop = &instant->state.stop;
  const KlTrace *trace = &frame->trace;
  KlPen pen = { KL_INK_POSITION, 2.2 };
  gboolean has_turned = stop->has_happened && instant->state.x != stop->x;
  double moving =
      trace->last_time - (instant->run->outcome.slip.has_happened ? instant->run->outcome.slip.t : 0);
  double interval = kl_round_spacing (fmax (moving, trace->last_time / 100)
                                      / (instant->run->sliding.v0 != 0 ? 18 : 12)),
         due = 0;

  if (kl_frame_shows (frame, KL_INCLINE_LAYER_TRAIL))
    {
      kl_draw_line (canvas, locate_trail (canvas, geometry, 0, FALSE),
                    locate_trail (canvas, geometry, has_turned ? stop->x : instant->state.x, FALSE), pen);
      if (has_turned)
        kl_draw_line (canvas, locate_trail (canvas, geometry, stop->x, TRUE),
                      locate_trail (canvas, geometry, instant->state.x, TRUE), pen);
    }
  for (int i = 0; kl_frame_shows (frame, KL_INCLINE_LAYER_MARKERS) && i + 1 < trace->n_past; i++)
    {
      const double *row = kl_trace_get_row (trace, i), *next = kl_trace_get_row (trace, i + 1);

      if (next[KL_SLIDING_T] <= due)
        continue;

      double share = (due - row[KL_SLIDING_T]) / (next[KL_SLIDING_T] - row[KL_SLIDING_T]);
      kl_draw_ring (canvas,
                    locate_trail (canvas, geometry,
                                  row[KL_SLIDING_X] + share * (next[KL_SLIDING_X] - row[KL_SLIDING_X]),
                                  has_turned && due > stop->t),
                    3.2, KL_INK_POSITION);
      due += interval;
    }
}

/* An arrow of @longest pixels at the column's peak. The least value still shows its direction. */
static KlPoint
size_arrow (const KlFrame *frame, const KlInclineGeometry *geometry, int column, double value, double longest)
{
  double share = fabs (value) / fmax (kl_trace_get_peak (&frame->trace, column), fabs (value));

  return kl_point_move (kl_point (0, 0), geometry->along, copysign (fmax (longest * share, 9), value));
}

/* An arrow that floats beside the block slides back along its own line, rather than leave the picture. */
static void
draw_beside (KlCanvas *canvas, KlPoint from, KlPoint pixels, KlPen pen, const char *symbol, KlKind kind,
             double value)
{
  KlPoint tip = kl_point_move (from, flip (pixels), 1), start = kl_point_move (from, flip (pixels), -1),
          end = tip;

  if (kl_clip_segment (kl_rect_grow (canvas->camera.area, -6), &start, &end))
    from = kl_point_move (end, flip (pixels), -1);
  kl_draw_vector (canvas, from, pixels, pen, symbol, kind, value);
}

/* Both ride above the block, clear of the forces. */
static void
draw_vectors (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
              KlPoint centre, KlCanvas *canvas)
{
  double height = KL_INCLINE_BLOCK_HEIGHT / 2 * geometry->length * canvas->camera.scale.x,
         v = instant->state.v, a = instant->forces.a;

  if (v != 0)
    draw_beside (canvas, kl_point_move (centre, flip (geometry->out), height + 14),
                 size_arrow (frame, geometry, KL_SLIDING_V, v, 84), (KlPen){ KL_INK_VELOCITY, 3.2 }, "v",
                 KL_KIND_SPEED, kl_frame_orient (frame, v));
  if (a != 0)
    draw_beside (canvas, kl_point_move (centre, flip (geometry->out), height + 42),
                 size_arrow (frame, geometry, KL_SLIDING_A, a, 60), (KlPen){ KL_INK_ACCELERATION, 3.2 }, "a",
                 KL_KIND_ACCELERATION, kl_frame_orient (frame, a));
}

void
kl_incline_draw (const KlFrame *frame, KlCanvas *canvas)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineGeometry geometry = kl_incline_geometry_new (frame, &instant);
  KlPoint centre = kl_at_point (canvas, kl_incline_get_block_centre (&geometry, instant.state.x));
  KlPoint start = kl_at_point (canvas, kl_incline_get_block_centre (&geometry, 0));
  double size = geometry.length * canvas->camera.scale.x;
  KlPoint block = { KL_INCLINE_BLOCK_SHARE * size, KL_INCLINE_BLOCK_HEIGHT * size };

  draw_stand (&geometry, canvas);
  if (!geometry.has_pulley && !canvas->is_ghost)
    draw_protractor (frame, &instant, &geometry, canvas);
  draw_ramp (frame, &instant, &geometry, canvas);
  if (instant.state.x != 0)
    kl_incline_draw_block (canvas, start, block, instant.block.angle, 0.12);
  if (geometry.has_pulley)
    draw_pulley (frame, &instant, &geometry, canvas);
  draw_history (frame, &instant, &geometry, canvas);
  kl_incline_draw_block (canvas, centre, block, instant.block.angle, 1);

  if (kl_frame_shows (frame, KL_INCLINE_LAYER_FORCES))
    kl_incline_draw_forces_on_block (&instant, centre, canvas);
  /* The force is dragged at the start, which holds still while the run changes. */
  if (kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_FORCE && instant.state.x != 0)
    kl_draw_arrow (canvas, start,
                   kl_point_move (start, flip (kl_incline_get_force_arrow (&instant.block)), 1),
                   (KlPen){ KL_INK_APPLIED, 2, .fade = 0.6 });
  if (instant.block.F != 0)
    kl_draw_vector (canvas, centre, kl_incline_get_force_arrow (&instant.block),
                    (KlPen){ KL_INK_APPLIED, 3.5 }, "F", KL_KIND_FORCE,
                    kl_frame_orient (frame, instant.block.F));
  /* Before the release, the acceleration and the verdict would tell a class what it is to predict. */
  if (frame->hides_future && frame->t == 0)
    return;
  if (kl_frame_shows (frame, KL_INCLINE_LAYER_VECTORS))
    draw_vectors (frame, &instant, &geometry, centre, canvas);
  if (kl_frame_shows (frame, KL_INCLINE_LAYER_DIAGRAM) && !canvas->is_ghost)
    kl_incline_draw_free_body (frame, &instant, canvas);
}
