/* A form made from a lesson's parameter table, and its buttons. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_EXPLORE_PANEL (kl_explore_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlExplorePanel, kl_explore_panel, KL, EXPLORE_PANEL, GtkBox)

GtkWidget *kl_explore_panel_new (KlLessonController *controller);
