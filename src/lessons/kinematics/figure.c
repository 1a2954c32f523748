/* A problem before it plays: the body at its start, a faint copy at its end, and the givens between. */
#include "lessons/kinematics/figure-parts.h"

#include "lessons/kinematics/scenery.h"
#include "physics/models/trip-model.h"

#define GUIDE ((KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT })
#define PATH ((KlPen){ KL_INK_MUTED, 1.6, KL_DASH_LONG })
/* How far the way down is drawn beside the way up. */
#define HAIRPIN 56.0

static KlPoint
place (const KlFrame *frame, const KlCanvas *canvas, int body, double t, double aside)
{
  const KlJourney *journey = frame->model;

  return kl_kinematics_place (frame, canvas, kl_trip_get_state (&journey->trips[body], t).x, aside);
}

/* A way that turns round folds into a new row each time. Returns the first free row below it. */
static double
draw_folded_path (const KlFrame *frame, KlCanvas *canvas, double row)
{
  const KlJourney *journey = frame->model;
  KlStretch stretches[KL_MAX_STRETCHES];
  int count = kl_trip_list_stretches (journey->trips, journey->duration, stretches);
  double pitch = MIN (12, 36.0 / count);

  for (int i = 0; count > 1 && i < count; i++)
    {
      KlPoint from = place (frame, canvas, 0, stretches[i].from, row + i * pitch);
      KlPoint to = place (frame, canvas, 0, stretches[i].to, row + i * pitch);

      if (i + 1 == count)
        kl_draw_arrow (canvas, from, to, PATH);
      else
        {
          kl_draw_clear_line (canvas, from, to, PATH);
          kl_draw_line (canvas, to, kl_point_move (to, KL_BELOW, pitch), PATH);
        }
    }
  return count > 1 ? row + count * pitch + 12 : row;
}

static void
draw_level (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  double row = draw_folded_path (frame, canvas, 22);
  KlPoint start = place (frame, canvas, 0, 0, row), end = place (frame, canvas, 0, journey->duration, row);
  KlPoint last = kl_figure_draw_body (frame, canvas, 0, end.x, FIGURE_FADE);
  KlPoint first = kl_figure_draw_body (frame, canvas, 0, start.x, 0);
  KlPoint middle = { (canvas->camera.area.left + canvas->camera.area.right) / 2, first.y };
  gboolean has_start = kl_figure_draw_rate (frame, canvas, "v0", first, KL_RIGHT, KL_ABOVE);

  if (has_start && fabs (last.x - first.x) < 130)
    last.y -= 46;
  kl_figure_draw_rate (frame, canvas, "v", last, KL_RIGHT, KL_ABOVE);
  middle.y -= fmin (fabs (middle.x - first.x), fabs (middle.x - last.x)) < 130 ? first.y - last.y + 46 : 0;
  /* One that varies is that at the end. */
  if (kl_kinematics_is_formula (frame->params))
    kl_figure_draw_rate (frame, canvas, "a", kl_point_move (last, KL_ABOVE, 46), KL_RIGHT, KL_ABOVE);
  else
    kl_figure_draw_rate (frame, canvas, "a", middle, KL_RIGHT, KL_ABOVE);
  kl_figure_draw_column (frame, canvas, "x(t) v(t) a(t)", middle, KL_ABOVE, KL_ABOVE);

  KlPoint below = kl_point_mix (start, end, 0.5);
  if (kl_point_distance (start, end) > 24
          ? kl_draw_stated_length (frame, canvas, "dx", start, end, KL_BELOW)
          : kl_draw_stated (frame, canvas, "dx", (KlLabel){ below, KL_BELOW }))
    below.y += FIGURE_LINE + 2;
  else
    below.y -= 12;
  kl_draw_stated (frame, canvas, "x0", (KlLabel){ kl_point (start.x, below.y), KL_BELOW });
  kl_draw_stated (frame, canvas, "x", (KlLabel){ kl_point (end.x, below.y), KL_BELOW });
  kl_figure_draw_column (frame, canvas, "t distance v_avg", kl_point (middle.x, below.y), KL_BELOW, KL_BELOW);
  kl_figure_draw_axis (canvas);
}

/* The far body has its givens above the way, and the near one below. */
static void
draw_chase (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  KlPoint meeting = place (frame, canvas, 0, journey->duration, 22), near = place (frame, canvas, 0, 0, 22);
  KlPoint over_meeting = kl_figure_draw_body (frame, canvas, 1, meeting.x, FIGURE_FADE);
  KlPoint far = kl_figure_draw_body (frame, canvas, 1, place (frame, canvas, 1, 0, 0).x, 0);

  kl_figure_draw_body (frame, canvas, 0, meeting.x, FIGURE_FADE);
  kl_figure_draw_body (frame, canvas, 0, near.x, 0);
  if (kl_figure_draw_rate (frame, canvas, "v2", far, KL_RIGHT, KL_ABOVE))
    far.y -= 36;
  kl_figure_draw_column (frame, canvas, "a2 x2 delay", kl_point_move (far, KL_BELOW, 4), KL_ABOVE, KL_ABOVE);
  if (kl_figure_draw_rate (frame, canvas, "v1", near, KL_RIGHT, KL_BELOW))
    near.y += 36;
  kl_figure_draw_column (frame, canvas, "a1 x1", kl_point_move (near, KL_ABOVE, 4), KL_BELOW, KL_BELOW);
  kl_figure_draw_column (frame, canvas, "t v2_end", kl_point_move (over_meeting, KL_BELOW, 7), KL_ABOVE,
                         KL_ABOVE);
  kl_figure_draw_column (frame, canvas, "x v1_end", kl_point_move (meeting, KL_ABOVE, 7), KL_BELOW, KL_BELOW);
  kl_figure_draw_axis (canvas);
}

