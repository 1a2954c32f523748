/* The periods are Rayleigh's: assume a shape for the motion, and equate its greatest kinetic and potential
 * energies. That is exact for one mass, and a little short for several. */
#include "physics/systems/rope/periods.h"

#include <gsl/gsl_sf_ellint.h>

/* 2π √(Σ m s² / (g Σ m s)). That is a rigid swing where s is each node's depth, and a bounce where s is how
 * far its weight has drawn it down. */
static double
get_period (const KlRope *rope, double g, double unstretched_link)
{
  double below = rope->total_mass, s = 0, first_moment = 0, second_moment = 0;

  for (int i = 1; i <= rope->n_links; i++)
    {
      below -= kl_rope_get_mass (rope, i - 1);
      s += unstretched_link + below * g / rope->link_stiffness;
      first_moment += kl_rope_get_mass (rope, i) * s;
      second_moment += kl_rope_get_mass (rope, i) * s * s;
    }
  return 2 * G_PI * sqrt (second_moment / first_moment / g);
}

double
kl_rope_get_swing_period (const KlRope *rope)
{
  return rope->def.g > 0 ? get_period (rope, rope->def.g, rope->link_length) : 0;
}

double
kl_rope_get_bounce_period (const KlRope *rope)
{
  /* Gravity cancels, so any will do. */
  return get_period (rope, 1, 0);
}

double
kl_pendulum_get_lengthening (double amplitude)
{
  return gsl_sf_ellint_Kcomp (sin (amplitude / 2), GSL_PREC_DOUBLE) / G_PI_2;
}
