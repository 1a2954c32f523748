/* A trip of several stages as the segments of a scene, and back. */
#include "lessons/kinematics/segments.h"
#include "lessons/kinematics/views.h"
#include "physics/models/trip-model.h"

G_STATIC_ASSERT (KL_MAX_STAGES == KL_MAX_LEGS);

static gboolean
follows_steady (const KlTripSegment *segments, int index)
{
  return index > 0 && segments[index].a == 0 && segments[index - 1].a == 0;
}

gboolean
kl_kinematics_is_trip (const KlParams *params)
{
  KlTripSegment segments[KL_MAX_LEGS];
  int count = kl_segments_read (params, segments);

  for (int i = 0; i < count; i++)
    if (segments[i].jump != 0 && !follows_steady (segments, i))
      return FALSE;
  return kl_kinematics_get_scene (params) == SCENE_SEGMENTS;
}

void
kl_kinematics_pose_trip (const KlParams *params, KlValues *givens)
{
  KlTripSegment segments[KL_MAX_LEGS];
  int count = kl_segments_read (params, segments);

  if (params->value[X0] != 0)
    kl_values_set (givens, KL_TRIP_X0, params->value[X0]);
  kl_values_set (givens, KL_TRIP_V0, params->value[V0]);
  for (int i = 0; i < count; i++)
    {
      gboolean is_corner = params->value[SHAPE] == SHAPE_CORNERS && segments[i].a != 0;

      if (is_corner || follows_steady (segments, i))
        kl_values_set (givens, KL_STAGE_QUANTITY (i + 1, KL_STAGE_V), segments[i].v);
      if (!is_corner)
        kl_values_set (givens, KL_STAGE_QUANTITY (i + 1, KL_STAGE_A), segments[i].a);
      kl_values_set (givens, KL_STAGE_QUANTITY (i + 1, KL_STAGE_T), segments[i].end - segments[i].start);
    }
}

static gboolean
knows_stage (const KlValues *solution, int stage)
{
  return kl_values_know (solution, KL_STAGE_QUANTITY (stage, KL_STAGE_A))
         && kl_values_know (solution, KL_STAGE_QUANTITY (stage, KL_STAGE_T))
         && kl_values_know (solution, kl_stage_get_velocity (stage - 1))
         && kl_values_know (solution, kl_stage_get_velocity (stage));
}

/* While a trip is being typed, the scene plays the stages that are settled so far. */
gboolean
kl_kinematics_apply_trip (const KlValues *solution, KlParams *params)
{
  const KlEstimate *of = solution->of;
  gboolean jumps = FALSE;
  int count = 0;

  for (; count < KL_MAX_STAGES && knows_stage (solution, count + 1); count++)
    {
      double a = of[KL_STAGE_QUANTITY (count + 1, KL_STAGE_A)].value;
      double change = kl_add_cleanly (of[kl_stage_get_velocity (count + 1)].value,
                                      -of[kl_stage_get_velocity (count)].value);

      kl_params_set (params, SEGMENT_A (count), a);
      kl_params_set (params, SEGMENT_TIME (count), of[KL_STAGE_QUANTITY (count + 1, KL_STAGE_T)].value);
      if (count == 0)
        continue;
      kl_params_set (params, SEGMENT_JUMP (count), a == 0 ? change : 0);
      jumps |= a == 0 && change != 0;
    }
  if (count == 0)
    return FALSE;

  KlKinematicsShape shape = params->value[SHAPE] == SHAPE_CORNERS ? SHAPE_CORNERS : SHAPE_ACCELERATIONS;
  kl_params_set (params, SCENE, SCENE_SEGMENTS);
  kl_params_set (params, N_SEGMENTS, count);
  kl_params_set (params, X0, kl_values_get_or (solution, KL_TRIP_X0, 0));
  kl_params_set (params, V0, of[KL_TRIP_V0].value);
  kl_params_set (params, SHAPE, jumps ? SHAPE_JUMPS : SHAPE_ACCELERATIONS);
  kl_segments_follow (params);
  if (!jumps)
    kl_params_set (params, SHAPE, shape);
  return TRUE;
}
