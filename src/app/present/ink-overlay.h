/* A clear sheet over the screen, for freehand ink and the pointer's highlight. */
#pragma once

#include <adwaita.h>

#include "draw/camera.h"

#define KL_TYPE_INK_OVERLAY (kl_ink_overlay_get_type ())
G_DECLARE_FINAL_TYPE (KlInkOverlay, kl_ink_overlay, KL, INK_OVERLAY, GtkWidget)

/* It draws while "can-target" is set, which takes the pointer from whatever lies under it. */
KlInkOverlay *kl_ink_overlay_new (void);
void kl_ink_overlay_clear (KlInkOverlay *self);
/* NULL for no highlight. */
void kl_ink_overlay_point (KlInkOverlay *self, const KlPoint *at);
