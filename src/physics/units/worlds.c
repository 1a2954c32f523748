/* Weight is the pull of gravity, W = m·g, with g a typical value at the surface (for Jupiter, at the cloud
 * tops). A spring scale feels W and divides by the Earth's g, so elsewhere its kilograms are wrong. */
#include "physics/units/worlds.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const struct
{
  const char *name;
  double g;
} worlds[KL_N_WEIGHINGS] = {
  { N_ ("Pluto"), 0.62 }, { N_ ("Moon"), 1.62 },    { N_ ("Mars"), 3.71 },
  { N_ ("Earth"), 9.8 },  { N_ ("Jupiter"), 24.8 },
};

KlWeighingPlace
kl_world_find (double g)
{
  KlWeighingPlace place = 0;

  while (place < KL_N_WEIGHINGS && !(fabs (g / worlds[place].g - 1) < 0.05))
    place++;
  return place;
}

KlWeighing
kl_weigh (double mass, KlWeighingPlace place)
{
  double g = worlds[place].g;

  return (KlWeighing){ _ (worlds[place].name), g, mass * g, mass * g / worlds[KL_WEIGHED_ON_EARTH].g };
}
