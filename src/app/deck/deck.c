#include "app/deck/deck.h"

void
kl_deck_install (KlWindow *window)
{
}
