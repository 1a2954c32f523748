#include "workspace/lesson/pointer.h"

#define MAX_ZOOM_OUT 4
#define MAX_ZOOM_IN 10

void
kl_pointer_take_snapshot (const KlPointer *pointer, KlSnapshot *snapshot)
{
  kl_lesson_state_take_snapshot (pointer->lesson_state, pointer->size, snapshot);
  if (pointer->grip != KL_GRIP_HANDLE)
    return;
  snapshot->picture.scene = pointer->scene;
  if (pointer->handle.plot != KL_IN_SCENE)
    snapshot->picture.plot_cameras[pointer->handle.plot] = pointer->plots[pointer->handle.plot];
}

static KlGrip
find_grip (const KlPointer *pointer, const KlSnapshot *snapshot, KlPoint pixel, KlHandle *handle)
{
  const KlPictureLayout *picture = &snapshot->picture;

  if (kl_picture_layout_pick_handle (picture, &snapshot->frame, &pointer->lesson_state->view, pixel, handle))
    return KL_GRIP_HANDLE;
  handle->plot = kl_picture_layout_find_plot (picture, pixel);
  if (handle->plot != KL_IN_SCENE)
    return picture->plots[handle->plot].is_timed ? KL_GRIP_TIME : KL_GRIP_NONE;
  return picture->framing.is_diagram ? KL_GRIP_NONE : KL_GRIP_VIEW;
}

KlGrip
kl_pointer_probe (const KlPointer *pointer, KlPoint pixel)
{
  KlSnapshot snapshot;
  KlHandle handle;

  kl_pointer_take_snapshot (pointer, &snapshot);
  return find_grip (pointer, &snapshot, pixel, &handle);
}

static const KlCamera *
get_held_camera (const KlPointer *pointer)
{
  return pointer->handle.plot == KL_IN_SCENE ? &pointer->scene : &pointer->plots[pointer->handle.plot];
}

static KlPoint
get_handle_pixel (const KlPointer *pointer)
{
  return kl_camera_project (get_held_camera (pointer), pointer->handle.at.x, pointer->handle.at.y);
}

static void
touch (KlPointer *pointer, KlTouch phase)
{
  KlLessonState *state = pointer->lesson_state;
  KlRecording *recording = state->player.recording;

  state->lesson->touch (kl_recording_get_motion (recording)->model, kl_recording_edit_state (recording),
                        phase,
                        &(KlDrag){ pointer->handle.id, pointer->handle.at, get_held_camera (pointer) });
  kl_recording_commit_state (recording);
  state->player.is_waiting = FALSE;
  if (!state->player.is_playing)
    kl_player_play (&state->player, g_get_monotonic_time ());
}

static void
take_hold (KlPointer *pointer, const KlPictureLayout *picture, KlGrip grip)
{
  pointer->grip = grip;
  pointer->scene = picture->scene;
  memcpy (pointer->plots, picture->plot_cameras, picture->n_plots * sizeof (KlCamera));
  if (grip == KL_GRIP_HANDLE && pointer->handle.is_live)
    touch (pointer, KL_TOUCH_GRAB);
}

void
kl_pointer_press (KlPointer *pointer, KlPoint pixel)
{
  KlSnapshot snapshot;

  kl_pointer_deselect (pointer);
  kl_pointer_take_snapshot (pointer, &snapshot);
  take_hold (pointer, &snapshot.picture, find_grip (pointer, &snapshot, pixel, &pointer->handle));
  pointer->offset =
      pointer->grip == KL_GRIP_HANDLE ? kl_point_move (get_handle_pixel (pointer), pixel, -1) : pixel;
  if (pointer->grip == KL_GRIP_TIME)
    {
      kl_player_pause (&pointer->lesson_state->player);
      kl_pointer_move (pointer, pixel);
    }
}

