#include "workspace/lesson/recording.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

/* What a time axis shows of an endless run. */
#define VISIBLE_STEPS 2400
/* Forgetting moves every row, so one part in this many goes at a time. */
#define FORGOTTEN_PART 16

typedef struct
{
  gint64 index;
  gpointer state;
} Keyframe;

struct KlRecording
{
  KlParams *params;
  KlMotion motion;
  GArray *rows; /* of doubles */
  gint64 first; /* the step that the first row belongs to */
  GArray *keyframes;
  gint64 keyframe_spacing;
  KlProgress ending; /* of the last row */
  gboolean is_whole;

  gint64 index;
  gpointer state, next_state;
};

static gint64
get_last (const KlRecording *self)
{
  return self->first + self->rows->len / self->motion.n_columns - 1;
}

static double *
get_row (const KlRecording *self, gint64 index)
{
  return &g_array_index (self->rows, double, (index - self->first) * self->motion.n_columns);
}

static void
clear_keyframe (gpointer keyframe)
{
  g_free (((Keyframe *) keyframe)->state);
}

static const Keyframe *
find_keyframe (const KlRecording *self, gint64 index)
{
  const Keyframe *keyframes = (const Keyframe *) self->keyframes->data;
  guint low = 0, high = self->keyframes->len;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (keyframes[middle].index <= index)
        low = middle;
      else
        high = middle;
    }
  return &keyframes[low];
}

static void
forget_oldest (KlRecording *self)
{
  gint64 most_rows = self->motion.ends ? KL_RECORDING_MAX_ROWS : KL_RECORDING_MAX_ENDLESS_ROWS;

  if (get_last (self) - self->first < most_rows
      && self->keyframes->len * self->motion.state_size <= KL_RECORDING_MAX_STATE_BYTES)
    return;

  const Keyframe *oldest = &g_array_index (self->keyframes, Keyframe, 0);
  const Keyframe *kept =
      find_keyframe (self, MIN (oldest[self->keyframes->len / FORGOTTEN_PART].index, self->index));
  g_array_remove_range (self->rows, 0, (kept->index - self->first) * self->motion.n_columns);
  self->first = kept->index;
  g_array_remove_range (self->keyframes, 0, kept - oldest);
}

static void
keep_state (KlRecording *self, gint64 index, gconstpointer state)
{
  Keyframe keyframe = { index, g_memdup2 (state, self->motion.state_size) };

  g_array_append_val (self->keyframes, keyframe);
}

/* Finds the state after the present one, recording it if it is new. */
static void
look_ahead (KlRecording *self)
{
  const Keyframe *kept = find_keyframe (self, self->index + 1);
  gboolean is_new = self->index == get_last (self);
  double t, row[KL_MAX_COLUMNS] = { 0 };

  memcpy (self->next_state, kept->index > self->index ? kept->state : self->state, self->motion.state_size);
  if (kept->index > self->index || (is_new && self->ending != KL_MOTION_GOES_ON))
    return;

  KlProgress progress = kl_motion_take_step (&self->motion, self->next_state, self->index, &t);
  if (!is_new)
    return;

  self->ending = progress != KL_MOTION_DIVERGED && kl_motion_measure (&self->motion, self->next_state, t, row)
                     ? progress
                     : KL_MOTION_DIVERGED;
  if (self->ending == KL_MOTION_DIVERGED)
    {
      memcpy (self->next_state, self->state, self->motion.state_size);
      return;
    }

  g_array_append_vals (self->rows, row, self->motion.n_columns);
  if ((self->index + 1) % self->keyframe_spacing == 0)
    keep_state (self, self->index + 1, self->next_state);
  forget_oldest (self);
}

gboolean
kl_recording_step (KlRecording *recording)
{
  if (recording->index == get_last (recording))
    return FALSE;
  memcpy (recording->state, recording->next_state, recording->motion.state_size);
  recording->index++;
  look_ahead (recording);
  return TRUE;
}

