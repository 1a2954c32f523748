/* The Solve mode of a lesson: the choice of problem, its panel, and what can be done with it next. */
#pragma once

#include "app/reading/problem-box.h"
#include "app/solve/solve-panel.h"
#include "workspace/deck/window-state.h"

#define KL_TYPE_SOLVE_PAGE (kl_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (KlSolvePage, kl_solve_page, KL, SOLVE_PAGE, GtkBox)

GtkWidget *kl_solve_page_new (KlLessonController *controller);
/* Opens on the kind of problem that the scene is showing. */
void kl_solve_page_enter (KlSolvePage *self);
/* @solvable is one of the lesson's. */
void kl_solve_page_choose (KlSolvePage *self, const KlSolvable *solvable);
KlSolvePanel *kl_solve_page_get_panel (KlSolvePage *self);
KlProblemBox *kl_solve_page_get_problem_box (KlSolvePage *self);
/* Call after typing another problem into the form. */
void kl_solve_page_show_new_problem (KlSolvePage *self);
/* Empties the givens and the learner's lines. */
void kl_solve_page_start_afresh (KlSolvePage *self);

/* The one in view under "Work it myself"; otherwise NULL. */
KlFormAttempt *kl_solve_page_get_attempt (KlSolvePage *self);
void kl_solve_page_play_answer (KlSolvePage *self);
/* "Show me" for this problem alone. What the learner chose is still remembered. */
void kl_solve_page_reveal_results (KlSolvePage *self);
/* Leaves the scene alone. */
void kl_solve_page_restore_attempt (KlSolvePage *self, const KlSolvable *solvable,
                                    const KlWindowState *state);
void kl_solve_page_keep_attempts (KlSolvePage *self, KlWindowState *state);
