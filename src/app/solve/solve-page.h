/* The Solve mode of a lesson: the choice of problem, its panel, and what can be done with it next. */
#pragma once

#include "app/solve/solve-panel.h"

#define KL_TYPE_SOLVE_PAGE (kl_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (KlSolvePage, kl_solve_page, KL, SOLVE_PAGE, GtkBox)

GtkWidget *kl_solve_page_new (KlLessonController *controller);
/* Opens on the kind of problem that the scene is showing. */
void kl_solve_page_enter (KlSolvePage *self);
/* @solvable is one of the lesson's. */
void kl_solve_page_choose (KlSolvePage *self, const KlSolvable *solvable);
KlSolvePanel *kl_solve_page_get_panel (KlSolvePage *self);
