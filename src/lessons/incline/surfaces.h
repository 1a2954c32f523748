/* The friction table: typical coefficients for pairs of surfaces. */
#pragma once

#include "lessons/params.h"

typedef struct
{
  double mu_s, mu_k;
} KlCoefficients;

/* The last is "custom", for values that are not in the table. */
extern const KlChoice kl_surface_choices[];

/* The choice that has these values. */
int kl_surfaces_find (KlCoefficients coefficients);
/* FALSE for "custom". */
gboolean kl_surfaces_get (int choice, KlCoefficients *coefficients);
