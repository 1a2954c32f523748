/* The deck's slides, to show, reorder and delete by pointer or keyboard. */
#pragma once

#include "app/session.h"

GtkWidget *kl_slide_list_new (KlSession *session);
/* One line of plain text that shortens itself to fit. @css_class may be NULL. */
GtkWidget *kl_short_label_new (const char *text, const char *css_class);
