#include "workspace/lesson/lesson-state.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"

KlLessonState *
kl_lesson_state_new (const KlLesson *lesson)
{
  KlLessonState *state = g_new0 (KlLessonState, 1);
  g_autoptr (GError) error = NULL;

  state->lesson = lesson;
  state->draft = kl_params_new_example (lesson->params, lesson->n_params);
  state->history = KL_HISTORY_INIT (kl_params_copy, kl_params_free);
  state->notation = KL_NOTATION_DEFAULT;
  state->gravity = KL_EARTH_GRAVITY;
  for (int i = 0; i < lesson->n_layers; i++)
    state->layers |= (guint) lesson->layers[i].starts_on << i;

  KlRecording *recording = kl_recording_new (lesson, state->draft, &error);
  if (recording == NULL)
    g_error ("The example of %s makes no run: %s", lesson->id, error->message);
  kl_recording_go_to_opening (recording, lesson);
  kl_player_load (&state->player, recording);
  return state;
}

void
kl_lesson_state_free (KlLessonState *state)
{
  for (int i = 0; i < state->lesson->n_params; i++)
    kl_field_clear (&state->fields[i]);
  kl_params_free (state->draft);
  g_clear_pointer (&state->aside, kl_params_free);
  kl_history_clear (&state->history);
  kl_player_clear (&state->player);
  g_clear_pointer (&state->ghost, kl_recording_free);
  g_clear_pointer (&state->guess, kl_recording_free);
  g_free (state);
}

const KlParams *
kl_lesson_state_get_params (const KlLessonState *state)
{
  return kl_recording_get_params (state->player.recording);
}

/* A run that ends keeps its playhead at the same share of the whole, so that the picture changes smoothly. */
static void
carry_playhead (KlLessonState *state, KlRecording *fresh)
{
  const KlRecording *old = state->player.recording;
  double old_last = kl_recording_get_end (old), last = kl_recording_get_end (fresh);

  if (kl_recording_is_whole (old) && kl_recording_is_whole (fresh) && !state->lesson->replays_on_edit)
    kl_recording_seek (fresh, old_last > 0 ? kl_recording_get_time (old) / old_last * last : last);
}

/* A field that cannot be read keeps its text, unless its value has been replaced some other way. */
static void
adopt_draft (KlLessonState *state, const KlParams *params)
{
  KlParams *draft = kl_params_copy (params);

  for (int i = 0; i < draft->n_params; i++)
    {
      KlField *field = &state->fields[i];
      gboolean is_replaced =
          draft->value[i] != state->draft->value[i] || g_strcmp0 (draft->text[i], state->draft->text[i]) != 0;

      if (is_replaced || (field->error != NULL && g_strcmp0 (field->text, draft->text[i]) == 0))
        kl_field_clear (field);
    }
  kl_params_free (state->draft);
  state->draft = draft;
  state->revision++;
}

/* An edit that comes in a stream, as from a drag, and would restart a replay at every pixel. */
static gboolean
is_gradual (const KlParams *params, const int *source)
{
  return source != NULL
         && (*source == KL_EDIT_BY_DRAG
             || (*source >= 0 && *source < params->n_params
                 && params->table[*source].type <= KL_PARAM_COUNT));
}

static gboolean
load (KlLessonState *state, const KlParams *params, const int *source, GError **error)
{
  KlRecording *fresh = kl_recording_new (state->lesson, params, error);

  if (fresh == NULL)
    return FALSE;
  if (source != NULL && !kl_params_equal (params, kl_lesson_state_get_params (state)))
    kl_history_record (&state->history, kl_lesson_state_get_params (state), *source);
  kl_lesson_state_show_guess (state, NULL, NULL);
  kl_lesson_state_pose (state, NULL);
  adopt_draft (state, params);
  carry_playhead (state, fresh);
  kl_player_load (&state->player, fresh);
  if (state->lesson->replays_on_edit && (is_gradual (params, source) || state->keeps_still)
      && kl_recording_is_whole (fresh))
    {
      kl_player_pause (&state->player);
      kl_player_seek (&state->player, G_MAXDOUBLE);
    }
  else if (state->lesson->replays_on_edit && !state->keeps_still)
    kl_player_play (&state->player, g_get_monotonic_time ());
  return TRUE;
}

static void
set_aside (KlLessonState *state, KlParams *params, gboolean is_solves)
{
  g_clear_pointer (&state->aside, kl_params_free);
  state->aside = params;
  state->is_solves = is_solves;
}

