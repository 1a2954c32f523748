#include "lessons/incline/geometry.h"

/* The axle's height above the ground, as a share of the ramp's length. */
#define AXLE_HEIGHT 1.14
/* In pixels: an endless force. One equal to the weight is half as long. */
#define LONGEST_FORCE 180.0

KlInclineGeometry
kl_incline_geometry_new (const KlFrame *frame, const KlInclineInstant *instant)
{
  double length = frame->params->value[KL_INCLINE_PARAM_LENGTH], angle = instant->block.angle;
  KlInclineGeometry geometry = { length,
                                 kl_incline_uses (frame->params, KL_INCLINE_PARAM_M2),
                                 { cos (angle), sin (angle) },
                                 { -sin (angle), cos (angle) },
                                 .start = length * KL_INCLINE_BLOCK_SHARE / 2 - instant->run->sliding.foot };

  if (geometry.has_pulley)
    {
      /* The string leaves the wheel level with the block's middle. */
      geometry.pivot = kl_point ((1 + KL_INCLINE_WHEEL) * length, AXLE_HEIGHT * length);
      geometry.foot =
          kl_point_move (kl_point_move (geometry.pivot, geometry.along, -(1 + KL_INCLINE_WHEEL) * length),
                         geometry.out, (KL_INCLINE_WHEEL - KL_INCLINE_BLOCK_HEIGHT / 2) * length);
    }
  return geometry;
}

KlPoint
kl_incline_locate (const KlInclineGeometry *geometry, double distance, double height)
{
  return kl_point_move (kl_point_move (geometry->foot, geometry->along, distance), geometry->out, height);
}

KlPoint
kl_incline_get_block_centre (const KlInclineGeometry *geometry, double x)
{
  return kl_incline_locate (geometry, geometry->start + x, geometry->length * KL_INCLINE_BLOCK_HEIGHT / 2);
}

/* Every angle fits, so the view holds still while the ramp turns. The right is left to the free-body diagram.
 */
KlFraming
kl_incline_frame (const KlFrame *frame)
{
  double length = frame->params->value[KL_INCLINE_PARAM_LENGTH];
  KlBounds bounds = { -0.2 * length, 0, 2.05 * length, length };
  gboolean has_pulley = kl_incline_uses (frame->params, KL_INCLINE_PARAM_M2);

  if (has_pulley)
    bounds = (KlBounds){ -0.1 * length, 0, 2.6 * length, (AXLE_HEIGHT + 0.12) * length };
  if (!kl_frame_shows (frame, KL_INCLINE_LAYER_DIAGRAM))
    bounds.max_x = 1.3 * length;
  return (KlFraming){ bounds, { 16, has_pulley ? 66 : 44, 16, 34 }, .share = 0.7 };
}

double
kl_incline_get_force_scale (const KlBlock *block)
{
  return LONGEST_FORCE / (fabs (block->F) + block->m * block->g);
}

KlPoint
kl_incline_get_force_arrow (const KlBlock *block)
{
  double pixels = block->F * kl_incline_get_force_scale (block);

  return kl_point (pixels * cos (block->angle + block->F_angle),
                   pixels * sin (block->angle + block->F_angle));
}

double
kl_incline_read_force_arrow (const KlBlock *block, double pixels)
{
  double share = fmin (pixels / LONGEST_FORCE, 0.95);

  return block->m * block->g * share / (1 - share);
}
