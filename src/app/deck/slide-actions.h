/* The window's actions on slides: slide-add, slide-update, slide-delete, slide-up, slide-down, deck-undo and
 * deck-redo. */
#pragma once

#include "app/deck/deck-controller.h"

void kl_slide_actions_install (KlWindow *window);
/* Both do nothing where there is no such slide. */
void kl_lecture_move_slide (KlLecture *lecture, int from, int to);
void kl_lecture_delete_slide (KlLecture *lecture, int index);