gboolean
kl_lesson_state_edit (KlLessonState *state, const KlParams *params, int source, GError **error)
{
  gboolean is_solves = source == KL_EDIT_BY_SOLVING;
  g_autoptr (KlParams) explored =
      is_solves && !state->is_solves ? kl_params_copy (kl_lesson_state_get_params (state)) : NULL;

  if (!load (state, params, &source, error))
    return FALSE;
  if (explored != NULL || !is_solves)
    set_aside (state, g_steal_pointer (&explored), is_solves);
  return TRUE;
}

static void
open_afresh (KlLessonState *state)
{
  state->view.zoom = 0;
  state->view.pan = kl_point (0, 0);
  state->view.has_selection = FALSE;
  for (int i = 0; i < state->lesson->n_params; i++)
    kl_field_clear (&state->fields[i]);
  if (!state->player.is_playing)
    kl_recording_go_to_opening (state->player.recording, state->lesson);
}

void
kl_lesson_state_take_turn (KlLessonState *state, gboolean is_solves)
{
  if (state->aside == NULL || state->is_solves == is_solves)
    return;

  g_autoptr (KlParams) leaving = kl_params_copy (kl_lesson_state_get_params (state));
  int source = is_solves ? KL_EDIT_BY_SOLVING : KL_EDIT_ALONE;
  if (!load (state, state->aside, &source, NULL))
    return;
  set_aside (state, g_steal_pointer (&leaving), is_solves);
  kl_player_pause (&state->player);
  open_afresh (state);
}

static gboolean
change_gravity (KlParams *params, double from, double to)
{
  int g = kl_params_find (params, "g");
  gboolean is_on_earth = g != KL_NO_PARAM && params->value[g] == from && !kl_params_was_typed (params, g);

  if (is_on_earth)
    kl_params_set (params, g, to);
  return is_on_earth;
}

void
kl_lesson_state_put_on_earth (const KlLessonState *state, KlParams *params)
{
  change_gravity (params, KL_EARTH_GRAVITY, state->gravity);
}

KlParams *
kl_lesson_state_new_example (const KlLessonState *state, int scene)
{
  const KlLesson *lesson = state->lesson;
  KlParams *params = kl_params_new_example (lesson->params, lesson->n_params);
  gboolean is_another = scene != kl_params_get_int (params, KL_SCENE_PARAM);

  kl_params_set (params, KL_SCENE_PARAM, scene);
  if (is_another && lesson->adjust != NULL)
    lesson->adjust (params, KL_SCENE_PARAM);
  kl_lesson_state_put_on_earth (state, params);
  return params;
}

void
kl_lesson_state_choose_scene (KlLessonState *state, int scene)
{
  /* Where nothing is solved, a method or a view is kept, to be tried on another scene. */
  if (state->lesson->n_solvables == 0)
    {
      kl_lesson_state_set (state, KL_SCENE_PARAM, scene);
      return;
    }

  g_autoptr (KlParams) params = kl_lesson_state_new_example (state, scene);
  if (kl_lesson_state_edit (state, params, KL_EDIT_ALONE, NULL))
    {
      state->made_up.known = 0;
      open_afresh (state);
    }
}

gboolean
kl_lesson_state_is_outdated (const KlLessonState *state, gboolean is_exploring)
{
  for (int i = 0; is_exploring && i < state->lesson->n_params; i++)
    if (state->fields[i].error != NULL && kl_params_shows (state->draft, i))
      return TRUE;
  return state->is_outdated;
}

static gboolean
finish_field_edit (KlLessonState *state, KlParams *params, int param)
{
  g_autoptr (GError) error = NULL;

  if (state->lesson->adjust != NULL)
    state->lesson->adjust (params, param);
  if (kl_lesson_state_edit (state, params, param, &error))
    {
      kl_field_clear (&state->fields[param]);
      return TRUE;
    }

  /* The value stays in the draft, since changing another field may yet make sense of it. */
  adopt_draft (state, params);
  kl_field_refuse (&state->fields[param], params->text[param], error);
  return FALSE;
}

gboolean
kl_lesson_state_type (KlLessonState *state, int param, const char *text)
{
  g_autoptr (KlParams) params = kl_params_copy (state->draft);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const KlParam *row = &params->table[param];

  /* Even a text that is refused makes this scene Explore's, or its field would be taken away under the
   * typing. */
  if (state->is_solves)
    set_aside (state, NULL, FALSE);
  if (!kl_params_read (params, param, text, notes, &error))
    {
      kl_field_refuse (&state->fields[param], text, error);
      state->revision++;
      return FALSE;
    }
  if (!finish_field_edit (state, params, param))
    return FALSE;
  kl_field_accept (&state->fields[param], row->type == KL_PARAM_QUANTITY ? text : NULL, row->kind, notes,
                   state->notation);
  return TRUE;
}

