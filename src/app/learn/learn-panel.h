#pragma once

#include <gtk/gtk.h>

#include "app/lesson/desk.h"

GtkWidget *kl_learn_panel_new (KlDesk *desk);
