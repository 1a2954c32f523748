/* A clear sheet over the screen, for freehand ink and the pointer's highlight. */
#pragma once

#include <adwaita.h>

#include "draw/camera.h"

#define KL_TYPE_CHALK (kl_chalk_get_type ())
G_DECLARE_FINAL_TYPE (KlChalk, kl_chalk, KL, CHALK, GtkWidget)

KlChalk *kl_chalk_new (void);
/* While it is drawing, it takes the pointer from whatever lies under it. */
void kl_chalk_set_drawing (KlChalk *self, gboolean drawing);
void kl_chalk_clear (KlChalk *self);
/* NULL for no highlight. */
void kl_chalk_point (KlChalk *self, const KlPoint *at);
