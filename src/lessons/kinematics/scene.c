/* The track, level or upright, and the bodies on it with their arrows. */
#include "lessons/kinematics/scenery.h"
#include "lessons/kinematics/views.h"

/* In pixels. The axis runs along the near edge of the road. */
#define LONGEST_VELOCITY 96
#define LONGEST_ACCELERATION 52
#define ARROW_PITCH 25

/* In metres. A lower start is a plain pillar. */
#define LOWEST_BUILDING 5

/* A fall is framed with the ground, unless it passes below that or happens far above it. */
static gboolean
has_ground (double least, double most)
{
  return least >= 0 && least <= 2 * (most - least);
}

static KlBounds
get_reach (const KlFrame *frame)
{
  const KlJourney *journey = frame->model;
  KlBounds reach = KL_BOUNDS_EMPTY;

  /* A figure leaves out the way to another root. */
  for (int i = 0; i < (frame->problem != NULL ? kl_journey_count_bodies (journey) : journey->n_trips); i++)
    {
      double least, most;

      kl_trip_get_reach (&journey->trips[i],
                         frame->problem != NULL ? journey->duration : journey->horizons[i], &least, &most);
      kl_bounds_include (&reach, least, 0);
      kl_bounds_include (&reach, most, 0);
    }
  return reach;
}

KlFraming
kl_kinematics_frame (const KlFrame *frame)
{
  const KlJourney *journey = frame->model;
  KlBounds reach = get_reach (frame);
  KlKinematicsFocus focus = kl_kinematics_get_focus (frame->params);
  gboolean is_about_graphs = focus == FOCUS_CHORD || focus == FOCUS_AREA
                             || kl_kinematics_get_scene (frame->params) == SCENE_SEGMENTS;

  if (journey->kind == KL_JOURNEY_FALL && has_ground (reach.min_x, reach.max_x))
    reach.min_x = 0;
  if (reach.max_x - reach.min_x <= 1e-10 * fabs (reach.max_x))
    {
      double room = MAX (5, 1e-6 * fabs (reach.max_x));

      reach = (KlBounds){ reach.min_x - room, 0, reach.max_x + room, 0 };
    }
  if (frame->problem != NULL && journey->kind == KL_JOURNEY_FALL)
    return (KlFraming){ { 0, reach.min_x, 0, reach.max_x },
                        kl_kinematics_get_figure_padding (frame),
                        .is_upright = TRUE };
  /* The heights only share out the spare room between the sky and the ground. */
  if (frame->problem != NULL)
    return (KlFraming){ { reach.min_x, -2, reach.max_x, 3 },
                        kl_kinematics_get_figure_padding (frame),
                        .stretches = TRUE };
  if (journey->kind == KL_JOURNEY_FALL)
    return (KlFraming){
      { 0, reach.min_x, 0, reach.max_x }, { 150, 96, 230, 108 }, .is_upright = TRUE, .share = 0.55
    };
  return (KlFraming){ reach,
                      journey->kind == KL_JOURNEY_CHASE ? (KlRect){ 104, 186, 104, 124 }
                                                        : (KlRect){ 104, 124, 104, 132 },
                      .share = journey->kind == KL_JOURNEY_CHASE ? 0.58
                               : is_about_graphs                 ? 0.46
                                                                 : 0.54 };
}

/* A crate falls from something that flies, and only a ball on Earth from a building. */
static void
draw_upright_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  KlBodyFigure figure = kl_kinematics_get_figure (frame->params, 0);
  gboolean stays_above = get_reach (frame).min_x >= 0;
  double ground = stays_above ? round (kl_at (canvas, 0, 0).y) : INFINITY, height = frame->params->value[Y0];
  KlPoint start = kl_at (canvas, 0, height);

  kl_canvas_set_gravity (canvas, frame->params->value[G]);
  kl_draw_sky (canvas);
  if (stays_above)
    {
      kl_draw_country (canvas, ground);
      kl_draw_ground (canvas, 0);
    }
  if (frame->problem == NULL)
    kl_draw_grid (canvas, KL_GRID_Y, ground);
  if (figure != KL_BODY_CRATE && figure != KL_BODY_LIFT)
    kl_draw_tower (canvas, kl_point (round (start.x) - 19, round (start.y)), ground - 1,
                   figure == KL_BODY_BALL && canvas->landscape == KL_LANDSCAPE_EARTH
                       && (!stays_above || height >= LOWEST_BUILDING));
}

