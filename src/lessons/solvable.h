/* The set-ups of a lesson's Solve panel: what they are called, what they fix, and which one a problem is. */
#pragma once

#include "lessons/lesson.h"
#include "physics/solve/problem.h"

const char *kl_solvable_get_name (const KlSolvable *solvable);
/* These two are translated. @values may be NULL. */
const char *kl_solvable_get_title (const KlSolvable *solvable);
const char *kl_solvable_get_label (const KlSolvable *solvable, const KlValues *values, int quantity);

/* A problem with nothing but the givens that the set-up fixes, and the quantities among those. */
void kl_solvable_init_problem (const KlSolvable *solvable, KlProblem *problem);
KlMask kl_solvable_get_fixed (const KlSolvable *solvable);

/* In any letter case. The error lists the names. */
const KlSolvable *kl_lesson_find_solvable (const KlLesson *lesson, const char *name, GError **error);
