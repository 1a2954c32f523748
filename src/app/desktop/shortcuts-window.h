#pragma once

#include <gtk/gtk.h>

GtkWindow *kl_shortcuts_window_new (GtkWindow *parent);
