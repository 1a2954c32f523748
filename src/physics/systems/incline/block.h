/* The forces on a block on a slope at one moment. Positive is up the slope; angles are in radians. */
#pragma once

#include <glib.h>

typedef struct
{
  double m, g, angle;
  double mu_s, mu_k;
  double F, F_angle; /* the angle is from the surface, positive away from it */
  double m2;         /* hangs over a pulley at the top; 0 for none */
} KlBlock;

/* The value is the sign of the velocity. */
typedef enum
{
  KL_BLOCK_SLIDES_DOWN = -1,
  KL_BLOCK_STUCK = 0,
  KL_BLOCK_SLIDES_UP = 1,
} KlBlockMode;

typedef struct
{
  double weight;
  double weight_along, weight_across; /* sizes: W sin θ and W cos θ */
  double normal;                      /* negative where the block would lift off */
  double pull;                        /* along the slope, from everything but friction */
  double grip;                        /* the most that static friction can give */
  double friction;
  double tension; /* negative where the string would go slack */
  double net;     /* on the block alone */
  double a;
} KlBlockForces;

KlBlockForces kl_block_get_forces (const KlBlock *block, KlBlockMode mode);
/* How much more pull static friction could bear in @direction. The block holds down to and including zero. */
double kl_block_get_reserve (const KlBlock *block, KlBlockMode direction);
/* The mode of a block with velocity @v. */
KlBlockMode kl_block_choose_mode (const KlBlock *block, double v);
/* The steepest slope on which the block holds under its weight alone. */
double kl_block_get_slip_angle (const KlBlock *block);
/* The displacement at which a block launched at @v0 stops; infinite where it never does. */
double kl_block_get_reach (const KlBlock *block, double v0);
