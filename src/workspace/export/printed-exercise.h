/* One exercise on paper: as it is set, and as the key answers it. */
#pragma once

#include "workspace/export/booklet.h"
#include "workspace/practise/exercise.h"

/* @figure holds the exercise's scene, or is NULL. */
void kl_booklet_add_question (KlBooklet *booklet, int number, const KlExercise *exercise,
                              const KlLessonState *figure);
void kl_booklet_add_solution (KlBooklet *booklet, int number, const KlExercise *exercise);