static double
get_road_width (const KlJourney *journey)
{
  return kl_journey_count_bodies (journey) * KL_LANE;
}

/* Two bodies of one kind share a way, and water reaches to the front of the picture. */
static void
draw_ways (const KlFrame *frame, KlCanvas *canvas, double horizon, double edge)
{
  KlBodyFigure near = kl_kinematics_get_figure (frame->params, 0);
  KlBodyFigure far =
      kl_kinematics_is_chase (frame->params) ? kl_kinematics_get_figure (frame->params, 1) : near;
  gboolean shares = far == near && near != KL_BODY_TRAIN;

  if (!shares && horizon < edge - KL_LANE)
    kl_draw_way (canvas, far, horizon, edge - KL_LANE);
  kl_draw_way (canvas, near, shares ? horizon : edge - KL_LANE,
               near == KL_BODY_BOAT ? MAX (canvas->camera.area.bottom, edge) : edge);
}

void
kl_kinematics_draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  double edge = round (kl_at (canvas, 0, 0).y), horizon = edge - get_road_width (journey);

  if (journey->kind == KL_JOURNEY_FALL)
    {
      draw_upright_backdrop (frame, canvas);
      return;
    }
  kl_draw_sky (canvas);
  kl_draw_country (canvas, horizon);
  draw_ways (frame, canvas, horizon, edge);
  if (frame->problem == NULL)
    kl_draw_grid (canvas, KL_GRID_X, edge + 4);
}

/* The largest of any body, so that the arrows of two can be compared. */
static double
get_peak (const KlFrame *frame, KlJourneyColumn column)
{
  double peak = kl_trace_get_peak (&frame->trace, column);

  if (kl_journey_count_bodies (frame->model) == 2)
    peak = MAX (peak, kl_trace_get_peak (&frame->trace, (int) column + KL_JOURNEY_X2 - KL_JOURNEY_X));
  return MAX (peak, G_MINDOUBLE);
}

static void
draw_arrows (const KlFrame *frame, KlCanvas *canvas, int body, KlPoint v_from, KlPoint a_from)
{
  static const char *const symbols[][2] = { { "v", "a" }, { "v_1", "a_1" }, { "v_2", "a_2" } };
  const KlJourney *journey = frame->model;
  const char *const *symbol = symbols[journey->kind == KL_JOURNEY_CHASE ? body + 1 : 0];
  KlTripState state = kl_trip_get_state (&journey->trips[body], frame->t);
  KlPoint none = { 0, 0 }, along = journey->kind == KL_JOURNEY_FALL ? kl_point (0, 1) : kl_point (1, 0);
  gboolean is_steady_problem = frame->is_solved && kl_trace_get_peak (&frame->trace, KL_JOURNEY_A) == 0;
  KlInk own = journey->kind == KL_JOURNEY_CHASE ? kl_kinematics_get_body_ink (body) : KL_INK_TEXT;
  double v = CLAMP (state.v / get_peak (frame, KL_JOURNEY_V), -1, 1);
  double a = CLAMP (state.a / get_peak (frame, KL_JOURNEY_A), -1, 1);

  kl_draw_vector (canvas, v_from, kl_point_move (none, along, LONGEST_VELOCITY * v),
                  (KlPen){ own ?: KL_INK_VELOCITY, 3.5 }, symbol[0], KL_KIND_SPEED,
                  kl_frame_orient (frame, state.v));
  if (!isnan (a) && (a != 0 || (journey->kind != KL_JOURNEY_CHASE && !is_steady_problem)))
    kl_draw_vector (canvas, a_from, kl_point_move (none, along, LONGEST_ACCELERATION * a),
                    (KlPen){ own ?: KL_INK_ACCELERATION, own != KL_INK_TEXT ? 2 : 3.5 }, symbol[1],
                    KL_KIND_ACCELERATION, kl_frame_orient (frame, state.a));
}

