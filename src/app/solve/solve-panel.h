/* The givens of one set-up in Solve, with what is assumed and why they may not do.
 *
 * Signal: "changed", when it shows the form anew. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/solve/form-attempt.h"

#define KL_TYPE_SOLVE_PANEL (kl_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlSolvePanel, kl_solve_panel, KL, SOLVE_PANEL, GtkBox)

GtkWidget *kl_solve_panel_new (KlLessonController *controller, const KlSolvable *solvable);
KlProblemForm *kl_solve_panel_get_form (KlSolvePanel *self);
KlFormAttempt *kl_solve_panel_get_attempt (KlSolvePanel *self);
/* The quantities whose fields are on show. */
KlMask kl_solve_panel_get_shown (KlSolvePanel *self);
/* It takes effect when the panel is next refreshed. */
void kl_solve_panel_set_hides_results (KlSolvePanel *self, gboolean hides_results);

/* Call after changing the form. */
void kl_solve_panel_refresh (KlSolvePanel *self);
/* Call after changing the attempt's lines. */
void kl_solve_panel_follow_lines (KlSolvePanel *self);
/* Call whenever the panel comes into view: it brings the problem and the scene together. */
void kl_solve_panel_show (KlSolvePanel *self);
void kl_solve_panel_load (KlSolvePanel *self, const KlProblem *problem, guint solution);
/* Empties the givens and the attempt, and goes to the first field. */
void kl_solve_panel_start_afresh (KlSolvePanel *self);
/* Its text has gone to another set-up, so it is left as if nothing had been typed. */
void kl_solve_panel_give_up_words (KlSolvePanel *self);
/* Lights these fields, and their places in the figure. */
void kl_solve_panel_light (KlSolvePanel *self, KlMask quantities);
/* Undoes an edit of the givens or, going @forward, redoes it. */
void kl_solve_panel_travel (KlSolvePanel *self, gboolean forward);
/* For the panel of a trip. @first is its own form, or one whose problem becomes the first stage. */
void kl_solve_panel_add_stage (KlSolvePanel *self, const KlProblemForm *first);
