/* Opening and saving a window's deck, so that no change is lost without a question. */
#pragma once

#include "app/deck/deck-controller.h"

/* The actions deck-new, deck-open, deck-open-uri, deck-example, deck-save and deck-save-as, the handler of
 * "open-file", and the guard on closing. */
void kl_deck_files_install (KlWindow *window);
/* Takes @deck, and shows its first slide once the present deck's changes are dealt with. */
void kl_deck_files_replace (KlWindow *window, KlDeck *deck);
/* Fills @menu with the decks that were used last. */
void kl_deck_files_list_recent (GMenu *menu);
