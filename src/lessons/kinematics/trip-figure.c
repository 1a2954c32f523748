/* The figure of a trip. One that goes one way has a column for each stage, all equally wide, since lengths to
 * scale would crowd the short stages. Any other has a row for each, as has one too long for its columns. */
#include "lessons/kinematics/figure-parts.h"

#include "physics/models/trip-model.h"

#define LEAST_COLUMN 118
#define ROW_PITCH 46.0
#define GUIDE ((KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT })
#define TOTALS "t dx distance v_avg speed_avg"

static const KlStagePart listed[] = { KL_STAGE_A, KL_STAGE_T, KL_STAGE_DX, KL_STAGE_DISTANCE, KL_STAGE_V };

static const char *
get_name (int quantity)
{
  return kl_trip_model.quantities[quantity].name;
}

static KlMask
get_stated (const KlFrame *frame)
{
  return frame->problem->givens.known | frame->problem->asked;
}

/* The run may have only the stages that are settled so far. */
static int
count_stages (const KlFrame *frame)
{
  int count = KL_MAX_STAGES;

  while (count > ((const KlJourney *) frame->model)->trips[0].n_legs
         && (get_stated (frame) & KL_STAGE_QUANTITIES (count)) == 0)
    count--;
  return count;
}

static gboolean
goes_one_way (const KlFrame *frame)
{
  const KlJourney *journey = frame->model;
  KlStretch stretches[KL_MAX_STRETCHES];

  return kl_trip_list_stretches (journey->trips, journey->duration, stretches) == 1
         && kl_trip_get_state (journey->trips, journey->duration).distance > 0;
}

KlRect
kl_figure_get_trip_padding (const KlFrame *frame)
{
  int count = count_stages (frame);

  return (KlRect){ 96, 120, 96, goes_one_way (frame) && count <= 3 ? 180 : 70 + ROW_PITCH * count };
}

static double
place (const KlFrame *frame, const KlCanvas *canvas, double t)
{
  return kl_at (canvas, kl_trip_get_state (((const KlJourney *) frame->model)->trips, t).x, 0).x;
}

static void
draw_stage_name (KlCanvas *canvas, int stage, KlPoint at, KlPoint side)
{
  g_autofree char *name = g_strdup_printf (_ ("Stage %d"), stage);

  kl_draw_label (canvas,
                 (KlLabel){ at, side, NULL, name, KL_INK_MUTED, KL_FONT_SMALL_STRONG, .is_given = TRUE });
}

/* Side by side, around the middle of the canvas. */
static void
draw_totals (const KlFrame *frame, KlCanvas *canvas, double y)
{
  KlRect area = canvas->camera.area;
  g_auto (GStrv) names = g_strsplit (TOTALS, " ", -1);
  int count = 0;

  for (char **name = names; *name != NULL; name++)
    count += kl_frame_states (frame, *name);

  double pitch = MIN (150, (area.right - area.left) / MAX (count, 1));
  KlPoint at = { (area.left + area.right - (count - 1) * pitch) / 2, y };
  for (char **name = names; *name != NULL; name++)
    at.x += kl_draw_stated (frame, canvas, *name, (KlLabel){ at, KL_BELOW }) ? pitch : 0;
}

