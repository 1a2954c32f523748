/* What an empty sheet shows. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *kl_sheet_welcome_new (void);
char *kl_sheet_welcome_dup_example (void);
