/* From the parameters to the journey that they describe. */
#include "lessons/kinematics/kinematics.h"

double
kl_kinematics_get_landing (const KlParams *params)
{
  const double *value = params->value;
  KlTrip ball = kl_trip_new (value[Y0], value[V0], -value[G]), ground = kl_trip_new (0, 0, 0);
  double times[2];

  return value[LANDS] != 0 && value[Y0] >= 0 && kl_trip_list_meetings (&ball, &ground, times) > 0 ? times[0]
                                                                                                  : 0;
}

gboolean
kl_kinematics_has_root (const KlParams *params)
{
  KlKinematicsScene scene = kl_kinematics_get_scene (params);

  return scene == SCENE_TRACK || (scene == SCENE_FALL && kl_kinematics_get_landing (params) == 0);
}

static KlJourney
plan_one_leg (const KlParams *params, KlJourneyKind kind, KlTrip trip, double duration)
{
  KlJourney journey = kl_journey_new (kind, &trip, duration);
  KlKinematicsRoot root = kl_params_get_int (params, ROOT);

  if (root == ROOT_OTHER_START)
    kl_journey_add_other_start (&journey);
  else if (root == ROOT_OTHER_TIME)
    kl_journey_add_other_time (&journey);
  return journey;
}

static KlJourney
plan_fall (const KlParams *params)
{
  const double *value = params->value;
  KlTrip trip = kl_trip_new (value[Y0], value[V0], -value[G]);
  double landing = kl_kinematics_get_landing (params);

  return landing > 0 ? kl_journey_new (KL_JOURNEY_FALL, &trip, landing)
                     : plan_one_leg (params, KL_JOURNEY_FALL, trip, value[DURATION]);
}

static KlJourney
plan_segments (const KlParams *params)
{
  const double *value = params->value;
  KlTrip trip = kl_trip_new (value[X0], value[V0], value[SEGMENT_A (0)]);
  double end = value[SEGMENT_TIME (0)];

  for (int i = 1; i < kl_params_get_int (params, N_SEGMENTS); i++)
    {
      kl_trip_add_leg (&trip, end, value[SEGMENT_A (i)]);
      end += value[SEGMENT_TIME (i)];
    }
  return kl_journey_new (KL_JOURNEY_LEVEL, &trip, end);
}

static KlJourney
plan_chase (const KlParams *params)
{
  const double *value = params->value;
  KlTrip one = kl_trip_new (value[X1], value[V1], value[A1]);
  KlTrip other = kl_trip_new_delayed (value[X2], value[V2], value[A2], value[DELAY]);

  return kl_journey_new_chase (&one, &other, kl_params_get_int (params, MEETING), value[DURATION]);
}

KlJourney
kl_kinematics_plan (const KlParams *params, KlKinematicsScene scene)
{
  const double *value = params->value;

  if (scene == SCENE_FALL)
    return plan_fall (params);
  if (scene == SCENE_SEGMENTS)
    return plan_segments (params);
  if (scene == SCENE_CHASE)
    return plan_chase (params);
  return plan_one_leg (params, KL_JOURNEY_LEVEL, kl_trip_new (value[X0], value[V0], value[A]),
                       value[DURATION]);
}

/* The chord reaches ahead, as far as the run goes. At the very end it can only reach back. */
double
kl_kinematics_get_chord_end (const KlFrame *frame)
{
  double span = frame->params->value[CHORD_SPAN], end = ((const KlJourney *) frame->model)->duration;

  return frame->t < end ? MIN (frame->t + span, end) : MAX (end - span, 0);
}
