#include "lessons/incline/geometry.h"

#include "lessons/incline/views.h"

/* The axle's height above the ground, as a share of the ramp's length. */
#define AXLE_HEIGHT 1.14
/* In pixels: an endless force. One equal to the weight is half as long. */
#define LONGEST_FORCE 180.0

KlRig
kl_rig_new (const KlFrame *frame, const KlRampMoment *moment)
{
  double length = frame->params->value[KL_RAMP_LENGTH], angle = moment->block.angle;
  KlRig rig = { length,
                kl_ramp_uses (frame->params, KL_RAMP_M2),
                { cos (angle), sin (angle) },
                { -sin (angle), cos (angle) },
                .start = length * KL_RAMP_BLOCK_SHARE / 2 - moment->run->slide.foot };

  if (rig.has_pulley)
    {
      /* The string leaves the wheel level with the block's middle. */
      rig.pivot = kl_point ((1 + KL_RIG_WHEEL) * length, AXLE_HEIGHT * length);
      rig.foot = kl_point_move (kl_point_move (rig.pivot, rig.along, -(1 + KL_RIG_WHEEL) * length), rig.out,
                                (KL_RIG_WHEEL - KL_RIG_BLOCK_HEIGHT / 2) * length);
    }
  return rig;
}

KlPoint
kl_rig_locate (const KlRig *rig, double distance, double height)
{
  return kl_point_move (kl_point_move (rig->foot, rig->along, distance), rig->out, height);
}

KlPoint
kl_rig_get_block_centre (const KlRig *rig, double x)
{
  return kl_rig_locate (rig, rig->start + x, rig->length * KL_RIG_BLOCK_HEIGHT / 2);
}

/* Every angle fits, so the view holds still while the ramp turns. The right is left to the free-body diagram.
 */
KlFraming
kl_rig_frame (const KlFrame *frame)
{
  double length = frame->params->value[KL_RAMP_LENGTH];
  KlBounds bounds = { -0.2 * length, 0, 2.05 * length, length };
  gboolean has_pulley = kl_ramp_uses (frame->params, KL_RAMP_M2);

  if (has_pulley)
    bounds = (KlBounds){ -0.1 * length, 0, 2.6 * length, (AXLE_HEIGHT + 0.12) * length };
  if (!kl_frame_shows (frame, KL_RAMP_LAYER_DIAGRAM))
    bounds.max_x = 1.3 * length;
  return (KlFraming){ bounds, { 16, has_pulley ? 66 : 44, 16, 34 }, .share = 0.7 };
}

double
kl_rig_get_force_scale (const KlBlock *block)
{
  return LONGEST_FORCE / (fabs (block->F) + block->m * block->g);
}

KlPoint
kl_rig_get_force_arrow (const KlBlock *block)
{
  double pixels = block->F * kl_rig_get_force_scale (block);

  return kl_point (pixels * cos (block->angle + block->F_angle),
                   pixels * sin (block->angle + block->F_angle));
}

double
kl_rig_read_force_arrow (const KlBlock *block, double pixels)
{
  double share = fmin (pixels / LONGEST_FORCE, 0.95);

  return block->m * block->g * share / (1 - share);
}
