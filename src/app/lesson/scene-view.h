/* The Cairo drawing area, with its pointer and keys. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_SCENE_VIEW (kl_scene_view_get_type ())
G_DECLARE_FINAL_TYPE (KlSceneView, kl_scene_view, KL, SCENE_VIEW, GtkDrawingArea)

GtkWidget *kl_scene_view_new (KlLessonController *controller);
/* Labels keep clear of @tools, which lie over the canvas. */
void kl_scene_view_set_tools (KlSceneView *self, GtkWidget *tools);
