/* A slide's choices, made from the right answer to its problem and from what common slips give. */
#pragma once

#include "workspace/deck/deck.h"

/* Replaces the choices of slide @index, the right one and the reason, as one edit. They are values of the
 * problem's unknown, in order, and the checker marks every one but the right one as wrong. A slide with no
 * question gets one. */
gboolean kl_deck_make_choices (KlDeck *deck, int index, KlSlidePreferences preferences, GError **error);
