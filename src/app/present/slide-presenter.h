/* What is being presented: the slide, how much of it is revealed, and the widgets that show this. */
#pragma once

#include "app/present/ink-overlay.h"
#include "app/present/present.h"

#define KL_TYPE_SHOWING (kl_showing_get_type ())
G_DECLARE_FINAL_TYPE (KlShowing, kl_showing, KL, SHOWING, GObject)

/* Takes the window over until it is ended. It clears @chalk whenever the scene is replaced or moved. */
KlShowing *kl_showing_new (KlWindow *window, const KlWindowParts *parts, KlChalk *chalk, gboolean predicts);
/* Gives the window back, and drops the reference. */
void kl_showing_end (KlShowing *self);

/* By one beat, or by one slide. */
void kl_showing_move (KlShowing *self, int direction);
void kl_showing_skip (KlShowing *self, int direction);
/* Starts the slide again. */
void kl_showing_set_predicting (KlShowing *self, gboolean predicts);
void kl_showing_set_editing (KlShowing *self, gboolean editing);
/* The size of the screen before it is magnified. */
void kl_showing_set_room (KlShowing *self, KlPoint room);
