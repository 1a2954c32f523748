/* What a deck's text means. For this folder only. */
#pragma once

#include "workspace/deck/deck.h"

#define KL_SLIDE_KIND "Slide"

/* Replaces the deck's text, groups, slides and templates; or fails, and changes nothing. @tries also runs
 * every scene and exercise. */
gboolean kl_deck_read (KlDeck *deck, const char *text, gboolean tries, GError **error);
void kl_deck_forget_text (KlDeck *deck);
