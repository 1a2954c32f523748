/* The set-ups of a lesson's Solve panel: what they are called, what they fix, and which one a problem is. */
#pragma once

#include "draw/body-figure.h"
#include "lessons/lesson.h"
#include "physics/solve/problem.h"

const char *kl_solvable_get_name (const KlSolvable *solvable);
/* These two are translated. @values may be NULL. */
const char *kl_solvable_get_title (const KlSolvable *solvable);
const char *kl_solvable_get_label (const KlSolvable *solvable, const KlValues *values, int quantity);

/* A problem with nothing but the givens that the set-up fixes, and the quantities among those. */
void kl_solvable_init_problem (const KlSolvable *solvable, KlProblem *problem);
KlMask kl_solvable_get_fixed (const KlSolvable *solvable);

/* The body of a problem that names none. */
KlBodyFigure kl_solvable_get_body (const KlSolvable *solvable);
/* The set-up's apply_solution (), which here leaves the scene's body as it was. */
gboolean kl_solvable_apply (const KlSolvable *solvable, const KlValues *solution, KlParams *params);

/* The set-up that the scene is a problem of: @present unless it does not fit and another does. */
const KlSolvable *kl_lesson_fit_solvable (const KlLesson *lesson, const KlParams *params,
                                          const KlSolvable *present);
/* The most particular set-up that has a field for everything in @problem; NULL for another lesson's model. */
const KlSolvable *kl_lesson_match_solvable (const KlLesson *lesson, const KlProblem *problem);
/* A named set-up has each extra of its model that one of its first rows belongs to, even while that row is
 * blank: a fall under linear drag stays linear. These give their tags, and one such row for each. */
guint kl_solvable_get_extras (const KlSolvable *solvable);
int kl_solvable_find_row_of (const KlSolvable *solvable, const KlExtra *extra);

/* What a problem that asks for nothing is after, of those that are @found: the set-up's essential ones, or
 * else the first of its rows. @extras are the problem's. */
KlMask kl_solvable_suggest_unknowns (const KlSolvable *solvable, KlMask found, guint extras);

/* What a named set-up is about is never taken for granted. */
static inline KlMask
kl_solvable_get_unassumed (const KlSolvable *solvable)
{
  return solvable->name != NULL ? solvable->essential : 0;
}

/* In any letter case. The error lists the names. */
const KlSolvable *kl_lesson_find_solvable (const KlLesson *lesson, const char *name, GError **error);
