/* What is being presented: the slide, how much of it is revealed, and the widgets that show this. */
#pragma once

#include "app/present/ink-overlay.h"
#include "app/session.h"

typedef struct KlSlidePresenter KlSlidePresenter;

/* Takes the window over until it is ended. It clears @ink_overlay whenever the scene is replaced or moved. */
KlSlidePresenter *kl_slide_presenter_new (KlSession *session, KlInkOverlay *ink_overlay, gboolean predicts);
/* Gives the window back, and frees it. */
void kl_slide_presenter_end (KlSlidePresenter *self);
/* For a window that has gone. */
void kl_slide_presenter_free (KlSlidePresenter *self);

/* By one beat, or by one slide. */
void kl_slide_presenter_move (KlSlidePresenter *self, int direction);
void kl_slide_presenter_skip (KlSlidePresenter *self, int direction);
/* Starts the slide again. */
void kl_slide_presenter_set_predicting (KlSlidePresenter *self, gboolean predicts);
void kl_slide_presenter_set_editing (KlSlidePresenter *self, gboolean editing);
/* The size of the screen before it is magnified. */
void kl_slide_presenter_set_room (KlSlidePresenter *self, KlPoint room);
