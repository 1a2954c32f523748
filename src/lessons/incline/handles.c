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
kl_incline_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                         KlHandle *handles)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineGeometry geometry = kl_incline_geometry_new (frame, &instant);
  double first_angle = instant.run->sliding.block.angle;
  int count = 0;

  /* A tilting ramp leaves its handle at the angle it started from. */
  handles[count++] = (KlHandle){ RAMP_END, _ ("Slope angle"),
                                 geometry.has_pulley ? geometry.foot
                                                     : kl_point (geometry.length * cos (first_angle),
                                                                 geometry.length * sin (first_angle)),
                                 KL_IN_SCENE };
  if (kl_incline_get_scene (frame->params) == KL_INCLINE_SCENE_FORCE)
    handles[count++] =
        (KlHandle){ FORCE, _ ("Applied force"),
                    kl_point_move (kl_incline_get_block_centre (&geometry, 0),
                                   kl_incline_get_force_arrow (&instant.block), 1 / scene->scale.x),
                    KL_IN_SCENE };
  handles[count++] = (KlHandle){ START, _ ("Start of the block"), kl_incline_get_block_centre (&geometry, 0),
                                 KL_IN_SCENE, .is_bare = TRUE };

  /* The pointer may take the ramp anywhere along it, except so near the pivot that it would spin. */
  if (pointer != NULL && instant.block.angle == first_angle)
    {
      double distance = (pointer->x - geometry.foot.x) * geometry.along.x
                        + (pointer->y - geometry.foot.y) * geometry.along.y;
      double nearest = geometry.has_pulley ? CLAMP (distance, 0, 0.75 * geometry.length)
                                           : CLAMP (distance, 0.25 * geometry.length, geometry.length);

      handles[count++] =
          (KlHandle){ RAMP_SURFACE, _ ("Slope angle"), kl_incline_locate (&geometry, nearest, 0), KL_IN_SCENE,
                      .is_bare = TRUE };
    }
  return count;
}

static void
drag_ramp (const KlInclineGeometry *geometry, const KlDrag *drag, KlParams *params)
{
  KlPoint arm = geometry->has_pulley ? kl_point_move (geometry->pivot, drag->at, -1) : drag->at;
  /* With a pulley, the surface passes just above the axle that it turns about. */
  double offset =
      geometry->has_pulley ? (KL_INCLINE_WHEEL - KL_INCLINE_BLOCK_HEIGHT / 2) * geometry->length : 0;
  double angle = atan2 (arm.y, arm.x) + atan2 (offset, hypot (arm.x, arm.y));
  double half_degrees = round (2 * angle / KL_DEGREE);

  kl_params_set (params, KL_INCLINE_PARAM_ANGLE,
                 (angle < -0.75 * G_PI ? 180 : CLAMP (half_degrees, 0, 180)) / 2 * KL_DEGREE);
}

/* Behind the block it is a negative force, so that its angle stays within the usual ±90°. */
static void
drag_force (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineGeometry *geometry,
            const KlDrag *drag, KlParams *params)
{
  KlPoint arrow = kl_point_move (drag->at, kl_incline_get_block_centre (geometry, 0), -1);
  double pixels = hypot (arrow.x, arrow.y) * drag->camera->scale.x;
  double degrees = round (remainder (atan2 (arrow.y, arrow.x) - instant->block.angle, 2 * G_PI) / KL_DEGREE);
  double force = kl_snap (kl_incline_read_force_arrow (&instant->block, pixels), instant->forces.weight / 50,
                          KL_KIND_FORCE, frame->notation.system);

  if (pixels < LEAST_FORCE)
    force = degrees = 0;
  kl_params_set (params, KL_INCLINE_PARAM_F, fabs (degrees) > 90 ? -force : force);
  kl_params_set (params, KL_INCLINE_PARAM_F_ANGLE,
                 (fabs (degrees) > 90 ? degrees - copysign (180, degrees) : degrees) * KL_DEGREE);
}

static void
drag_start (const KlFrame *frame, const KlInclineGeometry *geometry, const KlDrag *drag, KlParams *params)
{
  double middle = (drag->at.x - geometry->foot.x) * geometry->along.x
                  + (drag->at.y - geometry->foot.y) * geometry->along.y;
  double start = kl_snap (middle - geometry->length * KL_INCLINE_BLOCK_SHARE / 2, 2 / drag->camera->scale.x,
                          KL_KIND_LENGTH, frame->notation.system);

  kl_params_set (params, KL_INCLINE_PARAM_START,
                 CLAMP (start, 0, geometry->length * (1 - KL_INCLINE_BLOCK_SHARE)));
}

void
kl_incline_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineGeometry geometry = kl_incline_geometry_new (frame, &instant);

  if (drag->handle == FORCE)
    drag_force (frame, &instant, &geometry, drag, params);
  else if (drag->handle == START)
    drag_start (frame, &geometry, drag, params);
  else
    drag_ramp (&geometry, drag, params);
}
