/* Every lesson, in the order of the tabs. */
#pragma once

#include "lessons/lesson.h"

/* NULL-terminated. */
const KlLesson *const *kl_lessons_get_all (void);
/* In any letter case. The error lists the lessons. */
const KlLesson *kl_lessons_find (const char *id, GError **error);
/* The lesson that solves @model, and its general set-up there. Every model has one. */
const KlLesson *kl_lessons_find_for_model (const KlModel *model, const KlSolvable **solvable);
