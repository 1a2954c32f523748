/* The graphs are shaped by dragging them. A handle's id is the parameter that it sets. */
#include "lessons/kinematics/segments.h"
#include "lessons/kinematics/views.h"

static KlHandle
new_handle (const KlFrame *frame, int param, KlKinematicsPlot plot, double t, double value)
{
  return (KlHandle){ param, _ (frame->params->table[param].label), { t, value }, (int) plot };
}

static KlHandle
new_value_handle (const KlFrame *frame, int param, KlKinematicsPlot plot, double t)
{
  return new_handle (frame, param, plot, t, frame->params->value[param]);
}

/* The middle of a segment sets its acceleration, and its end, on the time axis, how long it lasts. Its corner
 * on the velocity graph moves both ways, and leaves the other corners where they are. */
static int
list_segments (const KlFrame *frame, KlHandle *handles)
{
  KlTripSegment segments[KL_MAX_LEGS];
  int n_segments = kl_segments_read (frame->params, segments), count = 0;

  for (int i = 0; i < n_segments; i++)
    handles[count++] =
        new_handle (frame, SEGMENT_A (i), PLOT_A, (segments[i].start + segments[i].end) / 2, segments[i].a);
  for (int i = 0; i < n_segments; i++)
    {
      handles[count] = new_handle (frame, SEGMENT_TIME (i), PLOT_A, segments[i].end, 0);
      handles[count++].is_bare = TRUE;
    }
  for (int i = 0; frame->params->value[SHAPE] != SHAPE_JUMPS && i < n_segments; i++)
    handles[count++] = new_handle (frame, CORNER_V (i), PLOT_V, segments[i].end, segments[i].v);
  return count;
}

static int
list_chase (const KlFrame *frame, KlHandle *handles)
{
  double end = frame->trace.last_time, delay = frame->params->value[DELAY];
  int count = 0;

  handles[count++] = new_value_handle (frame, V1, PLOT_V, 0);
  handles[count++] = new_value_handle (frame, A1, PLOT_A, 0.6 * end);
  if (delay < end)
    {
      handles[count++] = new_value_handle (frame, V2, PLOT_V, delay);
      handles[count++] = new_value_handle (frame, A2, PLOT_A, delay + 0.8 * (end - delay));
    }
  return count;
}

int
kl_kinematics_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                            KlHandle *handles)
{
  const KlJourney *journey = frame->model;
  KlKinematicsScene shown = kl_kinematics_get_scene (frame->params);
  int count = 0;

  if (frame->problem != NULL)
    return 0;
  if (shown == SCENE_CHASE)
    return list_chase (frame, handles);
  if (kl_kinematics_get_focus (frame->params) == FOCUS_CHORD && !frame->hides_future)
    {
      double end = kl_kinematics_get_chord_end (frame);

      handles[count++] =
          new_handle (frame, CHORD_SPAN, PLOT_X, end, kl_trip_get_state (journey->trips, end).x);
    }
  if (shown == SCENE_SEGMENTS)
    count += list_segments (frame, handles + count);
  if (shown == SCENE_FALL || kl_params_shows (frame->params, X0))
    handles[count++] = new_value_handle (frame, shown == SCENE_FALL ? Y0 : X0, PLOT_X, 0);
  if (kl_params_shows (frame->params, V0))
    handles[count++] = new_value_handle (frame, V0, PLOT_V, 0);
  if (shown == SCENE_TRACK && kl_kinematics_plots_acceleration (frame->params))
    handles[count++] = new_value_handle (frame, A, PLOT_A, journey->duration / 2);
  return count;
}

static void
drag_corner_time (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  int index = (drag->handle - CORNERS) / 2;
  double pixel = 1 / drag->camera->scale.x;
  double t = kl_snap (drag->at.x, 5 * pixel, KL_KIND_TIME, frame->notation.system);

  if (drag->at.x != params->value[CORNER_T (index)]
      && t > (index > 0 ? params->value[CORNER_T (index - 1)] : 0)
      && (index + 1 == params->value[N_SEGMENTS] || t < params->value[CORNER_T (index + 1)]))
    kl_params_set (params, CORNER_T (index), t);
}

/* The panel shows the segments in the way in which they were last dragged. */
static void
choose_shape (KlParams *params, int handle)
{
  kl_segments_follow (params);
  if (handle >= SEGMENTS && params->value[SHAPE] != SHAPE_JUMPS)
    kl_params_set (params, SHAPE, handle >= CORNERS ? SHAPE_CORNERS : SHAPE_ACCELERATIONS);
}

void
kl_kinematics_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  const KlJourney *journey = frame->model;
  KlKind kind = params->table[drag->handle].kind;
  double pixel = 1 / (kind == KL_KIND_TIME ? drag->camera->scale.x : drag->camera->scale.y),
         value = drag->at.y;

  choose_shape (params, drag->handle);
  if (drag->handle >= CORNERS)
    drag_corner_time (frame, drag, params);
  if (drag->handle == CHORD_SPAN)
    value = MAX (frame->t < journey->duration ? drag->at.x - frame->t : frame->t - drag->at.x, pixel);
  else if (kind == KL_KIND_TIME)
    value = MAX (drag->at.x - journey->trips[0].legs[(drag->handle - SEGMENTS) / 3].start, 6 * pixel);

  /* Zero is worth hitting exactly: a start from rest, or a steady speed. */
  if (kind != KL_KIND_TIME && fabs (value) < 2 * pixel)
    value = 0;
  kl_params_set (
      params, drag->handle,
      kl_snap (value, drag->handle == CHORD_SPAN ? pixel : 5 * pixel, kind, frame->notation.system));
  kl_segments_follow (params);
}
