/* Someone at work on one exercise: their answers, the help they took, and what that adds to their progress.
 */
#pragma once

#include "workspace/practise/exercise.h"
#include "workspace/practise/progress-log.h"

typedef struct
{
  KlCheck *check; /* NULL until an answer is judged */
  KlField field;  /* why it cannot be read */
} KlReply;

typedef struct
{
  KlExercise *exercise;
  KlProgressLog *progress_log;
  KlReply replies[KL_MAX_NUMBERED + 1]; /* one for each part; a conceptual question has one */
  guint n_hints;                        /* taken so far */
  gboolean has_missed;
  gboolean is_solved;
  gboolean shows_working;
  gboolean is_exposed; /* its answer could be seen elsewhere, or earlier, so a right one earns nothing */
} KlExerciseSession;

/* Takes @exercise. */
KlExerciseSession *kl_exercise_session_new (KlExercise *exercise, KlProgressLog *progress);
void kl_exercise_session_free (KlExerciseSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlExerciseSession, kl_exercise_session_free)

/* @texts has one for each part. Blank ones are left for later, and those that cannot be read cost nothing. */
void kl_exercise_session_answer (KlExerciseSession *session, const char *const *texts);
void kl_exercise_session_choose (KlExerciseSession *session, guint choice);
/* Forgets the verdict on an answer that is being changed. */
void kl_exercise_session_withdraw (KlExerciseSession *session, guint part);
/* The next hint or, after the last one or once it is solved, the working. */
void kl_exercise_session_take_help (KlExerciseSession *session);
/* The answer can be seen somewhere else. That changes nothing once the session is over. */
void kl_exercise_session_expose (KlExerciseSession *session);

gboolean kl_exercise_session_has_more_hints (const KlExerciseSession *session);
KlHiding kl_exercise_session_get_hiding (const KlExerciseSession *session);
/* The first part that is judged and not correct, or -1. */
int kl_exercise_session_find_mistake (const KlExerciseSession *session);

/* The answer is known, one way or the other. */
static inline gboolean
kl_exercise_session_is_over (const KlExerciseSession *session)
{
  return session->is_solved || session->shows_working;
}