/* A height above the ground is a double arrow; any other is only written. */
static void
draw_height (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint at, double x, KlPoint side)
{
  double ground = kl_at (canvas, 0, 0).y;

  if (!kl_frame_states (frame, name))
    return;
  if (ground < at.y + 40 || ground > canvas->camera.area.bottom)
    {
      kl_draw_stated (frame, canvas, name, (KlLabel){ kl_point (at.x + 18 * side.x, at.y + 16), side });
      return;
    }
  kl_draw_line (canvas, at, kl_point (x + 6 * side.x, at.y), GUIDE);
  kl_draw_stated_length (frame, canvas, name, kl_point (x, at.y), kl_point (x, ground), side);
}

static void
draw_fall (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  KlBodyFigure figure = kl_kinematics_get_figure (frame->params, 0);
  KlStretch stretches[KL_MAX_STRETCHES];
  gboolean turns = kl_trip_list_stretches (journey->trips, journey->duration, stretches) > 1;
  KlPoint start = place (frame, canvas, 0, 0, 0), top = place (frame, canvas, 0, stretches[0].to, 0);
  KlPoint end = place (frame, canvas, 0, journey->duration, turns ? HAIRPIN : 0);
  KlPoint size = kl_body_figure_fit (figure, kl_upright_body_get_size (figure));
  KlPoint forward = frame->axis == KL_AXIS_DOWN ? KL_BELOW : KL_ABOVE;
  KlRect area = canvas->camera.area;
  double right = end.x + size.x / 2 + 14, left = start.x - size.x / 2 - 14;

  kl_draw_clear_line (canvas, start, top, PATH);
  if (turns)
    {
      kl_draw_clear_line (canvas, top, kl_point (end.x, top.y), PATH);
      kl_draw_clear_line (canvas, kl_point (end.x, top.y), end, PATH);
    }
  kl_draw_body_figure (canvas, figure, (KlBodyPose){ end, size, .fade = FIGURE_FADE });
  kl_draw_body_figure (canvas, figure, (KlBodyPose){ start, size });

  KlPoint beside_end = { right, end.y - 26 };
  kl_figure_draw_rate (frame, canvas, "v0", kl_point (left, start.y - 28), forward, KL_LEFT);
  if (kl_figure_draw_rate (frame, canvas, "v", beside_end, forward, KL_RIGHT))
    beside_end.y -= FIGURE_LINE;
  kl_figure_draw_column (frame, canvas, "t", kl_point_move (beside_end, KL_RIGHT, 4), KL_ABOVE, KL_RIGHT);
  draw_height (frame, canvas, "y0", start, left - KL_TOWER_WIDTH - 8, KL_LEFT);
  draw_height (frame, canvas, "y", end, right, KL_RIGHT);
  if (fabs (end.y - start.y) < 40)
    kl_draw_stated (frame, canvas, "dy", (KlLabel){ kl_point (end.x, end.y + 30), KL_RIGHT });
  else if (kl_draw_stated_length (frame, canvas, "dy", kl_point (right + 130, start.y),
                                  kl_point (right + 130, end.y), KL_RIGHT))
    {
      kl_draw_line (canvas, start, kl_point (right + 136, start.y), GUIDE);
      kl_draw_line (canvas, end, kl_point (right + 136, end.y), GUIDE);
    }
  if (top.y < start.y && (turns || kl_trip_get_state (journey->trips, journey->duration).v == 0))
    kl_figure_draw_column (frame, canvas, "y_max t_apex",
                           kl_point ((top.x + end.x) / 2, top.y - (turns ? 4 : size.y + 4)), KL_ABOVE,
                           KL_ABOVE);
  kl_figure_draw_rate (frame, canvas, "g", kl_point (area.right - 24, area.top + 100), KL_BELOW, KL_LEFT);
  kl_draw_positive_direction (canvas, kl_point (area.left + 28, area.top + 56), forward);
}

KlRect
kl_kinematics_get_figure_padding (const KlFrame *frame)
{
  KlJourneyKind kind = ((const KlJourney *) frame->model)->kind;

  return frame->problem->model == &kl_trip_model ? kl_figure_get_trip_padding (frame)
         : kind == KL_JOURNEY_FALL               ? (KlRect){ 150, 84, 210, 56 }
         : kind == KL_JOURNEY_CHASE              ? (KlRect){ 96, 190, 96, 110 }
                                                 : (KlRect){ 96, 150, 96, 120 };
}

void
kl_kinematics_draw_figure (const KlFrame *frame, KlCanvas *canvas)
{
  KlJourneyKind kind = ((const KlJourney *) frame->model)->kind;

  if (frame->problem->model == &kl_trip_model)
    kl_figure_draw_trip (frame, canvas);
  else if (kind == KL_JOURNEY_FALL)
    draw_fall (frame, canvas);
  else if (kind == KL_JOURNEY_CHASE)
    draw_chase (frame, canvas);
  else
    draw_level (frame, canvas);
}
