/* What can be dragged: the ramp, the applied force and the block's start. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

enum
{
  RAMP_END,
  FORCE,
  START,
  RAMP_SURFACE,
};

/* In pixels: a shorter arrow is no force. */
#define LEAST_FORCE 8

int
kl_ramp_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  KlRampMoment moment = kl_ramp_get_moment (frame);
  KlRig rig = kl_rig_new (frame, &moment);
  double first_angle = moment.run->slide.block.angle;
  int count = 0;

  /* A tilting ramp leaves its handle at the angle it started from. */
  handles[count++] =
      (KlHandle){ RAMP_END, _ ("Slope angle"),
                  rig.has_pulley ? rig.foot
                                 : kl_point (rig.length * cos (first_angle), rig.length * sin (first_angle)),
                  KL_IN_SCENE };
  if (kl_ramp_get_scene (frame->params) == KL_RAMP_SCENE_FORCE)
    handles[count++] = (KlHandle){ FORCE, _ ("Applied force"),
                                   kl_point_move (kl_rig_get_block_centre (&rig, 0),
                                                  kl_rig_get_force_arrow (&moment.block), 1 / scene->scale.x),
                                   KL_IN_SCENE };
  handles[count++] = (KlHandle){ START, _ ("Start of the block"), kl_rig_get_block_centre (&rig, 0),
                                 KL_IN_SCENE, .is_bare = TRUE };

  /* The pointer may take the ramp anywhere along it, except so near the pivot that it would spin. */
  if (pointer != NULL && moment.block.angle == first_angle)
    {
      double distance = (pointer->x - rig.foot.x) * rig.along.x + (pointer->y - rig.foot.y) * rig.along.y;
      double nearest = rig.has_pulley ? CLAMP (distance, 0, 0.75 * rig.length)
                                      : CLAMP (distance, 0.25 * rig.length, rig.length);

      handles[count++] = (KlHandle){ RAMP_SURFACE, _ ("Slope angle"), kl_rig_locate (&rig, nearest, 0),
                                     KL_IN_SCENE, .is_bare = TRUE };
    }
  return count;
}

static void
drag_ramp (const KlRig *rig, const KlDrag *drag, KlParams *params)
{
  KlPoint arm = rig->has_pulley ? kl_point_move (rig->pivot, drag->at, -1) : drag->at;
  /* With a pulley, the surface passes just above the axle that it turns about. */
  double offset = rig->has_pulley ? (KL_RIG_WHEEL - KL_RIG_BLOCK_HEIGHT / 2) * rig->length : 0;
  double angle = atan2 (arm.y, arm.x) + atan2 (offset, hypot (arm.x, arm.y));
  double half_degrees = round (2 * angle / KL_DEGREE);

  kl_params_set (params, KL_RAMP_ANGLE,
                 (angle < -0.75 * G_PI ? 180 : CLAMP (half_degrees, 0, 180)) / 2 * KL_DEGREE);
}

/*  Behind the block it is a negative force, so that its angle
 * stays within the usual ±90°. */
static void
drag_force (const KlFrame *frame, const KlRampMoment *moment, const KlRig *rig, const KlDrag *drag,
            KlParams *params)
{
  KlPoint arrow = kl_point_move (drag->at, kl_rig_get_block_centre (rig, 0), -1);
  double pixels = hypot (arrow.x, arrow.y) * drag->camera->scale.x;
  double degrees = round (remainder (atan2 (arrow.y, arrow.x) - moment->block.angle, 2 * G_PI) / KL_DEGREE);
  double force = kl_snap (kl_rig_read_force_arrow (&moment->block, pixels), moment->forces.weight / 50,
                          KL_KIND_FORCE, frame->notation.system);

  if (pixels < LEAST_FORCE)
    force = degrees = 0;
  kl_params_set (params, KL_RAMP_F, fabs (degrees) > 90 ? -force : force);
  kl_params_set (params, KL_RAMP_F_ANGLE,
                 (fabs (degrees) > 90 ? degrees - copysign (180, degrees) : degrees) * KL_DEGREE);
}

static void
drag_start (const KlFrame *frame, const KlRig *rig, const KlDrag *drag, KlParams *params)
{
  double middle = (drag->at.x - rig->foot.x) * rig->along.x + (drag->at.y - rig->foot.y) * rig->along.y;
  double start = kl_snap (middle - rig->length * KL_RAMP_BLOCK_SHARE / 2, 2 / drag->camera->scale.x,
                          KL_KIND_LENGTH, frame->notation.system);

  kl_params_set (params, KL_RAMP_START, CLAMP (start, 0, rig->length * (1 - KL_RAMP_BLOCK_SHARE)));
}

void
kl_ramp_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  KlRampMoment moment = kl_ramp_get_moment (frame);
  KlRig rig = kl_rig_new (frame, &moment);

  if (drag->handle == FORCE)
    drag_force (frame, &moment, &rig, drag, params);
  else if (drag->handle == START)
    drag_start (frame, &rig, drag, params);
  else
    drag_ramp (&rig, drag, params);
}