gboolean
kl_lesson_state_set (KlLessonState *state, int param, double value)
{
  g_autoptr (KlParams) params = kl_params_copy (state->draft);

  if (params->table[param].type == KL_PARAM_SWITCH || params->table[param].type == KL_PARAM_CHOICE)
    kl_history_close (&state->history);
  kl_params_set (params, param, value);
  return finish_field_edit (state, params, param);
}

char *
kl_lesson_state_dup_field_text (const KlLessonState *state, int param)
{
  const char *kept = state->fields[param].text;

  return kept != NULL ? g_strdup (kept) : kl_params_dup_text (state->draft, param, state->notation.system);
}

gboolean
kl_lesson_state_run_command (KlLessonState *state, int command, GError **error)
{
  const KlCommand *row = &state->lesson->commands[command];
  KlFrame frame = kl_lesson_state_get_frame (state);

  if (row->is_shown != NULL && !row->is_shown (frame.params))
    return TRUE;
  if (row->act != NULL)
    {
      row->act (frame.model, kl_recording_edit_state (state->player.recording));
      kl_recording_commit_state (state->player.recording);
    }
  else
    {
      g_autoptr (KlParams) params = kl_params_copy (frame.params);

      row->edit (&frame, params, row->argument);
      if (!kl_lesson_state_edit (state, params,
                                 row->has_button ? KL_EDIT_ALONE : KL_EDIT_BY_COMMAND + command, error))
        return FALSE;
      if (row->plays && !state->lesson->replays_on_edit)
        kl_player_seek (&state->player, frame.t);
    }
  if (row->plays)
    kl_player_play (&state->player, g_get_monotonic_time ());
  return TRUE;
}

void
kl_lesson_state_assume_gravity (KlLessonState *state, double gravity)
{
  g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));
  double before = state->gravity;
  gboolean was_playing = state->player.is_playing;

  if (gravity == state->gravity)
    return;
  state->gravity = gravity;
  state->revision++;
  if (state->aside != NULL)
    change_gravity (state->aside, before, gravity);
  if (!change_gravity (params, before, gravity))
    return;
  load (state, params, NULL, NULL);
  if (!was_playing)
    kl_player_pause (&state->player);
}

static gboolean
restore (KlLessonState *state, KlParams *taken)
{
  g_autoptr (KlParams) params = taken;

  for (int i = 0; params != NULL && i < params->n_params; i++)
    kl_field_clear (&state->fields[i]);
  if (params == NULL || !load (state, params, NULL, NULL))
    return FALSE;
  set_aside (state, NULL, FALSE);
  return TRUE;
}

gboolean
kl_lesson_state_undo (KlLessonState *state)
{
  return restore (state, kl_history_undo (&state->history, kl_lesson_state_get_params (state)));
}

gboolean
kl_lesson_state_redo (KlLessonState *state)
{
  return restore (state, kl_history_redo (&state->history, kl_lesson_state_get_params (state)));
}

void
kl_lesson_state_reset (KlLessonState *state)
{
  kl_player_load (&state->player, kl_recording_new (state->lesson, kl_lesson_state_get_params (state), NULL));
  kl_player_rewind (&state->player);
}

static gboolean
states_the_same (const KlStatedProblem *a, const KlStatedProblem *b)
{
  return a->model == b->model && a->asked == b->asked && a->axis == b->axis
         && a->givens.known == b->givens.known && memcmp (a->texts, b->texts, sizeof a->texts) == 0;
}

void
kl_lesson_state_pose (KlLessonState *state, const KlStatedProblem *problem)
{
  state->is_outdated = FALSE;
  if (problem == NULL)
    {
      state->problem.model = NULL;
      return;
    }
  if (!states_the_same (problem, &state->problem))
    kl_player_rewind (&state->player);
  state->problem = *problem;
}

void
kl_lesson_state_hide (KlLessonState *state, KlHiding hiding)
{
  state->view.hides_results = (hiding & KL_HIDE_RESULTS) != 0;
  state->view.hides_future = (hiding & KL_HIDE_FUTURE) != 0;
  state->view.hides_forces = (hiding & KL_HIDE_FORCES) != 0;
  state->view.is_held = (hiding & KL_HIDE_MOTION) != 0;
  state->player.is_held = state->view.is_held && state->guess == NULL;
  if (state->view.is_held)
    kl_lesson_state_reset (state);
  state->revision++;
}

