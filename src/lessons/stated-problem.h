/* A problem's figure: its givens where they belong in the scene, and its unknowns as question marks.
 * Quantities go by their names in the model, so that one scene can be the figure of several models. */
#pragma once

#include "lessons/solvable.h"
#include "physics/solve/solver.h"

/* "5.0 kg" or "3 m/s down": as it was typed where that was a number and a unit, and otherwise in @notation.
 */
char *kl_given_dup_text (const KlModel *model, const KlGiven *given, KlNotation notation);
/* A figure with nothing stated yet, and one more given in it. */
void kl_stated_problem_init_blank (KlStatedProblem *stated, const KlSolvable *solvable);
void kl_stated_problem_give (KlStatedProblem *stated, int quantity, double value, const char *text);
void kl_stated_problem_take_axis (KlStatedProblem *stated, const KlAnswer *answer);
/* The figure of @problem, without what its set-up fixes. The unknowns are those that it asks for, or else the
 * set-up's essential ones that are found, or else the first of its rows that is. @answer is that of @problem,
 * or of an example where it has symbols. */
void kl_stated_problem_init (KlStatedProblem *stated, const KlSolvable *solvable, const KlProblem *problem,
                             const KlAnswer *answer, guint index, KlUnitSystem system);
/* Says in words what the figure shows. */
void kl_stated_problem_report (const KlStatedProblem *stated, KlReport *report);

/* Whether the frame is a figure, and its problem gives or asks for the quantity. */
gboolean kl_frame_states (const KlFrame *frame, const char *name);
/* "v₀ = 20 m/s" or "v₀ = ?", at the place and side of @label. FALSE, with nothing drawn, where it is not
 * stated.
 */
gboolean kl_draw_stated (const KlFrame *frame, KlCanvas *canvas, const char *name, KlLabel label);
/* The same beside the middle of a double arrow. */
gboolean kl_draw_stated_length (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint from,
                                KlPoint to, KlPoint side);
/* The same outside an arc, as for kl_draw_angle (). */
gboolean kl_draw_stated_angle (const KlFrame *frame, KlCanvas *canvas, const char *name, KlPoint vertex,
                               double radius, double start, double sweep);
/* Lists in a corner whatever the scene found no place for. */
void kl_draw_other_stated (const KlFrame *frame, KlCanvas *canvas);
