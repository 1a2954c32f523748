/* The values that people use for g. */
#pragma once

#include "physics/units/kind.h"

/* Books use either; the solver assumes 9.8. */
#define KL_OTHER_GRAVITY 9.81
#define KL_ROUNDED_GRAVITY 10.0

static inline gboolean
kl_is_earth_gravity (double acceleration)
{
  return ABS (acceleration / KL_EARTH_GRAVITY - 1) < 0.002;
}
