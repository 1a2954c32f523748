/* The tools over the canvas: layers, tape, pin, table and fit. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_TOOL_BAR (kl_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (KlToolBar, kl_tool_bar, KL, TOOL_BAR, GtkBox)

/* Its table button shows and hides @table. */
GtkWidget *kl_tool_bar_new (KlLessonController *controller, GtkWidget *table);
