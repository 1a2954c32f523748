/* A page's example to finish: in lines of working on this card, or in a drawing on one over the scene.
 *
 * Signals:
 *   "finished"  once, when it is right or the learner has asked to see the rest */
#pragma once

#include "app/lesson/lesson-controller.h"
#include "workspace/learn/page.h"

#define KL_TYPE_FINISH_CARD (kl_finish_card_get_type ())
G_DECLARE_FINAL_TYPE (KlFinishCard, kl_finish_card, KL, FINISH_CARD, GtkBox)

/* @page must outlast it. @attempt is what an earlier card of this page held, or NULL. */
KlFinishCard *kl_finish_card_new (KlLessonController *controller, const KlPage *page, const char *attempt);
/* What to lay over the scene, or NULL. */
GtkWidget *kl_finish_card_get_drawing (KlFinishCard *self);
/* NULL once it is finished, so that it is set afresh. */
char *kl_finish_card_dup_attempt (KlFinishCard *self);
