/* Keeps a recovery copy of unsaved changes, and offers back one that a crash left behind. */
#pragma once

#include "app/deck/lecture.h"

/* Returns the offer, for the sidebar. It is hidden where there is nothing to offer. */
GtkWidget *kl_safety_net_install (KlWindow *window);
/* The deck's changes were given up. */
void kl_safety_net_drop (KlWindow *window);
