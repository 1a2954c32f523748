/* What links one graph to the next: the slope of x–t is the velocity, and the area under v–t the
 * displacement. */
#include "draw/paint.h"
#include "lessons/kinematics/views.h"

#include "physics/numerics.h"

#define TANGENT_REACH 110
#define N_STRIPS 96

/* Through @at with a slope in the plot's own units, @reach pixels beyond it and beyond @far. Returns its
 * right end. */
static KlPoint
draw_slope (KlCanvas *canvas, KlPoint at, KlPoint far, double slope, double reach, KlPen pen)
{
  KlPoint along =
      kl_point_towards (kl_point (0, 0), kl_point (canvas->camera.scale.x, -slope * canvas->camera.scale.y));
  KlPoint from = kl_point_move (at.x < far.x ? at : far, along, -reach),
          to = kl_point_move (at.x < far.x ? far : at, along, reach);
  KlRect area = canvas->camera.area;

  /* Off the title and the axes' numbers. */
  if (!kl_clip_segment ((KlRect){ area.left + 50, area.top + 30, area.right - 6, area.bottom - 26 }, &from,
                        &to))
    return at;
  kl_draw_clear_line (canvas, from, to, pen);
  return to;
}

static void
draw_chord_on_position (const KlFrame *frame, KlCanvas *canvas, double end, double mean)
{
  const KlTrip *trip = ((const KlJourney *) frame->model)->trips;
  KlTripState now = kl_trip_get_state (trip, frame->t);
  KlPoint near = kl_at (canvas, frame->t, now.x), far = kl_at (canvas, end, kl_trip_get_state (trip, end).x);
  KlPoint corner = { far.x, near.y }, outside = now.a > 0 ? KL_BELOW : KL_ABOVE;

  kl_draw_polygon (canvas, (KlPoint[]){ near, corner, far }, 3, KL_INK_GRID, 0.22);

  KlPoint tip = draw_slope (canvas, near, near, now.v, TANGENT_REACH, (KlPen){ KL_INK_VELOCITY, 2 });
  draw_slope (canvas, near, far, mean, 44, (KlPen){ KL_INK_TEXT, 1.6, KL_DASH_LONG });
  kl_draw_dot (canvas, near, 3.8, KL_INK_POSITION);
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_mix (near, tip, 0.8),
                            kl_point (now.v * outside.y > 0 ? 0.7 : -0.7, 0.7 * outside.y), NULL,
                            _ ("tangent"), KL_INK_VELOCITY, KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
                 KL_KIND_SPEED, now.v);
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_move (far, outside, -8),
                            kl_point (mean * outside.y > 0 ? -0.7 : 0.7, -0.7 * outside.y), NULL, _ ("chord"),
                            KL_INK_TEXT, KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
                 KL_KIND_SPEED, mean);
}

