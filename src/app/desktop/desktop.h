/* What every desktop application has: Preferences, Keyboard Shortcuts, About and Quit. */
#pragma once

#include "app/window.h"

void kl_desktop_install (GtkApplication *application);
/* Keeps the window's units and figures in step with the preferences. */
void kl_desktop_follow_settings (KlWindow *window);

GtkWindow *kl_preferences_window_new (GtkWindow *parent);
GtkWindow *kl_shortcuts_window_new (GtkWindow *parent);
