/* A rigid block that neither tips nor rolls, with Coulomb friction. The string is light, does not stretch and
 * runs along the slope; the pulley has no mass and no friction.
 *
 * Across the slope the forces balance: N = m g cos θ − F sin φ. Along it, everything but friction adds up to
 * the pull P = F cos φ − m g sin θ + m₂ g. At rest, friction is −P for as long as |P| ≤ μs N; sliding, it is
 * μk N against the velocity. The string makes both masses move as one, so a = (P + f) / (m + m₂), and the
 * hanging mass alone gives T = m₂ (g − a).
 *
 * The rules at the limit are those of the solver's model, in incline-model.c. */
#include "physics/systems/incline/block.h"

#include <float.h>
#include <math.h>

#define ROUNDING (8 * DBL_EPSILON)
/* Lets a block exactly at the limit hold, whichever way its last bit was rounded. */
#define LIMIT_MARGIN 1e-12

/* The cosine of 90° is exactly zero, though that of the nearest double is not. */
static double
drop_rounding (double ratio, double angle)
{
  return fabs (ratio) < ROUNDING * fabs (angle) ? 0 : ratio;
}

/* Forces that cancel to within rounding cancel exactly, or a balanced block with no friction would drift. */
static double
add (double a, double b, double c)
{
  double sum = a + b + c;

  return fabs (sum) <= ROUNDING * (fabs (a) + fabs (b) + fabs (c)) ? 0 : sum;
}

/* What sliding friction could stop, static friction holds. */
static double
get_holding_coefficient (const KlBlock *block)
{
  return fmax (block->mu_s, block->mu_k);
}

KlBlockForces
kl_block_get_forces (const KlBlock *block, KlBlockMode mode)
{
  KlBlockForces forces = { block->m * block->g };

  forces.weight_along = forces.weight * sin (block->angle);
  forces.weight_across = forces.weight * drop_rounding (cos (block->angle), block->angle);
  forces.normal =
      add (forces.weight_across, -block->F * drop_rounding (sin (block->F_angle), block->F_angle), 0);
  forces.pull = add (block->F * drop_rounding (cos (block->F_angle), block->F_angle), -forces.weight_along,
                     block->m2 * block->g);

  double pressing = fmax (forces.normal, 0);
  forces.grip = get_holding_coefficient (block) * pressing;
  /* Subtracting from zero never leaves a negative zero. */
  forces.friction = 0 - (mode == KL_BLOCK_STUCK ? forces.pull : mode * block->mu_k * pressing);
  forces.a = add (forces.pull, forces.friction, 0) / (block->m + block->m2);
  forces.net = block->m * forces.a;
  /* m₂ (g − a), in a form that does not cancel when the hanging mass is by far the heavier. */
  if (block->m2 > 0)
    forces.tension =
        block->m2 / (block->m + block->m2)
        * add (forces.weight + forces.weight_along, -block->F * cos (block->F_angle), -forces.friction);
  return forces;
}

double
kl_block_get_reserve (const KlBlock *block, KlBlockMode direction)
{
  KlBlockForces forces = kl_block_get_forces (block, KL_BLOCK_STUCK);

  return forces.grip * (1 + LIMIT_MARGIN) - direction * forces.pull;
}

KlBlockMode
kl_block_choose_mode (const KlBlock *block, double v)
{
  if (v != 0)
    return v > 0 ? KL_BLOCK_SLIDES_UP : KL_BLOCK_SLIDES_DOWN;
  if (kl_block_get_reserve (block, KL_BLOCK_SLIDES_UP) < 0)
    return KL_BLOCK_SLIDES_UP;
  return kl_block_get_reserve (block, KL_BLOCK_SLIDES_DOWN) < 0 ? KL_BLOCK_SLIDES_DOWN : KL_BLOCK_STUCK;
}

double
kl_block_get_slip_angle (const KlBlock *block)
{
  return atan (get_holding_coefficient (block));
}

double
kl_block_get_reach (const KlBlock *block, double v0)
{
  double a = kl_block_get_forces (block, kl_block_choose_mode (block, v0)).a;

  return v0 == 0 ? 0 : a * v0 < 0 ? -v0 * v0 / (2 * a) : copysign (INFINITY, v0);
}
