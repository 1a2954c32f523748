/* The deck beside the lesson. It adds the actions deck, deck-trouble and slide-rename, and the keys that turn
 * the slides. */
#pragma once

#include "app/session.h"

/* @offer goes below its heading. */
void kl_deck_sidebar_install (KlSession *session, GtkWidget *offer);
