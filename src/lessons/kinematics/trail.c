/* The path beside the track. It folds into a new row at each turn, so that the way back does not hide the way
 * out: its whole length is the distance, while the displacement is measured straight. */
#include "lessons/kinematics/views.h"

#define MOST_MARKERS 16

/* Rows are in pixels aside from the track. */
typedef struct
{
  const KlTrip *trip;
  KlInk ink;
  KlStretch stretches[KL_MAX_STRETCHES];
  int n_stretches;
  double first_row, pitch;
  double present; /* it is drawn solid up to this time */
} Trail;

static gboolean
is_upright (const KlFrame *frame)
{
  return ((const KlJourney *) frame->model)->kind == KL_JOURNEY_FALL;
}

KlPoint
kl_kinematics_place (const KlFrame *frame, const KlCanvas *canvas, double x, double aside)
{
  return is_upright (frame) ? kl_point_move (kl_at (canvas, 0, x), KL_RIGHT, aside)
                            : kl_point_move (kl_at (canvas, x, 0), KL_BELOW, aside);
}

KlInk
kl_kinematics_get_body_ink (int body)
{
  return body == 0 ? KL_INK_POSITION : KL_INK_SERIES_1;
}

static KlPoint
place_in_row (const KlFrame *frame, const KlCanvas *canvas, const Trail *trail, int row, double t)
{
  return kl_kinematics_place (frame, canvas, kl_trip_get_state (trail->trip, t).x,
                              trail->first_row + row * trail->pitch);
}

static KlPoint
place_on_trail (const KlFrame *frame, const KlCanvas *canvas, const Trail *trail, double t)
{
  int row = 0;

  while (row + 1 < trail->n_stretches && t > trail->stretches[row].to)
    row++;
  return place_in_row (frame, canvas, trail, row, t);
}

static void
draw_path (const KlFrame *frame, KlCanvas *canvas, const Trail *trail)
{
  KlPen past = { trail->ink, 3 }, future = { trail->ink, 2, KL_DASH_DOTTED, .is_to_come = TRUE };

  for (int row = 0; row < trail->n_stretches; row++)
    {
      KlStretch stretch = trail->stretches[row];
      KlPoint from = place_in_row (frame, canvas, trail, row, stretch.from);
      KlPoint now =
          place_in_row (frame, canvas, trail, row, CLAMP (trail->present, stretch.from, stretch.to));
      KlPoint to = place_in_row (frame, canvas, trail, row, stretch.to);
      gboolean is_begun = trail->present > stretch.from;

      if (frame->hides_future && !is_begun)
        break;
      if (!frame->hides_future)
        kl_draw_line (canvas, to, now, future);
      if (is_begun)
        kl_draw_line (canvas, from, now, past);
      if (row > 0)
        kl_draw_line (canvas, place_in_row (frame, canvas, trail, row - 1, stretch.from), from,
                      is_begun ? past : future);
      kl_canvas_avoid_line (canvas, from, to);
    }
}

static double
get_marker_interval (const KlFrame *frame)
{
  return kl_round_spacing (((const KlJourney *) frame->model)->duration / MOST_MARKERS);
}

static void
draw_markers (const KlFrame *frame, KlCanvas *canvas, const Trail *trail)
{
  double interval = get_marker_interval (frame);

  for (int i = 0; i <= MOST_MARKERS && i * interval <= trail->present * (1 + 1e-9); i++)
    kl_draw_ring (canvas, place_on_trail (frame, canvas, trail, i * interval), 3.2, trail->ink);
}

static void
draw_marker_caption (const KlFrame *frame, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;
  g_autofree char *interval =
      kl_kind_format_short (KL_KIND_TIME, get_marker_interval (frame), canvas->notation);
  /* Translators: %s is a time. */
  g_autofree char *text = g_strdup_printf (_ ("a marker every %s"), interval);

  kl_draw_tick_label (canvas, kl_point (area.right - 4, area.bottom - 13), KL_LEFT, text);
}

static void
draw_roots (const KlFrame *frame, KlCanvas *canvas, const Trail *trails)
{
  const KlJourney *journey = frame->model;
  gboolean is_chase = journey->kind == KL_JOURNEY_CHASE;

  for (int i = 0; i < journey->n_roots; i++)
    {
      KlJourneyRoot root = journey->roots[i];
      if (root.t > journey->horizons[root.trip] || (frame->hides_future && root.t > frame->t))
        continue;

      KlPoint at = place_on_trail (frame, canvas, &trails[is_chase ? 1 : root.trip], root.t);
      KlPoint outward = is_upright (frame) ? KL_RIGHT : KL_BELOW;
      gboolean is_inner = !is_chase && (journey->n_trips > 1 ? root.trip == 0 : i == 0);

      kl_draw_dot (canvas, at, 4.5, KL_INK_TEXT);
      kl_draw_value (canvas,
                     (KlLabel){ at, is_inner ? kl_point (-outward.x, -outward.y) : outward,
                                journey->n_roots == 1 ? "t"
                                : i == 0              ? "t_1"
                                                      : "t_2",
                                NULL, KL_INK_TEXT, KL_FONT_MATH },
                     KL_KIND_TIME, root.t);
    }
}

