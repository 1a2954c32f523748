/* What is being presented: the slide in hand, on the window's own lessons. */
#pragma once

#include "app/present/ink-overlay.h"
#include "app/session.h"
#include "workspace/present/rehearsal.h"

typedef struct KlSlidePresenter KlSlidePresenter;

typedef struct
{
  KlSession *session;
  KlInkOverlay *ink_overlay; /* is cleared whenever the picture is replaced or moved */
  gboolean predicts;
  void (*changed) (gpointer data); /* follows each new beat, and each edit */
  gpointer data;
} KlSlidePresenterDef;

/* Takes the window over until it is ended. */
KlSlidePresenter *kl_slide_presenter_new (const KlSlidePresenterDef *def);
/* Gives the window back, and frees it. */
void kl_slide_presenter_end (KlSlidePresenter *self);
/* For a window that has gone. */
void kl_slide_presenter_free (KlSlidePresenter *self);

/* By one press of the clicker, or by one slide. */
void kl_slide_presenter_move (KlSlidePresenter *self, int direction);
void kl_slide_presenter_skip (KlSlidePresenter *self, int direction);
/* FALSE where @key has nothing to do with a vote that is in view. */
gboolean kl_slide_presenter_type_vote (KlSlidePresenter *self, guint key);
/* Starts the slide again. */
void kl_slide_presenter_set_predicting (KlSlidePresenter *self, gboolean predicts);
void kl_slide_presenter_set_editing (KlSlidePresenter *self, gboolean editing);
/* The size of the screen before it is magnified. */
void kl_slide_presenter_set_room (KlSlidePresenter *self, KlPoint room);

/* Until it next changes. */
const KlReveal *kl_slide_presenter_get_reveal (const KlSlidePresenter *self);
/* At the beat that comes next, which may be of the next slide. NULL where none does. */
KlRehearsal *kl_slide_presenter_rehearse_next (const KlSlidePresenter *self);
