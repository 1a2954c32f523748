#pragma once

#include <gtk/gtk.h>

#include "app/lesson/lesson-controller.h"
#include "app/practise/practise-state.h"

GtkWidget *kl_practise_panel_new (KlLessonController *controller, KlPractiseState *practise);