void
kl_lesson_state_pin (KlLessonState *state, gboolean pinned)
{
  g_clear_pointer (&state->ghost, kl_recording_free);
  if (pinned)
    state->ghost = kl_recording_copy (state->player.recording, state->lesson);
}

static gboolean
take_guess (KlLessonState *state, KlRecording *guess, const char *label)
{
  if (state->view.is_held && state->guess != NULL)
    kl_player_rewind (&state->player);
  g_clear_pointer (&state->guess, kl_recording_free);
  state->guess = guess;
  state->player.is_held = state->view.is_held && guess == NULL;
  state->player.is_waiting &= state->guess == NULL;
  state->view.ghost_label = state->guess != NULL ? g_intern_string (label) : NULL;
  return state->guess != NULL;
}

gboolean
kl_lesson_state_show_guess (KlLessonState *state, const KlParams *params, const char *label)
{
  return take_guess (state, params != NULL ? kl_recording_new (state->lesson, params, NULL) : NULL, label);
}

gboolean
kl_lesson_state_show_motion (KlLessonState *state, KlMotion motion, const char *label)
{
  return take_guess (state, kl_recording_new_for_motion (kl_lesson_state_get_params (state), motion, NULL),
                     label);
}

static KlFrame
get_frame (const KlLessonState *state, const KlRecording *recording, double blend)
{
  KlFrame frame = kl_recording_get_frame (recording, blend);

  frame.layers = state->layers;
  frame.notation = state->notation;
  frame.axis = state->problem.model != NULL ? state->problem.axis : state->view.axis;
  frame.hides_forces = state->view.hides_forces;
  frame.hides_future = state->view.hides_future;
  return frame;
}

KlFrame
kl_lesson_state_get_frame (const KlLessonState *state)
{
  KlFrame frame = get_frame (state, state->player.recording, state->player.clock.owed);

  frame.is_solved = state->problem.model != NULL;
  if (frame.is_solved && state->player.is_waiting)
    frame.problem = &state->problem;
  return frame;
}

/* An endless ghost is run on beside the present run, a few steps a frame at most. */
static void
follow_with_ghost (KlRecording *ghost, double t)
{
  double step = kl_recording_get_motion (ghost)->step;

  kl_recording_seek (ghost, t);
  for (int i = 0; i < 64 && kl_recording_get_time (ghost) < t - step / 2 && kl_recording_step (ghost); i++)
    continue;
}

void
kl_lesson_state_take_snapshot (const KlLessonState *state, KlPoint size, KlSnapshot *snapshot)
{
  KlRecording *ghost = state->guess != NULL ? state->guess : state->ghost;

  snapshot->frame = kl_lesson_state_get_frame (state);
  snapshot->ghost = NULL;
  /* The arrows on a body that waits to be sketched would give its graph away. */
  if (state->view.has_graph_card && state->player.is_held)
    snapshot->frame.layers = 0;
  if (ghost != NULL && snapshot->frame.problem == NULL)
    {
      /* A ghost that would outlast the run is shown where it ends up. */
      gboolean is_over = snapshot->frame.progress == KL_MOTION_ENDED && kl_recording_is_whole (ghost);

      follow_with_ghost (ghost, is_over ? G_MAXDOUBLE : snapshot->frame.t);
      snapshot->ghost_frame = get_frame (state, ghost, 0);
      if (state->view.is_held && ghost == state->guess)
        snapshot->frame = snapshot->ghost_frame;
      else
        snapshot->ghost = &snapshot->ghost_frame;
    }
  kl_picture_layout_init (&snapshot->picture, state->lesson, &snapshot->frame, snapshot->ghost, &state->view,
                          size);
}

KlGraphOffers
kl_lesson_state_offer_graphs (const KlLessonState *state)
{
  KlFrame frame = kl_lesson_state_get_frame (state);

  return kl_lesson_offer_graphs (state->lesson, &frame, &state->view);
}

void
kl_lesson_state_report (const KlLessonState *state, KlReport *report)
{
  KlFrame frame = kl_lesson_state_get_frame (state);

  kl_report_init (report, state->notation);
  if (frame.problem != NULL)
    kl_stated_problem_report (frame.problem, report);
  if (state->view.hides_results)
    kl_report_say (report, "%s", _ ("The results are hidden."));
  else if (frame.problem == NULL)
    state->lesson->report (&frame, report);
}
