/* The choices of a conceptual question, each with its explanation once it has been tried.
 *
 * Signal: "chosen" (guint choice), by its Check button. */
#pragma once

#include <adwaita.h>

#include "workspace/practise/exercise-session.h"

#define KL_TYPE_CHOICE_FORM (kl_choice_form_get_type ())
G_DECLARE_FINAL_TYPE (KlChoiceForm, kl_choice_form, KL, CHOICE_FORM, GtkBox)

/* Hides it for an exercise with no choices. */
void kl_choice_form_set_exercise (KlChoiceForm *self, const KlExercise *exercise);
/* @session is at that exercise. */
void kl_choice_form_refresh (KlChoiceForm *self, const KlExerciseSession *session);
/* On the choice that is selected, or else the first. */
void kl_choice_form_focus (KlChoiceForm *self);
