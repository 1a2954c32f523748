/* One large unit of length, area or volume, cut into small ones along one direction at a time. */
#pragma once

#include "lessons/units/layout.h"
#include "physics/units/chain.h"

/* Whether @factor exchanges two lengths, and is squared or cubed. */
gboolean kl_tiling_can_show (const KlChainFactor *factor);
/* The cuts along the first direction are made during @first_step, and the others in the steps that follow. */
void kl_tiling_draw (KlUnitsLayout *layout, KlRect box, const KlChainFactor *factor, int first_step);
