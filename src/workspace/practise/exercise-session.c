#include "workspace/practise/exercise-session.h"

#include <glib/gi18n-lib.h>
#include <math.h>

KlExerciseSession *
kl_exercise_session_new (KlExercise *exercise, KlProgressLog *progress)
{
  KlExerciseSession *self = g_new0 (KlExerciseSession, 1);

  self->exercise = exercise;
  self->progress_log = progress;
  self->working = kl_learner_working_new ();
  self->advice = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->drawing = g_strdup ("");
  self->is_exposed = kl_progress_log_was_shown (progress, exercise->code);
  if (exercise->template->task == KL_TASK_CALCULATE)
    kl_learner_working_set_tutor (self->working, kl_exercise_new_tutor (exercise, NULL));
  return self;
}

void
kl_exercise_session_free (KlExerciseSession *session)
{
  kl_learner_working_unref (session->working);
  kl_exercise_free (session->exercise);
  g_hash_table_unref (session->advice);
  g_free (session->drawing);
  g_free (session);
}

/* Recorded at once, and only once, so that leaving halfway neither hides a miss nor multiplies it. */
static void
miss (KlExerciseSession *self)
{
  if (!self->has_missed && !kl_exercise_session_is_over (self))
    kl_progress_log_record (self->progress_log, self->exercise->template, KL_RESULT_MISSED);
  self->has_missed = TRUE;
}

static void
solve (KlExerciseSession *self)
{
  if (!kl_exercise_session_is_over (self) && !self->is_exposed)
    kl_progress_log_record (self->progress_log, self->exercise->template,
                            self->has_missed || self->was_helped ? KL_RESULT_HELPED : KL_RESULT_RIGHT);
  self->is_solved = TRUE;
  kl_progress_log_note_shown (self->progress_log, self->exercise->code);
}

const KlReachedResult *
kl_exercise_session_get_result (const KlExerciseSession *session, guint part)
{
  const KlMarkedWorking *marked = session->working->marked;

  return marked != NULL && kl_marked_working_get_result (marked, part)->line > 0
             ? kl_marked_working_get_result (marked, part)
             : NULL;
}

static gboolean
is_wrong_value (const KlReachedResult *result)
{
  return result != NULL && !result->is_right && isfinite (result->value);
}

static void
review_result (KlExerciseSession *self, guint part)
{
  const KlReachedResult *result = kl_exercise_session_get_result (self, part);

  if (!is_wrong_value (result))
    return;

  char *advice = kl_exercise_dup_advice (self->exercise, part, result->value);
  if (advice != NULL)
    g_hash_table_insert (self->advice, g_strdup (self->working->lines->pdata[result->line - 1]), advice);
  if (advice != NULL || !kl_exercise_is_close (self->exercise, part, result->value))
    miss (self);
}

static void
give_advice (KlExerciseSession *self, guint index)
{
  KlMarkedLine *line = &g_array_index (self->working->marked->lines, KlMarkedLine, index);
  const char *advice = g_hash_table_lookup (self->advice, self->working->lines->pdata[index]);

  if (advice == NULL || line->verdict != KL_LINE_WRONG)
    return;
  g_free (line->title);
  g_free (line->message);
  line->title = g_strdup (_ ("A common slip"));
  line->message = g_strdup (advice);
}

void
kl_exercise_session_review_lines (KlExerciseSession *session)
{
  const KlMarkedWorking *marked = session->working->marked;

  if (marked == NULL)
    return;
  session->was_helped |= marked->first_wrong > 0;
  for (guint part = 0; part < session->exercise->parts->len; part++)
    review_result (session, part);
  for (guint i = 0; i < marked->lines->len; i++)
    give_advice (session, i);
  if (marked->is_done)
    solve (session);
}

void
kl_exercise_session_choose (KlExerciseSession *session, guint choice)
{
  session->tried_choices |= G_GUINT64_CONSTANT (1) << choice;
  (choice == session->exercise->right_choice ? solve : miss) (session);
  /* With one choice ruled out and explained, the next may be only a guess. */
  kl_exercise_session_expose (session);
}

void
kl_exercise_session_take_drawing (KlExerciseSession *session, char *drawing)
{
  g_free (session->drawing);
  session->drawing = drawing;
}

void
kl_exercise_session_judge_drawing (KlExerciseSession *session, gboolean is_right)
{
  (is_right ? solve : miss) (session);
}

/* The written hints start from the question, so they suit someone who has no right line yet. */
static gboolean
has_made_a_start (const KlExerciseSession *self)
{
  const KlMarkedWorking *marked = self->working->marked;

  for (guint i = 0; marked != NULL && i < marked->lines->len; i++)
    if (kl_marked_working_get_line (marked, i)->verdict == KL_LINE_CORRECT)
      return TRUE;
  return FALSE;
}

static gboolean
has_written_hint (const KlExerciseSession *self)
{
  return self->exercise->hints[self->n_hints] != NULL && !has_made_a_start (self);
}

gboolean
kl_exercise_session_can_hint (const KlExerciseSession *session)
{
  return !kl_exercise_session_is_over (session)
         && (has_written_hint (session) || kl_learner_working_can_hint (session->working));
}

gboolean
kl_exercise_session_take_hint (KlExerciseSession *session)
{
  gboolean is_written = has_written_hint (session);

  session->was_helped = TRUE;
  session->n_hints += is_written;
  return is_written;
}

char *
kl_exercise_session_dup_hints (const KlExerciseSession *session)
{
  if (session->n_hints == 0 || kl_exercise_session_is_over (session) || has_made_a_start (session))
    return NULL;

  GString *text = g_string_new (session->exercise->hints[0]);
  for (guint i = 1; i < session->n_hints; i++)
    g_string_append_printf (text, "\n%s", session->exercise->hints[i]);
  return g_string_free (text, FALSE);
}

void
kl_exercise_session_show_solution (KlExerciseSession *session)
{
  miss (session);
  session->shows_solution = TRUE;
  kl_progress_log_note_shown (session->progress_log, session->exercise->code);
}

void
kl_exercise_session_expose (KlExerciseSession *session)
{
  session->is_exposed |= !kl_exercise_session_is_over (session);
  kl_progress_log_note_shown (session->progress_log, session->exercise->code);
}

KlHiding
kl_exercise_session_get_hiding (const KlExerciseSession *session)
{
  const KlTemplate *template = session->exercise->template;

  if (kl_exercise_session_is_over (session))
    return KL_HIDE_NOTHING;
  if (template->task == KL_TASK_DRAW_FORCES)
    return KL_HIDE_RESULTS | KL_HIDE_FUTURE | KL_HIDE_FORCES;
  return template->task != KL_TASK_CALCULATE || template->lesson->plays_working
             ? KL_HIDE_ALL
             : KL_HIDE_RESULTS | KL_HIDE_FUTURE;
}

int
kl_exercise_session_find_mistake (const KlExerciseSession *session)
{
  for (guint part = 0; part < session->exercise->parts->len; part++)
    if (is_wrong_value (kl_exercise_session_get_result (session, part)))
      return (int) part;
  return -1;
}

gboolean
kl_exercise_session_is_under_way (const KlExerciseSession *session)
{
  return !kl_exercise_session_is_over (session)
         && (session->working->lines->len > 0 || session->working->draft[0] != '\0'
             || session->tried_choices != 0 || session->drawing[0] != '\0');
}
