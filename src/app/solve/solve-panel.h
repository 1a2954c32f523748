/* One model's fields, its answer and the working. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/solve/problem-form.h"

#define KL_TYPE_SOLVE_PANEL (kl_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlSolvePanel, kl_solve_panel, KL, SOLVE_PANEL, GtkBox)

/* Its property "checking" hides the results and asks for the learner's own answer. */
GtkWidget *kl_solve_panel_new (KlLessonController *controller, const KlSolvable *solvable);
/* Call whenever the panel comes into view: it brings the problem and the scene together. */
void kl_solve_panel_show (KlSolvePanel *self);
void kl_solve_panel_load (KlSolvePanel *self, const KlProblem *problem, guint solution);
/* For the panel of a trip. @first is its own form, or one whose problem becomes the first stage. */
void kl_solve_panel_add_stage (KlSolvePanel *self, const KlProblemForm *first);
KlProblemForm *kl_solve_panel_get_form (KlSolvePanel *self);
