/* Present mode. It adds the window's action "present". */
#pragma once

#include "app/window.h"

typedef struct
{
  GtkWidget *header, *sidebars; /* put away while presenting */
  GtkBox *main_area;            /* holds the lessons, and takes the working beside them */
  GtkStack *tabs;
  GMenu *menu;
} KlWindowParts;

void kl_present_install (KlWindow *window, const KlWindowParts *parts);
