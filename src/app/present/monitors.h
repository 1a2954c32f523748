/* The choice of monitor to present on. It adds the window's action "monitor". */
#pragma once

#include <adwaita.h>

/* Appends a submenu to @menu, and keeps it up to date as monitors come and go. */
void kl_monitors_install (GtkWindow *window, GMenu *menu);
/* Fills the chosen monitor, or the window's own. Returns another for the presenter, or NULL. */
GdkMonitor *kl_monitors_fill (GtkWindow *window);
/* FALSE where there is only one. */
gboolean kl_monitors_choose_next (GtkWindow *window);
