/* Where a problem is pasted. It shows the text with its reading marked, its steps, and any question, and
 * passes on what it is told through the window's actions.
 *
 * Signal: "pointed" (guint64), with the quantities of the phrase under the pointer. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/reading/word-problem.h"
#include "workspace/solve/problem-form.h"

#define KL_TYPE_PROBLEM_BOX (kl_problem_box_get_type ())
G_DECLARE_FINAL_TYPE (KlProblemBox, kl_problem_box, KL, PROBLEM_BOX, GtkBox)

/* Call whenever the @form beside it changes. That is NULL for a conversion. */
void kl_problem_box_show (KlProblemBox *self, const KlFormWords *words, const KlProblemForm *form);
const KlFormWords *kl_problem_box_get_words (KlProblemBox *self);
/* NULL where it has no text. */
const KlWordProblem *kl_problem_box_get_problem (KlProblemBox *self);
/* Puts back the text of those words, in place of whatever was typed or pasted over it. */
void kl_problem_box_reset (KlProblemBox *self);
/* Whether the learner is to name the phrases before the form is filled in. */
gboolean kl_learner_assigns_roles (void);
