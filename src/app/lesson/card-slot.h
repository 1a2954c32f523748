/* Lies over a scene, and shows in its top left corner the card of the panel that is in view. */
#pragma once

#include <gtk/gtk.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_CARD_SLOT (kl_card_slot_get_type ())
G_DECLARE_FINAL_TYPE (KlCardSlot, kl_card_slot, KL, CARD_SLOT, GtkWidget)

/* For the overlay that holds @scene and its @tools. The pointer passes through it beside the card. */
GtkWidget *kl_card_slot_new (KlLessonController *controller, GtkWidget *scene, GtkWidget *tools);
