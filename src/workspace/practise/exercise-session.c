#include "workspace/practise/exercise-session.h"

#include <glib/gi18n-lib.h>

KlExerciseSession *
kl_exercise_session_new (KlExercise *exercise, KlProgressLog *progress)
{
  KlExerciseSession *self = g_new0 (KlExerciseSession, 1);

  self->exercise = exercise;
  self->progress_log = progress;
  self->is_exposed = kl_progress_log_was_shown (progress, exercise->code);
  return self;
}

void
kl_exercise_session_free (KlExerciseSession *session)
{
  for (guint part = 0; part < G_N_ELEMENTS (session->replies); part++)
    kl_exercise_session_withdraw (session, part);
  kl_exercise_free (session->exercise);
  g_free (session);
}

void
kl_exercise_session_withdraw (KlExerciseSession *session, guint part)
{
  g_clear_pointer (&session->replies[part].check, kl_check_free);
  kl_field_clear (&session->replies[part].field);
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
                            self->has_missed || self->n_hints > 0 ? KL_RESULT_HELPED : KL_RESULT_RIGHT);
  self->is_solved = TRUE;
  kl_progress_log_note_shown (self->progress_log, self->exercise->code);
}

void
kl_exercise_session_answer (KlExerciseSession *session, const char *const *texts)
{
  guint n_correct = 0;

  for (guint part = 0; part < session->exercise->parts->len; part++)
    {
      g_autofree char *text = g_strstrip (g_strdup (texts[part]));
      g_autoptr (GError) error = NULL;
      KlReply *reply = &session->replies[part];

      kl_exercise_session_withdraw (session, part);
      if (text[0] == '\0')
        continue;
      reply->check = kl_exercise_check (session->exercise, part, text, &error);
      if (reply->check == NULL)
        kl_field_refuse (&reply->field, text, error);
      else if (reply->check->verdict == KL_VERDICT_WRONG)
        miss (session);
      else
        n_correct += reply->check->verdict == KL_VERDICT_CORRECT;
    }
  if (n_correct == session->exercise->parts->len)
    solve (session);
}

void
kl_exercise_session_choose (KlExerciseSession *session, guint choice)
{
  gboolean is_right = choice == session->exercise->right_choice;
  KlCheck *check = g_new0 (KlCheck, 1);

  check->verdict = is_right ? KL_VERDICT_CORRECT : KL_VERDICT_WRONG;
  check->title = is_right ? _ ("Correct") : _ ("Not yet");
  check->message = g_strdup (kl_template_item (session->exercise->choices, choice)->words);
  check->notes = g_ptr_array_new ();
  kl_exercise_session_withdraw (session, 0);
  session->replies[0].check = check;
  (is_right ? solve : miss) (session);
  /* With one choice ruled out and explained, the next may be only a guess. */
  kl_exercise_session_expose (session);
}

gboolean
kl_exercise_session_has_more_hints (const KlExerciseSession *session)
{
  return !kl_exercise_session_is_over (session) && session->exercise->hints[session->n_hints] != NULL;
}

void
kl_exercise_session_take_help (KlExerciseSession *session)
{
  if (kl_exercise_session_has_more_hints (session))
    {
      session->n_hints++;
      return;
    }
  miss (session);
  session->shows_working = TRUE;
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
  if (kl_exercise_session_is_over (session))
    return KL_HIDE_NOTHING;

  const KlTemplate *template = session->exercise->template;
  return kl_template_is_conceptual (template) || template->lesson->plays_working
             ? KL_HIDE_ALL
             : KL_HIDE_RESULTS | KL_HIDE_FUTURE;
}

int
kl_exercise_session_find_mistake (const KlExerciseSession *session)
{
  for (guint part = 0; part < G_N_ELEMENTS (session->replies); part++)
    if (session->replies[part].check != NULL && session->replies[part].check->verdict != KL_VERDICT_CORRECT)
      return (int) part;
  return -1;
}
