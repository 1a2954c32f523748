/* A load on two ropes, whose ends can be dragged along the ceiling and the walls. The knot is at the origin.
 * Playing slides the three forces head to tail, into a closed triangle. */
#include <glib/gi18n-lib.h>

#include "lessons/free-body.h"
#include "lessons/rope/parts.h"
#include "lessons/rope/views.h"
#include "lessons/stated-problem.h"
#include "physics/models/models.h"
#include "physics/systems/rope/hung-load.h"

/* The room, which has no real size. */
#define WALL 1.25
#define CEILING 1.0

/* −1 for the left rope, and 1 for the right. */
static int
get_side (int rope)
{
  return 2 * rope - 1;
}

static gboolean
is_on_wall (double angle)
{
  return WALL * sin (angle) < CEILING * cos (angle);
}

static KlPoint
get_end (const KlHungLoad *load, int rope)
{
  double angle = load->angles[rope], length = is_on_wall (angle) ? WALL / cos (angle) : CEILING / sin (angle);

  return kl_point (get_side (rope) * length * cos (angle), length * sin (angle));
}

static gboolean
build (const KlParams *params, KlMotion *motion, GError **error)
{
  const double *value = params->value;
  const KlHungLoad load = { value[KL_ROPE_PARAM_MASS],
                            value[KL_ROPE_PARAM_G],
                            { value[KL_ROPE_PARAM_ANGLE1], value[KL_ROPE_PARAM_ANGLE2] } };

  return kl_hung_load_motion_init (motion, &kl_two_ropes_setup, load, error);
}

static gboolean
has_card (const KlFrame *frame)
{
  return frame->problem == NULL && kl_frame_shows_forces (frame, KL_ROPE_LAYER_FORCES);
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  return (KlFraming){ { -WALL, has_card (frame) ? -1.05 : -0.65, WALL, CEILING },
                      { 34, 56, 34, 30 },
                      .card = has_card (frame) ? KL_CARD_BESIDE : KL_CARD_NONE,
                      .lift = 0.5 };
}

/* Returns the foot of the load. */
static KlPoint
draw_room (const KlFrame *frame, KlCanvas *canvas)
{
  const KlHungLoad *load = frame->model;
  double scale = canvas->camera.scale.x;
  KlRopeLoad body = kl_rope_load_new (frame, CLAMP (0.3 * scale, 24, 110));
  KlPoint knot = kl_at (canvas, 0, 0), top = kl_point_move (knot, KL_BELOW, 0.16 * scale);

  if (!is_on_wall (load->angles[0]) || !is_on_wall (load->angles[1]))
    kl_draw_support (canvas, kl_at (canvas, 0, CEILING), KL_ABOVE, WALL * scale);
  for (int rope = 0; rope < 2; rope++)
    {
      if (is_on_wall (load->angles[rope]))
        kl_draw_support (canvas, kl_at (canvas, get_side (rope) * WALL, 0.35 * CEILING),
                         kl_point (get_side (rope), 0), 0.65 * CEILING * scale);
      kl_draw_cord (canvas, knot, kl_at_point (canvas, get_end (load, rope)));
      if (load->angles[rope] > 0)
        kl_draw_guide (canvas, knot, kl_at (canvas, get_side (rope) * 0.45, 0));
    }
  kl_draw_cord (canvas, knot, top);
  kl_draw_dot (canvas, knot, 4, KL_INK_MUTED);
  kl_draw_load (canvas, body, kl_point_move (top, KL_BELOW, body.size.y / 2), 0);
  return kl_point_move (top, KL_BELOW, body.size.y);
}

/* Halfway along a rope, on the side that faces the other. */
static KlLabel
label_rope (const KlFrame *frame, const KlCanvas *canvas, int rope)
{
  const KlHungLoad *load = frame->model;
  KlPoint end = get_end (load, rope);
  double angle = load->angles[rope], sign = angle > 65 * KL_DEGREE ? -1 : 1;

  return (KlLabel){ kl_at (canvas, 0.62 * end.x, 0.62 * end.y),
                    { -sign * get_side (rope) * sin (angle), -sign * cos (angle) } };
}

static void
draw_figure (const KlFrame *frame, KlCanvas *canvas)
{
  const KlHungLoad *load = frame->model;
  KlLabel under = { kl_point_move (draw_room (frame, canvas), KL_BELOW, 4), KL_BELOW };

  for (int rope = 0; rope < 2; rope++)
    {
      kl_draw_stated_angle (frame, canvas, rope == 0 ? "angle1" : "angle2", kl_at (canvas, 0, 0),
                            0.3 * canvas->camera.scale.x, rope == 0 ? G_PI : 0,
                            get_side (rope) * load->angles[rope]);
      kl_draw_stated (frame, canvas, rope == 0 ? "T1" : "T2", label_rope (frame, canvas, rope));
    }
  under.at.y += kl_draw_stated (frame, canvas, "m", under) ? 26 : 0;
  kl_draw_stated (frame, canvas, "weight", under);
}

