#include "workspace/lesson/lesson-state.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"

KlBench *
kl_bench_new (const KlLesson *lesson)
{
  KlBench *bench = g_new0 (KlBench, 1);
  g_autoptr (GError) error = NULL;
  double first, last;

  bench->lesson = lesson;
  bench->draft = kl_params_new_example (lesson->params, lesson->n_params);
  bench->history = KL_HISTORY_INIT (kl_params_copy, kl_params_free);
  bench->notation = KL_NOTATION_DEFAULT;
  bench->gravity = KL_EARTH_GRAVITY;
  for (int i = 0; i < lesson->n_layers; i++)
    bench->layers |= (guint) lesson->layers[i].starts_on << i;

  KlRecording *recording = kl_recording_new (lesson, bench->draft, &error);
  if (recording == NULL)
    g_error ("The example of %s makes no run: %s", lesson->id, error->message);
  kl_recording_get_span (recording, &first, &last);
  if (kl_recording_is_whole (recording))
    kl_recording_seek (recording, lesson->opening * last);
  else
    while (kl_recording_get_time (recording) < lesson->opening && kl_recording_step (recording))
      continue;
  kl_player_load (&bench->player, recording);
  return bench;
}

void
kl_bench_free (KlBench *bench)
{
  for (int i = 0; i < bench->lesson->n_params; i++)
    kl_field_clear (&bench->fields[i]);
  kl_params_free (bench->draft);
  kl_history_clear (&bench->history);
  kl_player_clear (&bench->player);
  g_clear_pointer (&bench->ghost, kl_recording_free);
  g_clear_pointer (&bench->guess, kl_recording_free);
  g_free (bench);
}

const KlParams *
kl_bench_get_params (const KlBench *bench)
{
  return kl_recording_get_params (bench->player.recording);
}

/* A run that ends keeps its playhead at the same share of the whole, so that the picture changes smoothly. */
static void
carry_playhead (KlBench *bench, KlRecording *fresh)
{
  const KlRecording *old = bench->player.recording;
  double first, old_last, last;

  kl_recording_get_span (old, &first, &old_last);
  kl_recording_get_span (fresh, &first, &last);
  if (kl_recording_is_whole (old) && kl_recording_is_whole (fresh) && !bench->lesson->replays_on_edit)
    kl_recording_seek (fresh, old_last > 0 ? kl_recording_get_time (old) / old_last * last : last);
}

