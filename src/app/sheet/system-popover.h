/* The working of lines that are solved together. Unlike a stage, they have no one lesson to be shown in. */
#pragma once

#include <gtk/gtk.h>

/* @parent must unparent it. */
GtkPopover *kl_system_popover_new (GtkWidget *parent);
/* @working is an array of KlWorkingStep. */
void kl_system_popover_show (GtkPopover *popover, const GPtrArray *working);
