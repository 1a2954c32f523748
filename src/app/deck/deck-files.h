/* Opening, saving and recovering a window's deck, so that no change is lost without a question. */
#pragma once

#include "app/session.h"

typedef struct KlDeckFiles KlDeckFiles;

/* Adds the actions deck-new, deck-open, deck-open-uri, deck-example, deck-save and deck-save-as, the handler
 * of "open-file", and the guard on closing. */
KlDeckFiles *kl_deck_files_new (KlSession *session);
void kl_deck_files_free (KlDeckFiles *self);
/* The offer of a recovered deck, for the sidebar. */
GtkWidget *kl_deck_files_get_offer (KlDeckFiles *self);
/* Fills @menu with the decks that were used last. */
void kl_deck_files_list_recent (GMenu *menu);
