/* Keeps the scene, and any card over it, in step with an exercise while Practise is in view. The numbers are
 * hidden until the answer is known.
 *
 * Signals:
 *   "changed" the session was changed from here: a drawing was judged, or the answer could be seen
 *   "drawn"   only its drawing was */
#pragma once

#include "app/lesson/lesson-controller.h"
#include "workspace/practise/exercise-session.h"

#define KL_TYPE_EXERCISE_PICTURE (kl_exercise_picture_get_type ())
G_DECLARE_FINAL_TYPE (KlExercisePicture, kl_exercise_picture, KL, EXERCISE_PICTURE, GObject)

KlExercisePicture *kl_exercise_picture_new (KlLessonController *controller);
/* @session must last until the next one is set. */
void kl_exercise_picture_set_session (KlExercisePicture *self, KlExerciseSession *session);
/* Call after changing the session. It plays a new wrong result beside the true run, or the run of an exercise
 * that has just been solved. */
void kl_exercise_picture_refresh (KlExercisePicture *self);
/* On the card in which the learner draws. */
void kl_exercise_picture_focus (KlExercisePicture *self);
gboolean kl_exercise_picture_has_scene (KlExercisePicture *self);
gboolean kl_exercise_picture_has_guess (KlExercisePicture *self);
