/* The choices of a reading, as buttons. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/reading/choices.h"

/* It activates "words.choose" with the choice's entry, which is empty for a wrong one. */
GtkWidget *kl_choice_button_new (const KlReadingChoice *choice);
/* Lists @choices in a popover of @parent, which must close it before it goes. The digits choose among the
 * first nine. With @offers_set_ups its last button activates "words.list-set-ups". */
GtkPopover *kl_choice_popover_new (GtkWidget *parent, const GArray *choices, gboolean offers_set_ups);
