/* A verdict on an answer, with what it teaches. Hidden while there is none. */
#pragma once

#include <adwaita.h>

#include "physics/check/check.h"

#define KL_TYPE_VERDICT_VIEW (kl_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (KlVerdictView, kl_verdict_view, KL, VERDICT_VIEW, GtkBox)

GtkWidget *kl_verdict_view_new (void);
/* @check may be NULL. @aside, if any, is a translated sentence that follows the check's notes. */
void kl_verdict_view_show (KlVerdictView *self, const KlCheck *check, const char *aside);
/* Moves the focus here: that scrolls the verdict into view, and has a screen reader speak it. */
void kl_verdict_view_announce (KlVerdictView *self);
