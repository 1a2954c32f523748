/* Play, step, reset, the playhead, the speed and the graphs. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_TRANSPORT_BAR (kl_transport_bar_get_type ())
G_DECLARE_FINAL_TYPE (KlTransportBar, kl_transport_bar, KL, TRANSPORT_BAR, GtkBox)

GtkWidget *kl_transport_bar_new (KlLessonController *controller);
