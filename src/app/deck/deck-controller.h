/* A window's deck, and the slide that it is on.
 *
 * Signals:
 *   "slide-shown" a slide's scene is in place, paused
 *   "changed"     the deck was edited, saved or replaced, or another slide is in hand
 *   "exercises-changed" */
#pragma once

#include "app/window.h"
#include "workspace/deck/deck.h"

#define KL_TYPE_DECK_CONTROLLER (kl_deck_controller_get_type ())
G_DECLARE_FINAL_TYPE (KlDeckController, kl_deck_controller, KL, DECK_CONTROLLER, GObject)

/* The window owns it. Its deck is empty until one is made or opened. */
KlDeckController *kl_deck_controller_get (KlWindow *window);
KlWindow *kl_deck_controller_get_window (KlDeckController *self);
KlDeck *kl_deck_controller_get_deck (KlDeckController *self);

/* NULL for none. It lasts until "changed". */
const KlDeckSlide *kl_deck_controller_get_slide (KlDeckController *self);
/* From 0, or KL_NO_SLIDE. */
int kl_deck_controller_get_position (KlDeckController *self);
int kl_deck_controller_count (KlDeckController *self);
/* These return FALSE where there is no such slide. @direction is 1 or -1. */
gboolean kl_deck_controller_go (KlDeckController *self, int direction);
gboolean kl_deck_controller_show (KlDeckController *self, int index);

/* Takes @deck, and shows nothing of it. */
void kl_deck_controller_set_deck (KlDeckController *self, KlDeck *deck);
/* Call after changing the deck. */
void kl_deck_controller_update (KlDeckController *self);

/* Goes to the saved scene's lesson, and shows it in Solve or in Explore. */
gboolean kl_window_show_saved_scene (KlWindow *window, const KlSavedScene *saved, GError **error);
KlSavedScene *kl_lesson_page_capture (KlLessonPage *page);
