/* What every popover needs, those of GTK's own drop-downs and menus included. */
#pragma once

#include <gtk/gtk.h>

/* From now on, a popover opens only once what it points at is in the window, and scrolls it there. A menu
 * names its items for screen readers. */
void kl_popovers_set_up (void);
/* Closes those inside @widget. It can be a handler of "close-request". */
gboolean kl_popovers_close (GtkWidget *widget);
/* Sets the button's menu, whose widgets are then made when it first opens. */
void kl_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
