/* A window's deck, and the slide that it is on.
 *
 * Signals:
 *   "slide-shown" a slide's scene is in place, paused
 *   "changed"     the deck was edited, saved or replaced, or another slide is in hand
 *   "exercises-changed" */
#pragma once

#include "app/window.h"
#include "workspace/deck/deck.h"

#define KL_TYPE_LECTURE (kl_lecture_get_type ())
G_DECLARE_FINAL_TYPE (KlLecture, kl_lecture, KL, LECTURE, GObject)

/* The window owns it. Its deck is empty until one is made or opened. */
KlLecture *kl_lecture_get (KlWindow *window);
KlWindow *kl_lecture_get_window (KlLecture *self);
KlDeck *kl_lecture_get_deck (KlLecture *self);

/* NULL for none. It lasts until "changed". */
const KlDeckSlide *kl_lecture_get_slide (KlLecture *self);
/* From 0, or KL_NO_SLIDE. */
int kl_lecture_get_position (KlLecture *self);
int kl_lecture_count (KlLecture *self);
/* These return FALSE where there is no such slide. @direction is 1 or -1. */
gboolean kl_lecture_go (KlLecture *self, int direction);
gboolean kl_lecture_show (KlLecture *self, int index);

/* Takes @deck, and shows nothing of it. */
void kl_lecture_set_deck (KlLecture *self, KlDeck *deck);
/* Call after changing the deck. */
void kl_lecture_update (KlLecture *self);

/* Goes to the moment's lesson, and shows it in Solve or in Explore. */
gboolean kl_window_show_moment (KlWindow *window, const KlMoment *moment, GError **error);
KlMoment *kl_lesson_page_capture (KlLessonPage *page);
