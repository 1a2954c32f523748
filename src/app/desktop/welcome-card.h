/* What a newcomer might try. It stands in the first tab's side panel until it is dismissed. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *kl_welcome_card_new (void);
