/* The deck beside the lesson. Grabbing its focus selects the title of the slide in hand. */
#pragma once

#include "app/deck/deck-controller.h"

#define KL_TYPE_DECK_SIDEBAR (kl_deck_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (KlDeckSidebar, kl_deck_sidebar, KL, DECK_SIDEBAR, GtkBox)

/* @offer goes below its heading. */
GtkWidget *kl_deck_sidebar_new (KlDeckController *deck_controller, GtkWidget *offer);
/* Until the deck next changes. */
void kl_deck_sidebar_show_trouble (KlDeckSidebar *self, const char *text);
