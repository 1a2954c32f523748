/* A lesson's skills, each with how far it has come. One can be pressed to keep to it.
 *
 * Signal: "skill-chosen". */
#pragma once

#include <adwaita.h>

#include "app/practise/practise-state.h"

#define KL_TYPE_PROGRESS_VIEW (kl_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (KlProgressView, kl_progress_view, KL, PROGRESS_VIEW, GtkBox)

GtkWidget *kl_progress_view_new (const KlLesson *lesson, KlPractiseState *practise);
/* Lists the skills of @templates. */
void kl_progress_view_set_templates (KlProgressView *self, GPtrArray *templates);
/* NULL unless one is chosen. */
const char *kl_progress_view_get_skill (KlProgressView *self);
