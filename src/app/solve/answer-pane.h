/* What stands under the givens in Solve: the learner's own lines, or else the solutions and their working.
 *
 * Signals:
 *   "chosen" (gboolean hides_results)  "Work it myself" or "Show me" was pressed
 *   "worked"                           the learner wrote something */
#pragma once

#include "app/solve/solve-panel.h"
#include "app/tutor/lines-view.h"

#define KL_TYPE_ANSWER_PANE (kl_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (KlAnswerPane, kl_answer_pane, KL, ANSWER_PANE, GtkBox)

/* Call whenever @panel changes. */
void kl_answer_pane_show (KlAnswerPane *self, KlSolvePanel *panel, gboolean hides_results);
KlLinesView *kl_answer_pane_get_lines (KlAnswerPane *self);
/* Puts @widget beside the two buttons. */
void kl_answer_pane_add_tool (KlAnswerPane *self, GtkWidget *widget);
