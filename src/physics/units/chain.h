/* The fractions, each equal to one, that turn one unit into another. */
#pragma once

#include "physics/units/unit.h"

typedef struct
{
  double number;
  KlUnit unit;
} KlAmount;

/* (above / below) to a positive power. */
typedef struct
{
  KlAmount above, below;
  int power;
} KlChainFactor;

/* An array of KlChainFactor for two units of matching dimension. It holds sizes only, so the zero of a
 * temperature scale is the caller's concern. */
GArray *kl_chain_new (const KlUnit *from, const KlUnit *to);
double kl_chain_factor_get_value (const KlChainFactor *factor);
