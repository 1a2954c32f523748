/* Lays its child out small and shows it large, pointer and all. Its signal "resized" follows a change of
 * size. */
#pragma once

#include <adwaita.h>

#include "draw/camera.h"

#define KL_TYPE_MAGNIFIER (kl_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (KlMagnifier, kl_magnifier, KL, MAGNIFIER, GtkWidget)

KlMagnifier *kl_magnifier_new (GtkWidget *child);
void kl_magnifier_set_active (KlMagnifier *self, gboolean active);
double kl_magnifier_get_scale (KlMagnifier *self);
/* What the child is given. */
KlPoint kl_magnifier_get_room (KlMagnifier *self);
