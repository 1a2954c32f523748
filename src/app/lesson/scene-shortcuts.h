/* The keyboard's way to all that the pointer does in a scene, and the lesson's own keys. */
#pragma once

#include <gtk/gtk.h>

#include "app/lesson/lesson-controller.h"

/* In doublings, for a key or a notch of the wheel. */
#define KL_ZOOM_STEP 0.25

void kl_scene_shortcuts_install (GtkWidget *scene, KlLessonController *controller);
