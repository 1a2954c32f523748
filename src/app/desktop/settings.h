/* The preferences, which GSettings keeps. */
#pragma once

#include <gio/gio.h>

/* NULL where their schema is not installed. */
GSettings *kl_settings_new (GError **error);
/* The running application's. */
GSettings *kl_settings_get (void);
/* In m/s². */
double kl_settings_get_gravity (void);