static void
draw_bodies (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  int n_bodies = kl_journey_count_bodies (journey);
  int rows_below = journey->trips[0].legs[0].first.a != 0 ? 2 : 1;
  double roofs = INFINITY;

  for (int body = n_bodies - 1; body >= 0; body--)
    {
      KlPoint edge =
          kl_kinematics_place (frame, canvas, kl_trip_get_state (&journey->trips[body], frame->t).x, 0);
      KlBodyPose pose = kl_kinematics_get_pose (frame, canvas, body, edge.x);
      const KlPoint pointer[] = { { edge.x - 5, edge.y - 2 },
                                  { edge.x + 5, edge.y - 2 },
                                  { edge.x, edge.y + 7 } };

      kl_draw_polygon (canvas, pointer, 3, kl_kinematics_get_body_ink (body), 1);
      kl_draw_body_figure (canvas, kl_kinematics_get_figure (frame->params, body), pose);
      roofs = MIN (roofs, pose.at.y - pose.size.y);
    }
  for (int body = n_bodies - 1; body >= 0 && kl_frame_shows (frame, LAYER_VECTORS); body--)
    {
      KlPoint row = { kl_at (canvas, kl_trip_get_state (&journey->trips[body], frame->t).x, 0).x,
                      roofs - 22 - ARROW_PITCH * rows_below * body };

      draw_arrows (frame, canvas, body, row, kl_point_move (row, KL_ABOVE, ARROW_PITCH));
    }
}

static void
draw_flags (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  gboolean is_chase = journey->kind == KL_JOURNEY_CHASE;

  for (int i = 0; i < (is_chase ? journey->n_roots : 1); i++)
    {
      double t = is_chase ? journey->roots[i].t : journey->duration;

      if (t <= (frame->hides_future ? frame->t : journey->horizons[0]))
        kl_draw_flag (canvas,
                      kl_kinematics_place (frame, canvas, kl_trip_get_state (&journey->trips[0], t).x,
                                           -get_road_width (journey)),
                      30);
    }
}

static void
draw_falling (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  KlPoint at = kl_at (canvas, 0, kl_trip_get_state (&journey->trips[0], frame->t).x);
  KlBodyFigure figure = kl_kinematics_get_figure (frame->params, 0);
  KlBodyPose pose = { at, kl_upright_body_get_size (figure) };
  KlPoint centre = kl_body_figure_get_centre (figure, pose);
  KlBounds reach = get_reach (frame);

  /* A solid line would look like a pole under the body. */
  if (!frame->hides_future)
    kl_draw_line (canvas, kl_at (canvas, 0, reach.min_x), kl_at (canvas, 0, reach.max_x),
                  (KlPen){ KL_INK_MUTED, 1.5, KL_DASH_DOTTED, .fade = 0.5 });
  kl_draw_body_figure (canvas, figure, pose);
  if (frame->axis != KL_AXIS_UNSTATED && !canvas->is_ghost)
    kl_draw_positive_direction (canvas,
                                kl_point (canvas->camera.area.left + 76, canvas->camera.area.top + 56),
                                frame->axis == KL_AXIS_DOWN ? KL_BELOW : KL_ABOVE);
  if (kl_frame_shows (frame, LAYER_VECTORS))
    draw_arrows (frame, canvas, 0, kl_point_move (centre, KL_RIGHT, 26),
                 kl_point_move (centre, KL_RIGHT, 48));
}

void
kl_kinematics_draw (const KlFrame *frame, KlCanvas *canvas)
{
  if (frame->problem != NULL)
    {
      kl_kinematics_draw_figure (frame, canvas);
      return;
    }
  if (((const KlJourney *) frame->model)->kind == KL_JOURNEY_FALL)
    draw_falling (frame, canvas);
  else
    {
      draw_flags (frame, canvas);
      draw_bodies (frame, canvas);
    }
  kl_kinematics_draw_trails (frame, canvas);
}
