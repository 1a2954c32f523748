/* The window: a tab for each lesson, and the actions that reach the one in view. */
#pragma once

#include "app/session.h"

#define KL_TYPE_WINDOW (kl_window_get_type ())
G_DECLARE_FINAL_TYPE (KlWindow, kl_window, KL, WINDOW, AdwApplicationWindow)

/* Bare of features, which the application adds. */
KlWindow *kl_window_new (GtkApplication *application, const KlLesson *lesson);
KlSession *kl_window_get_session (KlWindow *self);
