#include "lessons/incline/surfaces.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Typical values: name, label, μs, μk. */
#define SURFACES(PAIR)                                                                                       \
  PAIR ("oak", N_ ("Oak, along the grain"), 0.62, 0.48)                                                      \
  PAIR ("oak-across", N_ ("Oak, across the grain"), 0.54, 0.32)                                              \
  PAIR ("steel", N_ ("Steel on steel"), 0.74, 0.57)                                                          \
  PAIR ("steel-dry", N_ ("Steel on steel, dry"), 0.6, 0.4)                                                   \
  PAIR ("steel-greasy", N_ ("Steel on steel, greasy"), 0.1, 0.05)                                            \
  PAIR ("ptfe-steel", N_ ("PTFE on steel"), 0.041, 0.04)                                                     \
  PAIR ("aluminium-steel", N_ ("Aluminium on steel"), 0.61, 0.47)                                            \
  PAIR ("copper-steel", N_ ("Copper on steel"), 0.53, 0.36)                                                  \
  PAIR ("nickel", N_ ("Nickel on nickel"), 1.1, 0.53)                                                        \
  PAIR ("brake", N_ ("Brake lining on cast iron"), 0.4, 0.3)                                                 \
  PAIR ("rubber-dry", N_ ("Rubber on dry concrete"), 1.0, 0.9)                                               \
  PAIR ("rubber-wet", N_ ("Rubber on wet concrete"), 0.30, 0.25)                                             \
  PAIR ("ice", N_ ("Metal on ice"), 0.022, 0.02)                                                             \
  PAIR ("glass", N_ ("Glass on glass"), 0.94, 0.40)                                                          \
  PAIR ("copper-glass", N_ ("Copper on glass"), 0.68, 0.53)                                                  \
  PAIR ("none", N_ ("No friction"), 0, 0)
#define AS_CHOICE(name, label, mu_s, mu_k) { name, label },
#define AS_COEFFICIENTS(name, label, mu_s, mu_k) { mu_s, mu_k },

const KlChoice kl_surface_choices[] = { SURFACES (AS_CHOICE){ "custom", N_ ("Your own values") }, { NULL } };
static const KlCoefficients table[] = { SURFACES (AS_COEFFICIENTS) };

#define CUSTOM ((int) G_N_ELEMENTS (table))

int
kl_surfaces_find (KlCoefficients coefficients)
{
  int pair = 0;

  while (pair < CUSTOM
         && (fabs (table[pair].mu_s - coefficients.mu_s) > 1e-12
             || fabs (table[pair].mu_k - coefficients.mu_k) > 1e-12))
    pair++;
  return pair;
}

gboolean
kl_surfaces_get (int choice, KlCoefficients *coefficients)
{
  if (choice != CUSTOM)
    *coefficients = table[choice];
  return choice != CUSTOM;
}
