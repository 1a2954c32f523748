/* What can be dragged: a slope, a force and the block's start. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

enum
{
  RAMP_END,
  FORCE,
  START,
  RAMP_SURFACE,
  SECOND_SLOPE,
  PLANE_FORCE, /* one for each */
};

/* In pixels: a shorter arrow is no force. */
#define LEAST_FORCE 8
/* Beyond this a pulley's picture would turn into another, with no handle to come back by. */
#define STEEPEST_BY_PULLEY 85

/* Where the applied force's arrow is free: its tip for a pull, and its tail for a push. */
static KlPoint
locate_force (const KlFrame *frame, const KlInclineLayout *layout, const KlAssembly *assembly, double scale)
{
  KlPoint direction = kl_incline_get_force_direction (assembly, 0);
  double force = kl_incline_get_applied (assembly);
  double distance = kl_placed_body_get_reach (&layout->bodies[0], direction)
                    + fabs (force) * kl_incline_get_force_scale (assembly) / scale;

  return kl_point_move (layout->bodies[0].start, direction,
                        (force < 0) != kl_incline_is_pushed (frame->params) ? -distance : distance);
}

static int
list_on_ramp (const KlFrame *frame, const KlInclineInstant *instant, const KlInclineLayout *layout,
              const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  double first_angle = instant->run->sliding.assembly.bodies[0].slope;
  gboolean turns = kl_incline_uses (frame->params, KL_INCLINE_PARAM_ANGLE);
  int count = 0;

  /* A tilting ramp leaves its handle at the angle it started from. */
  if (turns)
    handles[count++] =
        (KlHandle){ RAMP_END,
                    _ ("Slope angle"),
                    { layout->surface * cos (first_angle), layout->surface * sin (first_angle) },
                    KL_IN_SCENE };
  if (layout->scene == KL_INCLINE_SCENE_FORCE && frame->problem == NULL)
    handles[count++] =
        (KlHandle){ FORCE, _ ("Applied force"),
                    locate_force (frame, layout, &instant->assembly, scene->scale.x), KL_IN_SCENE };
  if (kl_incline_uses (frame->params, KL_INCLINE_PARAM_START))
    handles[count++] =
        (KlHandle){ START, _ ("Start of the block"), layout->bodies[0].start, KL_IN_SCENE, .is_bare = TRUE };

  /* The pointer may take the ramp anywhere along it, except so near the pivot that it would spin. */
  if (turns && pointer != NULL && instant->assembly.bodies[0].slope == first_angle)
    {
      double distance = pointer->x * cos (first_angle) + pointer->y * sin (first_angle);

      handles[count++] =
          (KlHandle){ RAMP_SURFACE, _ ("Slope angle"),
                      kl_incline_locate (layout, CLAMP (distance, 0.25 * layout->surface, layout->surface),
                                         0),
                      KL_IN_SCENE, .is_bare = TRUE };
    }
  return count;
}

int
kl_incline_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                         KlHandle *handles)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineLayout layout = kl_incline_layout_new (frame, &instant);
  const KlAssembly *assembly = &instant.assembly;
  int count = 0;

  if (layout.form == KL_INCLINE_FORM_RAMP)
    return list_on_ramp (frame, &instant, &layout, scene, pointer, handles);
  if (layout.form == KL_INCLINE_FORM_PULLEY)
    {
      handles[count++] = (KlHandle){ RAMP_END, _ ("Slope angle"),
                                     kl_incline_locate (&layout, -layout.surface, 0), KL_IN_SCENE };
      handles[count++] =
          (KlHandle){ START, _ ("Start of the block"), layout.bodies[0].start, KL_IN_SCENE, .is_bare = TRUE };
      if (layout.scene == KL_INCLINE_SCENE_SLOPES)
        handles[count++] =
            (KlHandle){ SECOND_SLOPE, _ ("Second slope’s angle"),
                        kl_point_move (kl_point (0, 0), layout.bodies[1].along, layout.surface),
                        KL_IN_SCENE };
    }
  /* The forces ride on the body, so they can be dragged only while it is at its start. */
  for (int i = 0; layout.form == KL_INCLINE_FORM_PLANE && frame->problem == NULL && instant.state.at.x[0] == 0
                  && i < assembly->setup->n_forces;
       i++)
    if (assembly->forces[i].size > 0)
      handles[count++] = (KlHandle){
        PLANE_FORCE + i, _ (kl_incline_params[KL_INCLINE_PARAM_F1 + 2 * i].label),
        kl_point_move (kl_point (0, 0), kl_incline_get_force_direction (assembly, i),
                       assembly->forces[i].size * kl_incline_get_plane_scale (&layout, assembly)),
        KL_IN_SCENE
      };
  return count;
}