/* The arrows start at the knot, and slide to a place under the right rope. */
static void
draw_triangle (const KlFrame *frame, KlCanvas *canvas)
{
  const KlBodyForces *forces = &((const KlHungLoad *) frame->model)->forces;
  KlPoint corners[KL_MAX_BODY_FORCES + 1] = { { 0, 0 } };
  KlBounds room = { 0 };

  for (int i = 0; i < forces->n_forces; i++)
    {
      corners[i + 1] = kl_point_move (
          corners[i], kl_point (cos (forces->forces[i].direction), sin (forces->forces[i].direction)),
          forces->forces[i].size);
      kl_bounds_include (&room, corners[i + 1].x, corners[i + 1].y);
    }

  double scale = 0.72 / fmax (room.max_x - room.min_x, room.max_y - room.min_y);
  KlPoint origin = { WALL - 0.16 - scale * room.max_x, -0.26 - scale * room.max_y };
  for (int i = 0; i < forces->n_forces; i++)
    {
      const KlBodyForce *force = &forces->forces[i];
      double share = CLAMP (frame->t / frame->trace.last_time * forces->n_forces - i, 0, 1);
      KlPoint tail = kl_point_mix (kl_point (0, 0), kl_point_move (origin, corners[i], scale),
                                   share * share * (3 - 2 * share));
      KlPoint tip = kl_point_move (tail, kl_point_move (corners[i + 1], corners[i], -1), scale);
      KlInk ink = kl_force_kind_get_ink (force->kind);

      if (share == 0)
        continue;
      kl_draw_arrow (canvas, kl_at_point (canvas, tail), kl_at_point (canvas, tip), (KlPen){ ink, 3.2 });
      kl_draw_label (canvas, (KlLabel){ kl_at_point (canvas, kl_point_mix (tail, tip, 0.5)),
                                        { -sin (force->direction), -cos (force->direction) },
                                        force->symbol,
                                        NULL,
                                        ink,
                                        KL_FONT_MATH });
    }
}

static void
draw_scene (const KlFrame *frame, KlCanvas *canvas)
{
  const KlHungLoad *load = frame->model;

  draw_room (frame, canvas);
  if (canvas->is_ghost)
    return;
  for (int rope = 0; rope < 2; rope++)
    {
      KlLabel label = label_rope (frame, canvas, rope);

      if (kl_frame_shows (frame, KL_ROPE_LAYER_LENGTHS) && load->angles[rope] > 0)
        kl_draw_angle (canvas, kl_at (canvas, 0, 0), 0.3 * canvas->camera.scale.x,
                       rope == 0 ? G_PI - load->angles[0] : 0, load->angles[rope]);
      kl_draw_value (
          canvas,
          (KlLabel){ label.at, label.side, rope == 0 ? "T_1" : "T_2", NULL, KL_INK_TENSION, KL_FONT_MATH },
          KL_KIND_FORCE, load->tensions[rope]);
    }
  if (!has_card (frame))
    return;
  draw_triangle (frame, canvas);
  kl_draw_free_body_card (canvas, &(KlFreeBodyCard){ KL_CARD_BESIDE, _ ("Forces on the knot"),
                                                     .bodies = { { load->forces } }, .n_bodies = 1 });
}

static void
report (const KlFrame *frame, KlReport *words)
{
  const KlHungLoad *load = frame->model;

  kl_report_say (words, _ ("The sideways pulls cancel, and the upward parts carry the weight. Head to tail, "
                           "the three forces close."));
  if (load->angles[0] != load->angles[1])
    kl_report_say (words, _ ("The steeper rope pulls harder."));
  kl_report_add (words, "T_1", _ ("Left tension"), KL_KIND_FORCE, load->tensions[0]);
  kl_report_add (words, "T_2", _ ("Right tension"), KL_KIND_FORCE, load->tensions[1]);
  kl_report_add (words, "W", _ ("Weight"), KL_KIND_FORCE, load->m * load->g);
}

static int
list_handles (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles)
{
  handles[0] = (KlHandle){ 0, _ ("End of the left rope"), get_end (frame->model, 0), KL_IN_SCENE };
  handles[1] = (KlHandle){ 1, _ ("End of the right rope"), get_end (frame->model, 1), KL_IN_SCENE };
  return 2;
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *params)
{
  double angle = atan2 (fmax (move->at.y, 0), fmax (get_side (move->handle) * move->at.x, 0));
  double other = params->value[KL_ROPE_PARAM_ANGLE2 - move->handle];

  kl_params_set (params, KL_ROPE_PARAM_ANGLE1 + move->handle,
                 fmax (round (angle / KL_DEGREE), other < KL_DEGREE) * KL_DEGREE);
}

const KlRopeViews kl_two_ropes_views = { build,  frame_scene, draw_scene,   draw_figure,
                                         report, NULL,        list_handles, drag };
