#include "physics/motion/motion.h"

#include <math.h>

#include "physics/motion/clock.h"

void
kl_motion_clear (KlMotion *motion)
{
  if (motion->free_model != NULL)
    motion->free_model (motion->model);
  *motion = (KlMotion){ 0 };
}

KlProgress
kl_motion_take_step (const KlMotion *motion, gpointer state, gint64 index, double *t)
{
  double start = (double) index * motion->step, left = motion->end - start;
  gboolean is_last = left <= motion->step * (1 + 1e-7);
  double planned = is_last && left < motion->step * (1 - 1e-7) ? left : motion->step, dt = planned;
  KlProgress progress =
      motion->advance != NULL ? motion->advance (motion->model, state, start, &dt) : KL_MOTION_GOES_ON;

  *t = dt < planned ? start + dt : is_last ? motion->end : (double) (index + 1) * motion->step;
  return progress == KL_MOTION_GOES_ON && is_last ? KL_MOTION_ENDED : progress;
}

gboolean
kl_motion_measure (const KlMotion *motion, gconstpointer state, double t, double *row)
{
  if (motion->measure != NULL)
    motion->measure (motion->model, state, t, row);
  row[0] = t;
  for (int i = 0; i < motion->n_columns; i++)
    if (!isfinite (row[i]) && !(motion->columns[i].may_be_missing && isnan (row[i])))
      return FALSE;
  return TRUE;
}

double
kl_motion_choose_step (double duration)
{
  if (!(duration > 0) || !isfinite (duration) || (duration >= 0.25 && duration <= 30))
    return KL_DEFAULT_STEP;
  return pow (10, floor (log10 (duration / 500)));
}
