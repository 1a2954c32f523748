/* One exercise, from its question to its working. While Practise is in view, the scene shows the exercise,
 * with the numbers hidden until the answer is known.
 *
 * Signals: "next"; and "progressed", when there may be something to save. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/practise/exercise-session.h"

#define KL_TYPE_EXERCISE_VIEW (kl_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (KlExerciseView, kl_exercise_view, KL, EXERCISE_VIEW, GtkBox)

GtkWidget *kl_exercise_view_new (KlLessonController *controller);
/* Takes @exercise_session. */
void kl_exercise_view_take (KlExerciseView *self, KlExerciseSession *exercise_session);
/* NULL before the first. */
const KlExercise *kl_exercise_view_get_exercise (KlExerciseView *self);
void kl_exercise_view_focus (KlExerciseView *self);
