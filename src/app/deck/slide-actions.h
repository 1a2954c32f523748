/* The window's actions on slides: slide-add, slide-update, slide-delete, slide-up, slide-down, deck-undo and
 * deck-redo. */
#pragma once

#include "app/deck/deck-controller.h"

void kl_slide_actions_install (KlWindow *window);
/* Both do nothing where there is no such slide. */
void kl_deck_controller_move_slide (KlDeckController *deck_controller, int from, int to);
void kl_deck_controller_delete_slide (KlDeckController *deck_controller, int index);