static void
draw_columns (const KlFrame *frame, KlCanvas *canvas, int count, KlPoint first, KlPoint last)
{
  double edge = kl_at (canvas, 0, 0).y, bottom = edge + 30;

  for (int stage = 1; stage <= count; stage++)
    {
      KlPoint at = { kl_point_mix (first, last, (stage - 0.5) / count).x, edge + 26 };

      draw_stage_name (canvas, stage, kl_point (at.x, edge + 4), KL_BELOW);
      for (const KlStagePart *part = listed; *part != KL_STAGE_V; part++)
        at = kl_figure_draw_column (frame, canvas, get_name (KL_STAGE_QUANTITY (stage, *part)), at, KL_BELOW,
                                    KL_BELOW);
      bottom = MAX (bottom, at.y + 12);
    }
  for (int stage = 0; stage <= count; stage++)
    {
      KlPoint over = kl_point_mix (first, last, (double) stage / count);

      kl_draw_line (canvas, kl_point (over.x, stage % count != 0 ? over.y + 12 : edge),
                    kl_point (over.x, bottom), GUIDE);
      kl_figure_draw_rate (frame, canvas, get_name (kl_stage_get_velocity (stage)), over, KL_RIGHT, KL_ABOVE);
    }
  if (get_stated (frame) >> KL_TRIP_T != 0)
    {
      KlPoint middle = { (first.x + last.x) / 2, bottom };

      kl_draw_arrow (canvas, middle, kl_point (first.x, bottom), (KlPen){ KL_INK_TEXT, 1.3 });
      kl_draw_arrow (canvas, middle, kl_point (last.x, bottom), (KlPen){ KL_INK_TEXT, 1.3 });
    }
  draw_totals (frame, canvas, bottom + 2);
}

static void
draw_rows (const KlFrame *frame, KlCanvas *canvas, int count)
{
  const KlJourney *journey = frame->model;
  const KlTrip *trip = journey->trips;
  KlRect area = canvas->camera.area;
  double y = kl_at (canvas, 0, 0).y + 20, pitch = MIN (150, (area.right - area.left - 90) / 3);

  for (int stage = 1; stage <= count; stage++)
    {
      KlPoint at = { area.left + 78, y };

      draw_stage_name (canvas, stage, kl_point (area.left + 6, y), KL_RIGHT);
      for (guint i = 0; i < G_N_ELEMENTS (listed); i++)
        if (kl_draw_stated (frame, canvas, get_name (KL_STAGE_QUANTITY (stage, listed[i])),
                            (KlLabel){ at, KL_RIGHT }))
          at.x += pitch;
      if (stage <= trip->n_legs)
        {
          const KlLeg *leg = &trip->legs[stage - 1];
          double end = stage < trip->n_legs ? leg[1].start : journey->duration;
          double turn = leg->first.v * leg->first.a < 0 ? leg->start - leg->first.v / leg->first.a : end;
          KlPoint from = { place (frame, canvas, leg->start), y + 19 },
                  to = { place (frame, canvas, end), y + 19 };
          KlPen pen = { KL_INK_POSITION, 1.6 };

          if (turn < end && fabs (place (frame, canvas, turn) - to.x) > 1)
            {
              KlPoint back = { place (frame, canvas, turn), y + 24 };

              kl_draw_clear_line (canvas, kl_point (from.x, y + 16), kl_point (back.x, y + 16), pen);
              kl_draw_line (canvas, kl_point (back.x, y + 16), back, pen);
              from = back;
              to.y = back.y;
            }
          kl_draw_dot (canvas, from, 2.5, KL_INK_POSITION);
          kl_draw_arrow (canvas, from, to, pen);
        }
      y += ROW_PITCH;
    }
  draw_totals (frame, canvas, y - 14);
}

void
kl_figure_draw_trip (const KlFrame *frame, KlCanvas *canvas)
{
  int count = count_stages (frame);
  KlPoint last = kl_figure_draw_body (
      frame, canvas, 0, place (frame, canvas, ((const KlJourney *) frame->model)->duration), FIGURE_FADE);
  KlPoint first = kl_figure_draw_body (frame, canvas, 0, place (frame, canvas, 0), 0);

  if (goes_one_way (frame) && fabs (last.x - first.x) >= count * LEAST_COLUMN)
    draw_columns (frame, canvas, count, first, last);
  else
    {
      kl_figure_draw_rate (frame, canvas, "v0", first, KL_RIGHT, KL_ABOVE);
      draw_rows (frame, canvas, count);
    }
  kl_draw_stated (frame, canvas, "x0", (KlLabel){ kl_point_move (first, KL_ABOVE, 36), KL_ABOVE });
  kl_draw_stated (frame, canvas, "x", (KlLabel){ kl_point_move (last, KL_ABOVE, 36), KL_ABOVE });
  kl_figure_draw_axis (canvas);
}