static void
go_to (KlRecording *self, gint64 index)
{
  const Keyframe *keyframe = find_keyframe (self, index);

  if (index < self->index || keyframe->index > self->index)
    {
      memcpy (self->state, keyframe->state, self->motion.state_size);
      self->index = keyframe->index;
      look_ahead (self);
    }
  while (self->index < index && kl_recording_step (self))
    continue;
}

static void
record_to_end (KlRecording *self)
{
  gint64 present = self->index;

  while (self->motion.ends && get_last (self) - self->first < KL_RECORDING_MAX_ROWS - 2
         && kl_recording_step (self))
    continue;
  self->is_whole = self->motion.ends && self->ending != KL_MOTION_GOES_ON;
  go_to (self, MAX (present, self->first));
}

static KlRecording *
new_empty (const KlParams *params)
{
  KlRecording *self = g_new0 (KlRecording, 1);

  self->params = kl_params_copy (params);
  self->rows = g_array_new (FALSE, FALSE, sizeof (double));
  self->keyframes = g_array_new (FALSE, FALSE, sizeof (Keyframe));
  g_array_set_clear_func (self->keyframes, clear_keyframe);
  return self;
}

static gboolean
record (KlRecording *self, GError **error)
{
  KlMotion *motion = &self->motion;
  double row[KL_MAX_COLUMNS] = { 0 };

  g_assert (motion->n_columns <= KL_MAX_COLUMNS && motion->state_size > 0 && motion->step > 0);
  self->keyframe_spacing =
      MAX (32, (gint64) (2 * motion->state_size * KL_RECORDING_MAX_ROWS / KL_RECORDING_MAX_STATE_BYTES));
  self->state = g_malloc0 (motion->state_size);
  self->next_state = g_malloc0 (motion->state_size);
  if (motion->start != NULL)
    motion->start (motion->model, self->state);
  if (!kl_motion_measure (motion, self->state, 0, row))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is too large or too small to simulate."));

  g_array_append_vals (self->rows, row, motion->n_columns);
  keep_state (self, 0, self->state);
  look_ahead (self);
  record_to_end (self);
  return TRUE;
}

