/* Under a field that cannot be read yet: buttons that finish the name of the unit being typed. They follow
 * the field in the tab order, so they take no key away from it. */
#pragma once

#include <gtk/gtk.h>

#include "physics/units/kind.h"

/* With KL_N_KINDS, units of any kind are offered. */
GtkWidget *kl_unit_chips_new (GtkEditable *field, KlKind kind);
/* Shows the names that fit the field's text, or with @is_wanted FALSE none. */
void kl_unit_chips_refresh (GtkWidget *chips, gboolean is_wanted);
