/* Kinelab as the desktop sees it: its command line, its settings, its own actions and every accelerator. It
 * opens the window, and gives it its features.
 *
 * Property: "settings", which kl_settings_get () reads. */
#pragma once

#include <adwaita.h>

#define KL_TYPE_APPLICATION (kl_application_get_type ())
G_DECLARE_FINAL_TYPE (KlApplication, kl_application, KL, APPLICATION, AdwApplication)

GApplication *kl_application_new (void);
