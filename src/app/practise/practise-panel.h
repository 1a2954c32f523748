#pragma once

#include <gtk/gtk.h>

#include "app/lesson/desk.h"

GtkWidget *kl_practise_panel_new (KlDesk *desk);
