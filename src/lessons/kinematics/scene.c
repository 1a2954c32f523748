/* The track, level or upright, and the bodies on it with their arrows. */
#include "lessons/kinematics/scenery.h"
#include "lessons/kinematics/views.h"

/* In pixels. The axis runs along the near edge of the road. */
#define LANE 22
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
get_reach (const KlJourney *journey)
{
  KlBounds reach = KL_BOUNDS_EMPTY;

  for (int i = 0; i < journey->n_trips; i++)
    {
      double least, most;

      kl_trip_get_reach (&journey->trips[i], journey->horizons[i], &least, &most);
      kl_bounds_include (&reach, least, 0);
      kl_bounds_include (&reach, most, 0);
    }
  return reach;
}

KlFraming
kl_kinematics_frame (const KlFrame *frame)
{
  const KlJourney *journey = frame->model;
  KlBounds reach = get_reach (journey);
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
  if (journey->kind == KL_JOURNEY_FALL)
    return (KlFraming){
      { 0, reach.min_x, 0, reach.max_x }, { 150, 96, 230, 108 }, .is_upright = TRUE, .share = 0.55
    };
  return (KlFraming){ reach,
                      journey->kind == KL_JOURNEY_CHASE ? (KlRect){ 104, 176, 104, 124 }
                                                        : (KlRect){ 104, 112, 104, 132 },
                      .share = journey->kind == KL_JOURNEY_CHASE ? 0.58
                               : is_about_graphs                 ? 0.46
                                                                 : 0.54 };
}

static void
draw_upright_backdrop (const KlJourney *journey, KlCanvas *canvas)
{
  gboolean stays_above = get_reach (journey).min_x >= 0;
  double ground = stays_above ? round (kl_at (canvas, 0, 0).y) : INFINITY;
  KlPoint start = kl_at (canvas, 0, journey->trips[0].legs[0].first.x);

  if (stays_above)
    {
      kl_draw_country (canvas, ground);
      kl_draw_ground (canvas, 0);
    }
  kl_draw_grid (canvas, KL_GRID_Y, ground);
  kl_draw_tower (canvas, kl_point (round (start.x) - KL_BALL_RADIUS - 8, round (start.y)), ground - 1,
                 !stays_above || journey->trips[0].legs[0].first.x >= LOWEST_BUILDING);
}

static double
get_road_width (const KlJourney *journey)
{
  return journey->kind == KL_JOURNEY_CHASE ? 2 * LANE + 8 : LANE + 6;
}

void
kl_kinematics_draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  double edge = round (kl_at (canvas, 0, 0).y), horizon = edge - get_road_width (journey);

  kl_draw_sky (canvas);
  if (journey->kind == KL_JOURNEY_FALL)
    {
      draw_upright_backdrop (journey, canvas);
      return;
    }
  kl_draw_country (canvas, horizon);
  kl_draw_grid (canvas, KL_GRID_X, edge + 4);
  kl_draw_road (canvas, horizon, edge);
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
  double v = CLAMP (state.v / get_peak (frame, KL_JOURNEY_V), -1, 1);
  double a = CLAMP (state.a / get_peak (frame, KL_JOURNEY_A), -1, 1);

  kl_draw_vector (canvas, v_from, kl_point_move (none, along, LONGEST_VELOCITY * v),
                  (KlPen){ KL_INK_VELOCITY, 3.5 }, symbol[0], KL_KIND_SPEED,
                  kl_frame_orient (frame, state.v));
  if (!isnan (a) && (a != 0 || journey->kind != KL_JOURNEY_CHASE))
    kl_draw_vector (canvas, a_from, kl_point_move (none, along, LONGEST_ACCELERATION * a),
                    (KlPen){ KL_INK_ACCELERATION, 3.5 }, symbol[1], KL_KIND_ACCELERATION,
                    kl_frame_orient (frame, state.a));
}

/* A car points the way it first moves, and backs up if it turns round. */
static gboolean
sets_off_left (const KlTrip *trip)
{
  if (trip->course != NULL && trip->course->n_turns > 0)
    return kl_trip_get_state (trip, trip->course->turns[0]).displacement < 0;
  for (const KlLeg *leg = trip->legs; leg < trip->legs + trip->n_legs; leg++)
    if (leg->first.v != 0 || leg->first.a != 0)
      return (leg->first.v != 0 ? leg->first.v : leg->first.a) < 0;
  return FALSE;
}

static void
draw_cars (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  int n_bodies = kl_journey_count_bodies (journey);
  int rows_below = journey->trips[0].legs[0].first.a != 0 ? 2 : 1;
  double roofs = 7 + (n_bodies - 1) * (LANE + 4) + KL_CAR_HEIGHT;

  for (int body = n_bodies - 1; body >= 0; body--)
    {
      KlTripState state = kl_trip_get_state (&journey->trips[body], frame->t);
      KlPoint edge = kl_kinematics_place (frame, canvas, state.x, 0);
      KlPoint row = kl_point_move (edge, KL_ABOVE, roofs + 26 + ARROW_PITCH * rows_below * body);
      const KlPoint pointer[] = { { edge.x - 5, edge.y - 2 },
                                  { edge.x + 5, edge.y - 2 },
                                  { edge.x, edge.y + 7 } };
      KlInk ink = kl_kinematics_get_body_ink (body);

      kl_draw_polygon (canvas, pointer, 3, ink, 1);
      kl_draw_car (canvas,
                   &(KlCar){ kl_point_move (edge, KL_ABOVE, 7 + body * (LANE + 4)), ink,
                             sets_off_left (&journey->trips[body]),
                             .is_braking = state.v * state.a<0, .number = n_bodies> 1 ? body + 1 : 0 });
      if (kl_frame_shows (frame, LAYER_VECTORS))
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
draw_ball (const KlFrame *frame, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  KlPoint at = kl_at (canvas, 0, kl_trip_get_state (&journey->trips[0], frame->t).x);
  KlPoint centre = kl_point_move (at, KL_ABOVE, KL_BALL_RADIUS);
  KlBounds reach = get_reach (journey);

  if (!frame->hides_future)
    kl_draw_line (canvas, kl_at (canvas, 0, reach.min_x), kl_at (canvas, 0, reach.max_x),
                  (KlPen){ KL_INK_GRID, 3, .fade = 0.7 });
  kl_draw_ball (canvas, at);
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
  if (((const KlJourney *) frame->model)->kind == KL_JOURNEY_FALL)
    draw_ball (frame, canvas);
  else
    {
      draw_flags (frame, canvas);
      draw_cars (frame, canvas);
    }
  kl_kinematics_draw_trails (frame, canvas);
}
