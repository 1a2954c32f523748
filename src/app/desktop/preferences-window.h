#pragma once

#include <gtk/gtk.h>

GtkWindow *kl_preferences_window_new (GtkWindow *parent);
