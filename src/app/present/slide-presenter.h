/* What is being presented: the slide, how much of it is revealed, and the widgets that show this. */
#pragma once

#include "app/present/ink-overlay.h"
#include "app/session.h"

#define KL_TYPE_SLIDE_PRESENTER (kl_slide_presenter_get_type ())
G_DECLARE_FINAL_TYPE (KlSlidePresenter, kl_slide_presenter, KL, SLIDE_PRESENTER, GObject)

/* Takes the window over until it is ended. It clears @ink_overlay whenever the scene is replaced or moved. */
KlSlidePresenter *kl_slide_presenter_new (KlSession *session, KlInkOverlay *ink_overlay, gboolean predicts);
/* Gives the window back, and drops the reference. */
void kl_slide_presenter_end (KlSlidePresenter *self);

/* By one beat, or by one slide. */
void kl_slide_presenter_move (KlSlidePresenter *self, int direction);
void kl_slide_presenter_skip (KlSlidePresenter *self, int direction);
/* Starts the slide again. */
void kl_slide_presenter_set_predicting (KlSlidePresenter *self, gboolean predicts);
void kl_slide_presenter_set_editing (KlSlidePresenter *self, gboolean editing);
/* The size of the screen before it is magnified. */
void kl_slide_presenter_set_room (KlSlidePresenter *self, KlPoint room);
