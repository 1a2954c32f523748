/* The segments of a trip. The parameters hold them twice, as accelerations and durations and as the corners
 * of the velocity graph; the shape that is chosen counts, and the other follows it. */
#pragma once

#include "lessons/kinematics/settings.h"

typedef struct
{
  double start, end; /* times */
  double jump;       /* of the velocity, at its start */
  double a;
  double v; /* at its end */
} KlTripSegment;

/* Fills in KL_MAX_LEGS, the unused ones too, and returns how many are in use. */
int kl_segments_read (const KlParams *params, KlTripSegment *segments);
/* Fails where a corner does not come after the one before. */
gboolean kl_segments_check (const KlParams *params, GError **error);
/* Brings the shape that is not chosen up to date. */
void kl_segments_follow (KlParams *params);
KlJourney kl_segments_plan (const KlParams *params);
