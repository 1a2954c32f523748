/* Joins a window's deck to an autosave. */
#pragma once

#include "app/deck/deck-controller.h"

/* Returns the offer of a recovered deck, for the sidebar. */
GtkWidget *kl_deck_autosave_install (KlDeckController *deck_controller);
