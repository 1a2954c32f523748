#pragma once

#include <gtk/gtk.h>

#include "app/lesson/lesson-controller.h"

GtkWidget *kl_learn_panel_new (KlLessonController *controller);
