/* How the bodies have moved and are moving: the trail, its equal-time markers, and the arrows of v and a. */
#include "lessons/incline/views.h"

/* The body at the back of a row leaves its trail in view. */
static int
choose_body (const KlInclineView *view)
{
  const KlInclineLayout *layout = &view->layout;
  int last = layout->n_bodies - 1;

  return layout->scene == KL_INCLINE_SCENE_BLOCKS
                 && (layout->bodies[last].start.x + layout->bodies[last].start.y
                     < layout->bodies[0].start.x + layout->bodies[0].start.y)
                        == (view->instant.run->outcome.at.x[0] > 0)
             ? last
             : 0;
}

/* The way back is drawn higher than the way out, so that the two do not hide each other. */
static KlPoint
locate_trail (const KlInclineView *view, double x, gboolean is_returning)
{
  return kl_point_move (kl_incline_view_locate (view, choose_body (view), &(KlAssemblyState){ { x } }),
                        kl_incline_flip (view->layout.bodies[0].out, 1), is_returning ? 11 : 0);
}

void
kl_incline_draw_trail (const KlInclineView *view)
{
  const KlFrame *frame = view->frame;
  const KlInclineRun *run = view->instant.run;
  const KlSlidingMilestone *stop = &view->instant.state.stop;
  const KlTrace *trace = &frame->trace;
  KlPen pen = { KL_INK_POSITION, 2.2 };
  double x = view->instant.state.at.x[0], moving = trace->last_time - run->outcome.slip.t, due = 0;
  gboolean has_turned = stop->has_happened && x != stop->x;
  double interval =
      kl_round_spacing (fmax (moving, trace->last_time / 100) / (run->sliding.v0 != 0 ? 18 : 12));

  if (kl_frame_shows (frame, KL_INCLINE_LAYER_TRAIL))
    {
      kl_draw_line (view->canvas, locate_trail (view, 0, FALSE),
                    locate_trail (view, has_turned ? stop->x : x, FALSE), pen);
      if (has_turned)
        kl_draw_line (view->canvas, locate_trail (view, stop->x, TRUE), locate_trail (view, x, TRUE), pen);
    }
  for (int i = 0; kl_frame_shows (frame, KL_INCLINE_LAYER_MARKERS) && i + 1 < trace->n_past; i++)
    {
      const double *row = kl_trace_get_row (trace, i), *next = kl_trace_get_row (trace, i + 1);

      if (next[KL_SLIDING_T] <= due)
        continue;

      double share = (due - row[KL_SLIDING_T]) / (next[KL_SLIDING_T] - row[KL_SLIDING_T]);
      kl_draw_ring (view->canvas,
                    locate_trail (view, row[KL_SLIDING_X] + share * (next[KL_SLIDING_X] - row[KL_SLIDING_X]),
                                  has_turned && due > stop->t),
                    3.2, KL_INK_POSITION);
      due += interval;
    }
}

typedef struct
{
  const char *symbol;
  KlInk ink;
  KlKind kind;
  double value, peak;
  double longest; /* in pixels, at the peak */
} Vector;

/* It floats @row places off the body, and slides back along its own line rather than leave the picture. The
 * least value still shows its direction. */
static void
draw_vector (const KlInclineView *view, int body, int row, Vector vector)
{
  const KlPlacedBody *placed = &view->layout.bodies[body];
  KlPoint heading = kl_incline_flip (placed->along, copysign (1, vector.value)),
          out = kl_incline_flip (placed->out, 1);
  double length = fmax (vector.longest * fabs (vector.value) / fmax (vector.peak, fabs (vector.value)), 9);
  double aside =
      placed->size.y * view->scale * (view->layout.form == KL_INCLINE_FORM_LIFT ? 0.6 : 0.5) + 14 + 26 * row;
  KlPoint from = kl_point_move (kl_incline_view_locate (view, body, &view->instant.state.at), out, aside);

  if (vector.value == 0)
    return;
  /* Beside a vertical line there is no room between them for a label, so they go one above the other. */
  if (fabs (heading.x) < 0.3)
    from = kl_point_move (kl_point_move (kl_point_move (from, out, -26 * row), KL_BELOW, row == 0 ? -46 : 36),
                          heading, -length / 2);

  KlPoint start = kl_point_move (from, heading, -length), tip = kl_point_move (from, heading, length);
  if (kl_clip_segment (kl_rect_grow (view->canvas->camera.area, -6), &start, &tip))
    from = kl_point_move (tip, heading, -length);
  kl_draw_arrow (view->canvas, from, tip, (KlPen){ vector.ink, 3.2 });
  kl_draw_value (
      view->canvas,
      fabs (heading.x) < 0.3
          ? (KlLabel){ kl_point_mix (from, tip, 0.5), out, vector.symbol, NULL, vector.ink, KL_FONT_MATH }
          : (KlLabel){ tip, heading, vector.symbol, NULL, vector.ink, KL_FONT_MATH },
      vector.kind, kl_frame_orient (view->frame, vector.value));
}

void
kl_incline_draw_vectors (const KlInclineView *view)
{
  const KlInclineInstant *instant = &view->instant;
  const KlTrace *trace = &view->frame->trace;
  Vector v = {
    "v", KL_INK_VELOCITY, KL_KIND_SPEED, instant->state.v[0], kl_trace_get_peak (trace, KL_SLIDING_V), 76
  };
  Vector a = { "a",
               KL_INK_ACCELERATION,
               KL_KIND_ACCELERATION,
               instant->forces.groups[0].a,
               kl_trace_get_peak (trace, KL_SLIDING_A),
               54 };

  if (view->layout.form == KL_INCLINE_FORM_PLANE)
    return;
  /* The spring's first push would dwarf all that follows. */
  if (instant->state.release.has_happened)
    a.peak = 2 * fabs (a.value);
  if (view->layout.scene != KL_INCLINE_SCENE_STACK)
    {
      draw_vector (view, 0, 0, v);
      draw_vector (view, 0, 1, a);
      return;
    }

  /* What matters in a stack is whether the two keep pace. */
  Vector upper = a;
  upper.value = instant->forces.groups[1].a;
  upper.symbol = "a_1";
  a.symbol = "a_2";
  draw_vector (view, 1, 0,
               instant->state.at.modes[1] == KL_STUCK
                   ? (Vector){ "a", a.ink, a.kind, a.value, a.peak, a.longest }
                   : upper);
  if (instant->state.at.modes[1] != KL_STUCK)
    draw_vector (view, 1, 1, a);
}
