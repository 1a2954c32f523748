#include "physics/models/friction-cases.h"

#include <math.h>

/* The most that static friction can give; infinite where that is not known. What sliding friction could stop,
 * static friction holds, and the margin lets a block exactly at the limit hold. */
static double
get_grip (const KlBlockQuantities *block, const KlValues *values, KlLoad load)
{
  if (!kl_values_know (values, block->mu_s))
    return load.normal > 1e-12 * fabs (load.drive) ? INFINITY : 0;

  double mu = MAX (values->of[block->mu_s].value,
                   kl_values_know (values, block->mu_k) ? values->of[block->mu_k].value : 0);
  return (mu + 1e-14) * load.normal * (1 + 1e-12);
}

const char *
kl_friction_check_sliding (const KlBlockQuantities *block, const KlValues *values, int sign,
                           gboolean is_chosen)
{
  KlLoad load = block->get_load (values);
  double grip = get_grip (block, values, load);

  if (kl_has_sign (values, block->v0, -sign))
    return is_chosen ? N_ ("The start velocity points the other way.") : KL_OTHER_REGIME;
  if (kl_is_zero (values, block->v0)
      && (kl_has_sign (values, block->a, -sign) || kl_is_zero (values, block->a)
          || (load.is_known && sign * load.drive <= (isfinite (grip) ? grip : 0))))
    return is_chosen ? N_ ("From rest, these forces do not start the block moving that way.")
                     : KL_OTHER_REGIME;
  if (kl_has_sign (values, block->friction, sign))
    return is_chosen ? KL_NEGATIVE_FRICTION : KL_OTHER_REGIME;
  if (!kl_has_sign (values, block->v, -sign) && !kl_has_sign (values, block->dx, -sign))
    return NULL;
  if (kl_has_sign (values, block->v0, sign))
    return N_ ("The block stops before that, and friction then changes. Solve the way back as a problem of "
               "its own.");
  return is_chosen ? N_ ("The block would have to move the other way.") : KL_OTHER_REGIME;
}

const char *
kl_friction_check_still (const KlBlockQuantities *block, const KlValues *values, gboolean is_chosen)
{
  KlLoad load = block->get_load (values);

  if (!is_chosen && kl_values_know (values, block->v0) && !kl_is_zero (values, block->v0))
    return KL_OTHER_REGIME;
  if (load.is_known && fabs (load.drive) > get_grip (block, values, load))
    return is_chosen ? N_ ("Static friction is too weak to hold the block.") : KL_OTHER_REGIME;
  return NULL;
}

const char *
kl_friction_check_verge (const KlValues *values, gboolean is_chosen)
{
  return NULL;
}

guint
kl_friction_imply_tags (const KlBlockQuantities *block, const KlValues *values, guint tags)
{
  gboolean is_smooth = kl_is_zero (values, block->mu_s) && !kl_has_sign (values, block->mu_k, 1);

  return (tags & KL_CASE_REST) != 0 && (is_smooth || kl_is_zero (values, block->normal)) ? KL_CASE_NO_GRIP
                                                                                         : 0;
}
