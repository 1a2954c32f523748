/* The exercise in hand in one lesson, kept in a file so that it survives a restart or a crash.
 * docs/practise.md has the format. */
#pragma once

#include "workspace/practise/exercise-session.h"

/* In the user's state folder. */
char *kl_saved_exercise_dup_path (const KlLesson *lesson);
gboolean kl_saved_exercise_write (const KlExerciseSession *session, const char *path, GError **error);
/* Records nothing in @progress. NULL with no error where there is no file. */
KlExerciseSession *kl_saved_exercise_read (const char *path, const KlLesson *lesson, KlProgressLog *progress,
                                           GError **error);
