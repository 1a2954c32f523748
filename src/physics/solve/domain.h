/* Where to look for a model's quantity. */
#pragma once

#include "physics/expr/roots.h"
#include "physics/solve/model.h"

static inline KlDomain
kl_quantity_get_domain (const KlQuantity *quantity)
{
  KlRange range = quantity->range;

  if (range == KL_RANGE_TILT)
    return (KlDomain){ -G_PI_2, G_PI_2, TRUE };
  return (KlDomain){ kl_range_is_signed (range) ? -INFINITY : 0, range == KL_RANGE_SLOPE ? G_PI_2 : INFINITY,
                     quantity->kind == KL_KIND_ANGLE,
                     kl_range_is_positive (range) || range == KL_RANGE_MAGNITUDE };
}
