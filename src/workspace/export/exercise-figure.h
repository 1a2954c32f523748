/* The picture that goes with an exercise, on paper or in a quiz. */
#pragma once

#include "workspace/export/job.h"
#include "workspace/practise/exercise.h"

/* The size at which a quiz shows one. The PNG has twice the pixels. */
#define KL_QUIZ_FIGURE_WIDTH 480
#define KL_QUIZ_FIGURE_HEIGHT 300

/* Keeps one KlLessonState for each lesson, since those are slow to make. */
GHashTable *kl_figure_states_new (void);
/* One of @states, showing the exercise's figure until the next call. NULL for no figure: one that lacks the
 * givens or the unknown would add nothing to the text. */
const KlLessonState *kl_figure_states_pose (GHashTable *states, const KlExercise *exercise);

static inline gboolean
kl_exercise_shows_graph (const KlExercise *exercise)
{
  return exercise->graphs != NULL && exercise->graphs->shown != KL_GRAPH_NONE;
}

/* Of the graph that is to be read, or else of @figure. */
GBytes *kl_exercise_new_png (const KlExercise *exercise, const KlLessonState *figure, const KlJob *job,
                             GError **error);
