/* The lecture that comes with each lesson. */
#pragma once

#include "workspace/deck/deck.h"

/* It has no file, so saving it asks for one. */
KlDeck *kl_deck_new_example (const KlLesson *lesson, GError **error);
/* The lesson whose example @deck is, unchanged; or NULL. */
const KlLesson *kl_deck_find_example (const KlDeck *deck);