/* A field that cannot be read keeps its text, unless its value has been replaced some other way. */
static void
adopt_draft (KlBench *bench, const KlParams *params)
{
  KlParams *draft = kl_params_copy (params);

  for (int i = 0; i < draft->n_params; i++)
    {
      KlField *field = &bench->fields[i];
      gboolean is_replaced =
          draft->value[i] != bench->draft->value[i] || g_strcmp0 (draft->text[i], bench->draft->text[i]) != 0;

      if (is_replaced || (field->error != NULL && g_strcmp0 (field->text, draft->text[i]) == 0))
        kl_field_clear (field);
    }
  kl_params_free (bench->draft);
  bench->draft = draft;
  bench->revision++;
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
load (KlBench *bench, const KlParams *params, const int *source, GError **error)
{
  KlRecording *fresh = kl_recording_new (bench->lesson, params, error);

  if (fresh == NULL)
    return FALSE;
  if (source != NULL && !kl_params_equal (params, kl_bench_get_params (bench)))
    kl_history_record (&bench->history, kl_bench_get_params (bench), *source);
  kl_bench_show_guess (bench, NULL, NULL);
  adopt_draft (bench, params);
  carry_playhead (bench, fresh);
  kl_player_load (&bench->player, fresh);
  if (bench->lesson->replays_on_edit && (is_gradual (params, source) || bench->keeps_still)
      && kl_recording_is_whole (fresh))
    {
      kl_player_pause (&bench->player);
      kl_player_seek (&bench->player, G_MAXDOUBLE);
    }
  else if (bench->lesson->replays_on_edit && !bench->keeps_still)
    kl_player_play (&bench->player, g_get_monotonic_time ());
  return TRUE;
}

gboolean
kl_bench_edit (KlBench *bench, const KlParams *params, int source, GError **error)
{
  return load (bench, params, &source, error);
}

static gboolean
finish_field_edit (KlBench *bench, KlParams *params, int param)
{
  g_autoptr (GError) error = NULL;

  if (bench->lesson->adjust != NULL)
    bench->lesson->adjust (params, param);
  if (kl_bench_edit (bench, params, param, &error))
    {
      kl_field_clear (&bench->fields[param]);
      return TRUE;
    }

  /* The value stays in the draft, since changing another field may yet make sense of it. */
  adopt_draft (bench, params);
  kl_field_refuse (&bench->fields[param], params->text[param], error);
  return FALSE;
}

gboolean
kl_bench_type (KlBench *bench, int param, const char *text)
{
  g_autoptr (KlParams) params = kl_params_copy (bench->draft);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const KlParam *row = &params->table[param];

  if (!kl_params_read (params, param, text, notes, &error))
    {
      kl_field_refuse (&bench->fields[param], text, error);
      bench->revision++;
      return FALSE;
    }
  if (!finish_field_edit (bench, params, param))
    return FALSE;
  kl_field_accept (&bench->fields[param], row->type == KL_PARAM_QUANTITY ? text : NULL, row->kind, notes,
                   bench->notation);
  return TRUE;
}

gboolean
kl_bench_set (KlBench *bench, int param, double value)
{
  g_autoptr (KlParams) params = kl_params_copy (bench->draft);

  if (params->table[param].type == KL_PARAM_SWITCH || params->table[param].type == KL_PARAM_CHOICE)
    kl_history_close (&bench->history);
  kl_params_set (params, param, value);
  return finish_field_edit (bench, params, param);
}

char *
kl_bench_dup_field_text (const KlBench *bench, int param)
{
  const char *kept = bench->fields[param].text;

  return kept != NULL ? g_strdup (kept) : kl_params_dup_text (bench->draft, param, bench->notation.system);
}

gboolean
kl_bench_run_command (KlBench *bench, int command, GError **error)
{
  const KlCommand *row = &bench->lesson->commands[command];
  KlFrame frame = kl_bench_get_frame (bench);

  if (row->is_shown != NULL && !row->is_shown (frame.params))
    return TRUE;
  if (row->act != NULL)
    {
      row->act (frame.model, kl_recording_edit_state (bench->player.recording));
      kl_recording_commit_state (bench->player.recording);
    }
  else
    {
      g_autoptr (KlParams) params = kl_params_copy (frame.params);

      row->edit (&frame, params);
      if (!kl_bench_edit (bench, params, row->has_button ? KL_EDIT_ALONE : KL_EDIT_BY_COMMAND + command,
                          error))
        return FALSE;
      if (row->plays && !bench->lesson->replays_on_edit)
        kl_player_seek (&bench->player, frame.t);
    }
  if (row->plays)
    kl_player_play (&bench->player, g_get_monotonic_time ());
  return TRUE;
}

void
kl_bench_assume_gravity (KlBench *bench, double gravity)
{
  g_autoptr (KlParams) params = kl_params_copy (kl_bench_get_params (bench));
  int g = kl_params_find (params, "g");
  gboolean is_on_earth =
      g != KL_NO_PARAM && params->value[g] == bench->gravity && !kl_params_was_typed (params, g);
  gboolean was_playing = bench->player.is_playing;

  if (gravity == bench->gravity)
    return;
  bench->gravity = gravity;
  bench->revision++;
  if (!is_on_earth)
    return;
  kl_params_set (params, g, gravity);
  load (bench, params, NULL, NULL);
  if (!was_playing)
    kl_player_pause (&bench->player);
}

static gboolean
restore (KlBench *bench, KlParams *taken)
{
  g_autoptr (KlParams) params = taken;

  for (int i = 0; params != NULL && i < params->n_params; i++)
    kl_field_clear (&bench->fields[i]);
  return params != NULL && load (bench, params, NULL, NULL);
}

gboolean
kl_bench_undo (KlBench *bench)
{
  return restore (bench, kl_history_undo (&bench->history, kl_bench_get_params (bench)));
}

gboolean
kl_bench_redo (KlBench *bench)
{
  return restore (bench, kl_history_redo (&bench->history, kl_bench_get_params (bench)));
}

void
kl_bench_reset (KlBench *bench)
{
  kl_player_pause (&bench->player);
  kl_player_load (&bench->player, kl_recording_new (bench->lesson, kl_bench_get_params (bench), NULL));
}

void
kl_bench_hide (KlBench *bench, KlHiding hiding)
{
  bench->view.hides_results = (hiding & KL_HIDE_RESULTS) != 0;
  bench->view.hides_future = (hiding & KL_HIDE_FUTURE) != 0;
  bench->player.is_held = (hiding & KL_HIDE_MOTION) != 0;
  if (bench->player.is_held)
    kl_bench_reset (bench);
  bench->revision++;
}

void
kl_bench_pin (KlBench *bench, gboolean pinned)
{
  g_clear_pointer (&bench->ghost, kl_recording_free);
  if (pinned)
    bench->ghost = kl_recording_copy (bench->player.recording, bench->lesson);
}

gboolean
kl_bench_show_guess (KlBench *bench, const KlParams *params, const char *label)
{
  g_clear_pointer (&bench->guess, kl_recording_free);
  bench->guess = params != NULL ? kl_recording_new (bench->lesson, params, NULL) : NULL;
  bench->view.ghost_label = bench->guess != NULL ? g_intern_string (label) : NULL;
  return bench->guess != NULL;
}

static KlFrame
get_frame (const KlBench *bench, const KlRecording *recording, double blend)
{
  KlFrame frame = kl_recording_get_frame (recording, blend);

  frame.layers = bench->layers;
  frame.notation = bench->notation;
  frame.axis = bench->view.axis;
  frame.hides_future = bench->view.hides_future;
  return frame;
}

KlFrame
kl_bench_get_frame (const KlBench *bench)
{
  return get_frame (bench, bench->player.recording, bench->player.clock.owed);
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
kl_bench_take_snapshot (const KlBench *bench, KlPoint size, KlSnapshot *snapshot)
{
  KlRecording *ghost = bench->guess != NULL ? bench->guess : bench->ghost;

  snapshot->frame = kl_bench_get_frame (bench);
  snapshot->ghost = NULL;
  if (ghost != NULL)
    {
      /* A ghost that would outlast the run is shown where it ends up. */
      gboolean is_over = snapshot->frame.progress == KL_MOTION_ENDED && kl_recording_is_whole (ghost);

      follow_with_ghost (ghost, is_over ? G_MAXDOUBLE : snapshot->frame.t);
      snapshot->ghost_frame = get_frame (bench, ghost, 0);
      snapshot->ghost = &snapshot->ghost_frame;
    }
  kl_stage_lay_out (&snapshot->stage, bench->lesson, &snapshot->frame, snapshot->ghost, &bench->view, size);
}

void
kl_bench_report (const KlBench *bench, KlReport *report)
{
  KlFrame frame = kl_bench_get_frame (bench);

  kl_report_init (report, bench->notation);
  if (bench->view.hides_results)
    kl_report_say (report, "%s", _ ("The results are hidden."));
  else
    bench->lesson->report (&frame, report);
}