static void
move_handle (KlPointer *pointer, KlPoint pixel)
{
  KlLessonState *state = pointer->lesson_state;
  KlHandle *handle = &pointer->handle;

  handle->at = kl_camera_unproject (get_held_camera (pointer), pixel);
  if (handle->id == KL_HANDLE_TAPE_START || handle->id == KL_HANDLE_TAPE_END)
    state->view.tape[handle->id == KL_HANDLE_TAPE_END] = handle->at;
  else if (handle->is_live)
    touch (pointer, KL_TOUCH_MOVE);
  else
    {
      KlFrame frame = kl_lesson_state_get_frame (state);
      g_autoptr (KlParams) params = kl_params_copy (frame.params);

      /* A place that makes no run is simply not taken up. */
      state->lesson->drag (&frame, &(KlDrag){ handle->id, handle->at, get_held_camera (pointer) }, params);
      if (!kl_params_equal (params, frame.params))
        kl_lesson_state_edit (state, params, KL_EDIT_BY_DRAG, NULL);
    }
}

void
kl_pointer_move (KlPointer *pointer, KlPoint pixel)
{
  if (pointer->grip == KL_GRIP_HANDLE)
    move_handle (pointer, kl_point_move (pixel, pointer->offset, 1));
  else if (pointer->grip == KL_GRIP_TIME)
    kl_player_seek (&pointer->lesson_state->player, kl_camera_unproject (get_held_camera (pointer), pixel).x);
  else if (pointer->grip == KL_GRIP_VIEW)
    {
      kl_pointer_pan (pointer, kl_point_move (pixel, pointer->offset, -1));
      pointer->offset = pixel;
    }
}

void
kl_pointer_release (KlPointer *pointer)
{
  if (pointer->grip == KL_GRIP_HANDLE && pointer->handle.is_live)
    touch (pointer, KL_TOUCH_RELEASE);
  if (pointer->grip != KL_GRIP_NONE)
    kl_history_close (&pointer->lesson_state->history);
  pointer->grip = KL_GRIP_NONE;
}

/* The place of the selected handle in the list, or −1. */
static int
find_selected (const KlPointer *pointer, const KlSnapshot *snapshot, KlHandle *handles, int *count)
{
  const KlView *view = &pointer->lesson_state->view;

  *count = kl_picture_layout_list_handles (&snapshot->picture, &snapshot->frame, view, NULL, handles);
  for (int i = 0; view->has_selection && i < *count; i++)
    if (handles[i].id == view->selection)
      return i;
  return -1;
}

static gboolean
hold_selected (KlPointer *pointer)
{
  KlHandle handles[KL_MAX_HANDLES + 2];
  KlSnapshot snapshot;
  int count;

  if (pointer->grip == KL_GRIP_HANDLE)
    return TRUE;
  kl_pointer_take_snapshot (pointer, &snapshot);

  int selected = find_selected (pointer, &snapshot, handles, &count);
  if (selected < 0)
    return FALSE;
  pointer->handle = handles[selected];
  take_hold (pointer, &snapshot.picture, KL_GRIP_HANDLE);
  return TRUE;
}

static void
toggle_enlargement (KlPointer *pointer, KlPoint pixel)
{
  KlGraphChoice *graphs = &pointer->lesson_state->view.graphs;
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (pointer, &snapshot);

  int plot = kl_picture_layout_find_plot (&snapshot.picture, pixel);
  if (plot == KL_IN_SCENE)
    return;

  const char *id = snapshot.picture.plots[plot].id;
  kl_graph_choice_enlarge (graphs, g_str_equal (graphs->enlarged, id) ? NULL : id);
}

void
kl_pointer_activate (KlPointer *pointer, const KlPoint *pixel)
{
  if (pixel != NULL)
    kl_pointer_press (pointer, *pixel);
  else
    hold_selected (pointer);

  KlGrip grip = pointer->grip;
  kl_pointer_release (pointer);
  if (grip == KL_GRIP_HANDLE && pointer->handle.is_live)
    touch (pointer, KL_TOUCH_ACTIVATE);
  else if (grip == KL_GRIP_VIEW)
    kl_pointer_fit (pointer);
  else if (grip != KL_GRIP_HANDLE && pixel != NULL)
    toggle_enlargement (pointer, *pixel);
}

