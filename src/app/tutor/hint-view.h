/* The hint under a learner's lines. Hidden while there is none. */
#pragma once

#include <adwaita.h>

#include "workspace/tutor/learner-working.h"

#define KL_TYPE_HINT_VIEW (kl_hint_view_get_type ())
G_DECLARE_FINAL_TYPE (KlHintView, kl_hint_view, KL, HINT_VIEW, GtkBox)

/* A translated hint that is shown in place of the tutor's. NULL takes it away. */
void kl_hint_view_set_own (KlHintView *self, const char *title, const char *text);
void kl_hint_view_show (KlHintView *self, const KlLearnerWorking *working);
/* What is shown, for a screen reader. */
const char *kl_hint_view_get_speech (KlHintView *self);
