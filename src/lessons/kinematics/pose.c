/* Where a body stands on a level way, how large it is, and which way it faces. */
#include "lessons/kinematics/scenery.h"
#include "lessons/kinematics/views.h"

/* In pixels. */
#define WIDEST_IN_FIGURE 164

/* A body points the way it first moves, and backs up if it turns round. */
static gboolean
sets_off_left (const KlTrip *trip)
{
  if (trip->course != NULL && trip->course->n_turns > 0)
    return kl_trip_get_state (trip, trip->course->turns[0]).displacement < 0;
  for (const KlLeg *leg = trip->legs; leg < trip->legs + trip->n_legs; leg++)
    if (leg->first.v != 0 || leg->first.a != 0)
      return (leg->first.v != 0 ? leg->first.v : leg->first.a) < 0;
  return FALSE;
}

/* A figure has the whole canvas, so its bodies can be larger, as far as its margins and the lanes allow. */
static double
get_figure_scale (const KlJourney *journey, KlRect area, KlBodyFigure figure)
{
  double width = kl_body_figure_fit (figure, kl_level_body_get_size (figure)).x;
  double most = journey->kind == KL_JOURNEY_CHASE ? 1.1 : MIN (1.7, WIDEST_IN_FIGURE / width);

  return CLAMP (MIN ((area.right - area.left) / 480, (area.bottom - area.top) / 400), 0.8, most);
}

KlBodyPose
kl_kinematics_get_pose (const KlFrame *frame, const KlCanvas *canvas, int body, double x)
{
  const KlJourney *journey = frame->model;
  const KlTrip *trip = &journey->trips[body];
  KlBodyFigure figure = kl_kinematics_get_figure (frame->params, body);
  double scale = frame->problem != NULL ? get_figure_scale (journey, canvas->camera.area, figure) : 1;
  KlBodyPose pose = { { x, round (kl_at (canvas, 0, 0).y) - body * KL_LANE - kl_way_get_level (figure) },
                      { 0, scale * kl_level_body_get_size (figure).y },
                      .faces_left = sets_off_left (trip),
                      .travelled = x };
  double v = kl_trip_get_state (trip, frame->t).v;

  if (journey->kind == KL_JOURNEY_CHASE || figure == KL_BODY_MARKER)
    pose.accent = kl_kinematics_get_body_ink (body);
  /* People and boats turn round instead. */
  if (frame->problem == NULL && v != 0 && figure != KL_BODY_CAR && figure != KL_BODY_TRAIN)
    pose.faces_left = v < 0;
  return pose;
}