static void
draw_dimension (const KlFrame *frame, KlCanvas *canvas, double row)
{
  const KlJourney *journey = frame->model;
  KlTripState state = kl_trip_get_state (&journey->trips[0], frame->t);
  gboolean is_chase = journey->kind == KL_JOURNEY_CHASE;
  double start =
      is_chase ? kl_trip_get_state (&journey->trips[1], frame->t).x : journey->trips[0].legs[0].first.x;
  KlPoint from = kl_kinematics_place (frame, canvas, start, row),
          to = kl_kinematics_place (frame, canvas, state.x, row);
  KlPoint across = is_upright (frame) ? KL_RIGHT : KL_BELOW;
  KlLabel label = { .text = is_chase ? _ ("gap") : _ ("displacement"),
                    .ink = KL_INK_TEXT,
                    .font = KL_FONT_STRONG,
                    .is_boxed = TRUE };

  if (is_upright (frame))
    label = (KlLabel){
      .side = across, .symbol = "Δy", .ink = KL_INK_TEXT, .font = KL_FONT_STRONG, .is_boxed = TRUE
    };

  /* A displacement has a sign, so its arrow has one head. A gap has none, and two heads. */
  kl_draw_arrow (canvas, from, to, (KlPen){ KL_INK_TEXT, 1.5 });
  if (is_chase)
    kl_draw_arrow (canvas, to, from, (KlPen){ KL_INK_TEXT, 1.5 });
  else
    kl_draw_line (canvas, kl_point_move (from, across, -5), kl_point_move (from, across, 5),
                  (KlPen){ KL_INK_TEXT, 1.5 });
  if (!kl_clip_segment (canvas->camera.area, &from, &to))
    return;
  label.at = kl_point_mix (from, to, 0.5);
  if (!is_upright (frame) && kl_point_distance (from, to) < (is_chase ? 140 : 200))
    {
      label.side = from.x + to.x < canvas->camera.area.left + canvas->camera.area.right ? KL_RIGHT : KL_LEFT;
      label.at.x = label.side.x > 0 ? MAX (from.x, to.x) + 4 : MIN (from.x, to.x) - 4;
    }
  kl_draw_value (canvas, label, KL_KIND_LENGTH,
                 is_chase ? frame->now[KL_JOURNEY_GAP] : kl_frame_orient (frame, state.displacement));
}

static void
draw_turn (const KlFrame *frame, KlCanvas *canvas, const Trail *trail)
{
  double t = trail->stretches[0].to;

  if (trail->n_stretches > 1 && is_upright (frame) && !(frame->hides_future && t > frame->t))
    kl_draw_value (canvas,
                   (KlLabel){ kl_point_mix (place_in_row (frame, canvas, trail, 0, t),
                                            place_in_row (frame, canvas, trail, 1, t), 0.5),
                              KL_ABOVE, NULL, _ ("top"), KL_INK_TEXT, KL_FONT_STRONG },
                   KL_KIND_LENGTH, kl_trip_get_state (trail->trip, t).x);
}

static void
lay_out (const KlFrame *frame, Trail *trails)
{
  const KlJourney *journey = frame->model;
  double row = is_upright (frame) ? 128 : journey->kind == KL_JOURNEY_CHASE ? 40 : 54;
  int n_rows = 0;

  for (int i = 0; i < journey->n_trips; i++)
    {
      gboolean is_run = i < kl_journey_count_bodies (journey);

      trails[i] = (Trail){ &journey->trips[i], is_run ? kl_kinematics_get_body_ink (i) : KL_INK_MUTED,
                           .present = is_run ? frame->t : -1 };
      trails[i].n_stretches =
          kl_trip_list_stretches (trails[i].trip, journey->horizons[i], trails[i].stretches);
      n_rows += trails[i].n_stretches;
    }
  for (int i = 0; i < journey->n_trips; i++)
    {
      trails[i].pitch = MIN (16, 30.0 / MAX (n_rows - 1, 1));
      trails[i].first_row = row;
      row += trails[i].n_stretches * trails[i].pitch;
    }
}

void
kl_kinematics_draw_trails (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  gboolean is_measured = kl_kinematics_get_focus (frame->params) == FOCUS_DISTANCE;
  Trail trails[2] = { 0 };

  lay_out (frame, trails);
  for (int i = 0; i < journey->n_trips; i++)
    {
      if (kl_frame_shows (frame, LAYER_TRAIL) || is_measured)
        draw_path (frame, canvas, &trails[i]);
      if (kl_frame_shows (frame, LAYER_MARKERS) && trails[i].present >= 0)
        draw_markers (frame, canvas, &trails[i]);
    }
  if (kl_frame_shows (frame, LAYER_MARKERS))
    draw_marker_caption (frame, canvas);
  if (kl_frame_shows (frame, LAYER_DIMENSION) || is_measured)
    draw_dimension (frame, canvas, is_upright (frame) ? 180 : journey->kind == KL_JOURNEY_CHASE ? 98 : 108);
  if (is_measured)
    {
      KlPoint head = place_on_trail (frame, canvas, &trails[0], frame->t);

      kl_draw_dot (canvas, head, 5, KL_INK_POSITION);
      kl_draw_value (canvas,
                     (KlLabel){ head, is_upright (frame) ? KL_RIGHT : KL_ABOVE, NULL, _ ("distance"),
                                KL_INK_POSITION, KL_FONT_STRONG, .is_boxed = TRUE },
                     KL_KIND_LENGTH, kl_trip_get_state (&journey->trips[0], frame->t).distance);
    }
  else if (kl_kinematics_get_focus (frame->params) == FOCUS_MOTION)
    draw_roots (frame, canvas, trails);
  if (kl_frame_shows (frame, LAYER_TRAIL))
    draw_turn (frame, canvas, &trails[0]);
}
