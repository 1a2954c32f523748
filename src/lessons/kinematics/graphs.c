/* The x–t, v–t, a–t and energy graphs, with the roots marked on them. */
#include "lessons/kinematics/views.h"

#define N_SAMPLES 65
#define GUIDE ((KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.3 })

static const char *const ids[] = { [PLOT_X] = "position", [PLOT_V] = "velocity", [PLOT_A] = "acceleration" };
static const KlInk inks[] = {
  [PLOT_X] = KL_INK_POSITION, [PLOT_V] = KL_INK_VELOCITY, [PLOT_A] = KL_INK_ACCELERATION
};

/* Two bodies are told apart by colour, as in the scene; one body's quantities are. */
static KlInk
get_ink (const KlJourney *journey, int trip, KlKinematicsPlot plot)
{
  return journey->kind == KL_JOURNEY_CHASE ? kl_kinematics_get_body_ink (trip) : inks[plot];
}

static double
get_value (const KlTrip *trip, KlKinematicsPlot plot, double t)
{
  KlTripState state = kl_trip_get_state (trip, t);

  return plot == PLOT_X ? state.x : plot == PLOT_V ? state.v : state.a;
}

/* The part of a trip that leads to another root and is not run. FALSE where there is none. */
static gboolean
sample_extension (const KlJourney *journey, int trip, KlKinematicsPlot plot, KlPoint *points)
{
  double from = trip < kl_journey_count_bodies (journey) ? journey->duration : 0,
         to = journey->horizons[trip];

  for (int i = 0; i < N_SAMPLES && to > from; i++)
    {
      double t = from + (to - from) * i / (N_SAMPLES - 1);

      points[i] = kl_point (t, get_value (&journey->trips[trip], plot, t));
    }
  return to > from;
}

static KlPlot
plot_motion (const KlFrame *frame, KlKinematicsPlot index, const char *title, KlKind kind)
{
  const KlJourney *journey = frame->model;
  KlPlot plot = kl_frame_new_plot (frame, ids[index], title, kind);
  gboolean is_chase = journey->kind == KL_JOURNEY_CHASE;
  KlPoint points[N_SAMPLES];

  /* Heights count upward on either axis. */
  plot.is_flipped = frame->axis == KL_AXIS_DOWN && index != PLOT_X;
  kl_frame_plot_column (frame, &plot, KL_JOURNEY_X + (int) index, get_ink (journey, 0, index), KL_DASH_SOLID,
                        is_chase ? _ ("body 1") : NULL);
  if (is_chase)
    kl_frame_plot_column (frame, &plot, KL_JOURNEY_X2 + (int) index, get_ink (journey, 1, index),
                          KL_DASH_LONG, _ ("body 2"));
  for (int trip = 0; trip < journey->n_trips && !frame->hides_future; trip++)
    if (sample_extension (journey, trip, index, points))
      for (int i = 0; i < N_SAMPLES; i++)
        kl_bounds_include (&plot.includes, points[i].x, points[i].y);
  return plot;
}

static KlPlot
plot_energy (const KlFrame *frame)
{
  gboolean is_fall = ((const KlJourney *) frame->model)->kind == KL_JOURNEY_FALL;
  KlPlot plot = kl_frame_new_plot (frame, "energy", _ ("Energy"), KL_KIND_SPECIFIC_ENERGY);

  kl_frame_plot_column (frame, &plot, KL_JOURNEY_CONSERVED, KL_INK_TEXT, KL_DASH_SOLID,
                        is_fall ? _ ("total") : _ ("kinetic − work"));
  kl_frame_plot_column (frame, &plot, KL_JOURNEY_KINETIC, KL_INK_KINETIC, KL_DASH_LONG, _ ("kinetic"));
  kl_frame_plot_column (frame, &plot, KL_JOURNEY_EXCHANGED, is_fall ? KL_INK_POTENTIAL : KL_INK_APPLIED,
                        KL_DASH_SHORT, is_fall ? _ ("potential") : _ ("work"));
  return plot;
}