void
kl_pointer_zoom (KlPointer *pointer, double doublings, const KlPoint *pixel)
{
  KlView *view = &pointer->lesson_state->view;
  double zoom = CLAMP (view->zoom + doublings, -MAX_ZOOM_OUT, MAX_ZOOM_IN);
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (pointer, &snapshot);
  const KlCamera *camera = &snapshot.picture.scene;
  if (snapshot.picture.framing.is_diagram || (pixel != NULL && !kl_rect_contains (camera->area, *pixel)))
    return;
  if (pixel != NULL)
    view->pan =
        kl_point_move (view->pan, kl_point_move (kl_camera_unproject (camera, *pixel), camera->centre, -1),
                       1 - exp2 (view->zoom - zoom));
  view->zoom = zoom;
}

void
kl_pointer_pan (KlPointer *pointer, KlPoint pixels)
{
  KlSnapshot snapshot;

  kl_pointer_take_snapshot (pointer, &snapshot);
  if (snapshot.picture.framing.is_diagram)
    return;
  pointer->lesson_state->view.pan.x -= pixels.x / snapshot.picture.scene.scale.x;
  pointer->lesson_state->view.pan.y += pixels.y / snapshot.picture.scene.scale.y;
}

void
kl_pointer_fit (KlPointer *pointer)
{
  pointer->lesson_state->view.zoom = 0;
  pointer->lesson_state->view.pan = kl_point (0, 0);
}

void
kl_pointer_show_tape (KlPointer *pointer, gboolean shown)
{
  KlView *view = &pointer->lesson_state->view;
  KlSnapshot snapshot;

  kl_pointer_deselect (pointer);
  kl_pointer_take_snapshot (pointer, &snapshot);
  view->has_tape = shown;

  KlRect area = snapshot.picture.scene.area;
  for (int end = 0; end < 2; end++)
    {
      double along = 0.35 + 0.3 * end;

      view->tape[end] = kl_camera_unproject (&snapshot.picture.scene,
                                             snapshot.picture.framing.is_upright
                                                 ? kl_point (0.75 * area.right, along * area.bottom)
                                                 : kl_point (along * area.right, 0.3 * area.bottom));
    }
}

void
kl_pointer_select_next (KlPointer *pointer)
{
  KlView *view = &pointer->lesson_state->view;
  KlHandle handles[KL_MAX_HANDLES + 2];
  KlSnapshot snapshot;
  int count;

  kl_pointer_release (pointer);
  kl_pointer_take_snapshot (pointer, &snapshot);

  int next = find_selected (pointer, &snapshot, handles, &count) + 1;
  view->has_selection = next < count;
  if (view->has_selection)
    view->selection = handles[next].id;
}

const char *
kl_pointer_get_selected_label (const KlPointer *pointer)
{
  KlHandle handles[KL_MAX_HANDLES + 2];
  KlSnapshot snapshot;
  int count;

  if (!pointer->lesson_state->view.has_selection)
    return NULL;
  kl_pointer_take_snapshot (pointer, &snapshot);

  int selected = find_selected (pointer, &snapshot, handles, &count);
  return selected >= 0 ? handles[selected].label : NULL;
}

void
kl_pointer_deselect (KlPointer *pointer)
{
  kl_pointer_release (pointer);
  pointer->lesson_state->view.has_selection = FALSE;
}

void
kl_pointer_nudge (KlPointer *pointer, KlPoint pixels)
{
  if (hold_selected (pointer))
    move_handle (pointer, kl_point_move (get_handle_pixel (pointer), pixels, 1));
}
