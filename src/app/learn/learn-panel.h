#pragma once

#include <gtk/gtk.h>

#include "app/desk.h"

GtkWidget *kl_learn_panel_new (KlDesk *desk);
