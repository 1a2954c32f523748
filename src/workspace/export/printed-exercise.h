/* One exercise on paper: as it is set, and as the key answers it. */
#pragma once

#include "workspace/export/printout.h"
#include "workspace/practise/exercise.h"

/* @figure holds the exercise's scene, or is NULL. */
void kl_printout_add_question (KlPrintout *printout, int number, const KlExercise *exercise,
                               const KlLessonState *figure);
void kl_printout_add_solution (KlPrintout *printout, int number, const KlExercise *exercise);
