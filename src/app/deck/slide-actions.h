/* The window's actions on slides: slide-add, slide-add-text, slide-update, slide-delete,
 * slide-up, slide-down, deck-export, deck-undo and deck-redo. */
#pragma once

#include "app/session.h"

void kl_slide_actions_install (KlSession *session);
/* Both do nothing where there is no such slide. */
void kl_slide_actions_move (KlSession *session, int from, int to);
void kl_slide_actions_delete (KlSession *session, int index);