int
kl_kinematics_plot (const KlFrame *frame, KlPlot *plots)
{
  KlKinematicsScene scene = kl_kinematics_get_scene (frame->params);
  KlKinematicsFocus focus = kl_kinematics_get_focus (frame->params);
  double room = 1.3 * kl_trace_get_peak (&frame->trace, KL_JOURNEY_A);

  plots[PLOT_X] =
      plot_motion (frame, PLOT_X, scene == SCENE_FALL ? _ ("Height") : _ ("Position"), KL_KIND_LENGTH);
  plots[PLOT_V] = plot_motion (frame, PLOT_V, _ ("Velocity"), KL_KIND_SPEED);
  plots[PLOT_A] = plot_motion (frame, PLOT_A, _ ("Acceleration"), KL_KIND_ACCELERATION);

  /* Room to drag an acceleration either way. */
  if (scene == SCENE_CHASE)
    room = MAX (room, 1.3 * kl_trace_get_peak (&frame->trace, KL_JOURNEY_A2));
  plots[PLOT_A].is_optional = room == 0 && frame->is_solved;
  if (scene != SCENE_FORMULA || room == 0)
    {
      kl_bounds_include (&plots[PLOT_A].includes, 0, room > 0 ? -room : -5);
      kl_bounds_include (&plots[PLOT_A].includes, 0, scene == SCENE_FALL ? 0 : room > 0 ? room : 5);
    }

  /* The segments are the plan and not its outcome, so all of them show in full. */
  if (scene == SCENE_SEGMENTS)
    plots[PLOT_A].series[0].n_to_come = 0;
  if (focus == FOCUS_DISTANCE)
    {
      plots[PLOT_X].series[0].label = scene == SCENE_FALL ? _ ("height") : _ ("position");
      kl_frame_plot_column (frame, &plots[PLOT_X], KL_JOURNEY_DISTANCE, KL_INK_POSITION, KL_DASH_LONG,
                            _ ("distance"));
    }
  if (focus != FOCUS_ENERGY)
    return kl_kinematics_plots_acceleration (frame->params) ? PLOT_A + 1 : PLOT_V + 1;
  plots[PLOT_ENERGY] = plot_energy (frame);
  return PLOT_ENERGY + 1;
}

static void
mark_root (const KlJourney *journey, int index, KlKinematicsPlot plot, KlCanvas *canvas)
{
  KlJourneyRoot root = journey->roots[index];
  double value = get_value (&journey->trips[root.trip], plot, root.t);
  KlPoint at = kl_at (canvas, root.t, value);
  KlLabel label = { at, index == 0 ? kl_point (0.7, 0.7) : kl_point (-0.7, 0.7), .ink = KL_INK_TEXT,
                    .font = KL_FONT_SMALL_STRONG, .is_boxed = TRUE };

  kl_draw_clear_line (canvas, at, kl_at (canvas, root.t, 0), GUIDE);
  kl_draw_dot (canvas, at, 4, KL_INK_TEXT);
  if (plot == PLOT_X)
    {
      label.symbol = journey->n_roots == 1 ? "t" : index == 0 ? "t_1" : "t_2";
      kl_draw_value (canvas, label, KL_KIND_TIME, root.t);
    }
  else
    {
      label.side = KL_RIGHT;
      kl_draw_value (canvas, label, KL_KIND_SPEED, kl_camera_orient (&canvas->camera, value));
    }
}

static void
mark_roots (const KlJourney *journey, KlKinematicsPlot plot, KlCanvas *canvas)
{
  gboolean is_chase = journey->kind == KL_JOURNEY_CHASE;

  if (plot != PLOT_X && (plot != PLOT_V || is_chase))
    return;
  if (plot == PLOT_X && journey->n_roots == 2 && !is_chase)
    {
      double level = get_value (&journey->trips[0], PLOT_X, journey->duration);

      kl_draw_clear_line (canvas, kl_at (canvas, 0, level),
                          kl_at (canvas, MAX (journey->horizons[0], journey->horizons[1]), level), GUIDE);
    }
  for (int i = 0; i < journey->n_roots; i++)
    if (journey->roots[i].t <= journey->horizons[journey->roots[i].trip])
      mark_root (journey, i, plot, canvas);
}

/* The grips that set how long each segment lasts. */
static void
draw_segment_ends (const KlJourney *journey, KlCanvas *canvas)
{
  const KlTrip *trip = journey->trips;

  for (int i = 1; i <= trip->n_legs; i++)
    {
      KlPoint at = kl_at (canvas, i < trip->n_legs ? trip->legs[i].start : journey->duration, 0);

      kl_draw_box (canvas, kl_rect_around (at, 4, 9), 4, KL_INK_PAPER, 1);
      kl_draw_box (canvas, kl_rect_around (at, 2.5, 7.5), 2.5, KL_INK_TEXT, 1);
    }
}

void
kl_kinematics_annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  const KlJourney *journey = frame->model;
  KlKinematicsFocus focus = kl_kinematics_get_focus (frame->params);
  KlPoint points[N_SAMPLES];

  if (index == PLOT_ENERGY)
    return;
  for (int trip = 0; trip < journey->n_trips; trip++)
    if (sample_extension (journey, trip, index, points))
      kl_draw_path (canvas, (KlPath){ &points[0].x, &points[0].y, 2, N_SAMPLES },
                    (KlPen){ get_ink (journey, trip, index), 1.8, KL_DASH_DOTTED, 0.2 });
  kl_canvas_avoid_path (
      canvas, kl_trace_get_path (&frame->trace, KL_JOURNEY_T, KL_JOURNEY_X + index, 0, frame->trace.n_rows));
  if (focus == FOCUS_CHORD && !(frame->hides_future && canvas->hides_numbers))
    kl_kinematics_draw_chord (frame, index, canvas);
  else if (focus == FOCUS_AREA)
    kl_kinematics_draw_area (frame, index, canvas);
  else if (focus == FOCUS_MOTION && !frame->hides_future)
    mark_roots (journey, index, canvas);
  if (index == PLOT_A && kl_kinematics_get_scene (frame->params) == SCENE_SEGMENTS)
    draw_segment_ends (journey, canvas);
}
