/* The keys of Present mode, and the bar of buttons that names them. */
#pragma once

#include <adwaita.h>

/* Each level leaves more keys to the widget that has the focus. */
typedef enum
{
  KL_FOCUS_IDLE,
  KL_FOCUS_STEERING, /* a control or a handle, which needs the arrows and Enter */
  KL_FOCUS_TYPING,
} KlFocusUse;

/* The name of the window's action for a key, or NULL. */
const char *kl_present_find_action (guint key, GdkModifierType modifiers, KlFocusUse use);
GtkWidget *kl_present_legend_new (void);
