#include "lessons/kinematics/segments.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

int
kl_segments_read (const KlParams *params, KlTripSegment *segments)
{
  const double *value = params->value;
  KlKinematicsShape shape = kl_params_get_int (params, SHAPE);
  int count = kl_params_get_int (params, N_SEGMENTS);
  KlTripSegment last = { .v = value[V0] };

  for (int i = 0; i < KL_MAX_LEGS; i++)
    {
      KlTripSegment segment = { last.end, last.end + value[SEGMENT_TIME (i)],
                                shape == SHAPE_JUMPS && i > 0 ? value[SEGMENT_JUMP (i)] : 0,
                                value[SEGMENT_A (i)] };

      segment.v = kl_add_cleanly (kl_add_cleanly (last.v, segment.jump), segment.a * value[SEGMENT_TIME (i)]);
      if (shape == SHAPE_CORNERS && i < count)
        {
          segment.end = value[CORNER_T (i)];
          segment.v = value[CORNER_V (i)];
          segment.a = (segment.v - last.v) / (segment.end - segment.start);
        }
      segments[i] = last = segment;
    }
  return count;
}

gboolean
kl_segments_check (const KlParams *params, GError **error)
{
  for (int i = 1; params->value[SHAPE] == SHAPE_CORNERS && i < kl_params_get_int (params, N_SEGMENTS); i++)
    if (params->value[CORNER_T (i)] <= params->value[CORNER_T (i - 1)])
      return kl_fail (error, KL_ERROR_RANGE, _ ("Corner %d must come later than corner %d."), i + 1, i);
  return TRUE;
}

/* What no field would accept is left as it was. */
static void
put (KlParams *params, int param, double value)
{
  double before = params->value[param];

  if (value == before)
    return;
  kl_params_set (params, param, value);
  if (!kl_params_check (params, NULL))
    kl_params_set (params, param, before);
}

void
kl_segments_follow (KlParams *params)
{
  KlTripSegment segments[KL_MAX_LEGS];
  int count = kl_segments_read (params, segments);

  for (int i = 0; i < KL_MAX_LEGS; i++)
    if (params->value[SHAPE] != SHAPE_CORNERS || i >= count)
      {
        put (params, CORNER_T (i), segments[i].end);
        put (params, CORNER_V (i), segments[i].v);
      }
    else if (segments[i].end > segments[i].start)
      {
        put (params, SEGMENT_A (i), segments[i].a);
        put (params, SEGMENT_TIME (i), segments[i].end - segments[i].start);
      }
}

KlJourney
kl_segments_plan (const KlParams *params)
{
  KlTripSegment segments[KL_MAX_LEGS] = { 0 };
  int count = kl_segments_read (params, segments);
  KlTrip trip = kl_trip_new (params->value[X0], params->value[V0], segments[0].a);

  for (int i = 1; i < count; i++)
    kl_trip_add_leg (&trip, segments[i].start, segments[i].jump, segments[i].a);
  return kl_journey_new (KL_JOURNEY_LEVEL, &trip, segments[count - 1].end);
}
