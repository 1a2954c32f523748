/* The values that a quantity may take. */
#pragma once

#include "physics/units/kind.h"

typedef enum
{
  KL_RANGE_ANY,
  KL_RANGE_POSITIVE,
  KL_RANGE_NOT_NEGATIVE,
  KL_RANGE_MAGNITUDE,          /* not negative, where learners often add a sign for "down" */
  KL_RANGE_POSITIVE_MAGNITUDE, /* the same, and not zero */
  KL_RANGE_TURN,               /* any direction, kept within (−180°, 180°] */
  KL_RANGE_SLOPE,              /* 0° to 90° */
  KL_RANGE_TILT,               /* between −90° and 90°, as ground that rises or falls is */
} KlRange;

/* @margin is the rounding error by which an included end may be missed. */
gboolean kl_range_contains (KlRange range, double value, double margin);
gboolean kl_range_is_positive (KlRange range);
gboolean kl_range_is_signed (KlRange range);
/* Checks a typed value, and brings a direction within one turn. */
gboolean kl_range_admit (KlRange range, double *value, GError **error);