/* In half degrees. @arm is along the slope, as if that rose to the right. */
static void
drag_slope (KlPoint arm, double steepest, KlInclineParam param, KlParams *params)
{
  double angle = atan2 (arm.y, arm.x);

  kl_params_set (params, param,
                 (angle < -0.75 * G_PI ? steepest : CLAMP (round (2 * angle / KL_DEGREE) / 2, 0, steepest))
                     * KL_DEGREE);
}

/* Against the positive way it is a negative force, so that its angle stays within the usual ±90°. */
static void
drag_force (const KlFrame *frame, const KlInclineLayout *layout, const KlAssembly *assembly,
            const KlDrag *drag, KlParams *params)
{
  gboolean is_pushed = kl_incline_is_pushed (frame->params);
  KlPoint start = layout->bodies[0].start,
          way = is_pushed ? kl_point_towards (drag->at, start) : kl_point_towards (start, drag->at);
  double pixels = (kl_point_distance (start, drag->at) - kl_placed_body_get_reach (&layout->bodies[0], way))
                  * drag->camera->scale.x;
  double degrees = round (remainder (atan2 (way.y, way.x) - assembly->bodies[0].slope, 2 * G_PI) / KL_DEGREE);
  double force = kl_snap (kl_incline_read_force_arrow (assembly, pixels),
                          assembly->bodies[0].m * assembly->g / 50, KL_KIND_FORCE, frame->notation.system);

  if (!(pixels >= LEAST_FORCE))
    force = degrees = 0;
  kl_params_set (params, KL_INCLINE_PARAM_F, fabs (degrees) > 90 ? -force : force);
  kl_params_set (params, KL_INCLINE_PARAM_F_ANGLE,
                 (fabs (degrees) > 90 ? degrees - copysign (180, degrees) : degrees) * KL_DEGREE);
  /* It stays a push or a pull, or the arrow would jump from under the pointer. */
  if (kl_incline_is_pushed (params) != is_pushed)
    kl_params_set (params, KL_INCLINE_PARAM_APPLIED,
                   is_pushed ? KL_INCLINE_APPLIED_PUSH : KL_INCLINE_APPLIED_PULL);
}

static void
drag_plane_force (const KlFrame *frame, const KlInclineLayout *layout, const KlAssembly *assembly,
                  const KlDrag *drag, KlParams *params)
{
  int index = drag->handle - PLANE_FORCE;
  double force = kl_incline_read_plane_arrow (layout, assembly, index,
                                              fmax (hypot (drag->at.x, drag->at.y), 0.1 * layout->length));

  kl_params_set (params, KL_INCLINE_PARAM_F1 + 2 * index,
                 kl_snap (force, force / 25, KL_KIND_FORCE, frame->notation.system));
  kl_params_set (params, KL_INCLINE_PARAM_DIRECTION1 + 2 * index,
                 round (atan2 (drag->at.y, drag->at.x) / KL_DEGREE) * KL_DEGREE);
}

static void
drag_start (const KlFrame *frame, const KlInclineInstant *instant, const KlPlacedBody *body,
            const KlDrag *drag, KlParams *params)
{
  double moved = (drag->at.x - body->start.x) * body->along.x + (drag->at.y - body->start.y) * body->along.y;
  double start = kl_snap (moved - instant->run->sliding.tracks[0].foot, 2 / drag->camera->scale.x,
                          KL_KIND_LENGTH, frame->notation.system);

  kl_params_set (params, KL_INCLINE_PARAM_START, CLAMP (start, 0, kl_incline_get_room (params)));
}

void
kl_incline_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  KlInclineInstant instant = kl_incline_get_instant (frame);
  KlInclineLayout layout = kl_incline_layout_new (frame, &instant);

  if (drag->handle >= PLANE_FORCE)
    drag_plane_force (frame, &layout, &instant.assembly, drag, params);
  else if (drag->handle == FORCE)
    drag_force (frame, &layout, &instant.assembly, drag, params);
  else if (drag->handle == START)
    drag_start (frame, &instant, &layout.bodies[0], drag, params);
  else if (drag->handle == SECOND_SLOPE)
    drag_slope (kl_point (drag->at.x, -drag->at.y), STEEPEST_BY_PULLEY, KL_INCLINE_PARAM_ANGLE2, params);
  else if (layout.form == KL_INCLINE_FORM_PULLEY)
    drag_slope (kl_point (-drag->at.x, -drag->at.y), STEEPEST_BY_PULLEY, KL_INCLINE_PARAM_ANGLE, params);
  else
    drag_slope (drag->at, 90, KL_INCLINE_PARAM_ANGLE, params);
}
