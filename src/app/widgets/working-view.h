/* Typeset working under its heading, with a menu that copies it. Hidden while there is none. */
#pragma once

#include <adwaita.h>

#define KL_TYPE_WORKING_VIEW (kl_working_view_get_type ())
G_DECLARE_FINAL_TYPE (KlWorkingView, kl_working_view, KL, WORKING_VIEW, GtkBox)

GtkWidget *kl_working_view_new (void);
/* @steps is an array of KlWorkingStep, or NULL. The view keeps a reference to it. */
void kl_working_view_set_steps (KlWorkingView *self, GPtrArray *steps);