KlRecording *
kl_recording_new (const KlLesson *lesson, const KlParams *params, GError **error)
{
  g_autoptr (KlRecording) self = new_empty (params);

  return kl_params_check (params, error) && lesson->build (self->params, &self->motion, error)
                 && record (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

KlRecording *
kl_recording_new_for_motion (const KlParams *params, KlMotion motion, GError **error)
{
  g_autoptr (KlRecording) self = new_empty (params);

  self->motion = motion;
  return record (self, error) ? g_steal_pointer (&self) : NULL;
}

KlRecording *
kl_recording_copy (const KlRecording *recording, const KlLesson *lesson)
{
  KlRecording *copy = g_memdup2 (recording, sizeof *recording);

  copy->params = kl_params_copy (recording->params);
  copy->motion = (KlMotion){ 0 };
  lesson->build (copy->params, &copy->motion, NULL);
  copy->rows = g_array_copy (recording->rows);
  copy->keyframes = g_array_copy (recording->keyframes);
  g_array_set_clear_func (copy->keyframes, clear_keyframe);
  for (guint i = 0; i < copy->keyframes->len; i++)
    {
      Keyframe *keyframe = &g_array_index (copy->keyframes, Keyframe, i);

      keyframe->state = g_memdup2 (keyframe->state, copy->motion.state_size);
    }
  copy->state = g_memdup2 (recording->state, copy->motion.state_size);
  copy->next_state = g_memdup2 (recording->next_state, copy->motion.state_size);
  return copy;
}

void
kl_recording_free (KlRecording *recording)
{
  kl_motion_clear (&recording->motion);
  kl_params_free (recording->params);
  g_array_unref (recording->rows);
  g_array_unref (recording->keyframes);
  g_free (recording->state);
  g_free (recording->next_state);
  g_free (recording);
}

const KlParams *
kl_recording_get_params (const KlRecording *recording)
{
  return recording->params;
}

const KlMotion *
kl_recording_get_motion (const KlRecording *recording)
{
  return &recording->motion;
}

gboolean
kl_recording_is_whole (const KlRecording *recording)
{
  return recording->is_whole;
}

gboolean
kl_recording_is_at_end (const KlRecording *recording)
{
  return recording->index == get_last (recording);
}

double
kl_recording_get_time (const KlRecording *recording)
{
  return get_row (recording, recording->index)[0];
}

double
kl_recording_get_end (const KlRecording *recording)
{
  return get_row (recording, get_last (recording))[0];
}

void
kl_recording_get_span (const KlRecording *recording, double *first, double *last)
{
  *first = get_row (recording, recording->first)[0];
  *last = kl_recording_get_end (recording);
}

gsize
kl_recording_get_size (const KlRecording *recording)
{
  return recording->rows->len * sizeof (double) + recording->keyframes->len * recording->motion.state_size;
}

gboolean
kl_recording_step_back (KlRecording *recording)
{
  if (recording->index == recording->first)
    return FALSE;
  go_to (recording, recording->index - 1);
  return TRUE;
}

void
kl_recording_seek (KlRecording *recording, double t)
{
  gint64 last = get_last (recording);
  double nearest = t >= get_row (recording, last)[0] ? (double) last : round (t / recording->motion.step);

  go_to (recording, (gint64) fmin (fmax (nearest, (double) recording->first), (double) last));
}

void
kl_recording_go_to_opening (KlRecording *recording, const KlLesson *lesson)
{
  kl_recording_seek (recording, recording->is_whole ? lesson->opening * kl_recording_get_end (recording) : 0);
  while (!recording->is_whole && kl_recording_get_time (recording) < lesson->endless_opening
         && kl_recording_step (recording))
    continue;
}

gpointer
kl_recording_edit_state (KlRecording *recording)
{
  return recording->state;
}

void
kl_recording_commit_state (KlRecording *recording)
{
  GArray *keyframes = recording->keyframes;
  double row[KL_MAX_COLUMNS] = { 0 }, t = kl_recording_get_time (recording);

  while (keyframes->len > 0
         && g_array_index (keyframes, Keyframe, keyframes->len - 1).index >= recording->index)
    g_array_set_size (keyframes, keyframes->len - 1);
  keep_state (recording, recording->index, recording->state);
  if (recording->index < get_last (recording) || recording->ending == KL_MOTION_DIVERGED)
    recording->ending = KL_MOTION_GOES_ON;

  g_array_set_size (recording->rows, (recording->index - recording->first + 1) * recording->motion.n_columns);
  if (kl_motion_measure (&recording->motion, recording->state, t, row))
    memcpy (get_row (recording, recording->index), row, recording->motion.n_columns * sizeof row[0]);
  look_ahead (recording);
  record_to_end (recording);
}

static KlTrace
get_trace (const KlRecording *self)
{
  gint64 first = self->first, last = get_last (self);

  if (!self->is_whole)
    {
      first = MAX (first, MIN (last - VISIBLE_STEPS, self->index - VISIBLE_STEPS / 8));
      last = MIN (last, first + VISIBLE_STEPS);
    }

  double first_time = get_row (self, first)[0];
  return (KlTrace){ get_row (self, first),
                    self->motion.n_columns,
                    (int) (last - first + 1),
                    (int) (self->index - first + 1),
                    first_time,
                    self->is_whole ? get_row (self, last)[0]
                                   : first_time + VISIBLE_STEPS * self->motion.step };
}

KlFrame
kl_recording_get_frame (const KlRecording *recording, double blend)
{
  gboolean at_end = kl_recording_is_at_end (recording);
  const double *row = get_row (recording, recording->index),
               *next = at_end ? row : get_row (recording, recording->index + 1);
  KlFrame frame = { recording->params,
                    recording->motion.model,
                    .state = recording->state,
                    .next_state = recording->next_state,
                    .blend = at_end ? 0 : blend,
                    .progress = at_end ? recording->ending : KL_MOTION_GOES_ON,
                    .trace = get_trace (recording) };

  for (int i = 0; i < recording->motion.n_columns; i++)
    frame.now[i] = row[i] + frame.blend * (next[i] - row[i]);
  frame.t = frame.now[0];
  return frame;
}
