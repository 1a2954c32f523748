/* "Check my answer": which quantity, the learner's answer, and the verdict. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"
#include "workspace/solve/problem-form.h"

#define KL_TYPE_CHECK_CARD (kl_check_card_get_type ())
G_DECLARE_FINAL_TYPE (KlCheckCard, kl_check_card, KL, CHECK_CARD, GtkBox)

/* It emits "reveal" when the learner asks for the working. */

/* @controller and @form must outlive the card's use. */
GtkWidget *kl_check_card_new (KlLessonController *controller, KlProblemForm *form);
/* Call after the givens change. Takes away the verdict and the learner's scene; the caller updates the
 * controller.
 */
void kl_check_card_refresh (KlCheckCard *self);
/* KL_NO_QUANTITY where everything is given. */
int kl_check_card_get_quantity (KlCheckCard *self);
