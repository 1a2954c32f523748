/* The preferences, which GSettings keeps. */
#pragma once

#include <gio/gio.h>

/* Gives @application its settings. FALSE where their schema is not installed. */
gboolean kl_settings_install (GApplication *application, GError **error);
/* The running application's. */
GSettings *kl_settings_get (void);
/* In m/s². */
double kl_settings_get_gravity (void);
