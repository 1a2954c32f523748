/* Where an exercise is answered: fields, a table of them, or choices.
 *
 * Signals: "submitted", by Enter in the last field that is open; and "edited". */
#pragma once

#include <adwaita.h>

#include "workspace/practise/exercise-session.h"

#define KL_TYPE_ANSWER_FORM (kl_answer_form_get_type ())
G_DECLARE_FINAL_TYPE (KlAnswerForm, kl_answer_form, KL, ANSWER_FORM, GtkBox)

GtkWidget *kl_answer_form_new (void);
/* Builds an empty form. @exercise_session must last until the next one is set. */
void kl_answer_form_set_exercise_session (KlAnswerForm *self, KlExerciseSession *exercise_session);
/* Hands the exercise session what is filled in. FALSE where nothing is. */
gboolean kl_answer_form_submit (KlAnswerForm *self);
/* Shows the exercise session's verdicts and, once it is over, the answers. */
void kl_answer_form_refresh (KlAnswerForm *self);
/* On the first answer that is not yet correct. */
void kl_answer_form_focus (KlAnswerForm *self);

/* Makes Enter in a field row call @callback (@object), instead of leaving for the scene. */
void kl_answer_field_set_enter (GtkWidget *entry, GCallback callback, gpointer object);
