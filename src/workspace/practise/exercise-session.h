/* Someone at work on one exercise: their lines, choices or drawing, the help that they took, and what that
 * adds to their progress. docs/practise.md has the rules. */
#pragma once

#include "workspace/practise/exercise.h"
#include "workspace/practise/progress-log.h"
#include "workspace/tutor/learner-working.h"

typedef struct
{
  KlExercise *exercise;
  KlProgressLog *progress_log;
  KlLearnerWorking *working; /* it has a tutor only where the task is to calculate */
  GHashTable *advice;        /* on each line that has fallen for a trap, by its text */
  guint64 tried_choices;     /* one bit for each */
  char *drawing;             /* as its card writes it; never NULL */
  guint n_hints;             /* of the exercise's written ones, taken so far */
  gboolean was_helped;       /* by a hint, or by being shown a wrong line */
  gboolean has_missed;
  gboolean is_solved;
  gboolean shows_solution;
  gboolean is_exposed; /* its answer could be seen elsewhere, or earlier, so a right one earns nothing */
} KlExerciseSession;

/* Takes @exercise. */
KlExerciseSession *kl_exercise_session_new (KlExercise *exercise, KlProgressLog *progress);
void kl_exercise_session_free (KlExerciseSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlExerciseSession, kl_exercise_session_free)

/* Call whenever the lines have been marked again. It gives the exercise's own advice on a wrong result. */
void kl_exercise_session_review_lines (KlExerciseSession *session);
void kl_exercise_session_choose (KlExerciseSession *session, guint choice);
/* Takes @drawing. */
void kl_exercise_session_take_drawing (KlExerciseSession *session, char *drawing);
void kl_exercise_session_judge_drawing (KlExerciseSession *session, gboolean is_right);

gboolean kl_exercise_session_can_hint (const KlExerciseSession *session);
/* TRUE where it is the next written hint, and FALSE where it is for the tutor to give. */
gboolean kl_exercise_session_take_hint (KlExerciseSession *session);
/* The written hints that were taken, one a line. NULL where there are none, or the working has passed them.
 */
char *kl_exercise_session_dup_hints (const KlExerciseSession *session);
void kl_exercise_session_show_solution (KlExerciseSession *session);
/* The answer can be seen somewhere else. That changes nothing once the session is over. */
void kl_exercise_session_expose (KlExerciseSession *session);

KlHiding kl_exercise_session_get_hiding (const KlExerciseSession *session);
/* The learner's latest value for @part, or NULL where no line gives one. */
const KlReachedResult *kl_exercise_session_get_result (const KlExerciseSession *session, guint part);
/* The first part that has a wrong value, or -1. */
int kl_exercise_session_find_mistake (const KlExerciseSession *session);
/* It is not over, and something has been typed, chosen or drawn. */
gboolean kl_exercise_session_is_under_way (const KlExerciseSession *session);

/* The answer is known, one way or the other. */
static inline gboolean
kl_exercise_session_is_over (const KlExerciseSession *session)
{
  return session->is_solved || session->shows_solution;
}

static inline gboolean
kl_exercise_session_has_tried (const KlExerciseSession *session, guint choice)
{
  return (session->tried_choices >> choice & 1) != 0;
}
