/* The window comes back as it was left. */
#pragma once

#include "app/window.h"

/* On @lesson's tab or, with NULL, on the one that was left in view. */
GtkWindow *kl_window_new_as_left (GtkApplication *application, const KlLesson *lesson);
/* Call as the window closes. */
void kl_window_remember (KlWindow *window);
