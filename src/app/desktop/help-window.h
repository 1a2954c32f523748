/* Help: a list of topics that can be searched, beside the one that is chosen. */
#pragma once

#include <gtk/gtk.h>

/* It is not modal, so that it can be read while its advice is followed. */
GtkWindow *kl_help_window_new (GtkWindow *parent);
