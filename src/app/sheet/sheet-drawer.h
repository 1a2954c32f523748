/* The sheet's place in the window: below the lesson, opened by win.sheet or win.continue-in-sheet. */
#pragma once

#include "app/window.h"

/* @paned holds the lesson as its start child. */
void kl_sheet_drawer_install (KlWindow *window, GtkPaned *paned);
