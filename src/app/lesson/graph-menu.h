/* The Graphs button, whose popover chooses, enlarges and hides the scene's graphs. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_GRAPH_MENU (kl_graph_menu_get_type ())
G_DECLARE_FINAL_TYPE (KlGraphMenu, kl_graph_menu, KL, GRAPH_MENU, AdwBin)

GtkWidget *kl_graph_menu_new (KlLessonController *controller);
