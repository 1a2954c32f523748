/* Controls that take a shorter form where there is no room: in a small window, a long language or large text.
 */
#pragma once

#include <gtk/gtk.h>

/* Shows @wide where it fits, and otherwise @narrow. */
GtkWidget *kl_adaptive_bin_new (GtkWidget *wide, GtkWidget *narrow);
/* A row of tabs with the style @css_class, or else a drop-down called @name. @stack has all its pages. */
GtkWidget *kl_switcher_new (GtkStack *stack, const char *css_class, const char *name);
