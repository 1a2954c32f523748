/* One exercise, from its question to its solution, above a fixed row of buttons.
 *
 * Signals:
 *   "next"
 *   "changed" the session changed, and there may be progress to save
 *   "drafted" only a line that is not yet entered, or a drawing that is not yet judged */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/practise/exercise-session.h"

#define KL_TYPE_EXERCISE_VIEW (kl_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (KlExerciseView, kl_exercise_view, KL, EXERCISE_VIEW, GtkBox)

/* @below scrolls with the exercise. */
GtkWidget *kl_exercise_view_new (KlLessonController *controller, GtkWidget *below);
/* Takes @session. */
void kl_exercise_view_take (KlExerciseView *self, KlExerciseSession *session);
/* NULL before the first. */
const KlExerciseSession *kl_exercise_view_get_session (KlExerciseView *self);
/* Where the exercise is answered. */
void kl_exercise_view_focus (KlExerciseView *self);