void
kl_kinematics_draw_chord (const KlFrame *frame, KlKinematicsPlot plot, KlCanvas *canvas)
{
  double end = kl_kinematics_get_chord_end (frame);
  double mean = kl_trip_get_mean_velocity (((const KlJourney *) frame->model)->trips, frame->t, end);

  if (plot == PLOT_X)
    draw_chord_on_position (frame, canvas, end, mean);
  if (plot != PLOT_V)
    return;

  KlPoint from = kl_at (canvas, MIN (frame->t, end), mean), to = kl_at (canvas, MAX (frame->t, end), mean);
  double zero = kl_at (canvas, 0, 0).y;

  kl_draw_box (canvas, (KlRect){ from.x, MIN (from.y, zero), to.x, MAX (from.y, zero) }, 0, KL_INK_GRID,
               0.22);
  kl_draw_clear_line (canvas, from, to, (KlPen){ KL_INK_TEXT, 1.6, KL_DASH_LONG });
  kl_draw_value (
      canvas,
      (KlLabel){ to, KL_RIGHT, NULL, _ ("average"), KL_INK_TEXT, KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
      KL_KIND_SPEED, kl_camera_orient (&canvas->camera, mean));
}

/* Area below the axis counts against, and is hatched so that it reads so in greyscale too. */
static void
shade (KlCanvas *canvas, const KlPoint *corners, int n_corners, KlInk ink, KlKind kind, double area)
{
  KlPoint middle = { 0, 0 };
  double weight = 0, zero = corners[0].y;

  for (int i = 0; i + 1 < n_corners; i++)
    {
      /* The centroid, strip by strip. */
      double width = corners[i + 1].x - corners[i].x, p = corners[i].y - zero, q = corners[i + 1].y - zero;

      weight += width * (p + q) / 2;
      middle.x += width * (corners[i].x * (p + q) / 2 + width * (p + 2 * q) / 6);
      middle.y += width * (p * p + p * q + q * q) / 6;
    }
  if (area == 0 || !(fabs (weight) > 1))
    return;

  kl_draw_polygon (canvas, corners, n_corners, ink, area > 0 ? 0.24 : 0.1);
  if (area < 0)
    {
      KlRect view = canvas->camera.area;
      double height = view.bottom - view.top;

      for (int i = 0; i < n_corners; i++)
        cairo_line_to (canvas->cr, CLAMP (corners[i].x, view.left, view.right),
                       CLAMP (corners[i].y, view.top, view.bottom));
      kl_paint_begin_clip (canvas->cr);
      for (int x = 0; x < view.right - view.left + height; x += 9)
        {
          cairo_move_to (canvas->cr, view.left + x, view.top);
          cairo_rel_line_to (canvas->cr, -height, height);
        }
      kl_canvas_set_pen (canvas, (KlPen){ ink, 1, .fade = 0.55 });
      kl_paint_stroke (canvas->cr);
      kl_paint_end_clip (canvas->cr);
    }
  kl_draw_value (canvas,
                 (KlLabel){ kl_point (middle.x / weight, zero + middle.y / weight), .ink = ink,
                            .font = KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
                 kind, kl_camera_orient (&canvas->camera, area));
}

static void
shade_displacement (KlCanvas *canvas, const KlTrip *trip, KlStretch stretch)
{
  KlTripState first = kl_trip_get_state (trip, stretch.from), last = kl_trip_get_state (trip, stretch.to);
  KlPoint corners[KL_MAX_LEGS + 4] = { kl_at (canvas, stretch.from, 0),
                                       kl_at (canvas, stretch.from, first.v) };
  int count = 2;

  for (const KlLeg *leg = trip->legs; leg < trip->legs + trip->n_legs; leg++)
    if (leg->start > stretch.from && leg->start < stretch.to)
      corners[count++] = kl_at (canvas, leg->start, leg->first.v);
  corners[count++] = kl_at (canvas, stretch.to, last.v);
  corners[count++] = kl_at (canvas, stretch.to, 0);
  shade (canvas, corners, count, KL_INK_POSITION, KL_KIND_LENGTH, last.displacement - first.displacement);
}

static void
shade_velocity_change (KlCanvas *canvas, double from, double to, double a)
{
  const KlPoint corners[] = { kl_at (canvas, from, 0), kl_at (canvas, from, a), kl_at (canvas, to, a),
                              kl_at (canvas, to, 0) };

  shade (canvas, corners, 4, KL_INK_VELOCITY, KL_KIND_SPEED, a * (to - from));
}

/* Under a graph that is no straight line. */
static void
shade_curve (KlCanvas *canvas, const KlTrip *trip, KlKinematicsPlot plot, KlStretch stretch)
{
  KlTripState first = kl_trip_get_state (trip, stretch.from), last = kl_trip_get_state (trip, stretch.to);
  KlPoint corners[N_STRIPS + 3] = { kl_at (canvas, stretch.from, 0),
                                    [N_STRIPS + 2] = kl_at (canvas, stretch.to, 0) };

  for (int i = 0; i <= N_STRIPS; i++)
    {
      double t = stretch.from + (stretch.to - stretch.from) * i / N_STRIPS;
      KlTripState state = kl_trip_get_state (trip, t);

      corners[i + 1] = kl_at (canvas, t, plot == PLOT_V ? state.v : isnan (state.a) ? 0 : state.a);
    }
  if (plot == PLOT_V)
    shade (canvas, corners, N_STRIPS + 3, KL_INK_POSITION, KL_KIND_LENGTH,
           last.displacement - first.displacement);
  else
    shade (canvas, corners, N_STRIPS + 3, KL_INK_VELOCITY, KL_KIND_SPEED, last.v - first.v);
}

static double
get_acceleration (double t, gpointer trip)
{
  return kl_trip_get_state (trip, t).a;
}

/* In parts that lie on one side of the axis, as far as the picture can tell them apart. */
static void
shade_varying_acceleration (KlCanvas *canvas, KlTrip trip, double until)
{
  double from = 0, before = 0, sign = trip.legs[0].first.a;

  for (int i = 1; i <= 2 * N_STRIPS; i++)
    {
      double t = until * i / (2 * N_STRIPS), a = get_acceleration (t, &trip);

      if (a * sign < 0)
        {
          double zero = kl_find_zero (get_acceleration, &trip, before, t);

          shade_curve (canvas, &trip, PLOT_A, (KlStretch){ from, zero });
          from = zero;
        }
      sign = a != 0 ? a : sign;
      before = t;
    }
  shade_curve (canvas, &trip, PLOT_A, (KlStretch){ from, until });
}

void
kl_kinematics_draw_area (const KlFrame *frame, KlKinematicsPlot plot, KlCanvas *canvas)
{
  const KlTrip *trip = ((const KlJourney *) frame->model)->trips;
  KlStretch stretches[KL_MAX_STRETCHES];
  int n_stretches = kl_trip_list_stretches (trip, frame->t, stretches);

  for (int i = 0; plot == PLOT_V && i < n_stretches; i++)
    if (trip->course != NULL)
      shade_curve (canvas, trip, PLOT_V, stretches[i]);
    else
      shade_displacement (canvas, trip, stretches[i]);
  if (plot == PLOT_A && trip->course != NULL)
    shade_varying_acceleration (canvas, *trip, frame->t);
  for (int i = 0;
       plot == PLOT_A && trip->course == NULL && i < trip->n_legs && trip->legs[i].start < frame->t; i++)
    shade_velocity_change (canvas, trip->legs[i].start,
                           i + 1 < trip->n_legs ? MIN (trip->legs[i + 1].start, frame->t) : frame->t,
                           trip->legs[i].first.a);
  if (plot != PLOT_X)
    return;

  KlTripState now = kl_trip_get_state (trip, frame->t);
  KlPoint from = kl_at (canvas, frame->t, trip->legs[0].first.x), to = kl_at (canvas, frame->t, now.x);

  kl_draw_line (canvas, kl_at (canvas, 0, trip->legs[0].first.x), from,
                (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT });
  kl_draw_arrow (canvas, from, to, (KlPen){ KL_INK_TEXT, 1.5 });
  kl_draw_value (canvas,
                 (KlLabel){ kl_point_mix (from, to, 0.5), KL_RIGHT, .ink = KL_INK_POSITION,
                            .font = KL_FONT_SMALL_STRONG, .is_boxed = TRUE },
                 KL_KIND_LENGTH, now.displacement);
}
