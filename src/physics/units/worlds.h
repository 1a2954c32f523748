/* One mass, weighed on several worlds. */
#pragma once

typedef enum
{
  KL_WEIGHED_ON_PLUTO,
  KL_WEIGHED_ON_MOON,
  KL_WEIGHED_ON_MARS,
  KL_WEIGHED_ON_EARTH,
  KL_WEIGHED_ON_JUPITER,
  KL_N_WEIGHINGS
} KlWeighingPlace;

typedef struct
{
  const char *world; /* translated */
  double g, weight;
  double scale_reading; /* the mass that a spring scale marked on Earth would claim */
} KlWeighing;

KlWeighing kl_weigh (double mass, KlWeighingPlace place);
/* The world whose gravity is @g, as a textbook might round it. KL_N_WEIGHINGS where there is none. */
KlWeighingPlace kl_world_find (double g);
